/** The columns of the sail tables, which are also what a house-rule pack may set. */
import type { Entry } from "../../../core/catalog.ts";
import { diceField } from "../../../core/dice-notation.ts";
import { amount, flag, listOf, modifier, newId, oneOf, text, whole } from "../../../core/fields.ts";
import { NUMBERS } from "../../../core/numbers.ts";

export const POSITIONS = ["broadside", "aft", "chase"] as const;
export type Position = (typeof POSITIONS)[number];

const change = amount({ min: -1000, max: 1000 }).optional();

/** What a refit, or the price chosen for it, does to the ship. Percentages are of the starting value. */
const effects = {
  speedKnots: change,
  draftFeet: change,
  shiphandling: change,
  smallArms: change,
  hullPercent: change,
  hullPointsPercent: change,
  capacityPercent: change,
};

export type Effect = keyof typeof effects;

export const TABLES = {
  refits: {
    kind: "refit",
    shape: {
      summary: text(500),
      modifier: modifier(),
      /** The modifier doubles with each attempt, failed ones included. */
      doubles: flag().optional(),
      time: diceField(),
      timeIn: oneOf("unit of time", ["days", "weeks"]).optional(),
      supplies: diceField(),
      suppliesPer: oneOf("unit of supplies", ["gun", "ton", "ten-feet", "five-structure"]).optional(),
      silverPerTon: amount().optional(),
      drydock: flag().optional(),
      /** How many times it can succeed. */
      limit: whole({ min: 1 }).optional(),
      /** The prices that the user may pick from, the usual one first. */
      by: listOf(newId(), 20).optional(),
      guns: oneOf("position", POSITIONS).optional(),
      extraGunModifier: modifier().optional(),
      /** Structure restored for each ton of supplies. */
      repairs: diceField().optional(),
      mostTons: whole({ min: 1 }).optional(),
      hidesCargo: flag().optional(),
      stopsFouling: flag().optional(),
      ...effects,
    },
    columns: {
      modifier: "Modifier",
      time: "Time",
      timeIn: "In",
      supplies: "Supplies",
      suppliesPer: "Per",
      summary: "Effect",
    },
  },
  sacrifices: {
    kind: "price",
    shape: { summary: text(500), guns: whole({ max: 100 }).optional(), ...effects },
    columns: { summary: "Gives up" },
  },
  guns: {
    kind: "class of gun",
    closed: true,
    shape: { upToPounds: amount(), endModifier: modifier(), broadsideModifier: modifier(), weight: amount() },
    columns: {
      upToPounds: "Up to pounds",
      endModifier: "Aft or chase",
      broadsideModifier: "Broadside",
      weight: "Weight",
    },
  },
  numbers: NUMBERS,
} as const;

export type SailTables = typeof TABLES;
export type Rule<Name extends keyof SailTables> = Entry<SailTables[Name]["shape"]>;
