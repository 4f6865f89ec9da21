/** A weapon's numbers as the sentences of a 5e stat block. `attack-prose.ts` and `work-prose.ts` read them back. */
import { meanOf, parseDice } from "../../core/dice-notation.ts";
import { counted, listed, showNumber } from "../../core/wording.ts";
import type { WeaponNumbers } from "../../systems/astral/design/weapons.ts";

export function hasAttack({ kind, bonus, damage }: WeaponNumbers): boolean {
  return kind !== "text" && bonus !== undefined && damage !== undefined;
}

export function isMelee({ kind, range, longRange }: WeaponNumbers): boolean {
  return kind === "ram" || (longRange === undefined && range !== undefined && range <= 30);
}

export function attackName(weapon: WeaponNumbers): string {
  return isMelee(weapon) ? "Strike" : "Shot";
}

function taggedDice(dice: string): string {
  const parsed = parseDice(dice);
  if (parsed.count === 0) return dice;
  return `${Math.max(0, Math.floor(meanOf(parsed)))} ({@damage ${dice.replace(/(?!^)[+×-]/g, " $& ")}})`;
}

function reachOf(weapon: WeaponNumbers): string {
  const { kind, range, longRange, minimumRange } = weapon;
  if (kind === "ram") return "range 0 ft., ";
  if (range === undefined) return "";
  const feet = longRange === undefined ? showNumber(range) : `${showNumber(range)}/${showNumber(longRange)}`;
  const nearest = minimumRange === undefined ? "" : ` (can't hit targets within ${showNumber(minimumRange)} ft. of it)`;
  return `${isMelee(weapon) ? "reach" : "range"} ${feet} ft.${nearest}, `;
}

/** With 5etools' tags, and empty for a weapon that has no attack. `escaped` guards the user's word for the damage. */
export function attackSentence(weapon: WeaponNumbers, escaped: (text: string) => string): string {
  if (!hasAttack(weapon)) return "";
  const { bonus, damage = "", damageType, extraDamage, grapples } = weapon;
  const type = damageType ? `${escaped(damageType)} ` : "";
  const extra = extraDamage ? ` plus ${taggedDice(extraDamage)} damage` : "";
  const hold = grapples ? " A ship that it hits is grappled, and the speed of both becomes 0 until it lets go." : "";
  const attack = `{@atk ${isMelee(weapon) ? "mw" : "rw"}} {@hit ${bonus}} to hit, ${reachOf(weapon)}one target.`;
  return `${attack} {@h}${taggedDice(damage)} ${type}damage${extra}.${hold}`;
}

export function workSentence({ kind, load, aim, fire }: WeaponNumbers): string {
  if (kind === "ram") return "The pilot attacks with it in place of a crash.";
  if (kind === "text" || fire === undefined) return "";
  const steps = [
    ...(load ? [`${counted(load, "action")} to load it`] : []),
    ...(aim ? [`${counted(aim, "action")} to aim it`] : []),
    `${counted(fire, "action")} to fire it`,
  ];
  return `Its crew spends ${listed(steps)}.`;
}
