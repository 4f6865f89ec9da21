/** Rests and healing, for the party and for each ship's company. */

import type { Dice } from "../core/dice.ts";
import { counted } from "../core/wording.ts";
import type { Creature } from "../creature/creature.ts";
import { abilityModifier } from "../creature/modifiers.ts";
import { HIGHEST_SLOT, USUAL_HIT_DIE } from "../creature/terms.ts";
import { rested, wounded } from "../creature/wound-changes.ts";
import { isUnhurt, RESTS, type Rest, UNHURT } from "../creature/wounds.ts";
import { campaignDeed, choiceParam, optional, positional, wholeParam } from "../upkeep/deed.ts";
import type { Draft, ShipDraft } from "../upkeep/draft.ts";
import { befall, befallCompany } from "../upkeep/party.ts";
import { Refused } from "../upkeep/refusal.ts";
import { type PartyMember, partyOf } from "../upkeep/state.ts";
import { checkAlive, memberNamed, WHO_PARAM } from "./party.ts";

const BY_RESTING = { restores: "rest" } as const;

function meanHealed(creature: Creature): number {
  return Math.max(1, ((creature.hitDie ?? USUAL_HIT_DIE) + 1) / 2 + abilityModifier(creature, "con"));
}

/** One a level. A monster has as many as its hit points come to. */
export function hitDiceOf(creature: Creature): number {
  return creature.level ?? Math.max(1, Math.round((creature.hitPoints ?? 0) / meanHealed(creature)));
}

/** They spend one die after another, until another would be more than half wasted. */
function spendHitDice(member: PartyMember, most: number, dice: Dice): { spent: number; healed: number } {
  const { creature, hitDiceSpent } = member;
  const { damage = 0, hitDie = USUAL_HIT_DIE, name } = creature;
  const left = Math.min(most, hitDiceOf(creature) - hitDiceSpent);
  let spent = 0;
  let healed = 0;
  for (; spent < left && damage - healed >= meanHealed(creature) / 2; spent++)
    healed += Math.max(0, dice.roll(1, hitDie, `${name}'s Hit Die`) + abilityModifier(creature, "con"));
  return { spent, healed };
}

function restCompanies(ships: readonly ShipDraft[], rest: Rest): void {
  for (const her of ships) {
    const needsRest = her.ship.company?.members?.some(
      ({ creature }) => typeof creature === "object" && !creature.dead && !isUnhurt(creature),
    );
    if (needsRest) befallCompany(her, ({ creature }) => rested(creature, rest), "Rested, ", BY_RESTING);
  }
}

function living(draft: Draft): PartyMember[] {
  return partyOf(draft.state).filter(({ creature }) => !creature.dead);
}

/** It gives back everything, and half of their Hit Dice. */
export function restLong(
  draft: Draft,
  ships: readonly ShipDraft[],
  party: readonly PartyMember[] = living(draft),
): void {
  for (const member of party) {
    const { creature, hitDiceSpent } = member;
    member.hitDiceSpent = Math.max(0, hitDiceSpent - Math.max(1, Math.floor(hitDiceOf(creature) / 2)));
    if (!isUnhurt(creature)) befall(draft, member, rested(creature, "long"), "Rested, ", BY_RESTING);
  }
  restCompanies(ships, "long");
}

function restShort(draft: Draft, party: readonly PartyMember[], most: number, dice: Dice): void {
  for (const member of party) {
    const { spent, healed } = spendHitDice(member, most, dice);
    member.hitDiceSpent += spent;
    const cause = spent > 0 ? `For ${counted(spent, "Hit Die", "Hit Dice")}, ` : "Rested, ";
    befall(draft, member, rested(member.creature, "short", healed), cause, BY_RESTING);
  }
}

export const REST = campaignDeed({
  id: "rest",
  name: "Rest",
  about: "take a short or a long rest, within the day",
  params: {
    length: positional(choiceParam("Rest", RESTS)),
    who: optional({ ...WHO_PARAM, positional: false }, "everyone"),
    hitDice: {
      ...optional(wholeParam("Most Hit Dice each", { max: 1000 }), "as many as they need"),
      shown: ({ length }) => length === "short",
    },
  },
  dice: "For a short rest, each wounded character's Hit Dice, one at a time, in the party's order.",
  act(draft, { length, who, hitDice = Number.POSITIVE_INFINITY }, dice): void {
    const one = who === undefined ? undefined : memberNamed(draft, who);
    if (one) checkAlive(one);
    const party = one ? [one] : living(draft);
    const ships = one ? [] : draft.ships;
    draft.tell(`${one?.creature.name ?? "The party"} takes a ${length} rest.`);
    if (length === "long") restLong(draft, ships, party);
    else {
      restShort(draft, party, hitDice, dice);
      restCompanies(ships, "short");
    }
  },
});

export const HEAL = campaignDeed({
  id: "heal",
  name: "Heal",
  about: "give a character back hit points, by a potion or a spell",
  params: {
    who: WHO_PARAM,
    hitPoints: positional(wholeParam("Hit points", { min: 1 })),
    caster: optional({ ...WHO_PARAM, label: "Cast by", positional: false }, "nobody"),
    slot: {
      ...optional(wholeParam("With a slot of level", { min: 1, max: HIGHEST_SLOT }), "1"),
      shown: ({ caster }) => caster !== undefined,
    },
  },
  act(draft, { who, hitPoints, caster, slot }): void {
    const member = memberNamed(draft, who);
    checkAlive(member);
    if (!member.creature.damage) throw new Refused("no-need", `${member.creature.name} is unhurt.`);
    if (caster !== undefined) spendSlot(draft, memberNamed(draft, caster), slot ?? 1);
    else if (slot !== undefined) throw new Refused("nothing-given", "Say whose slot it is.");
    befall(draft, member, wounded(member.creature, { ...UNHURT, damage: -hitPoints }), "Healed, ", {
      restores: "healing",
    });
  },
});

function spendSlot(draft: Draft, caster: PartyMember, level: number): void {
  checkAlive(caster);
  const { name, spellSlots = [], spentSlots = [] } = caster.creature;
  if ((spellSlots[level - 1] ?? 0) <= (spentSlots[level - 1] ?? 0))
    throw new Refused("no-slot", `${name} has no slot of level ${level} left.`);
  const spending = Array.from({ length: level }, (_, index) => Number(index === level - 1));
  befall(draft, caster, wounded(caster.creature, { ...UNHURT, spentSlots: spending }));
}
