/** A campaign as it stands today. It is plain data, and these schemas are both its types and the check on a saved one. */

import * as z from "zod";
import type { Scenario } from "../battle/scenario.ts";
import { diceField } from "../core/dice-notation.ts";
import type { Pack } from "../core/packs.ts";
import type { Creature } from "../creature/creature.ts";
import { pathState } from "../journal/diff.ts";
import { conditionChangeState } from "../ship/condition-change.ts";
import type { ShipFile } from "../ship/ship-file.ts";
import { chartState, courseState } from "./chart-state.ts";
import { FOES } from "./foe-ids.ts";
import { ENCOUNTER_KINDS, type VoyageTables } from "./voyage-tables.ts";

export const MOST_SHIPS = 500;
export const MOST_IN_PARTY = 100;
const BEATEN = ["captured", "surrendered", "wrecked"] as const;

export function isBeaten(status: string): status is (typeof BEATEN)[number] {
  return (BEATEN as readonly string[]).includes(status);
}

const tally = z.int().min(0);
export const editState = z.object({ path: pathState, value: z.unknown().optional() });

/** Its dice are rolled when it is ordered, and what they gave is told as the days come. */
const jobState = z.object({
  /** The id of the deed that ordered it. */
  deed: z.string(),
  name: z.string(),
  ends: tally,
  news: z.array(z.object({ day: tally, text: z.string() })),
  /** When it ends, these are made to her design, and `change` to her condition. */
  edits: z.array(editState),
  change: conditionChangeState,
  /** Settled when it ends: a credit, or a price that would have given the result away. */
  owed: z.number(),
  fails: z.boolean(),
});

const voyageState = z.object({
  to: z.string(),
  /** A day later for each that she spends adrift. */
  ends: tally,
  adrift: z.boolean(),
  /** The part of the way that her speed decides, and the speed at which `ends` was reckoned. */
  miles: z.object({ left: z.number().min(0), aDay: z.number().positive() }).nullable(),
  /** The ship breathes its own air on the way. */
  airless: z.boolean(),
  endsIn: z.enum(["port", "void"]),
  /** The share of its hit points that it loses on landing, for want of gear. Null leaves that to the GM. */
  crash: z.number().nullable(),
  /** Only for a voyage by the chart. */
  course: courseState.optional(),
});

/** `cost` is what was paid for all of it, and `hidden` the tons of it that are in her hidden holds. */
const lotState = z.object({ good: z.string(), tons: tally, cost: z.number(), hidden: tally });

/** An encounter that waits for the GM. It is a copy of its row, which may since have changed. */
const sightingState = z.object({
  id: z.string(),
  kind: z.enum(ENCOUNTER_KINDS),
  text: z.string(),
  foe: z.enum(FOES).optional(),
  roll: diceField().optional(),
  seed: tally,
  rerolls: tally,
  /** The battle that was laid in wait, if that is what she has met. */
  scenario: z.custom<Scenario>().optional(),
});

/** A battle that waits for the first ship to be so many days out: for this place, or without one on any course. */
const ambushState = z.object({ place: z.string().optional(), day: tally, scenario: z.custom<Scenario>() });

/** Wages are earned by the day. This changes only on a payday, or when the rate does. */
const wagesState = z.object({
  /** Null if nothing gives the rate. */
  aDay: z.number().nullable(),
  since: tally,
  /** Earned before `since`, and not yet paid. */
  owed: z.number(),
  payday: tally.nullable(),
});

const hands = z.array(z.object({ count: tally, until: tally }));

const fleetShipState = z.object({
  id: z.string(),
  /** Ships keep the order in which they joined. No two ever have the same number. */
  number: tally,
  ship: z.custom<ShipFile>(),
  built: z.boolean(),
  /** What the yard has been paid for a ship not yet built. */
  paid: z.number(),
  /** By item, the price at which a yard buys and sells each of her parts. It is fixed when she is first altered. */
  prices: z.record(z.string(), z.number()),
  shipwright: z.string().nullable(),
  where: z.enum(["port", "void"]),
  /** The place on the chart where she lies. */
  at: z.string().optional(),
  cargo: z.array(lotState).optional(),
  sighting: sightingState.optional(),
  /** For a prize, the number of the ship that took her. */
  captor: tally.optional(),
  /** How she ended a battle that was not won, until the GM says whether she is lost. */
  beaten: z.enum(BEATEN).optional(),
  job: jobState.nullable(),
  voyage: voyageState.nullable(),
  /** Person-days breathed since the air was last changed. */
  airUsed: z.number().min(0),
  wages: wagesState,
  /** The GM's own figure for a month, in place of the rules'. */
  monthlyWages: z.number().nullable(),
  /** Hands who were paid in advance. */
  prepaid: hands,
  /** Her wounded, with the day on which they are back on duty. */
  sickList: hands,
  /** Of the creature in a lifejammer. */
  exhaustion: tally,
});

const partyMemberState = z.object({
  id: z.string(),
  /** From the same count as the ships'. */
  number: tally,
  /** With its wounds. */
  creature: z.custom<Creature>(),
  player: z.string().nullable(),
  /** A ship's id, or null ashore. */
  aboard: z.string().nullable(),
  post: z.string().nullable(),
  hitDiceSpent: tally,
});

/** A beaten enemy. `victors` are the numbers of the ships that may take her. */
const prizeState = z.object({
  id: z.string(),
  ship: z.custom<ShipFile>(),
  cargo: z.array(lotState.pick({ good: true, tons: true })),
  isWreck: z.boolean(),
  victors: z.array(tally),
});

export const campaignState = z.object({
  /** A battle that is mustered from the campaign carries this. */
  id: z.string(),
  name: z.string(),
  day: tally,
  purse: z.record(z.string(), z.number()),
  /** The books that a table may choose not to keep. One that is not listed is kept. */
  keeps: z.record(z.string(), z.boolean()),
  rulings: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
  packs: z.array(z.object({ system: z.string(), pack: z.custom<Pack>() })),
  fleet: z.record(z.string(), fleetShipState),
  /** A campaign of format 1 had none. */
  party: z.record(z.string(), partyMemberState).default({}),
  joined: tally,
  /** Who has built which design, with which results. */
  proofs: z.array(z.object({ design: z.string(), shipwright: z.string() })),
  /** The id of each battle already entered, and a mark of how it then stood. */
  battles: z.array(z.string()),
  prizes: z.array(prizeState).optional(),
  chart: chartState.optional(),
  ambushes: z.array(ambushState).optional(),
  /** The GM's changes to goods, regions and encounters. */
  tables: z.custom<Pack<VoyageTables>>().optional(),
});

export const happeningState = z.object({
  day: tally,
  ship: z.string().optional(),
  text: z.string(),
  money: z.object({ currency: z.string(), amount: z.number() }).optional(),
  supplies: z.number().optional(),
  /** Tons that came aboard, or below 0 left, with what had been paid for them. */
  cargo: z.object({ good: z.string(), tons: z.int(), cost: z.number() }).optional(),
  /** She set out by the chart, with this much in wages earned and not yet paid. */
  sails: z.object({ to: z.string(), currency: z.string(), owed: z.number() }).optional(),
  /** The money is what she fetched as a prize, which counts in her voyage's sales. */
  isPrizeMoney: z.boolean().optional(),
  /** She left the fleet. */
  leaves: z.boolean().optional(),
  warns: z.boolean().optional(),
  /** The calendar stopped here, for the GM to decide something. */
  asks: z.boolean().optional(),
  /** It gave back hit points, weapons, crew, slots or lives, in this way. */
  restores: z.enum(["repair", "healing", "rest", "hiring", "battle", "gm"]).optional(),
});

export type Job = z.output<typeof jobState>;
export type Voyage = z.output<typeof voyageState>;
export type Lot = z.output<typeof lotState>;
export type Sighting = z.output<typeof sightingState>;
export type Ambush = z.output<typeof ambushState>;
export type Prize = z.output<typeof prizeState>;
export type FleetShip = z.output<typeof fleetShipState>;
export type PartyMember = z.output<typeof partyMemberState>;
export type CampaignState = z.output<typeof campaignState>;
/** A line of the timeline and, if it has money or supplies, of the ledger. */
export type Happening = z.output<typeof happeningState>;

export function fleetOf({ fleet }: CampaignState): FleetShip[] {
  return Object.values(fleet).sort((one, other) => one.number - other.number);
}

export function partyOf({ party }: CampaignState): PartyMember[] {
  return Object.values(party).sort((one, other) => one.number - other.number);
}

export function findInFleet({ fleet }: CampaignState, id: string): FleetShip | undefined {
  return Object.hasOwn(fleet, id) ? fleet[id] : undefined;
}
