/** A 5etools monster as the fields of a creature. */
import { isRecord } from "../../../core/fields.ts";
import { spelled } from "../../../core/ids.ts";
import { parseNumber } from "../../../core/typed-number.ts";
import { listed, titleOf } from "../../../core/wording.ts";
import type { Creature, Defence } from "../../../creature/creature.ts";
import { abilityModifier, proficiencyOf } from "../../../creature/modifiers.ts";
import { ABILITIES, CONDITIONS, type Cost, DAMAGE_TYPES, SIZES, SKILLS } from "../../../creature/terms.ts";
import { at, clipped, listAt, numberAt, textAt } from "../loose.ts";
import { proseOf, untagged } from "../tagged-text.ts";
import { misprintsIn } from "./damage-prose.ts";
import type { Lore } from "./five-etools-lore.ts";
import { spellcastingOf, spellcastingTraits } from "./five-etools-spells.ts";
import { type Passage, statActions } from "./stat-actions.ts";
import { type CreatureFields, finished, hasMagicWeapons, type NamedText, readTraits } from "./stat-traits.ts";

const SECTIONS: Readonly<Record<string, Cost>> = {
  action: "action",
  bonus: "bonus-action",
  reaction: "reaction",
  legendary: "legendary",
};
const DEFENCES = {
  resist: "Resistances",
  immune: "Immunities",
  vulnerable: "Vulnerabilities",
  conditionImmune: "Condition immunities",
};
const OTHER_SPEEDS = ["fly", "swim", "climb", "burrow"] as const;
const NONMAGICAL =
  /^(?:damage )?(?:from nonmagical (?:attacks|weapons)|that is nonmagical)(?: (?:that aren['’]t|not made with) [\w ]+)?$/i;
const USUAL_LEGENDARY_ACTIONS = 3;

function nameIn(part: unknown): string {
  return untagged(textAt(part, "name"));
}

function namedTexts(monster: unknown, field: string, prefix = ""): NamedText[] {
  return listAt(monster, field).map((part) => [prefix + nameIn(part), proseOf(at(part, "entries") ?? part)]);
}

/** Of several breaths that share a recharge, the first is played, so that the recharge is not counted twice. */
function passagesOf(part: unknown, takes: Cost): Passage[] {
  const name = nameIn(part);
  const whole = { name, takes, prose: proseOf(at(part, "entries") ?? part) };
  const [opening, list] = listAt(part, "entries");
  const [first] = listAt(list, "items");
  if (!/\buses one of the following breath/i.test(proseOf(opening)) || !nameIn(first)) return [whole];
  const prose = proseOf([at(first, "entry"), at(first, "entries")]);
  return [whole, { name: `${nameIn(first).replace(/\.$/, "")} ${/\(.*/.exec(name)?.[0] ?? ""}`, takes, prose }];
}

/** Those that always hold or hold against all that is not magical, and the words of those with any condition. */
function defencesIn(
  entries: readonly unknown[],
  field: string,
): { held: { id: string; nonmagical?: true }[]; words: string[] } {
  const held: { id: string; nonmagical?: true }[] = [];
  const words: string[] = [];
  for (const entry of entries) {
    if (typeof entry === "string") {
      held.push({ id: entry.trim().toLowerCase() });
      continue;
    }
    const inner = defencesIn(listAt(entry, field), field);
    const [before, note] = ["preNote", "note"].map((part) => untagged(textAt(entry, part)));
    const isNonmagical = !before && NONMAGICAL.test(note ?? "");
    if (isNonmagical) held.push(...inner.held.map(({ id }) => ({ id, nonmagical: true as const })));
    else if (!before && /^$|^\(granted by/i.test(note ?? "")) held.push(...inner.held);
    const said = [
      proseOf(at(entry, "special")),
      before,
      listed([...inner.held.map(({ id }) => id), ...inner.words]),
      note,
    ];
    if (!isNonmagical || /aren|not made/.test(note ?? "")) words.push(said.filter(Boolean).join(" "));
  }
  return { held, words };
}

function damageDefences(monster: unknown, field: string): Defence[] {
  const { held } = defencesIn(listAt(monster, field), field);
  return DAMAGE_TYPES.flatMap((id) => {
    const found = held.filter((defence) => defence.id === id);
    return found.length > 0 ? { id, nonmagical: found.every(({ nonmagical }) => nonmagical) || undefined } : [];
  });
}

/** A bonus such as "+2 plus PB" is no number. */
function bonusesIn<Id extends string>(
  monster: unknown,
  field: string,
  ids: readonly Id[],
  remarks: string[],
): Partial<Record<Id, number>> {
  const given = at(monster, field);
  const bonuses = Object.entries(isRecord(given) ? given : {}).flatMap(([name, printed]) => {
    const id = spelled(name, ids);
    const bonus = parseNumber(String(printed).replace(/ \(.*\)$/, ""));
    if (id && bonus !== undefined && Number.isInteger(bonus)) return [[id, bonus]];
    remarks.push(`Its ${field} “${name}” is left out${typeof printed === "string" ? `: “${untagged(printed)}”` : ""}.`);
    return [];
  });
  return Object.fromEntries(bonuses);
}

function armorAndHealth(monster: unknown, remarks: string[]): Pick<Creature, "armorClass" | "hitPoints"> {
  const [usual, ...others] = listAt(monster, "ac");
  const armorClass = numberAt({ usual }, "usual") ?? numberAt(usual, "ac") ?? numberAt(usual, "special");
  const average = numberAt(monster, "hp.average");
  const hitPoints = average ?? numberAt(monster, "hp.special") ?? numberAt(monster, "hp");
  const shown = (ac: unknown): string =>
    untagged(
      [textAt({ ac }, "ac"), ...["ac", "special", "condition"].map((part) => textAt(ac, part))]
        .filter(Boolean)
        .join(" "),
    );
  if (usual !== undefined && (armorClass === undefined || others.length > 0 || at(usual, "condition")))
    remarks.push(`Its Armor Class is ${listed([usual, ...others].map(shown), "or")}.`);
  if (hitPoints === undefined && at(monster, "hp.special"))
    remarks.push(`Its hit points are ${proseOf(at(monster, "hp.special"))}.`);
  for (const misprint of misprintsIn([{ dice: textAt(monster, "hp.formula"), average }]))
    remarks.push(`Hit points: ${misprint}. The printed total is used.`);
  return { armorClass, hitPoints: hitPoints || undefined };
}

function speedsOf(monster: unknown): Pick<Creature, "speedFeet" | "speeds"> & { words: string } {
  const feet = (way: string): number | undefined =>
    numberAt(monster, `speed.${way}`) ?? numberAt(monster, `speed.${way}.number`);
  const condition = (way: string): string => untagged(textAt(monster, `speed.${way}.condition`));
  const speeds = Object.fromEntries(OTHER_SPEEDS.flatMap((way) => (feet(way) ? [[way, feet(way)]] : [])));
  const conditional = ["walk", ...OTHER_SPEEDS].filter(condition);
  return {
    speedFeet: numberAt(monster, "speed") ?? feet("walk") ?? (isRecord(at(monster, "speed")) ? 0 : undefined),
    speeds,
    words: conditional.map((way) => `${titleOf(way)} ${feet(way)} ft. ${condition(way)}`).join(", "),
  };
}

function initiativeOf(monster: unknown, creature: Pick<Creature, "abilities" | "challenge">): number | undefined {
  const times = numberAt(monster, "initiative.proficiency");
  const derived = times && abilityModifier(creature, "dex") + times * proficiencyOf(creature);
  return numberAt(monster, "initiative") ?? numberAt(monster, "initiative.initiative") ?? (times ? derived : undefined);
}

export function fromFiveEtoolsMonster(monster: unknown, lore: Lore): CreatureFields {
  const remarks: string[] = [];
  const abilities = Object.fromEntries(ABILITIES.map((id) => [id, numberAt(monster, id)]));
  const challenge = numberAt(monster, "cr") ?? numberAt(monster, "cr.cr");
  const traits = namedTexts(monster, "trait");
  const passages = Object.entries(SECTIONS).flatMap(([field, takes]) =>
    listAt(monster, field).flatMap((part) => passagesOf(part, takes)),
  );
  const played = statActions(passages, hasMagicWeapons(traits));
  const { words: speedWords, ...speeds } = speedsOf(monster);
  const conditions = defencesIn(listAt(monster, "conditionImmune"), "conditionImmune").held.map(({ id }) => id);
  const initial = String(listAt(monster, "size")[0]).charAt(0).toLowerCase();
  const type =
    textAt(monster, "type") ||
    textAt(monster, "type.type") ||
    listed(listAt(monster, "type.type.choose").map(proseOf), "or");
  const hasLegendary = listAt(monster, "legendary").length > 0;
  const inLine = (field: string): string => listAt(monster, field).map(proseOf).join(", ");
  return finished({
    size: SIZES.find((size) => size.startsWith(initial)),
    type: clipped(type, 200) || undefined,
    ...armorAndHealth(monster, remarks),
    ...speeds,
    challenge,
    abilities,
    saves: bonusesIn(monster, "save", ABILITIES, remarks),
    skills: bonusesIn(monster, "skill", SKILLS, remarks),
    initiative: initiativeOf(monster, { abilities, challenge }),
    resistances: damageDefences(monster, "resist"),
    immunities: damageDefences(monster, "immune"),
    vulnerabilities: damageDefences(monster, "vulnerable"),
    conditionImmunities: ([...CONDITIONS, "exhaustion"] as const).filter((id) => conditions.includes(id)),
    ...readTraits(traits),
    legendaryActions: hasLegendary ? (numberAt(monster, "legendaryActions") ?? USUAL_LEGENDARY_ACTIONS) : undefined,
    ...played,
    ...spellcastingOf(monster, abilities),
    traits: [
      ...played.traits,
      ...traits,
      ...spellcastingTraits(monster),
      ...Object.entries(DEFENCES).map(
        ([field, name]): NamedText => [name, defencesIn(listAt(monster, field), field).words.join("; ")],
      ),
      ["Speed", speedWords],
      ["Senses", inLine("senses")],
      ["Languages", inLine("languages")],
      ["Reactions", inLine("reactionHeader")],
      ["Legendary actions", inLine("legendaryHeader")],
      ["Mythic actions", inLine("mythicHeader")],
      ...namedTexts(monster, "mythic", "Mythic action: "),
      ...namedTexts(monster, "variant", "Variant: "),
      ...lore.traits,
    ],
    remarks: [...remarks, ...played.remarks, ...lore.remarks],
  });
}
