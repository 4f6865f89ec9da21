import { useLiveQuery } from "dexie-react-hooks";
import { Check } from "lucide-react";
import { type ReactNode, useState } from "react";
import { packDifferences } from "../../core/pack-changes.ts";
import { systemOf } from "../../registry/systems.ts";
import { Button } from "../kit/Button.tsx";
import { attempt, toast } from "../kit/toast.ts";
import { Differences } from "./PackEntries.tsx";
import { ShipChanges } from "./ShipChanges.tsx";
import { areVersions, type LoadedPack, usePacks } from "./stored.ts";
import { type Carrier, carriersOf } from "./stored-carriers.ts";

/** Only the ships on show are evaluated. */
const PAGE = 20;
const MOST_RULES = 8;

async function acceptAll(carriers: readonly Carrier[]): Promise<void> {
  for (const { accept } of carriers) await accept?.();
  toast(`Updated ${carriers.length > 1 ? `all ${carriers.length}` : carriers[0]?.name}.`);
}

function Pending({ carrier, loaded }: { carrier: Carrier; loaded: LoadedPack }): ReactNode {
  const { name, href, old, ships, accept, refusal } = carrier;
  return (
    <li className="pack-pending">
      <div className="row">
        <h3>
          <a href={href}>{name}</a>
        </h3>
        {accept && (
          <Button aria-label={`Accept for ${name}`} onPress={() => attempt(() => acceptAll([carrier]))}>
            Accept
          </Button>
        )}
      </div>
      {refusal && <p className="refusal">{refusal}</p>}
      {ships.map(([before, after], index) => (
        <div key={index} className="pack-ship">
          {before.name !== name && <b className="aside">{before.name}</b>}
          <ShipChanges before={before} after={after} />
        </div>
      ))}
      {old && (
        <details>
          <summary className="aside">What changed in the pack</summary>
          <Differences of={packDifferences(systemOf(loaded.system).rulebook, old, loaded.pack)} most={MOST_RULES} />
        </details>
      )}
    </li>
  );
}

/** Who carries the pack, and how each would change. None does until the user accepts. */
export function Carriers({ loaded }: { loaded: LoadedPack }): ReactNode {
  const carriers = useLiveQuery(() => carriersOf(loaded), [loaded]);
  const hasTwin = usePacks().some((other) => other.id !== loaded.id && areVersions(other, loaded));
  const [shown, setShown] = useState(PAGE);
  if (!carriers) return null;
  const pending = carriers.filter(({ accept, refusal }) => accept ?? refusal);
  const ready = pending.filter(({ accept }) => accept);
  const current = carriers.filter(({ accept, refusal }) => !(accept ?? refusal));
  return (
    <section className="pack-carriers paper stack" aria-label="Under these rules">
      <h2 className="rubric">Under these rules</h2>
      {hasTwin && <p className="aside">You have another pack of this name. A ship can follow only one of the two.</p>}
      {carriers.length === 0 && (
        <p>
          Nothing yet. Open a ship in the Shipyard, or a scenario on the Table, and add this pack under{" "}
          <b>House rules</b>.
        </p>
      )}
      {pending.length > 0 && (
        <>
          <p role="status">
            {pending.length > 1 ? "These carry" : "This one carries"} another version of the pack. Nothing changes until
            you accept.
          </p>
          <ul>
            {pending.slice(0, shown).map((carrier) => (
              <Pending key={carrier.id} carrier={carrier} loaded={loaded} />
            ))}
          </ul>
          {pending.length > shown && <Button onPress={() => setShown(shown + PAGE)}>Show more</Button>}
          {ready.length > 1 && (
            <Button look="primary" icon={Check} onPress={() => attempt(() => acceptAll(ready))}>
              Accept for all {ready.length}
            </Button>
          )}
        </>
      )}
      {current.length > 0 && (
        <p className="pack-current">
          <span className="aside">Up to date:</span>
          {current.map(({ id, name, href }) => (
            <a key={id} href={href}>
              {name}
            </a>
          ))}
        </p>
      )}
    </section>
  );
}
