/** A creature's file: a 5e stat block, for a monster, a crew's hand or a player's character. */
import * as z from "zod";
import {
  amount,
  entry,
  type Field,
  type Fields,
  fields,
  flag,
  isRecord,
  keyed,
  listOf,
  modifier,
  newId,
  oneOf,
  read,
  text,
  whole,
} from "../core/fields.ts";
import { spelled, unknownWord } from "../core/ids.ts";
import type { Path } from "../core/input-error.ts";
import { upgraded, versionField } from "../core/migrations.ts";
import { pictureField } from "../core/picture-name.ts";
import { type Action, actionField } from "./action.ts";
import {
  ABILITIES,
  ABILITY_NAMES,
  type Ability,
  CONDITIONS,
  DAMAGE_TYPES,
  HIGHEST_SLOT,
  SIZES,
  SKILLS,
} from "./terms.ts";

export const MOST_ACTIONS = 100;
export const UNNAMED_CREATURE = "Unnamed creature";

export const MOST_ATTACKS = 50;
export const MOST_SPELLS = 500;

/** By each ability's short name or its full one. */
function byAbility(value: Field<number>): Field<Partial<Record<Ability, number>>> {
  function shortened(input: unknown, context: z.RefinementCtx): unknown {
    if (!isRecord(input)) return input;
    const byShortName = new Map<string, unknown>();
    for (const [typed, given] of Object.entries(input)) {
      const name = ABILITIES.find((id) => spelled(typed, [id, ABILITY_NAMES[id]])) ?? typed;
      if (byShortName.has(name))
        context.addIssue({ code: "custom", path: [typed], message: `"${name}" is given twice. Keep one.` });
      byShortName.set(name, given);
    }
    return Object.fromEntries(byShortName);
  }
  return z.preprocess(
    shortened,
    keyed("ability", ABILITIES, () => value),
  );
}

const feet = amount({ max: 1_000_000 });
const defences = listOf(
  entry({
    id: oneOf("damage type", DAMAGE_TYPES),
    nonmagical: flag().optional().describe("Only against attacks that are not magical."),
  }),
  2 * DAMAGE_TYPES.length,
).optional();
/** Each attack is an action's id, or a list of those among which it chooses. */
const routine = listOf(
  z.union([newId(), z.array(newId()).min(1).max(MOST_ACTIONS)], "Give an action's id, or a list of them."),
  MOST_ATTACKS,
);
const slots = listOf(whole({ max: 100 }), HIGHEST_SLOT).optional();

const CREATURE = {
  keelson: versionField(),
  kind: oneOf("kind", ["creature"]),
  name: text().default(UNNAMED_CREATURE),
  notes: text(20_000).optional().describe("Anything you like. They stay behind when it is shared."),
  picture: pictureField().optional().describe("Its picture, as `keelson picture` or the app named it."),
  size: oneOf("size", SIZES).optional().describe("Medium, if left out."),
  type: text().optional().describe("Such as humanoid, or a character's class."),
  armorClass: whole({ max: 1000 }).optional(),
  hitPoints: whole({ min: 1, max: 100_000_000 }).optional(),
  hitDie: whole({ min: 2, max: 100 }).optional().describe("Its sides, for a short rest: 8, if left out."),
  speedFeet: feet.optional().describe("Walking."),
  speeds: keyed("speed", ["fly", "swim", "climb", "burrow"], () => feet).optional(),
  challenge: amount({ max: 100 }).optional(),
  level: whole({ min: 1, max: 30 }).optional().describe("For a player's character, who makes death saves."),
  abilities: byAbility(whole({ max: 100 }))
    .optional()
    .describe("Each is 10, if left out."),
  saves: byAbility(modifier()).optional().describe("Each is its ability's modifier, if left out."),
  skills: keyed("skill", SKILLS, modifier).optional().describe("Each is its ability's modifier, if left out."),
  initiative: modifier().optional().describe("Its Dexterity modifier, if left out."),
  resistances: defences,
  immunities: defences,
  vulnerabilities: defences,
  conditionImmunities: listOf(oneOf("condition", [...CONDITIONS, "exhaustion"]), CONDITIONS.length + 1).optional(),
  magicResistance: flag().optional().describe("It has advantage on saves against magic."),
  legendaryResistance: whole({ max: 100 }).optional().describe("How many failed saves a day it can pass."),
  legendaryActions: whole({ max: 100 }).optional().describe("How many it has a round."),
  multiattack: routine.optional(),
  otherMultiattacks: listOf(routine, 20).optional().describe("Other sets of attacks that it may make instead."),
  actions: listOf(actionField(), MOST_ACTIONS).default([]),
  spellSlots: slots.describe("How many it has of each level, from the first up."),
  slotsPer: oneOf("rest", ["short-rest", "long-rest"])
    .optional()
    .describe("What restores its slots: a long rest, if left out."),
  spellcasting: fields({
    dc: whole({ max: 100 }).optional(),
    toHit: modifier().optional(),
    modifier: modifier().optional(),
    level: whole({ min: 1, max: 30 }).optional().describe("As a caster, for its cantrips."),
  })
    .optional()
    .describe("What a spell that is added to it is cast with."),
  spellNames: listOf(text(), MOST_SPELLS).optional().describe("Spells that it knows, for which it has no numbers."),
  innateSpells: listOf(
    entry({
      id: newId(),
      uses: whole({ min: 1, max: 100 }).optional().describe("A day. It casts one without this or `recharge` at will."),
      recharge: whole({ min: 1, max: 6 }).optional(),
      level: whole({ max: HIGHEST_SLOT }).optional().describe("The spell's own, if left out."),
    }),
    MOST_SPELLS,
  )
    .optional()
    .describe("Those of its named spells that spend no slot."),
  traits: listOf(fields({ name: text(), text: text(10_000) }), 200)
    .optional()
    .describe("Rules kept as text."),
  remarks: listOf(text(1000), 200).optional().describe("What an import could not settle."),
  damage: whole().optional().describe("The hit points that it has lost."),
  spentSlots: slots,
  spentUses: z
    .record(z.string(), whole({ max: 100 }))
    .optional()
    .describe("By action, and for `legendary-resistance`."),
  dead: flag().optional(),
  battles: listOf(text(), 1000).optional().describe("The battles whose wounds it has already been given."),
};

export type Creature = Readonly<Fields<typeof CREATURE>>;
export type Routine = NonNullable<Creature["multiattack"]>;
export type Defence = NonNullable<Creature["resistances"]>[number];

export const LEGENDARY_RESISTANCE = "legendary-resistance";

export function routinesOf({ multiattack, otherMultiattacks = [] }: Creature): Routine[] {
  return [multiattack ?? [], ...otherMultiattacks].filter((attacks) => attacks.length > 0);
}

/** With the numbers of the action that it stands for, if it stands for another. */
export function inFull(action: Action, { actions }: Pick<Creature, "actions">): Action {
  const other = actions.find(({ id }) => id === action.as);
  return other ? { ...other, takes: undefined, name: undefined, text: undefined, ...action } : action;
}

function checkReferences(creature: Creature, context: z.RefinementCtx): void {
  const ids = creature.actions.map(({ id }) => id);
  const refuse = (path: Path, message: string): void => context.addIssue({ code: "custom", path: [...path], message });
  function check(path: Path, id: string | undefined, known: readonly string[] = ids): void {
    if (id !== undefined && !known.includes(id)) refuse(path, unknownWord("action", id, known));
  }
  for (const [index, { id, as }] of creature.actions.entries()) {
    if (ids.indexOf(id) < index) refuse(["actions", index, "id"], `The id "${id}" is used twice.`);
    check(["actions", index, "as"], as);
  }
  for (const id of creature.multiattack?.flat() ?? []) check(["multiattack"], id);
  for (const id of creature.otherMultiattacks?.flat(2) ?? []) check(["otherMultiattacks"], id);
  for (const id of Object.keys(creature.spentUses ?? {})) check(["spentUses"], id, [...ids, LEGENDARY_RESISTANCE]);
  if (creature.challenge !== undefined && creature.level !== undefined)
    refuse(["level"], 'Give a "challenge" for a monster or a "level" for a character, not both.');
}

export const CREATURE_FIELD: Field<Creature> = fields(CREATURE).superRefine(checkReferences);

/** The clean form of a creature's data, of any format version. Throws an InputError. */
export function readCreature(data: unknown): Creature {
  return read(CREATURE_FIELD, upgraded(data));
}
