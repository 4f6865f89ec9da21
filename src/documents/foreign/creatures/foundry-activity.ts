/** The numbers of one of an item's activities, summed as the dnd5e system's `module/data/activity` sums them. */

import { showDice } from "../../../core/dice-notation.ts";
import type { Action } from "../../../creature/action.ts";
import { ABILITIES, type AreaShape, USUAL_REACH } from "../../../creature/terms.ts";
import type { Lot } from "../attack-prose.ts";
import { converted, diceFrom, modifierOf, numberFromFormula, type RollData, systemOf } from "../foundry-formula.ts";
import { baseParts, hasProperty, magicOf, partOf, sumOf, weaponType } from "../foundry-item.ts";
import { at, listAt, numberAt, textAt } from "../loose.ts";
import { type Actor, identifierOf, membersAt, ofType } from "./foundry-actor.ts";

/** An activity, with the item and the actor that have it. */
export interface Use {
  readonly actor: Actor;
  readonly item: unknown;
  readonly activity: unknown;
  /** How many steps a spell is above its least. */
  readonly scaling?: number;
}

const SHAPES = new Map<string, AreaShape>([
  ...["sphere", "radius", "circle", "cylinder"].map((type) => [type, "sphere"] as const),
  ...["cube", "square"].map((type) => [type, "cube"] as const),
  ["cone", "cone"],
  ["line", "line"],
]);
const SCALINGS = new Map([
  ["whole", 1],
  ["half", 0.5],
]);
const LONG_REACH = 10;

/** Before version 4 of the system, an item had one use, in fields of its own. */
function olderActivity(system: unknown): unknown[] {
  const action = textAt(system, "actionType");
  const parts = listAt(system, "damage.parts")
    .filter(Array.isArray)
    .map(([formula, type]) => ({ custom: { enabled: true, formula }, types: [type] }));
  const scaling = textAt(system, "save.scaling");
  const activity = {
    type: /^[mr][ws]ak$/.test(action) ? "attack" : action,
    activation: at(system, "activation"),
    attack: {
      ability: at(system, "ability"),
      bonus: at(system, "attack.bonus") ?? at(system, "attackBonus"),
      flat: at(system, "attack.flat"),
      type: {
        value: action.startsWith("r") ? "ranged" : "melee",
        classification: action.endsWith("sak") ? "spell" : "weapon",
      },
    },
    damage: {
      parts,
      includeBase: false,
      onSave: /\bhalf\b/i.test(textAt(system, "description.value")) ? "half" : "none",
    },
    healing: parts[0],
    save: {
      ability: at(system, "save.ability"),
      dc: {
        calculation: scaling === "flat" ? "" : scaling.replace(/^spell$/, "spellcasting"),
        formula: at(system, "save.dc"),
      },
    },
    consumption: { targets: [{ type: "itemUses", value: 1 }] },
    range: at(system, "range"),
    target: { template: { ...Object(at(system, "target")), size: at(system, "target.value") } },
  };
  return textAt(system, "activation.type") || action ? [activity] : [];
}

export function activitiesOf(item: unknown): unknown[] {
  const system = systemOf(item);
  return at(system, "activities") === undefined ? olderActivity(system) : membersAt(system, "activities");
}

function isSpell({ item }: Use): boolean {
  return textAt(item, "type") === "spell";
}

/** A spell's activation, range and target are its item's, and so is a weapon's range, unless the activity overrides them. */
export function fieldOf(use: Use, field: string): unknown {
  const ofItem =
    isSpell(use) || (field === "range" && textAt(use.activity, "type") === "attack")
      ? at(systemOf(use.item), field)
      : undefined;
  return (at(use.activity, `${field}.override`) ? undefined : ofItem) ?? at(use.activity, field);
}

function castingAbility(use: Use): string {
  const system = systemOf(use.item);
  const source = textAt(system, "sourceItem").replace(/^class:/, "") || textAt(system, "sourceClass");
  const classes = ofType(use.actor.items, "class");
  const ofClass = (item: unknown): string => textAt(systemOf(item), "spellcasting.ability");
  const own =
    isSpell(use) && (textAt(system, "ability") || ofClass(classes.find((item) => identifierOf(item) === source)));
  return own || textAt(use.actor.actor, "attributes.spellcasting") || classes.map(ofClass).find(Boolean) || "";
}

/** `mwak`, `rwak`, `msak` or `rsak`. */
function attackKind(use: Use): string {
  const type = weaponType(systemOf(use.item));
  const isFar = isSpell(use) ? (numberAt(fieldOf(use, "range"), "value") ?? 0) > LONG_REACH : /R$|^siege$/.test(type);
  const way = textAt(use.activity, "attack.type.value") || (isFar ? "ranged" : "melee");
  const sort = textAt(use.activity, "attack.type.classification") || (isSpell(use) ? "spell" : "weapon");
  return `${way === "ranged" ? "r" : "m"}${sort === "spell" ? "s" : "w"}ak`;
}

function abilitiesOf(use: Use): string[] {
  const { item, activity } = use;
  if (textAt(activity, "type") !== "attack") {
    const calculation = textAt(activity, "save.dc.calculation");
    if (calculation === "spellcasting" || (isSpell(use) && !ABILITIES.some((id) => id === calculation)))
      return [castingAbility(use)];
    return [calculation || String(listAt(activity, "save.ability")[0])];
  }
  const chosen = textAt(activity, "attack.ability");
  const kind = attackKind(use);
  const type = weaponType(systemOf(item));
  if (chosen) return [chosen === "spellcasting" ? castingAbility(use) : chosen];
  if (kind.endsWith("sak")) return [castingAbility(use)];
  const isEither =
    hasProperty(systemOf(item), "fin") || (type === "natural" && at(systemOf(item), "activities") !== undefined);
  return isEither ? ["str", "dex"] : [/R$/.test(type) || (kind === "rwak" && !/M$/.test(type)) ? "dex" : "str"];
}

export function rollData(use: Use): RollData {
  const { actor, own } = use.actor;
  const mod = Math.max(...abilitiesOf(use).map((ability) => modifierOf(actor, ability)));
  const level = numberAt(systemOf(use.item), "level") ?? 0;
  return { actor, own: { ...own, mod, scaling: use.scaling ?? 0, "item.level": level && level + (use.scaling ?? 0) } };
}

function proficiencyWith({ actor, item }: Use): number {
  const system = systemOf(item);
  const stated = at(system, "proficient");
  if (textAt(item, "type") !== "weapon") return actor.proficiency;
  if (stated !== undefined) return Math.floor(Number(stated) * actor.proficiency);
  const type = weaponType(system);
  const known = listAt(actor.actor, "traits.weaponProf.value");
  const isTrained =
    type === "natural" || [type.slice(0, 3), textAt(system, "type.baseItem")].some((id) => known.includes(id));
  return isTrained || !actor.isCharacter ? actor.proficiency : 0;
}

export function toHitOf(use: Use): number | undefined {
  const bonus = textAt(use.activity, "attack.bonus");
  const ofActor = textAt(use.actor.actor, `bonuses.${attackKind(use)}.attack`);
  const whole = sumOf("@mod", `${proficiencyWith(use)}`, bonus, magicOf(systemOf(use.item)), ofActor);
  return numberFromFormula(at(use.activity, "attack.flat") === true ? bonus : whole, rollData(use));
}

export function saveOf(use: Use): Pick<Action, "save" | "dc" | "half"> {
  const { activity, actor } = use;
  const dc = textAt(activity, "save.dc.calculation")
    ? (actor.own[`abilities.${abilitiesOf(use)[0]}.dc`] ?? actor.own["attributes.spell.dc"])
    : numberFromFormula(textAt(activity, "save.dc.formula"), rollData(use));
  const save = ABILITIES.find((id) => id === listAt(activity, "save.ability")[0]);
  return { save, dc: Number(dc) || undefined, half: textAt(activity, "damage.onSave") === "half" || undefined };
}

/** What each step of scaling adds to a part. */
export function stepOf(part: unknown): string {
  const number = numberAt(part, "scaling.number");
  const sides = at(part, "custom.enabled")
    ? /^\d+d(\d+)/.exec(textAt(part, "custom.formula"))?.[1]
    : numberAt(part, "denomination");
  return textAt(part, "scaling.mode")
    ? sumOf(number && sides ? `${number}d${sides}` : "", textAt(part, "scaling.formula"))
    : "";
}

/** Its damage or healing. Undefined if any part cannot be worked out. */
export function lotsOf(use: Use): Lot[] | undefined {
  const { item, activity, actor, scaling = 0 } = use;
  const system = systemOf(item);
  const data = rollData(use);
  const type = textAt(activity, "type");
  const isWeapon = type === "attack" && textAt(item, "type") === "weapon";
  const scaled = listAt(activity, type === "heal" ? "healing" : "damage.parts").map((part) => {
    const steps = Math.floor(scaling * (SCALINGS.get(textAt(part, "scaling.mode")) ?? 0));
    const more = steps * (numberAt(part, "scaling.number") ?? 0);
    const dice = partOf(part).formula.replace(/^\d+(?=d)/, (count) => `${Number(count) + more}`);
    const formula = sumOf(dice, ...Array.from({ length: steps }, () => textAt(part, "scaling.formula")));
    return { formula, type: listAt(part, "types").join(" or ") };
  });
  // A natural weapon that attacks as a spell adds no modifier.
  const isBare = attackKind(use).endsWith("sak") && weaponType(system) === "natural";
  const bases = isWeapon
    ? baseParts(system, activity, data).map((part) => (isBare ? partOf(at(system, "damage.base")) : part))
    : [];
  const ofActor = type === "attack" ? textAt(actor.actor, `bonuses.${attackKind(use)}.damage`) : "";
  const extras = sumOf(isWeapon ? magicOf(system) : "", ofActor, textAt(system, "damageBonus"));
  const lots = [...bases, ...scaled]
    .filter(({ formula }) => formula)
    .map(({ formula, type: words }, index) => {
      const dice = diceFrom(sumOf(formula, index === 0 ? extras : ""), data);
      return dice && { dice: showDice(dice), average: undefined, words };
    });
  return lots.every((lot) => lot !== undefined) ? lots : undefined;
}

function feetAt(use: Use, measure: unknown, field: string): number | undefined {
  const feet = converted(numberFromFormula(textAt(measure, field), rollData(use)), textAt(measure, "units"));
  return feet ? Math.round(feet) : undefined;
}

export function distancesOf(use: Use): Pick<Action, "reach" | "range" | "longRange"> {
  const measure = fieldOf(use, "range");
  const system = systemOf(use.item);
  const units = textAt(measure, "units");
  const [reach, value, long] = ["reach", "value", "long"].map((field) =>
    /^(?:self|touch|spec|any)$/.test(units) && field !== "reach" ? undefined : feetAt(use, measure, field),
  );
  if (textAt(use.activity, "type") !== "attack") return units === "touch" ? { reach: USUAL_REACH } : { range: value };
  const ranges = { range: value, longRange: value && long && long > value ? long : undefined };
  const usual = hasProperty(system, "rch") ? LONG_REACH : USUAL_REACH;
  if (attackKind(use).startsWith("r") && value) {
    if (/R$/.test(weaponType(system))) return { reach: undefined, ...ranges };
    return { reach: /M$/.test(weaponType(system)) ? (reach ?? usual) : reach, ...ranges };
  }
  const isThrown =
    value !== undefined &&
    (hasProperty(system, "thr") || (reach !== undefined && value > reach) || value > 2 * LONG_REACH);
  return isThrown ? { reach: reach ?? usual, ...ranges } : { reach: reach ?? value ?? usual };
}

/** Undefined if it has none, and null if it has one that Keelson has no shape for. */
export function areaOf(use: Use): Action["area"] | null {
  const template = at(fieldOf(use, "target"), "template");
  const type = textAt(template, "type");
  const shape = SHAPES.get(type);
  const size = feetAt(use, template, "size");
  if (shape && size && (numberAt(template, "count") ?? 1) === 1) return { [shape]: size };
  return shape || type === "wall" ? null : undefined;
}
