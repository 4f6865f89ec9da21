/** An astral ship's weapons, on their way to or from another system. */

import { clamp } from "../../../core/clamp.ts";
import { diceField } from "../../../core/dice-notation.ts";
import { tryRead } from "../../../core/fields.ts";
import { showNumber, showSigned } from "../../../core/wording.ts";
import { OWN_PACK } from "../../../ship/own-parts.ts";
import { gathered, oneByOne } from "../../../ship/ship-file.ts";
import { type Arm, packIn, type Report, type Summary } from "../../../ship/summary.ts";
import { OFFICERS } from "./crew.ts";
import { astralProfile } from "./profile.ts";
import type { AstralShip } from "./ship.ts";
import type { WeaponEntry } from "./weapons.ts";
import { isOnlyWords, isRam, LEAST_SHOT_FEET, type Weapon, weaponsOf } from "./weapons.ts";

type Written = Omit<WeaponEntry, "count">;

/** A hex of range is this much normal range, and this much long range. */
const FEET_A_HEX = { normal: 50, long: 200 };
const MOST_HEXES = 100;
/** What a mangonel cannot hit within. */
const ARCHING_FEET = 60;
/** The actions that a weapon of each size takes to load and to aim, and what it is as a target. */
const BY_SIZE = {
  light: { load: 1, aim: 0, armorClass: 15, hitPoints: 50 },
  medium: { load: 1, aim: 1, armorClass: 15, hitPoints: 50 },
  heavy: { load: 2, aim: 2, armorClass: 15, hitPoints: 100 },
} as const;

function showNumbers({ bonus, damage, extraDamage, range, longRange, minimumRange }: Weapon): string | undefined {
  const reach = [range, longRange].flatMap((feet) => (feet === undefined ? [] : showNumber(feet))).join("/");
  const parts = [
    bonus !== undefined && `${showSigned(bonus)} to hit`,
    damage && `${damage}${extraDamage ? ` + ${extraDamage}` : ""} damage`,
    reach && `range ${reach} ft${minimumRange ? ` (not within ${minimumRange})` : ""}`,
  ];
  return parts.filter(Boolean).join(", ") || undefined;
}

function attackOf(weapon: Weapon): Arm["attack"] {
  const { bonus, damage, extraDamage, damageType, range, longRange = range, minimumRange } = weapon;
  const sum = damage && extraDamage ? tryRead(diceField(), `${damage} + ${extraDamage}`).data : undefined;
  const hexes =
    longRange && (longRange < LEAST_SHOT_FEET ? 0 : Math.min(MOST_HEXES, Math.ceil(longRange / FEET_A_HEX.long)));
  return {
    bonus,
    damage: sum ?? damage,
    type: damageType,
    hexes,
    arching: Boolean(minimumRange && hexes),
    antiPersonnel: weapon.kind === "text",
  };
}

export function armsOf(ship: AstralShip, report: Report): Arm[] {
  const { mounts } = astralProfile(ship);
  return oneByOne(weaponsOf(ship)).flatMap((weapon, index): Arm[] => {
    const mount = mounts[index];
    const isWords = isOnlyWords(weapon);
    if (isWords) report.lost.push(`${weapon.name}, which is only text.`);
    if (!mount || isWords) return [];
    const arm = { ...mount, numbers: showNumbers(weapon) };
    if (isRam(weapon))
      return [{ ...arm, ram: weapon.grapples ? "grappling" : weapon.damageType === "piercing" ? "piercing" : "blunt" }];
    const { bonus, damage, range } = weapon.origins;
    const pack = packIn([damage, bonus, range]) ?? (damage?.source === "file" ? OWN_PACK : undefined);
    return [{ ...arm, attack: attackOf(weapon), pack }];
  });
}

function ramFor({ name, ram }: Arm, tons: number): Written {
  if (ram === "grappling") return { name, look: "ram", bonus: 6, damage: "0", range: 10, grapples: true };
  const damage = `${clamp(Math.round(tons / 2.5), 4, 16)}d10`;
  return { name, kind: "ram", bonus: 8, damage, damageType: ram === "blunt" ? "bludgeoning" : ram };
}

function shotFor({ name, look, size, attack = {} }: Arm): Written {
  const { bonus, damage, type, hexes = 0, arching, antiPersonnel } = attack;
  const range = hexes > 0 ? hexes * FEET_A_HEX.normal : 10;
  const longRange = hexes > 0 ? hexes * FEET_A_HEX.long : undefined;
  const numbers = { name, look, bonus, damage, damageType: type?.slice(0, 40), range, longRange, ...BY_SIZE[size] };
  if (!antiPersonnel) return { ...numbers, minimumRange: arching && hexes > 0 ? ARCHING_FEET : undefined };
  const reach = `range ${range}${longRange ? `/${longRange}` : ""} ft`;
  const harm = `${damage}${type ? ` ${type}` : ""} damage to each creature on one deck, and none to the hull`;
  return {
    ...numbers,
    look: "jettison",
    kind: "text",
    text: `${showSigned(bonus ?? 0)} to hit, ${reach}. A hit does ${harm}.`,
  };
}

/** With no hands beyond her captain and her spelljammer, the spelljammer works the weapons. */
export function weaponsFor({ weapons, tons }: Summary, crew: number): WeaponEntry[] {
  const byPilot = crew <= OFFICERS ? { crew: 0 } : {};
  return gathered(weapons.map((arm) => ({ ...(arm.ram ? ramFor(arm, tons) : shotFor(arm)), ...byPilot })));
}
