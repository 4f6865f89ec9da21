/** A ship's weapons, each with all its numbers and where they come from. */

import { meanOf, parseDice } from "../../../core/dice-notation.ts";
import type { Fields } from "../../../core/fields.ts";
import { figure } from "../../../core/figure.ts";
import { fixBySetting } from "../../../core/findings.ts";
import { toId } from "../../../core/ids.ts";
import { FILE, type Origin, RULING, UNKNOWN } from "../../../core/origin.ts";
import type { SheetTable, SheetWriter } from "../../../core/sheet.ts";
import { trace } from "../../../core/trace.ts";
import { listed, showNumber } from "../../../core/wording.ts";
import type { Armament } from "../../../ship/condition.ts";
import { oneByOne, type ShipFile } from "../../../ship/ship-file.ts";
import { RULEBOOK } from "../data/rulebook.ts";
import type { AstralTables, WEAPON_KINDS, WEAPON_SHAPE } from "../data/tables.ts";
import type { AstralStat } from "./stats.ts";

export type WeaponNumbers = Readonly<Fields<typeof WEAPON_SHAPE>>;

/** A weapon of the table by its id, with any of its numbers changed, or one written in full under its name. */
export interface WeaponEntry extends WeaponNumbers {
  readonly id?: string;
  readonly name?: string;
  readonly count: number;
}

/** As much of a ship's file as her weapons rest on. */
export interface Armed extends Pick<ShipFile<"astral", AstralTables>, "fillIns" | "packs"> {
  readonly weapons: readonly WeaponEntry[];
}

export interface Weapon extends WeaponNumbers {
  readonly id: string | undefined;
  readonly name: string;
  readonly kind: (typeof WEAPON_KINDS)[number];
  readonly count: number;
  /** The number of the first of them. Weapons are numbered from 1 in the file's order, counts expanded. */
  readonly first: number;
  readonly origins: Readonly<Partial<Record<keyof WeaponNumbers, Origin>>>;
}

function allFrom(numbers: object, origin: Origin): Record<string, Origin> {
  return Object.fromEntries(Object.keys(numbers).map((field) => [field, origin]));
}

/** What a weapon is taken to need, when nothing says. */
function usualWork({ kind = "shot", load = 0, aim = 0, fire = 1 }: WeaponNumbers): WeaponNumbers {
  return kind === "shot" ? { load, aim, fire, crew: load + aim + fire } : { crew: 0 };
}

function weaponOf({ id, name, count, ...typed }: WeaponEntry, ship: Armed, first: number): Weapon {
  const rule = id === undefined ? undefined : RULEBOOK.catalog(ship).weapons.get(id);
  const stated = { ...rule, ...typed };
  // A listed weapon whose numbers went with the fill-ins has unknown crew and actions too.
  const usual = rule && stated.damage === undefined && stated.kind === undefined ? {} : usualWork(stated);
  const ofRule = Object.entries(rule?.origins ?? {}).filter(([, origin]) => origin !== UNKNOWN);
  const origins = { ...allFrom(usual, RULING), ...Object.fromEntries(ofRule), ...allFrom(typed, FILE) };
  return {
    ...usual,
    ...stated,
    id,
    name: name || rule?.name || "",
    kind: stated.kind ?? "shot",
    count,
    first,
    origins,
  };
}

export function weaponsOf(ship: Armed): Weapon[] {
  let first = 1;
  return ship.weapons.map((entry) => {
    const weapon = weaponOf(entry, ship, first);
    first += entry.count;
    return weapon;
  });
}

/** The fields that a weapon needs to be used in a battle, and lacks. */
export function missingNumbers(weapon: Weapon): (keyof WeaponNumbers)[] {
  const needed = { shot: ["bonus", "damage", "range"], ram: ["bonus", "damage"], text: [] } as const;
  return needed[weapon.kind].filter((field) => weapon[field] === undefined);
}

/** A weapon that reaches less far than this is swung, not fired. */
export const LEAST_SHOT_FEET = 60;

/** Whether other rules would call it a ram: one that crashes, or that reaches out to take hold. */
export function isRam({ kind, grapples, range = 0 }: Weapon): boolean {
  return kind === "ram" || (kind === "shot" && grapples === true && range < LEAST_SHOT_FEET);
}

/** A sweeper of decks that the GM runs is text with numbers, which other rules can play. Any other text is only words. */
export function isOnlyWords({ kind, look, damage }: Weapon): boolean {
  return kind === "text" && (look !== "jettison" || damage === undefined);
}

export function meanDamage({ damage, extraDamage }: WeaponNumbers): number | null {
  return damage === undefined ? null : meanOf(parseDice(damage)) + (extraDamage ? meanOf(parseDice(extraDamage)) : 0);
}

/** "1–2. Ballista × 2". */
export function numberedName({ first, count, name }: Weapon): string {
  return count === 1 ? `${first}. ${name}` : `${first}–${first + count - 1}. ${name} × ${count}`;
}

function showRange({ kind, range, longRange, minimumRange }: Weapon): string {
  if (kind === "ram") return "On a crash";
  if (range === undefined) return "Unknown";
  const reach = [range, longRange].flatMap((feet) => (feet === undefined ? [] : showNumber(feet))).join("/");
  return `${reach} ft${minimumRange ? `, not within ${showNumber(minimumRange)}` : ""}`;
}

function showDamage({ damage, damageType, extraDamage, grapples }: Weapon): string {
  return [damage ?? "Unknown", damageType, extraDamage && `+ ${extraDamage}`, grapples && "and grapples"]
    .filter(Boolean)
    .join(" ");
}

function rowOf(weapon: Weapon): SheetTable["rows"][number] {
  const given = (field: keyof WeaponNumbers): Origin => weapon.origins[field] ?? UNKNOWN;
  const actions = trace(weapon.load, "To load", given("load"))
    .add(weapon.aim, "To aim", given("aim"))
    .add(weapon.fire, "To fire", given("fire"));
  const { armorClass, hitPoints } = weapon;
  return [
    numberedName(weapon),
    figure({ label: "To hit", signed: true }, trace(weapon.bonus, weapon.name, given("bonus"))),
    showDamage(weapon),
    showRange(weapon),
    weapon.kind === "ram" ? "" : figure({ label: "Actions a shot" }, actions),
    armorClass === undefined && hitPoints === undefined
      ? ""
      : `AC ${armorClass ?? "unknown"}, ${hitPoints ?? "unknown"} hp`,
  ];
}

export function writeWeapons(sheet: SheetWriter<AstralStat>, weapons: readonly Weapon[]): void {
  const count = trace(0, "Unarmed", RULING);
  for (const [index, weapon] of weapons.entries()) {
    count.add(weapon.count, weapon.name, FILE);
    const byHand = weapon.kind === "text" ? "Kept as text: the GM runs this one. " : "";
    if (byHand || weapon.text)
      sheet.trait(numberedName(weapon), `${byHand}${weapon.text ?? ""}`.trim(), weapon.origins.text ?? FILE);
    const missing = missingNumbers(weapon);
    if (missing.length === 0) continue;
    sheet.finding({
      id: "weapon-numbers-unknown",
      severity: "warning",
      message: `${weapon.name} cannot be used in a battle without its ${listed(missing)}.`,
      cause: ["weapons", index],
      fix: fixBySetting("Type them in, or keep it as text for the GM to run", ["weapons", index, "kind"], "text"),
    });
  }
  sheet.stat("weaponCount", count);
  sheet.table({
    id: "weapons",
    title: "Weapons",
    columns: ["Weapon", "To hit", "Damage", "Range", "Actions", "As a target"],
    rows: weapons.filter(({ kind }) => kind !== "text").map(rowOf),
  });
}

export function armamentOf(ship: Armed): Armament[] {
  return oneByOne(weaponsOf(ship)).map((weapon) => ({
    id: toId(weapon.name) || weapon.id || "weapon",
    name: weapon.name,
    mount: "",
    kind: isRam(weapon) ? "ram" : isOnlyWords(weapon) ? "text" : "shot",
    hitPoints: weapon.hitPoints,
  }));
}
