/** The columns of the astral tables, which are also what a house-rule pack may set. */
import { diceField } from "../../../core/dice-notation.ts";
import { flag, modifier, money, oneOf, text, whole } from "../../../core/fields.ts";
import { NUMBERS } from "../../../core/numbers.ts";
import { FEATURE_EFFECTS } from "../../../ship/features.ts";
import { WEAPON_LOOKS } from "../../../ship/profile.ts";

/** A `shot` is fired or swung, a `ram` takes the place of a crash, and `text` is left to the GM. */
export const WEAPON_KINDS = ["shot", "ram", "text"] as const;

const feet = whole({ max: 1_000_000 }).optional();
const actions = whole({ max: 100 }).optional();

export const WEAPON_SHAPE = {
  kind: oneOf("kind of weapon", WEAPON_KINDS).optional(),
  bonus: modifier().optional(),
  damage: diceField().optional(),
  damageType: text(40).optional(),
  extraDamage: diceField().optional().describe("A second lot of dice on the same hit, such as fire."),
  range: feet,
  longRange: feet,
  minimumRange: feet.describe("It cannot hit anything this near or nearer."),
  load: actions,
  aim: actions,
  fire: actions,
  crew: whole({ max: 1000 }).optional().describe("With 0, the spelljammer works it with their own action."),
  armorClass: whole({ max: 100 }).optional(),
  hitPoints: whole({ min: 1, max: 1_000_000 }).optional(),
  grapples: flag().optional().describe("A hit holds both ships still until it lets go."),
  price: money("gp").optional(),
  look: oneOf("look", WEAPON_LOOKS).optional(),
  text: text(5000).optional(),
};

export const TABLES = {
  weapons: {
    kind: "weapon",
    shape: WEAPON_SHAPE,
    columns: {
      bonus: "To hit",
      damage: "Damage",
      range: "Range",
      longRange: "Long",
      minimumRange: "Not within",
      load: "Load",
      aim: "Aim",
      fire: "Fire",
      crew: "Crew",
      armorClass: "AC",
      hitPoints: "Hit points",
    },
  },
  features: {
    kind: "feature",
    shape: { summary: text(500).optional(), ...FEATURE_EFFECTS },
    columns: { summary: "Effect" },
  },
  crashes: {
    kind: "size",
    closed: true,
    shape: { damage: diceField().optional() },
    columns: { damage: "Crash damage" },
  },
  distances: {
    kind: "starting distance",
    shape: { feet },
    columns: { feet: "Feet" },
  },
  numbers: NUMBERS,
  yard: NUMBERS,
} as const;

export type AstralTables = typeof TABLES;
