/** Characters joining and leaving the party, and taking their posts. */

import * as z from "zod";
import { newId, text } from "../core/fields.ts";
import { spelled, toId, unknownWord } from "../core/ids.ts";
import { InputError } from "../core/input-error.ts";
import { type Creature, readCreature } from "../creature/creature.ts";
import { UNHURT, withWounds, woundsOf } from "../creature/wounds.ts";
import { postsOf, showPost } from "../registry/company.ts";
import { makeupOf } from "../registry/condition.ts";
import type { Ship } from "../registry/systems.ts";
import { postMeant } from "../ship/own-posts.ts";
import {
  campaignDeed,
  choiceParam,
  optional,
  type Param,
  positional,
  textParam,
  UNCHANGED,
  wholeParam,
} from "../upkeep/deed.ts";
import type { Draft } from "../upkeep/draft.ts";
import { freeId } from "../upkeep/enrol.ts";
import { befall } from "../upkeep/party.ts";
import { Refused } from "../upkeep/refusal.ts";
import { type FleetShip, findInFleet, fleetOf, MOST_IN_PARTY, type PartyMember, partyOf } from "../upkeep/state.ts";

const ASHORE = "ashore";

/** By their id, or their name. */
export function memberNamed({ state }: Draft, typed: string): PartyMember {
  const party = partyOf(state);
  const found =
    party.find(({ id }) => id === toId(typed)) ?? party.find(({ creature }) => spelled(typed, [creature.name]));
  if (!found) throw new InputError(unknownWord("character", typed, Object.keys(state.party)));
  return found;
}

export function checkAlive({ creature }: PartyMember): void {
  if (creature.dead) throw new Refused("dead", `${creature.name} is dead. Only the GM's word brings them back.`);
}

const CREATURE_PARAM: Param<Creature> = {
  label: "Character",
  kind: "creature",
  field: z.custom<Creature>((given) => given !== undefined, "Choose a character."),
};

export const WHO_PARAM: Param<string> = {
  label: "Who",
  kind: "choice",
  field: text(),
  positional: true,
  choices: (_her, _typed, state) =>
    state ? partyOf(state).map(({ id, creature }) => ({ value: id, label: creature.name })) : [],
};

function afloat(state: Draft["state"]): FleetShip[] {
  return fleetOf(state).filter(({ built }) => built);
}

const ABOARD_PARAM: Param<string> = {
  label: "Aboard",
  kind: "choice",
  field: newId(),
  choices: (_her, _typed, state) =>
    state
      ? [...afloat(state).map(({ id, ship }) => ({ value: id, label: ship.name })), { value: ASHORE, label: "Ashore" }]
      : [],
};

const POST_PARAM: Param<string | undefined> = optional<string>(
  {
    label: "Post",
    kind: "choice",
    field: newId(),
    follows: "aboard",
    choices(_her, { aboard }, state) {
      const ship =
        state && ((aboard ? findInFleet(state, String(aboard)) : afloat(state)[0])?.ship as Ship | undefined);
      return ship ? postsOf(ship).map(({ id }) => ({ value: id, label: showPost(ship, id) })) : [];
    },
  },
  "none",
);

/** Undefined is ashore. */
function shipCalled({ state }: Draft, id: string | undefined): FleetShip | undefined {
  const record = id === undefined ? undefined : findInFleet(state, id);
  if (!record && id !== undefined && id !== ASHORE)
    throw new InputError([
      { message: unknownWord("ship", id, [...Object.keys(state.fleet), ASHORE]), path: ["aboard"] },
    ]);
  if (record && !record.built) throw new Refused("not-built", `${record.ship.name} is not built yet.`);
  return record;
}

/** Whoever of the party had the post gives it up. */
function place(draft: Draft, member: PartyMember, aboard: string | undefined, wanted: string | undefined): void {
  const { name } = member.creature;
  const record = shipCalled(draft, aboard);
  const post = wanted === "none" ? undefined : wanted;
  if (post !== undefined) checkAlive(member);
  if (!record) {
    if (post !== undefined) throw new Refused("no-ship", `${name} must be aboard a ship to hold a post.`);
    Object.assign(member, { aboard: null, post: null });
    draft.tell(`${name} is ashore.`);
    return;
  }
  const ship = record.ship as Ship;
  const posts = postsOf(ship).map(({ id }) => id);
  const held = post === undefined ? null : spelled(postMeant(makeupOf(ship).posts, post), posts);
  if (held === undefined) throw new InputError([{ message: unknownWord("post", String(post), posts), path: ["post"] }]);
  const rival = partyOf(draft.state).find(
    (other) => other !== member && other.aboard === record.id && held && other.post === held,
  );
  if (rival) rival.post = null;
  Object.assign(member, { aboard: record.id, post: held });
  const relieving = rival ? `, in place of ${rival.creature.name}` : "";
  draft.tell(`${name} is aboard ${ship.name}${held ? `, posted to ${showPost(ship, held)}${relieving}` : ""}.`);
}

export const JOIN = campaignDeed({
  id: "join",
  name: "Add a character",
  about: "add a copy of a character to the party",
  params: {
    character: positional(CREATURE_PARAM),
    name: optional(textParam("Their name"), "the stat block's"),
    player: optional(textParam("Player", 80), "nobody named"),
    aboard: optional(ABOARD_PARAM, "the fleet's first ship"),
    post: POST_PARAM,
  },
  act(draft, { character, name, player, aboard, post }): void {
    const { state } = draft;
    if (partyOf(state).length >= MOST_IN_PARTY)
      throw new Refused("past-limit", `The limit is ${MOST_IN_PARTY} in a party.`);
    const creature = readCreature({ ...character, name: name || character.name, battles: undefined });
    if (creature.armorClass === undefined || creature.hitPoints === undefined)
      throw new Refused("unknown-number", `Give ${creature.name} an Armor Class and hit points first.`);
    const id = freeId(toId(creature.name) || "character", (other) => Object.hasOwn(state.party, other));
    const member = {
      id,
      number: state.joined++,
      creature,
      player: player || null,
      aboard: null,
      post: null,
      hitDiceSpent: 0,
    };
    state.party[id] = member;
    draft.tell(`${creature.name} joins the party.`);
    place(draft, member, aboard ?? afloat(state)[0]?.id, post);
  },
});

export const POST = campaignDeed({
  id: "post",
  name: "Ship and post",
  about: "put a character aboard a ship, at a post, or ashore",
  params: { who: WHO_PARAM, aboard: optional(ABOARD_PARAM, "where they are"), post: POST_PARAM },
  act(draft, { who, aboard, post }): void {
    const member = memberNamed(draft, who);
    place(draft, member, aboard ?? member.aboard ?? undefined, post);
  },
});

export const LEAVE = campaignDeed({
  id: "leave",
  name: "Leave the party",
  about: "take a character out of the party",
  params: { who: WHO_PARAM },
  act(draft, { who }): void {
    const { id, creature } = memberNamed(draft, who);
    delete draft.state.party[id];
    draft.tell(`${creature.name} leaves the party.`);
  },
});

export const OVERRULE_CHARACTER = campaignDeed({
  id: "set-character",
  name: "Overrule a character",
  about: "set a character's wounds, life, player or stat block by hand",
  params: {
    who: WHO_PARAM,
    damage: optional(wholeParam("Damage taken"), UNCHANGED),
    life: optional(choiceParam("Life", ["alive", "dead"]), UNCHANGED),
    magic: optional(choiceParam("Slots and limited uses", ["restored"]), UNCHANGED),
    player: optional(textParam("Player", 80), UNCHANGED),
    file: optional({ ...CREATURE_PARAM, label: "New stat block" }, UNCHANGED),
  },
  act(draft, { who, damage, life, magic, player, file }): void {
    const member = memberNamed(draft, who);
    const before = member.creature;
    if (player !== undefined) {
      member.player = player || null;
      draft.tell(`${before.name} is played by ${player || "the GM"}.`);
    }
    if (file) draft.tell(`The GM gives ${before.name} a new stat block.`, { restores: "gm" });
    const wounds = {
      ...woundsOf(before),
      ...(magic && { spentSlots: UNHURT.spentSlots, spentUses: UNHURT.spentUses }),
    };
    const dead = life === undefined ? wounds.dead : life === "dead";
    // One who is raised has a hit point.
    const raised = before.dead && !dead ? Math.min(wounds.damage, (before.hitPoints ?? 1) - 1) : wounds.damage;
    const statBlock = file ? { ...file, name: before.name, battles: undefined } : before;
    const after = readCreature(withWounds(statBlock, { ...wounds, dead, damage: damage ?? raised }));
    befall(draft, member, after, "By the GM's word, ", { restores: "gm" });
    if (draft.happenings.length === 0) throw new Refused("nothing-given", "Say what to set, that is not so already.");
  },
});

/** Nobody stays aboard a ship that has left the fleet, or at a post that she no longer has. */
export function settleParty(draft: Draft): void {
  for (const member of partyOf(draft.state)) {
    const { aboard, post, creature } = member;
    const ship = aboard === null ? undefined : (findInFleet(draft.state, aboard)?.ship as Ship | undefined);
    if (aboard !== null && !ship) place(draft, member, undefined, undefined);
    if (!ship || post === null || postsOf(ship).some(({ id }) => id === post)) continue;
    member.post = null;
    draft.tell(`${creature.name}'s weapon has gone, which leaves them without a post.`, { warns: true });
  }
}

/** "Aboard Kestrel, Helm", or "Ashore". */
export function whereIs(state: Draft["state"], { aboard, post }: PartyMember): string {
  const ship = aboard === null ? undefined : (findInFleet(state, aboard)?.ship as Ship | undefined);
  return ship ? `Aboard ${ship.name}${post === null ? "" : `, ${showPost(ship, post)}`}` : "Ashore";
}
