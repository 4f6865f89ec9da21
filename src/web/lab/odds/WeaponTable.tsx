import "./WeaponTable.css";
import type { ReactNode } from "react";
import type { WeaponOdds } from "../../../analysis/ship-odds.ts";
import { showChance, showTenths } from "../../../core/wording.ts";
import { RateBar } from "../charts/RateBar.tsx";

/** Each kind of weapon that shoots, once. */
export function WeaponTable({ weapons }: { weapons: readonly WeaponOdds[] }): ReactNode {
  const kinds = new Map<string, WeaponOdds & { count: number }>();
  for (const weapon of weapons.filter(({ hit }) => hit !== null)) {
    const key = JSON.stringify([weapon.name, weapon.hit, weapon.critical, weapon.meanDamage]);
    kinds.set(key, { ...weapon, count: 1 + (kinds.get(key)?.count ?? 0) });
  }
  if (kinds.size === 0) return <p className="aside">She has no weapon that shoots.</p>;
  return (
    <table className="odds-table" aria-label="Odds of each weapon">
      <thead className="aside">
        <tr>
          <th scope="col">Weapon</th>
          <th scope="col">Hits</th>
          <th scope="col">Critical</th>
          <th scope="col">Damage a shot</th>
        </tr>
      </thead>
      <tbody>
        {[...kinds].map(([key, { name, count, hit, critical, meanDamage }]) => (
          <tr key={key}>
            <th scope="row">{count > 1 ? `${count} × ${name}` : name}</th>
            <td>
              <span className="odds-chance">
                <RateBar rate={hit ?? 0} />
                {showChance(hit ?? 0)}
              </span>
            </td>
            <td>{showChance(critical ?? 0)}</td>
            <td>{showTenths(meanDamage ?? 0)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
