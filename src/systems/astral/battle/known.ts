import { showsHitPoints } from "../../../battle/damage.ts";
import { findUnit } from "../../../battle/units.ts";
import { isDestroyed, manWeapons } from "./hands.ts";
import type { Casting, OpenBattle, OpenShip, WeaponState } from "./state.ts";

/** A ship as it looks to those who have not seen its stat block. */
export function disguise(known: OpenBattle, ship: OpenShip): void {
  ship.holding = ship.holding.filter((id) => findUnit(known, id));
  ship.boarders = ship.boarders.filter(({ from }) => findUnit(known, from));
  if (ship.castings) {
    const isKnown = ({ by, part }: Casting): boolean =>
      findUnit(known, by) !== undefined && !(part && ship.hiddenWeapons);
    ship.castings = ship.castings.filter(isKnown).map((casting) => ({ ...casting, bonus: 0 }));
  }
  if (ship.hiddenWeapons) {
    ship.weapons = [];
    ship.spec = { ...ship.spec, weapons: [] };
    manWeapons(ship);
  }
  if (showsHitPoints(known, ship)) return;
  ship.mendableFrom = 0;
  if (ship.spec.features) ship.spec = { ...ship.spec, features: { ...ship.spec.features, missPercent: 0, bracing: 0 } };
  for (const [index, spec] of ship.spec.weapons.entries()) {
    const weapon = ship.weapons[index] as WeaponState;
    weapon.mendableFrom = 0;
    if (!isDestroyed(spec, weapon)) weapon.damage = 0;
  }
}
