/** Bringing a ship of the fleet, or an example, under a battle's rules. */
import type { ReactNode } from "react";
import { toId } from "../../../core/ids.ts";
import { type Conversion, convertToFight } from "../../../registry/conversion.ts";
import { type Ship, systemOf } from "../../../registry/systems.ts";
import { ConversionReport } from "../../conversion/ConversionReport.tsx";
import { loadShip } from "../../ships/stored.ts";

export interface Recruit extends Conversion {
  /** The system that it was built under. */
  readonly from: string;
  /** Its id in the fleet, or among the examples. */
  readonly mustered: string;
}

export async function recruit(id: string, system: string): Promise<Recruit> {
  const { ship } = await loadShip(id);
  return { ...convertToFight(ship, system as Ship["system"]), from: ship.system, mustered: id };
}

/** "Kestrel", then "Kestrel 2". */
export function uniqueName(name: string, taken: readonly { readonly id: string }[]): { id: string; name: string } {
  const stem = toId([...name].slice(0, 40).join("")) || "unnamed";
  for (let count = 1; ; count++) {
    const id = count === 1 ? stem : `${stem}-${count}`;
    if (!taken.some((other) => other.id === id))
      return { id, name: count === 1 ? name : `${name.slice(0, 160)} ${count}` };
  }
}

export function Converted({ recruit }: { recruit: Recruit }): ReactNode {
  const { ship, from } = recruit;
  if (from === ship.system) return null;
  return (
    <section className="stack" aria-label="Conversion">
      <p>
        {ship.name} is built under other rules ({systemOf(from).plays}), so a converted copy fights in its place.
      </p>
      <ConversionReport report={recruit} />
    </section>
  );
}
