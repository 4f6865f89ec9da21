/** A creature as a Foundry VTT `npc` or `character` actor, for the dnd5e system 5.3. */

import { toId } from "../../../core/ids.ts";
import { FORMAT_VERSION } from "../../../core/migrations.ts";
import { oneLine } from "../../../core/wording.ts";
import {
  type Creature,
  type Defence,
  inFull,
  LEGENDARY_RESISTANCE,
  readCreature,
  routinesOf,
} from "../../../creature/creature.ts";
import { USUAL_SPEED_FEET } from "../../../creature/evaluate.ts";
import {
  abilityModifier,
  initiativeBonus,
  proficiencyOf,
  saveBonus,
  skillBonus,
  USUAL_SCORE,
} from "../../../creature/modifiers.ts";
import { spellNamed } from "../../../creature/spells.ts";
import {
  ABILITIES,
  type Ability,
  BASE_DC,
  HIGHEST_SLOT,
  SKILL_ABILITIES,
  type Skill,
  USUAL_HIT_DIE,
} from "../../../creature/terms.ts";
import type { ExportAssets } from "../../assets.ts";
import { type Disclosure, disclosedCreature } from "../../notes.ts";
import { creatureArt } from "../../pictures/actor-art.ts";
import { documentId, featureItem, html, itemName, SIZE_KEYS, tokenTexture, VERSION_STAMP } from "../foundry-writing.ts";
import { creatureFlags } from "./creature-remainder.ts";
import { actionItem, multiattackWords } from "./foundry-action-export.ts";
import { fromFoundryActor } from "./foundry-creature.ts";
import { SKILL_KEYS } from "./foundry-totals.ts";

const TOKEN_SQUARES = { tiny: 0.5, small: 1, medium: 1, large: 2, huge: 3, gargantuan: 4 } as const;
// biome-ignore format: a list of words
const CREATURE_TYPES = [
  "aberration", "beast", "celestial", "construct", "dragon", "elemental", "fey", "fiend", "giant", "humanoid",
  "monstrosity", "ooze", "plant", "undead",
];

/** Foundry gives a monster with no challenge rating no proficiency bonus. */
function proficiencyIn(creature: Creature): number {
  return (creature.level ?? creature.challenge) === undefined ? 0 : proficiencyOf(creature);
}

/** Foundry stores no totals, so each is taken apart into times its proficiency, up to `most`, and a bonus. */
function split(over: number, creature: Creature, most: number, least = 0): { times: number; bonus: string } {
  const proficiency = proficiencyIn(creature);
  const times = Math.max(least, proficiency && Math.min(most, Math.floor(over / proficiency)));
  return { times, bonus: String(over - times * proficiency || "") };
}

function abilityOf(creature: Creature, id: Ability): object {
  const { times, bonus } = split(saveBonus(creature, id) - abilityModifier(creature, id), creature, 1);
  return { value: creature.abilities?.[id] ?? USUAL_SCORE, proficient: times, bonuses: { check: "", save: bonus } };
}

function skillOf(creature: Creature, skill: Skill, least = 0): object {
  const ability = SKILL_ABILITIES[skill];
  const { times, bonus } = split(skillBonus(creature, skill) - abilityModifier(creature, ability), creature, 2, least);
  return { value: times, ability, bonuses: { check: bonus } };
}

function defenceOf(defences: readonly Defence[] = []): object {
  return {
    value: defences.map(({ id }) => id),
    bypasses: defences.some(({ nonmagical }) => nonmagical) ? ["mgc"] : [],
  };
}

/** The ability that comes nearest its spells' DC, and what that leaves over. */
function castingOf(creature: Creature): { ability: string; dc: string } {
  const { spellcasting } = creature;
  if (!spellcasting) return { ability: "", dc: "" };
  const dcWith = (ability: Ability): number => BASE_DC + proficiencyIn(creature) + abilityModifier(creature, ability);
  const off = (ability: Ability): number => (spellcasting.dc ?? dcWith(ability)) - dcWith(ability);
  const ability = (["int", "wis", "cha"] as const).reduce((best, next) =>
    Math.abs(off(next)) < Math.abs(off(best)) ? next : best,
  );
  return { ability, dc: String(off(ability) || "") };
}

function slotsOf({ spellSlots = [], spentSlots = [] }: Creature): object {
  const levels = Array.from({ length: HIGHEST_SLOT }, (_, index) => {
    const most = spellSlots[index] ?? 0;
    return [`spell${index + 1}`, { override: most, value: Math.max(0, most - (spentSlots[index] ?? 0)) }];
  });
  return Object.fromEntries(levels);
}

function monsterFields({
  challenge,
  type = "",
  legendaryActions = 0,
  legendaryResistance = 0,
  spentUses,
}: Creature): Record<"details" | "own", object> {
  const known = CREATURE_TYPES.find((id) => id === type.toLowerCase());
  const legres = { max: legendaryResistance, spent: spentUses?.[LEGENDARY_RESISTANCE] ?? 0 };
  return {
    details: {
      cr: challenge ?? null,
      type: known || !type ? { value: known ?? "" } : { value: "custom", custom: itemName(type) },
    },
    own: { resources: { legact: { max: legendaryActions, spent: 0 }, legres }, source: { custom: "Keelson" } },
  };
}

function systemOf(creature: Creature): object {
  const { armorClass = null, hitPoints = null, damage = 0, dead, speedFeet = USUAL_SPEED_FEET, notes } = creature;
  const speeds = Object.entries({ walk: speedFeet, ...creature.speeds }).map(([way, feet]) => [way, String(feet)]);
  const casting = castingOf(creature);
  const monster = creature.level === undefined ? monsterFields(creature) : undefined;
  return {
    abilities: Object.fromEntries(ABILITIES.map((id) => [id, abilityOf(creature, id)])),
    skills: Object.fromEntries(Object.entries(SKILL_KEYS).map(([key, skill]) => [key, skillOf(creature, skill)])),
    tools: creature.skills?.vehicles === undefined ? {} : { water: skillOf(creature, "vehicles", 1) },
    attributes: {
      ac: { calc: "flat", flat: armorClass },
      hp: { max: hitPoints, value: hitPoints && (dead ? 0 : Math.max(0, hitPoints - damage)) },
      init: { ability: "dex", bonus: String(initiativeBonus(creature) - abilityModifier(creature, "dex") || "") },
      movement: { ...Object.fromEntries(speeds), units: "ft" },
      spellcasting: casting.ability,
      ...(monster && { spell: { level: creature.spellcasting?.level ?? 0 } }),
    },
    bonuses: { spell: { dc: casting.dc } },
    spells: slotsOf(creature),
    details: {
      biography: { value: notes ? `<section class="secret">${html(notes)}</section>` : "" },
      ...monster?.details,
    },
    traits: {
      size: SIZE_KEYS[creature.size ?? "medium"],
      dr: defenceOf(creature.resistances),
      di: defenceOf(creature.immunities),
      dv: defenceOf(creature.vulnerabilities),
      ci: { value: creature.conditionImmunities ?? [] },
    },
    ...monster?.own,
  };
}

/** A character's level is that of its class. */
function classItems({ level, type, hitDie = USUAL_HIT_DIE }: Creature): object[] {
  if (level === undefined) return [];
  const system = { levels: level, hd: { denomination: `d${hitDie}` } };
  return [
    {
      _id: documentId("keelsonClass", 0),
      name: itemName(type ?? "Adventurer"),
      type: "class",
      system,
      _stats: VERSION_STAMP,
    },
  ];
}

/** Those that it knows by name alone. */
function namedSpells({ spellNames = [], innateSpells = [] }: Creature): object[] {
  return spellNames.map((name, index) => {
    const innate = innateSpells.find(({ id }) => id === toId(name));
    const uses = innate?.uses && { max: String(innate.uses), recovery: [{ period: "lr", type: "recoverAll" }] };
    const method = innate ? (uses ? "innate" : "atwill") : "spell";
    const system = {
      level: innate?.level ?? spellNamed(name)?.spell ?? 1,
      method,
      prepared: 1,
      activities: {},
      ...(uses && { uses }),
    };
    return {
      _id: documentId("keelsonSpell", index),
      name: itemName(name),
      type: "spell",
      system,
      _stats: VERSION_STAMP,
    };
  });
}

/** Its traits, with words for what Keelson keeps as numbers and Foundry has no field for. */
function traitsOf(creature: Creature): { name: string; text: string }[] {
  const { traits = [], magicResistance, actions } = creature;
  const routines = routinesOf(creature);
  const worded = [
    ...(routines.length > 0 ? [{ name: "Multiattack", text: multiattackWords(routines, actions) }] : []),
    ...(magicResistance ? [{ name: "Magic Resistance", text: "It has advantage on saves against magic." }] : []),
  ];
  return [...worded.filter(({ name }) => !traits.some((trait) => toId(trait.name) === toId(name))), ...traits];
}

/** Its notes stay behind unless they are asked for, and then are a secret on its sheet. */
export async function creatureActor(whole: Creature, disclosure: Disclosure, assets: ExportAssets): Promise<string> {
  const creature = disclosedCreature(whole, disclosure);
  const name = oneLine(creature.name) || "Unnamed creature";
  const isCharacter = creature.level !== undefined;
  const art = await creatureArt(creature, assets);
  const squares = TOKEN_SQUARES[creature.size ?? "medium"];
  const actor = {
    name,
    type: isCharacter ? "character" : "npc",
    img: art?.portrait,
    system: systemOf(creature),
    prototypeToken: {
      name,
      actorLink: isCharacter,
      width: squares,
      height: squares,
      texture: art && tokenTexture(art),
      bar1: { attribute: "attributes.hp" },
    },
    items: [
      ...classItems(creature),
      ...creature.actions.map((action, index) => actionItem(inFull(action, creature), index, creature)),
      ...namedSpells(creature),
      ...traitsOf(creature).map((trait, index) => featureItem(trait.name, trait.text, "monster", index)),
    ],
    effects: [],
    _stats: VERSION_STAMP,
  };
  const fields = fromFoundryActor(JSON.parse(JSON.stringify(actor)));
  const read = readCreature({ keelson: FORMAT_VERSION, kind: "creature", name, ...fields });
  return `${JSON.stringify({ ...actor, flags: creatureFlags(read, creature) }, null, 2)}\n`;
}
