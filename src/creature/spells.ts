/** Gives a creature a spell from the list, cast with its own numbers. */

import { parseDice, showDice } from "../core/dice-notation.ts";
import { spellingKey, unknownWord } from "../core/ids.ts";
import { InputError } from "../core/input-error.ts";
import type { Action } from "./action.ts";
import { type Creature, readCreature } from "./creature.ts";
import { abilityModifier, proficiencyOf } from "./modifiers.ts";
import { SPELLS, type Spell } from "./spells-list.ts";
import { BASE_DC } from "./terms.ts";

type Casting = Required<NonNullable<Creature["spellcasting"]>>;
type Innate = NonNullable<Creature["innateSpells"]>[number];

const CANTRIP_STEPS = [1, 5, 11, 17];

function isNamed(spell: Spell, name: string): boolean {
  return spellingKey(name.replace(/\(.*/, "")) === spellingKey(spell.id);
}

/** However it was typed, and whatever follows it in brackets. */
export function spellNamed(name: string): Spell | undefined {
  return SPELLS.find((spell) => isNamed(spell, name));
}

/** Those of the spells that it knows only by name which the list has. */
export function spellsKnownTo({ spellNames = [] }: Creature): Spell[] {
  return SPELLS.filter((spell) => spellNames.some((name) => isNamed(spell, name)));
}

/** What its stat block leaves out follows from what it gives, or else from its best mental ability. */
function castingOf(creature: Creature): Casting {
  const { dc, toHit, modifier, level } = creature.spellcasting ?? {};
  const proficiency = proficiencyOf(creature);
  const best = Math.max(...(["int", "wis", "cha"] as const).map((ability) => abilityModifier(creature, ability)));
  const bonus = toHit ?? (dc === undefined ? (modifier ?? best) + proficiency : dc - BASE_DC);
  return {
    dc: dc ?? BASE_DC + bonus,
    toHit: bonus,
    modifier: modifier ?? bonus - proficiency,
    level: level ?? creature.level ?? Math.max(1, creature.challenge ?? 1),
  };
}

function withMore(dice: string, more: string, times: number): string {
  const base = parseDice(dice);
  const { count, bonus } = parseDice(more);
  return showDice({ ...base, count: base.count + times * count, bonus: base.bonus + times * bonus });
}

/** Cast with no slot, it is always of one level. At will, it is magic that costs nothing. */
function castInnately({ upcast, spell = 0, ...action }: Action, { uses, recharge, level = spell }: Innate): Action {
  const raised = (dice: string | undefined): string | undefined =>
    dice && upcast ? withMore(dice, upcast, Math.max(0, level - spell)) : dice;
  const cost = spell > 0 && (uses ?? recharge) === undefined ? { magical: true } : { spell, uses, recharge };
  return { ...action, damage: raised(action.damage), heal: raised(action.heal), ...cost };
}

/** The spell as this creature would cast it. */
export function spellAction(creature: Creature, spell: Spell): Action {
  const { attack, addsModifier, beams, ...printed } = spell;
  const { dc, toHit, modifier, level } = castingOf(creature);
  const steps = spell.spell === 0 ? CANTRIP_STEPS.filter((from) => level >= from).length : 1;
  const { damage, heal } = printed;
  const action: Action = {
    ...printed,
    ...(attack && { toHit }),
    ...(spell.save && { dc }),
    ...(heal && addsModifier && { heal: withMore(heal, String(modifier), 1) }),
    ...(damage && steps > 1 && (beams ? { targets: steps } : { damage: withMore(damage, damage, steps - 1) })),
  };
  const innate = creature.innateSpells?.find(({ id }) => isNamed(spell, id));
  return innate ? castInnately(action, innate) : action;
}

function orNone<Item>(list: Item[] | undefined): Item[] | undefined {
  return list?.length ? list : undefined;
}

/** With the spell among its actions, and no longer among its `spellNames`. Throws an InputError. */
export function withSpell(creature: Creature, name: string): Creature {
  const spell = spellNamed(name);
  const ids = SPELLS.map(({ id }) => id);
  if (!spell) throw new InputError(unknownWord("spell", name, ids));
  if (creature.actions.some(({ id }) => id === spell.id))
    throw new InputError(`${creature.name} already has an action called ${spell.name}.`);
  return readCreature({
    ...creature,
    actions: [...creature.actions, spellAction(creature, spell)],
    spellNames: orNone(creature.spellNames?.filter((known) => !isNamed(spell, known))),
    innateSpells: orNone(creature.innateSpells?.filter(({ id }) => !isNamed(spell, id))),
  });
}
