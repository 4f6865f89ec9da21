/** A campaign as it stands today. It is plain data, and these schemas are both its types and the check on a saved one. */
import * as z from "zod";
import type { Ship } from "../registry/systems.ts";

export const CURRENCIES = ["gp", "silver", "credits"] as const;
export type Currency = (typeof CURRENCIES)[number];

export const CURRENCY_OF: Readonly<Record<Ship["system"], Currency>> = {
  arcane: "gp",
  wildspace: "gp",
  astral: "gp",
  sail: "silver",
  starship: "credits",
};

/** The books that a table may choose not to keep. */
export const BOOKS = ["air", "wages", "healing", "toll", "fouling"] as const;
export type Book = (typeof BOOKS)[number];

export const MOST_SHIPS = 500;

const tally = z.int().min(0);
export const editState = z.object({
  path: z.array(z.union([z.string(), tally])).readonly(),
  value: z.unknown().optional(),
});

/** Its dice are rolled when it is ordered, and what they gave is told as the days come. */
const jobState = z.object({
  name: z.string(),
  ends: tally,
  news: z.array(z.object({ day: tally, text: z.string() })),
  /** To the ship's file, when it ends. */
  edits: z.array(editState),
  /** Hit points restored when it ends. */
  mends: z.number(),
  /** Paid when it ends, where the price would give the result away. */
  owed: z.number(),
  finishes: z.enum(["plans", "building", "shakedown", "repairs", "failure"]).nullable(),
});

const voyageState = z.object({
  to: z.string(),
  ends: tally,
  /** The ship breathes its own air on the way. */
  airless: z.boolean(),
  endsIn: z.enum(["port", "void"]),
  /** The share of its hit points that it loses on landing, for want of gear. Null leaves that to the GM. */
  crash: z.number().nullable(),
});

export const berthState = z.object({
  id: z.string(),
  /** Ships keep the order in which they joined. */
  number: tally,
  ship: z.custom<Ship>(),
  built: z.boolean(),
  /** What the yard has been paid for a ship not yet built. */
  paid: z.number(),
  shipwright: z.string().nullable(),
  where: z.enum(["port", "void"]),
  job: jobState.nullable(),
  voyage: voyageState.nullable(),
  /** Person-days breathed since the air was last changed. */
  airUsed: z.number().min(0),
  wagesDue: tally,
  /** What a spelljammer paid by the day has earned and not been given. */
  wagesOwed: z.number(),
  /** The GM's own figure for a month, in place of the rules'. */
  monthlyWages: z.number().nullable(),
  /** Of the creature in a lifejammer. */
  exhaustion: tally,
  /** The numbers of a wildspace ship's weapons that are out of action. */
  broken: z.array(tally),
});

export const campaignState = z.object({
  name: z.string(),
  day: tally,
  purse: z.object({ gp: z.number(), silver: z.number(), credits: z.number() }),
  keeps: z.record(z.enum(BOOKS), z.boolean()),
  rulings: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
  packs: z.array(z.object({ system: z.string(), pack: z.custom<NonNullable<Ship["packs"]>[number]>() })),
  fleet: z.record(z.string(), berthState),
  joined: tally,
  /** Who has built which design, with which results. */
  proofs: z.array(z.object({ design: z.string(), shipwright: z.string() })),
  /** A fingerprint of each battle already entered. */
  battles: z.array(tally),
});

export const happeningState = z.object({
  day: tally,
  ship: z.string().optional(),
  text: z.string(),
  money: z.object({ currency: z.enum(CURRENCIES), amount: z.number() }).optional(),
  supplies: z.number().optional(),
  warns: z.boolean().optional(),
});

export type Job = z.output<typeof jobState>;
export type Voyage = z.output<typeof voyageState>;
export type Berth = z.output<typeof berthState>;
export type CampaignState = z.output<typeof campaignState>;
/** A line of the timeline and, if it has money or supplies, of the ledger. */
export type Happening = z.output<typeof happeningState>;

export function firstState(name: string): CampaignState {
  return {
    name,
    day: 1,
    purse: { gp: 0, silver: 0, credits: 0 },
    keeps: { air: true, wages: true, healing: true, toll: true, fouling: true },
    rulings: {},
    packs: [],
    fleet: {},
    joined: 0,
    proofs: [],
    battles: [],
  };
}

export function berthsOf({ fleet }: CampaignState): Berth[] {
  return Object.values(fleet).sort((one, other) => one.number - other.number);
}

export function findBerth({ fleet }: CampaignState, id: string): Berth | undefined {
  return Object.hasOwn(fleet, id) ? fleet[id] : undefined;
}
