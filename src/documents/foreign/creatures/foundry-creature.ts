/** A Foundry `npc` or `character` actor (dnd5e) as the fields of a creature. */

import type { Action } from "../../../creature/action.ts";
import type { Routine } from "../../../creature/creature.ts";
import { ABILITIES, CONDITIONS, SIZES } from "../../../creature/terms.ts";
import { systemOf } from "../foundry-formula.ts";
import { biographyOf, nameOf } from "../foundry-text.ts";
import { SIZE_KEYS } from "../foundry-writing.ts";
import { clipped, listAt, numberAt, textAt } from "../loose.ts";
import { MOST_NOTES } from "../vehicle.ts";
import { isAttack } from "./action-names.ts";
import { passageOf } from "./foundry-actions.ts";
import { type Actor, identifierOf, ofType, preparedActor } from "./foundry-actor.ts";
import { describedItem } from "./foundry-prose.ts";
import { spellsOf } from "./foundry-spells.ts";
import { armorClassOf, defencesOf, hitPointsOf, initiativeOf, savesOf, skillsOf, speedsOf } from "./foundry-totals.ts";
import { statActions } from "./stat-actions.ts";
import { type CreatureFields, finished, hasMagicWeapons, type NamedText, readTraits } from "./stat-traits.ts";

const DEFENCES = { dr: "Resistances", di: "Immunities", dv: "Vulnerabilities", ci: "Condition immunities" };
const BYPASSES = new Map([
  ["sil", "Silvered weapons overcome these."],
  ["ada", "Adamantine weapons overcome these."],
]);
const GEAR = ["equipment", "consumable", "tool", "loot", "container", "backpack"];
/** The levels at which a fighter gains a third attack and a fourth. */
const FIGHTER_ATTACKS = [11, 20];

/** A character's Extra Attack is a feature with no numbers, so the number comes from the rules. */
function extraAttack(actor: Actor, actions: readonly Action[]): Routine | undefined {
  const weapons = actions
    .filter((action) => isAttack(action) && !action.takes && action.spell === undefined)
    .map(({ id }) => id);
  if (weapons.length === 0 || !ofType(actor.items, "feat").some((item) => /^extra-attack/.test(identifierOf(item))))
    return undefined;
  const more = FIGHTER_ATTACKS.filter((level) => Number(actor.own["classes.fighter.levels"]) >= level).length;
  return Array.from({ length: 2 + more }, () => weapons);
}

function defenceWords({ actor }: Actor): NamedText[] {
  return Object.entries(DEFENCES).map(([trait, name]) => {
    const bypasses = listAt(actor, `traits.${trait}.bypasses`).map((key) => BYPASSES.get(String(key)));
    return [name, [textAt(actor, `traits.${trait}.custom`), ...bypasses].filter(Boolean).join(" ")];
  });
}

export function fromFoundryActor(document: unknown): CreatureFields {
  const actor = preparedActor(document);
  const system = actor.actor;
  const isAtHand = (item: unknown): boolean =>
    textAt(item, "type") === "feat" || (textAt(item, "type") === "weapon" && !textAt(systemOf(item), "container"));
  const features = actor.items.filter(isAtHand).map((item) => {
    const description = describedItem(actor, item);
    return { name: nameOf(item), ...description, passage: passageOf(actor, item, description) };
  });
  const passive = features.filter(({ passage }) => !passage);
  const rules = passive.map(({ name, open, secret }): NamedText => [name, secret || open]);
  const { passages: spells, ...casting } = spellsOf(actor);
  const played = statActions([...features.flatMap(({ passage }) => passage ?? []), ...spells], hasMagicWeapons(rules));
  const biography = biographyOf(system);
  const notes = [biography.secret, ...features.map(({ name, secret }) => secret && `${name}: ${secret}`)];
  const hitPoints = hitPointsOf(actor);
  const lost = (hitPoints ?? 0) - Math.max(0, numberAt(system, "attributes.hp.value") ?? Number.POSITIVE_INFINITY);
  const immunities = listAt(system, "traits.ci.value");
  const classes = ofType(actor.items, "class").map(nameOf).join(", ");
  const named = readTraits(rules);
  const gear = actor.items.filter((item) => GEAR.includes(textAt(item, "type"))).map(nameOf);
  return finished({
    notes: clipped(notes.filter(Boolean).join("\n"), MOST_NOTES) || undefined,
    size: SIZES.find((size) => SIZE_KEYS[size] === textAt(system, "traits.size")),
    type: clipped(actor.isCharacter ? classes : textAt(system, "details.type.value"), 200) || undefined,
    armorClass: armorClassOf(actor),
    hitPoints,
    ...speedsOf(actor),
    ...(actor.isCharacter ? { level: Math.max(1, actor.level) } : { challenge: numberAt(system, "details.cr") }),
    abilities: Object.fromEntries(ABILITIES.map((id) => [id, numberAt(system, `abilities.${id}.value`)])),
    saves: savesOf(actor),
    skills: skillsOf(actor),
    initiative: initiativeOf(actor),
    resistances: defencesOf(actor, "dr"),
    immunities: defencesOf(actor, "di"),
    vulnerabilities: defencesOf(actor, "dv"),
    conditionImmunities: ([...CONDITIONS, "exhaustion"] as const).filter((id) => immunities.includes(id)),
    magicResistance: named.magicResistance,
    legendaryResistance: numberAt(system, "resources.legres.max") || named.legendaryResistance,
    legendaryActions: numberAt(system, "resources.legact.max") || undefined,
    ...played,
    multiattack: played.multiattack ?? extraAttack(actor, played.actions),
    ...casting,
    traits: [
      ...played.traits,
      ...passive.map(({ name, open }): NamedText => [name, open]),
      ...defenceWords(actor),
      ["Gear", gear.join(", ")],
      ["Description", biography.open],
    ],
    remarks: [...actor.remarks, ...played.remarks],
    damage: lost > 0 ? lost : undefined,
  });
}
