import "./Fleet.css";
import { Columns3, Ellipsis, EyeOff, Link2, Plus, Sailboat, ScrollText } from "lucide-react";
import { lazy, type ReactNode, Suspense, useDeferredValue, useState } from "react";

import { counted } from "../../core/wording.ts";
import { SYSTEMS } from "../../registry/systems.ts";
import type { ScreenProps } from "../extensions.ts";
import { Button } from "../kit/Button.tsx";
import { Empty } from "../kit/Empty.tsx";
import { Menu } from "../kit/Menu.tsx";
import { playAdventure } from "../logbook/AdventureButtons.tsx";
import { OpenFiles } from "../shell/OpenFiles.tsx";
import { goTo, hrefTo, useTitle } from "../shell/route.ts";
import { EXAMPLES } from "../ships/examples.ts";
import { playsOf, useShownSystems } from "../ships/shown-systems.ts";
import { SHIP } from "../ships/stored.ts";
import { useRecords } from "../storage/records.ts";
import { BinButton } from "./BinButton.tsx";
import { FleetTop } from "./FleetTop.tsx";
import { SearchBox } from "./SearchBox.tsx";
import { Shelf } from "./Shelf.tsx";
import { ShipCard } from "./ShipCard.tsx";
import { Starts } from "./Starts.tsx";
import { searchFor } from "./search.ts";

const Creatures = lazy(() => import("../creatures/Creatures.tsx"));
const ChooseSystems = lazy(() => import("./ChooseSystems.tsx"));
const NewShip = lazy(() => import("./NewShip.tsx"));

/** With `chosen`, the cards are for choosing ships to compare. */
function Ships({ chosen }: { chosen: readonly string[] | undefined }): ReactNode {
  useTitle("Fleet");
  const records = useRecords(SHIP);
  const [search, setSearch] = useState("");
  const [filter, setFilter] = useState("");
  const [dialog, setDialog] = useState<"new" | "systems">();
  const isFound = searchFor(useDeferredValue(search));
  const shown = useShownSystems();
  if (!records) return null;

  const own = records.filter(({ binned }) => !binned);
  const isFirstVisit = own.length === 0;
  const filters = SYSTEMS.filter(
    (each) => shown.includes(each) || own.some(({ summary }) => summary.system === each.id),
  );
  const system = filters.find(({ id }) => id === filter)?.id ?? "";
  const matches = (rules: unknown, ...about: unknown[]): boolean =>
    (system === "" || system === rules) && isFound(rules, playsOf(rules), ...about);
  const shelves = [
    { title: "Your ships", items: own.filter(({ name, summary }) => matches(summary.system, name, summary.about)) },
    ...shown.map(({ id, plays, about }) => ({
      title: `Examples: ${plays}`,
      about,
      items: EXAMPLES.filter((example) => example.system === id && matches(id, example.name)),
    })),
  ].filter(({ items }) => items.length > 0);
  const hiddenCount = SYSTEMS.length - shown.length;
  const hiding = {
    name: hiddenCount > 0 ? `${counted(hiddenCount, "game")} hidden…` : "Hide games…",
    icon: EyeOff,
    run: () => setDialog("systems"),
  };
  const starts = [
    { name: "Open a link", icon: Link2, run: () => goTo("open") },
    { name: "Play the ready adventure", icon: Sailboat, run: playAdventure },
  ];
  const more = [
    { name: "Compare ships", icon: Columns3, run: () => goTo("fleet", "compare") },
    { name: "House rules", icon: ScrollText, run: () => goTo("house-rules") },
    ...(isFirstVisit ? [] : [hiding, ...starts]),
  ];

  return (
    <div className="page fleet">
      <FleetTop
        current="ships"
        title={isFirstVisit ? "Welcome aboard" : "Your fleet"}
        motto={
          isFirstVisit
            ? "A shipyard and battle table for your game. It works offline, with no account."
            : `${counted(own.length, "ship")}, kept in this browser.`
        }
      >
        {!isFirstVisit && (
          <Button look="primary" icon={Plus} onPress={() => setDialog("new")}>
            New ship
          </Button>
        )}
      </FleetTop>
      {isFirstVisit && <Starts onBuild={() => setDialog("new")} />}
      <div className="row">
        <SearchBox label="Search ships" value={search} onChange={setSearch} />
        {filters.length > 1 && (
          <select
            className="input fleet-rules"
            aria-label="Rules"
            value={system}
            onChange={({ target }) => setFilter(target.value)}
          >
            <option value="">All games</option>
            {filters.map(({ id, plays }) => (
              <option key={id} value={id}>
                {plays}
              </option>
            ))}
          </select>
        )}
        {!isFirstVisit && <OpenFiles />}
        {isFirstVisit && (
          <Button look="quiet" icon={EyeOff} onPress={hiding.run}>
            {hiding.name}
          </Button>
        )}
        <Menu entries={more}>
          <Button look="quiet" icon={Ellipsis}>
            More
          </Button>
        </Menu>
        <BinButton records={records} />
      </div>
      {shelves.map((shelf) => (
        <Shelf
          key={shelf.title}
          {...shelf}
          card={(listed) => <ShipCard key={listed.id} listed={listed} chosen={chosen} />}
        />
      ))}
      {shelves.length === 0 && <Empty title="No sail in sight">No ship matches “{search}”.</Empty>}
      {chosen && (
        <div className="fleet-choosing paper row">
          <p role="status">{chosen.length < 2 ? "Tick two ships or more." : `${chosen.length} ships ticked.`}</p>
          <Button look="primary" isDisabled={chosen.length < 2} onPress={() => goTo("compare", ...chosen)}>
            Side by side
          </Button>
          <a href={hrefTo("fleet")}>Cancel</a>
        </div>
      )}
      <Suspense>
        {dialog === "new" && <NewShip onClose={() => setDialog(undefined)} />}
        {dialog === "systems" && <ChooseSystems onClose={() => setDialog(undefined)} />}
      </Suspense>
    </div>
  );
}

/** At `#/fleet`, `#/fleet/compare/<ids>` and `#/fleet/creatures`. */
export default function Fleet({ path: [mode, ...ids] }: ScreenProps): ReactNode {
  return mode === "creatures" ? <Creatures /> : <Ships chosen={mode === "compare" ? ids : undefined} />;
}
