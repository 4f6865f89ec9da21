import { memo, type PointerEvent, type ReactNode, useState } from "react";
import { profileOf, readShip } from "../../../registry/ships.ts";
import type { Ship } from "../../../registry/systems.ts";
import type { Profile } from "../../../ship/profile.ts";
import { Button } from "../../kit/Button.tsx";
import { EXAMPLES } from "../../ships/examples.ts";
import { playsOf, useIsShown } from "../../ships/shown-systems.ts";
import { SHIP } from "../../ships/stored.ts";
import { useRecords } from "../../storage/records.ts";
import { LoneToken } from "../chart/Token.tsx";

const PAGE = 12;

const Picture = memo(function Picture({ document, side }: { document: unknown; side: number }): ReactNode {
  let ship: Ship;
  let looks: Profile;
  try {
    ship = readShip(document);
    looks = profileOf(ship);
  } catch {
    // A damaged ship is still listed. Choosing it says what is wrong.
    return null;
  }
  return <LoneToken id="" side={side} looks={looks} picture={ship.picture} degrees={90} />;
});

interface Props {
  readonly system: string;
  readonly side?: number;
  readonly onChoose: (id: string) => void;
  readonly onGrab?: (press: PointerEvent, id: string) => void;
}

/** The fleet, then the examples of the battle's own rules, then all others. */
export function ShipList({ system, side = 0, onChoose, onGrab }: Props): ReactNode {
  const [search, setSearch] = useState("");
  const [shown, setShown] = useState(PAGE);
  const fleet = (useRecords(SHIP) ?? []).filter(({ binned }) => !binned);
  const isShown = useIsShown();
  const ships = [
    ...fleet.map(({ id, name, summary, document }) => ({
      id,
      name,
      document,
      system: String(summary.system),
      shelf: "My fleet",
    })),
    ...EXAMPLES.filter((example) => example.system === system || isShown(example))
      .map((example) => ({ ...example, shelf: "Example" }))
      .sort((one, other) => Number(other.system === system) - Number(one.system === system)),
  ].filter(({ name }) => name.toLowerCase().includes(search.trim().toLowerCase()));
  return (
    <div className="stack">
      <input
        className="input"
        type="search"
        aria-label="Find a ship"
        placeholder="Find a ship"
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      <ul className="muster-ships">
        {ships.slice(0, shown).map(({ id, name, document, shelf, system: own }) => (
          <li key={id}>
            <button type="button" onClick={() => onChoose(id)} onPointerDown={(press) => onGrab?.(press, id)}>
              <Picture document={document} side={side} />
              <b>
                <span className="unseen">Add </span>
                {name}
              </b>
              <span className="aside">{own === system ? shelf : playsOf(own)}</span>
            </button>
          </li>
        ))}
      </ul>
      {ships.length === 0 && <p className="aside">No ship has that name.</p>}
      {ships.length > shown && (
        <Button look="quiet" onPress={() => setShown(shown + 3 * PAGE)}>
          More ships
        </Button>
      )}
    </div>
  );
}
