import "./Fleet.css";
import { Columns3, Link2, Plus, ScrollText, Trash2 } from "lucide-react";
import { type ReactNode, useDeferredValue, useState } from "react";

import { counted } from "../../core/wording.ts";
import { SYSTEMS } from "../../registry/systems.ts";
import type { ScreenProps } from "../extensions.ts";
import { Button } from "../kit/Button.tsx";
import { Empty } from "../kit/Empty.tsx";
import { OpenFiles } from "../shell/OpenFiles.tsx";
import { goTo, hrefTo, useTitle } from "../shell/route.ts";
import { EXAMPLES } from "../ships/examples.ts";
import { SHIP } from "../ships/stored.ts";
import { useRecords } from "../storage/records.ts";
import { Bin } from "./Bin.tsx";
import { NewShip } from "./NewShip.tsx";
import { Shelf } from "./Shelf.tsx";

/** Without case or accents, so that "elan" finds Élan. */
function folded(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** At `#/fleet/compare/<ids>` the cards are for choosing ships to compare. */
export default function Fleet({ path: [mode, ...ids] }: ScreenProps): ReactNode {
  useTitle("Fleet");
  const records = useRecords(SHIP);
  const [search, setSearch] = useState("");
  const [system, setSystem] = useState("");
  const [dialog, setDialog] = useState<"new" | "bin">();
  const words = folded(useDeferredValue(search)).split(/\s+/);
  if (!records) return null;

  const matches = (rules: unknown, ...about: unknown[]): boolean => {
    const text = folded([rules, ...about].join(" "));
    return (system === "" || system === rules) && words.every((word) => text.includes(word));
  };
  const own = records.filter(({ binned }) => !binned);
  const binned = records.filter((record) => record.binned);
  const chosen = mode === "compare" ? ids : undefined;
  const shelves = [
    { title: "Your ships", ships: own.filter(({ name, summary }) => matches(summary.system, name, summary.about)) },
    ...SYSTEMS.map(({ id, name, about }) => ({
      title: `${name} examples`,
      about,
      ships: EXAMPLES.filter((example) => example.system === id && matches(id, example.name)),
    })),
  ].filter(({ ships }) => ships.length > 0);

  return (
    <div className="page fleet">
      <div className="fleet-top">
        <div>
          <h1>{own.length > 0 ? "Your fleet" : "Lay your first keel"}</h1>
          <p className="fleet-motto">
            {own.length > 0
              ? `${counted(own.length, "ship")}, kept in this browser.`
              : "Build a ship from nothing, or open one below and make it your own. Every number shows its working."}
          </p>
        </div>
        <Button look="primary" icon={Plus} onPress={() => setDialog("new")}>
          New ship
        </Button>
      </div>
      <div className="row">
        <input
          className="input fleet-search"
          type="search"
          aria-label="Search ships"
          placeholder="Search ships"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        <select
          className="input fleet-rules"
          aria-label="Rules"
          value={system}
          onChange={({ target }) => setSystem(target.value)}
        >
          <option value="">All rules</option>
          {SYSTEMS.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
        <OpenFiles />
        <Button icon={Link2} onPress={() => goTo("open")}>
          Open a link
        </Button>
        <Button icon={Columns3} onPress={() => goTo("fleet", "compare")}>
          Compare
        </Button>
        <Button icon={ScrollText} onPress={() => goTo("house-rules")}>
          House rules
        </Button>
        {binned.length > 0 && (
          <Button icon={Trash2} onPress={() => setDialog("bin")}>
            Bin ({binned.length})
          </Button>
        )}
      </div>
      {shelves.map((shelf) => (
        <Shelf key={shelf.title} {...shelf} chosen={chosen} />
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
      {dialog === "new" && <NewShip onClose={() => setDialog(undefined)} />}
      {dialog === "bin" && <Bin records={binned} onClose={() => setDialog(undefined)} />}
    </div>
  );
}
