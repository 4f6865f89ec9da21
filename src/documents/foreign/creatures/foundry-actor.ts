/** A Foundry actor as the dnd5e system prepares it: with its species, classes, enchantments and effects taken in. */

import { isRecord } from "../../../core/fields.ts";
import { toId } from "../../../core/ids.ts";
import { proficiencyOf } from "../../../creature/modifiers.ts";
import { ABILITIES, BASE_DC } from "../../../creature/terms.ts";
import { withEffects, withEnchantments } from "../foundry-effects.ts";
import { modifierOf, numberFromFormula, systemOf } from "../foundry-formula.ts";
import { nameOf } from "../foundry-text.ts";
import { at, listAt, numberAt, textAt, withValueAt } from "../loose.ts";

export interface Actor {
  readonly name: string;
  readonly isCharacter: boolean;
  /** Its `system`, under the name that formulas' data gives it. */
  readonly actor: unknown;
  /** What its formulas may refer to, besides its own fields. */
  readonly own: Readonly<Record<string, number | string>>;
  readonly flags: unknown;
  readonly items: readonly unknown[];
  /** Of all its classes together. */
  readonly level: number;
  readonly proficiency: number;
  /** What could not be worked out. Its readers add to this. */
  readonly remarks: string[];
}

export const MOVEMENTS = ["walk", "fly", "swim", "climb", "burrow"] as const;

/** Newer versions of the system key by id what older ones list. */
export function membersAt(data: unknown, path: string): unknown[] {
  const members = at(data, path);
  return isRecord(members) ? Object.values(members) : listAt(data, path);
}

export function ofType(items: readonly unknown[], type: string): unknown[] {
  return items.filter((item) => textAt(item, "type") === type);
}

export function identifierOf(item: unknown): string {
  return textAt(systemOf(item), "identifier") || toId(nameOf(item));
}

export function levelsOf(classItem: unknown): number {
  return numberAt(systemOf(classItem), "levels") ?? 1;
}

export function advancementsOf(item: unknown, type: string): unknown[] {
  return ofType(membersAt(systemOf(item), "advancement"), type);
}

/** A bonus field's number. Like the system's own sums, it counts as 0 if it has dice, and that is remarked on. */
export function bonusAt(actor: Actor, path: string): number {
  const formula = textAt(actor.actor, path);
  const bonus = numberFromFormula(formula, actor);
  if (bonus === undefined) actor.remarks.push(`Its ${path.replaceAll(".", " ")} of “${formula}” is left out.`);
  return bonus ?? 0;
}

/** Values that grow with a class's level, such as `@scale.monk.die`. */
function scalesOf(item: unknown, level: number): [string, number | string][] {
  return advancementsOf(item, "ScaleValue").flatMap((advancement): [string, number | string][] => {
    const scale = at(advancement, "configuration.scale");
    const reached = Object.keys(Object(scale)).filter((from) => Number(from) <= level);
    const step = Object.assign({}, ...reached.map((from) => at(scale, from)));
    const path = `scale.${identifierOf(item)}.${textAt(advancement, "configuration.identifier") || toId(textAt(advancement, "title"))}`;
    const faces = numberAt(step, "faces");
    if (!faces) return [[path, numberAt(step, "value") ?? 0]];
    const dice = `${numberAt(step, "number") ?? numberAt(step, "n") ?? 1}d${faces}`;
    return [
      [path, dice],
      [`${path}.die`, `d${faces}`],
    ];
  });
}

function classValues(items: readonly unknown[], level: number): Record<string, number | string> {
  const classes = ofType(items, "class");
  const levelFor = (item: unknown): number => {
    const parent = classes.find((it) => it === item || identifierOf(it) === textAt(systemOf(item), "classIdentifier"));
    return parent ? levelsOf(parent) : level;
  };
  return Object.fromEntries([
    ...classes.map((item) => [`classes.${identifierOf(item)}.levels`, levelsOf(item)]),
    ...items.flatMap((item) => scalesOf(item, levelFor(item))),
  ]);
}

/** A character moves as its species does, unless its own sheet says otherwise. */
function withSpecies(document: unknown, isCharacter: boolean): unknown {
  const [species] = ofType(listAt(document, "items"), "race");
  return MOVEMENTS.reduce((sofar, way) => {
    const path = `system.attributes.movement.${way}`;
    const speed = at(species, `system.movement.${way}`);
    return speed && !(isCharacter && numberAt(sofar, path)) ? withValueAt(sofar, path, speed) : sofar;
  }, document);
}

export function preparedActor(document: unknown): Actor {
  const isCharacter = textAt(document, "type").toLowerCase() === "character";
  const enchanted = listAt(document, "items").map(withEnchantments);
  const items = enchanted.map(({ changed }) => changed);
  const level = ofType(items, "class").reduce((sum: number, item) => sum + levelsOf(item), 0);
  const challenge = isCharacter ? 0 : numberAt(systemOf(document), "details.cr");
  const proficiency = challenge === undefined ? 0 : proficiencyOf({ level: Math.max(level, challenge) });
  const known = {
    prof: proficiency,
    "attributes.prof": proficiency,
    "details.level": level,
    ...classValues(items, level),
  };
  const { changed, unapplied } = withEffects(withSpecies(withValueAt(document, "items", items), isCharacter), known);
  const actor = systemOf(changed);
  const dcBonus = numberFromFormula(textAt(actor, "bonuses.spell.dc"), { actor, own: known }) ?? 0;
  const dcOf = (ability: string): number => BASE_DC + proficiency + modifierOf(actor, ability) + dcBonus;
  const casting = textAt(actor, "attributes.spellcasting");
  const own = {
    ...known,
    ...Object.fromEntries(ABILITIES.map((ability) => [`abilities.${ability}.dc`, dcOf(ability)])),
    "attributes.spelldc": dcOf(casting),
    "attributes.spell.dc": dcOf(casting),
    "attributes.spell.mod": modifierOf(actor, casting),
    "attributes.spell.attack": modifierOf(actor, casting) + proficiency,
  };
  const remarks = [...unapplied, ...enchanted.flatMap((item) => item.unapplied)].map(
    (name) => `The effect “${name}” is not applied.`,
  );
  return {
    name: nameOf(document),
    isCharacter,
    actor,
    own,
    flags: at(changed, "flags.dnd5e"),
    items,
    level,
    proficiency,
    remarks,
  };
}
