/**
 * What another tool's format has no field for, such as the pilot's proficiency. It is found by reading an export back
 * and comparing, and travels in the format's place for flags.
 */
import { isRecord } from "../../core/fields.ts";
import { toId } from "../../core/ids.ts";
import { hurtWeapons, weaponConditions, withStored } from "../../ship/condition.ts";
import { totalCount } from "../../ship/ship-file.ts";
import { WEAPON_SHAPE } from "../../systems/astral/data/tables.ts";
import { STATED } from "../../systems/astral/design/ship.ts";
import { weaponDamageOf } from "../../systems/astral/design/weapon-damage.ts";
import { armamentOf, type WeaponEntry } from "../../systems/astral/design/weapons.ts";
import { readJson } from "../json.ts";
import { corrected, differences } from "./differences.ts";
import { at, listAt, numberAt, textAt } from "./loose.ts";
import type { StatBlock } from "./stat-block.ts";
import { untagged } from "./tagged-text.ts";
import type { ImportedFields } from "./vehicle.ts";
import { attackName, attackSentence, workSentence } from "./weapon-sentences.ts";

// biome-ignore format: a list of words
const SHIP_FIELDS = [
  ...STATED, "assumed", "size", "damage", "weaponDamage", "condition", "proficiency", "crewAboard", "passengers", "wage",
  "mendingModifier", "form", "finish", "rulings", "fillIns", "overrides", "packs", "company",
];
const WEAPON_FIELDS = ["id", ...Object.keys(WEAPON_SHAPE).filter((field) => field !== "text")];

/** The flags by which a reader knows a file for Keelson's own, before its remainder has been found. */
export const OWN = { keelson: {} };

/** As an import gives it, so that damage done to a weapon in the other tool comes back too. */
function withDamageByNumber(ship: StatBlock["meant"]): ImportedFields {
  const weapons = armamentOf(ship);
  const states = weaponConditions(ship, weapons);
  const uncounted = states.map(({ wrecked }, index) => ({ wrecked: wrecked && !weapons[index]?.hitPoints, damage: 0 }));
  return { ...withStored(ship, { weapons: hurtWeapons(weapons, uncounted) }), weaponDamage: weaponDamageOf(ship) };
}

/** 5etools' checks would take a sign in the user's words for HTML or an open tag, and its cleaner would cut them. */
function withSignsEscaped(json: string): string {
  const escaped = (sign: string): string => `\\u00${sign.charCodeAt(0).toString(16)}`;
  return json.replace(/"(?:[^"\\]|\\.)*"/g, (text) => text.replace(/[<>{}&]/g, escaped));
}

/** One string, because Foundry splits any key that holds a dot, as the ids of rulings do. */
export function remainderFlags({ meant, weapons }: StatBlock, read: ImportedFields): object {
  const ofWeapons = weapons.map(({ kind, ...weapon }, index) => ({
    of: toId(read.weapons[index]?.name ?? ""),
    ...differences(WEAPON_FIELDS, read.weapons[index], {
      ...weapon,
      kind: kind === "shot" ? undefined : kind,
      // Only a listed weapon can have unknown crew and actions. One written in full would be given the usual ones.
      id: weapon.crew === undefined ? weapon.id : undefined,
    }),
  }));
  const remainder = JSON.stringify({
    ship: differences(SHIP_FIELDS, read, withDamageByNumber(meant)),
    weapons: ofWeapons,
  });
  return { keelson: { version: 1, remainder: withSignsEscaped(remainder) } };
}

/** The sentences that only spell out its numbers would pile up with every trip. */
function withOwnTextAlone(weapon: WeaponEntry): WeaponEntry {
  const attack = untagged(attackSentence(weapon, (text) => text));
  const spelt = [workSentence(weapon), `${attackName(weapon)}. ${attack}`, attack];
  const text = spelt.reduce((rest, sentence) => rest.replace(sentence, ""), weapon.text ?? "").trim();
  return { ...weapon, text: text || undefined };
}

export function withRemainder(read: ImportedFields, flags: unknown): ImportedFields {
  if (numberAt(flags, "keelson.version") !== 1) return read;
  const remainder = readJson(textAt(flags, "keelson.remainder"));
  const unused = listAt(remainder, "weapons").filter(isRecord);
  const weapons = read.weapons.map((weapon) => {
    const index = unused.findIndex(({ of }) => of === toId(weapon.name ?? ""));
    return index < 0 ? weapon : withOwnTextAlone(corrected(WEAPON_FIELDS, weapon, unused.splice(index, 1)[0]));
  });
  const ship = corrected(SHIP_FIELDS, read, at(remainder, "ship"));
  const isAboard = (hurt: unknown): boolean => (numberAt(hurt, "weapon") ?? 0) <= totalCount(weapons);
  const weaponDamage = listAt(ship, "weaponDamage").filter(isAboard) as NonNullable<ImportedFields["weaponDamage"]>;
  return { ...ship, weapons, weaponDamage: weaponDamage.length > 0 ? weaponDamage : undefined };
}
