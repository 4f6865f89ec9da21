/** A Foundry weapon's numbers, summed as the dnd5e system sums them in `attack-data.mjs`. */

import { showDice } from "../../core/dice-notation.ts";
import { isRecord } from "../../core/fields.ts";
import { ABILITIES } from "../../creature/terms.ts";
import { readAttack, readLimits } from "./attack-prose.ts";
import { converted, diceFrom, measureAt, modifierOf, numberFromFormula, systemOf } from "./foundry-formula.ts";
import { baseParts, hasProperty, magicOf, type Part, partOf, sumOf, weaponType } from "./foundry-item.ts";
import { descriptionOf, nameOf } from "./foundry-text.ts";
import { type ForeignWeapon, LONGEST_TEXT } from "./imported-weapon.ts";
import { at, listAt, numberAt, textAt } from "./loose.ts";
import type { Reading } from "./prose.ts";
import { readWork } from "./work-prose.ts";

/** An attack, in whichever version of the system it was written. Each part of its damage is a formula and a type. */
interface Attack {
  readonly ability: string;
  readonly isMelee: boolean;
  readonly isFlat: boolean;
  readonly bonus: string;
  readonly parts: readonly Part[];
  /** Whatever holds its `value`, `long`, `reach` and `units`. */
  readonly range: unknown;
  /** Fields that change its odds, and that a ship's weapon has no place for. */
  readonly extras: Readonly<Record<string, string>>;
}

const HAND_WEAPONS = ["simpleM", "simpleR", "martialM", "martialR", "improv"];

/** Foundry mounts only siege weapons. A hand weapon is in the hold, and so is anything in a container. */
export function isMounted(item: unknown): boolean {
  const system = systemOf(item);
  const isStowed = HAND_WEAPONS.includes(weaponType(system)) || textAt(system, "container") !== "";
  return textAt(item, "type") === "weapon" && !isStowed && numberAt(system, "quantity") !== 0;
}

function activityAttack(system: unknown, activity: unknown, actor: unknown): Attack {
  return {
    ability: textAt(activity, "attack.ability"),
    isMelee: weaponType(system) !== "siege" && textAt(activity, "attack.type.value") !== "ranged",
    isFlat: at(activity, "attack.flat") === true,
    bonus: textAt(activity, "attack.bonus"),
    parts: [...baseParts(system, activity, { actor }), ...listAt(activity, "damage.parts").map(partOf)],
    range: at(at(activity, "range.override") ? activity : system, "range"),
    extras: {
      "critical hits from": textAt(activity, "attack.critical.threshold").replace(/^20$/, ""),
      "critical damage": textAt(activity, "damage.critical.bonus"),
      uses: textAt(activity, "uses.max"),
    },
  };
}

/** Before activities, a formula was rolled just as it was written. */
function olderAttack(system: unknown): Attack | undefined {
  const parts = listAt(system, "damage.parts").filter(Array.isArray);
  const action = textAt(system, "actionType");
  if (parts.length === 0 || !/^(?:[mr][ws]ak)?$/.test(action)) return undefined;
  return {
    ability: textAt(system, "ability"),
    isMelee: action.startsWith("m"),
    isFlat: at(system, "attack.flat") === true,
    bonus: textAt(system, "attack.bonus") || textAt(system, "attackBonus"),
    parts: parts.map(([formula, type]) => ({ formula: String(formula ?? ""), type: String(type ?? "") })),
    range: at(system, "range"),
    extras: {
      "critical hits from": textAt(system, "critical.threshold").replace(/^20$/, ""),
      "critical damage": textAt(system, "critical.damage"),
    },
  };
}

function abilityModifier({ ability, isMelee }: Attack, system: unknown, actor: unknown): number {
  if (ability === "none" || ability === "spellcasting") return 0;
  if (ABILITIES.some((id) => id === ability)) return modifierOf(actor, ability);
  if (hasProperty(system, "fin") || weaponType(system) === "natural")
    return Math.max(modifierOf(actor, "str"), modifierOf(actor, "dex"));
  return modifierOf(actor, isMelee ? "str" : "dex");
}

function enchantmentsOf(item: unknown): string {
  const isActive = (effect: unknown): boolean => textAt(effect, "type") === "enchantment" && !at(effect, "disabled");
  return listAt(item, "effects").filter(isActive).map(nameOf).join(", ");
}

function readFields(item: unknown, attack: Attack, actor: unknown): Reading {
  const system = systemOf(item);
  const data = { actor, own: { mod: abilityModifier(attack, system, actor) } };
  const magic = magicOf(system);
  const [first, ...others] = attack.parts.filter(({ formula }) => formula);
  const toHit = attack.isFlat ? attack.bonus : sumOf("@mod", attack.bonus, magic);
  const extras = { ...attack.extras, "limited uses": textAt(system, "uses.max"), enchantment: enchantmentsOf(item) };
  const doubts = Object.entries(extras).flatMap(([name, value]) => (value && value !== "0" ? `${name} ${value}` : []));
  function dice(formula: string): string | undefined {
    const found = formula ? diceFrom(formula, data) : undefined;
    if (formula && !found) doubts.push(`damage ${formula}`);
    return found && showDice(found);
  }
  function feet(field: string): number | undefined {
    const distance = converted(numberAt(attack.range, field), textAt(attack.range, "units"));
    return distance === undefined ? undefined : Math.round(distance);
  }
  const bonus = numberFromFormula(toHit, data);
  if (bonus === undefined) doubts.push(`to hit ${toHit}`);
  const numbers = {
    bonus,
    damage: dice(first ? sumOf(first.formula, magic) : ""),
    damageType: first?.type || undefined,
    extraDamage: dice(sumOf(...others.map(({ formula }) => formula))),
    range: feet("value") ?? feet("reach"),
    longRange: feet("long") || undefined,
  };
  return { numbers, doubts };
}

/** Its fields are what Foundry rolls. Its description is read only for what they lack. */
function readWhole(item: unknown, description: string, actor: unknown): Reading | undefined {
  const system = systemOf(item);
  const activities = at(system, "activities");
  const activity = Object.values(isRecord(activities) ? activities : {}).find((it) => textAt(it, "type") === "attack");
  const attack = activity ? activityAttack(system, activity, actor) : olderAttack(system);
  const described = readAttack(description);
  const fields = attack && readFields(item, attack, actor);
  if (!fields || (fields.numbers.damage === undefined && fields.doubts.length === 0)) return described;
  const limits = readLimits(description);
  const { range, longRange } = fields.numbers.range === undefined && described ? described.numbers : fields.numbers;
  return {
    numbers: { ...limits.numbers, ...fields.numbers, range, longRange },
    doubts: [...fields.doubts, ...limits.doubts],
  };
}

/** What its fields say, for a weapon that the GM must run. */
function inWords({ numbers: { bonus, damage, damageType, extraDamage, range, longRange } }: Reading): string {
  const facts = [
    bonus !== undefined && `attack bonus ${bonus}`,
    range !== undefined && `range ${[range, longRange].filter((feet) => feet !== undefined).join("/")} ft`,
    damage && `damage ${[damage, damageType, extraDamage && `+ ${extraDamage}`].filter(Boolean).join(" ")}`,
  ].filter(Boolean);
  return facts.length > 0 ? `Its sheet gives ${facts.join(", ")}.` : "";
}

/** `actor` is the vehicle's `system`. */
export function foundryWeapon(item: unknown, actor: unknown): ForeignWeapon {
  const system = systemOf(item);
  const text = descriptionOf(textAt(system, "description.value")).open.slice(0, LONGEST_TEXT + 1);
  const count = numberAt(system, "quantity") ?? 1;
  const attack = readWhole(item, text, actor);
  return {
    // An export gives the count in the name too.
    name: nameOf(item).replace(new RegExp(` × ${count}$`), ""),
    count,
    text,
    fieldsInWords: attack && inWords(attack),
    attack,
    work: readWork(text),
    station: {
      crew: numberAt(system, "crew.max"),
      armorClass: numberAt(system, "armor.value") || undefined,
      hitPoints: numberAt(system, "hp.max") || undefined,
      price: measureAt(system, "price", "denomination") || undefined,
    },
  };
}
