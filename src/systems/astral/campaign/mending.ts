import { LIMITS } from "../../../core/limits.ts";
import { ruleNumber } from "../../../core/numbers.ts";
import { counted, showNumber } from "../../../core/wording.ts";
import type { Condition } from "../../../ship/condition.ts";
import { changeBetween } from "../../../ship/condition-change.ts";
import { optional, shipDeed, wholeParam } from "../../../upkeep/deed.ts";
import { startJob, whyNotAfloat } from "../../../upkeep/jobs.ts";
import { type Refusal, refusal } from "../../../upkeep/refusal.ts";
import { RULEBOOK } from "../data/rulebook.ts";
import { USUAL_MENDING_MODIFIER } from "../design/repairs.ts";
import type { AstralShip } from "../design/ship.ts";

const HOURS_A_DAY = 24;

const PARAMS = {
  hours: optional(wholeParam("Hours", { min: 1, max: LIMITS.dicePerRoll }), "until she is whole"),
  modifier: optional(wholeParam("Caster's modifier", { min: -100, max: 100 }), "her own"),
};

function damageTo(weapons: Condition["weapons"]): number {
  return weapons.reduce((sum, { damage }) => sum + damage, 0);
}

export const MEND = shipDeed<typeof PARAMS, AstralShip>({
  id: "mend",
  name: "Cast Mending",
  about: "cast Mending on an astral ship's hull and weapons every hour, in port or under way",
  whyNot(her): Refusal | undefined {
    if (!her.sheet.stats.mendingHours) return refusal("no-need", `${her.name} needs no mending.`);
    const { crew, wounded } = her.condition;
    if (crew === wounded && her.record.voyage) return refusal("unmanned", `${her.name} has nobody to cast it.`);
    return whyNotAfloat(her);
  },
  params: PARAMS,
  dice: "Each hour, a d8 for the hull and then one for each damaged weapon.",
  quote({ ship, draft }, { modifier }) {
    const caster: AstralShip = { ...ship, mendingModifier: modifier ?? ship.mendingModifier };
    const { mendingHours } = draft.lookup.sheetOf(caster).stats;
    return { figures: mendingHours ? [{ ...mendingHours, label: "Until she is whole, about" }] : [] };
  },
  act(her, { hours: most = LIMITS.dicePerRoll, modifier }, dice): void {
    const { ship, condition } = her;
    const sides = ruleNumber(RULEBOOK.catalog(ship).numbers, "mending-die").value;
    const bonus = modifier ?? ship.mendingModifier ?? USUAL_MENDING_MODIFIER;
    const cast = (lost: number): number =>
      lost > 0 ? Math.max(0, lost - Math.max(0, dice.roll(1, sides, "Mending") + bonus)) : 0;
    let { damage, weapons } = condition;
    let hours = 0;
    for (; hours < most && (damage > 0 || weapons.some((weapon) => weapon.damage > 0)); hours++) {
      damage = cast(damage);
      weapons = weapons.map((weapon) => {
        const left = cast(weapon.damage);
        return { wrecked: weapon.wrecked && left === weapon.damage, damage: left };
      });
    }
    const days = Math.floor(hours / HOURS_A_DAY);
    const toHull = counted(condition.damage - damage, "hit point");
    const toWeapons = damageTo(condition.weapons) - damageTo(weapons);
    const restored = `${toHull} to the hull${toWeapons > 0 ? ` and ${showNumber(toWeapons)} to her weapons` : ""}`;
    const news = [{ day: days, text: `In ${counted(hours, "hour")}, Mending restores ${restored}.` }];
    const change = changeBetween(condition, { ...condition, damage, weapons });
    startJob(her, { cost: 0, days }, { deed: "mend", name: "Mending", news, change });
  },
});
