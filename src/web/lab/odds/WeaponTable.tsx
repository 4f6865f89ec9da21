import type { ReactNode } from "react";
import type { WeaponOdds } from "../../../analysis/ship-odds.ts";
import { showChance, showTenths } from "../../../core/wording.ts";
import { ChanceCell, OddsTable } from "../charts/OddsTable.tsx";

/** Each kind of weapon that shoots, once. */
export function WeaponTable({ weapons }: { weapons: readonly WeaponOdds[] }): ReactNode {
  const kinds = new Map<string, WeaponOdds & { count: number }>();
  for (const weapon of weapons.filter(({ hit }) => hit !== null)) {
    const key = JSON.stringify([weapon.name, weapon.hit, weapon.critical, weapon.meanDamage]);
    kinds.set(key, { ...weapon, count: 1 + (kinds.get(key)?.count ?? 0) });
  }
  if (kinds.size === 0) return <p className="aside">She has no weapon that shoots.</p>;
  return (
    <OddsTable label="Odds of each weapon" headings={["Weapon", "Hits", "Critical", "Damage a shot"]}>
      {[...kinds].map(([key, { name, count, hit, critical, meanDamage }]) => (
        <tr key={key}>
          <th scope="row">{count > 1 ? `${count} × ${name}` : name}</th>
          <ChanceCell chance={hit ?? 0} />
          <td>{showChance(critical ?? 0)}</td>
          <td>{showTenths(meanDamage ?? 0)}</td>
        </tr>
      ))}
    </OddsTable>
  );
}
