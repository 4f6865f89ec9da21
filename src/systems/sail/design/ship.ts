/** A sailing ship's file: her starting values, and all the work done on her since. */

import type { Catalog } from "../../../core/catalog.ts";
import { diceField } from "../../../core/dice-notation.ts";
import { amount, type Field, fields, flag, listOf, modifier, money, oneOf, text, whole } from "../../../core/fields.ts";
import { LIMITS } from "../../../core/limits.ts";
import { countField, partsField, type ShipFile, shipFields } from "../../../ship/ship-file.ts";
import { HEAVIEST_GUN, RULEBOOK } from "../data/rulebook.ts";
import { POSITIONS, type Position, type SailTables } from "../data/tables.ts";
import { STATS } from "./stats.ts";

export const PLACES = ["sea", "port", "drydock"] as const;
export type Place = (typeof PLACES)[number];

/** Work that is kept with the refits, though it is not one. */
const CHORES = ["load-supplies", "careen", "first-firing"] as const;

/** A weapon from other rules, which keeps its name and numbers. Its pounds say only what it takes to mount and work. */
export interface OwnNumbers {
  readonly name?: string;
  readonly damage?: string;
  readonly hexes?: number;
}

export interface GunEntry extends OwnNumbers {
  readonly pounds: number;
  readonly count: number;
  readonly position?: Position;
}

/** What the user chooses about a refit. */
export interface Settings {
  readonly pounds?: number;
  readonly count?: number;
  readonly by?: string;
  readonly tons?: number;
  /** The poundage of each gun to give up. */
  readonly remove?: readonly number[];
  readonly dc?: number;
}

/** One job as it turned out. The ship is worked out from these results, and the dice are only their proof. */
export interface Job extends Settings {
  readonly id: string;
  readonly at?: Place;
  readonly success: boolean;
  readonly skill?: number;
  readonly target?: number;
  readonly dice?: readonly number[];
  readonly days?: number;
  /** Tons used. */
  readonly supplies?: number;
  readonly silver?: number;
  readonly injured?: number;
  readonly restored?: number;
  readonly damage?: number;
}

export interface SailShip extends ShipFile<"sail", SailTables> {
  readonly hull?: number;
  readonly structure?: number;
  readonly speedKnots?: number;
  readonly capacityTons?: number;
  readonly lengthFeet?: number;
  readonly beamFeet?: number;
  readonly draftFeet?: number;
  readonly crew?: number;
  readonly shipwright?: number;
  readonly shiphandling?: number;
  readonly supplies?: number;
  readonly usualGun?: number;
  readonly daysSinceCareening?: number;
  readonly guns: readonly GunEntry[];
  readonly refits: readonly Job[];
}

function poundsField(): Field<number> {
  return amount({ min: 0.25, max: HEAVIEST_GUN });
}

export function settingsShape({ sacrifices }: Catalog<SailTables>): {
  readonly [Name in keyof Required<Settings>]: ReturnType<Field<NonNullable<Settings[Name]>>["optional"]>;
} {
  return {
    pounds: poundsField().optional(),
    count: whole({ min: 1, max: LIMITS.partsPerShip }).optional(),
    by: sacrifices.idField().optional(),
    tons: amount({ min: 0.25, max: LIMITS.tons }).optional(),
    remove: listOf(poundsField(), 100).optional(),
    dc: modifier().optional(),
  };
}

function jobField(catalog: Catalog<SailTables>): Field<Job> {
  const count = whole().optional();
  return fields({
    id: oneOf("refit", [...catalog.refits.all.map(({ id }) => id), ...CHORES]),
    at: oneOf("place", PLACES).optional(),
    ...settingsShape(catalog),
    success: flag().default(true),
    skill: modifier().optional(),
    target: whole({ min: -1e12 }).optional(),
    dice: listOf(whole(), LIMITS.dicePerRoll * 4).optional(),
    days: count,
    supplies: amount().optional(),
    silver: money("silver").optional(),
    injured: count,
    restored: count,
    damage: count,
  });
}

export function sailShipField(catalog: Catalog<SailTables>): Field<SailShip> {
  const feet = amount({ min: 0.25, max: 100_000 }).optional();
  const tons = amount({ max: LIMITS.tons }).optional();
  const gun = fields({
    pounds: poundsField(),
    count: countField(),
    position: oneOf("position", POSITIONS).optional(),
    name: text().optional(),
    damage: diceField().optional(),
    hexes: whole({ min: 2, max: 100 }).optional(),
  });
  return fields({
    ...shipFields("sail", RULEBOOK, STATS),
    hull: amount({ max: 10_000 }).optional().describe("The armor rating, before any refit."),
    structure: amount({ min: 1, max: 10_000_000 }).optional().describe("What damage removes, before any refit."),
    speedKnots: amount({ max: 1000 }).optional().describe("Before any refit."),
    capacityTons: tons.describe("What the hold takes, before any refit."),
    lengthFeet: feet.describe("Along the deck."),
    beamFeet: feet.describe("For the deck plan. Worked out from the length if left out."),
    draftFeet: feet.describe("Before any refit."),
    crew: whole({ max: 1_000_000 }).optional().describe("How many sail her."),
    shipwright: modifier().optional().describe("The crew's Shipwright skill."),
    shiphandling: modifier().optional().describe("A modifier to Shiphandling, before any refit."),
    supplies: tons.describe("Tons of timber, cordage and the like, before any refit."),
    usualGun: poundsField().optional().describe("The poundage she is built for. Her heaviest gun, if left out."),
    daysSinceCareening: whole().optional().describe("Weed and worm slow a hull that is not scraped."),
    guns: partsField("guns", gun).describe("The guns she started with."),
    refits: listOf(jobField(catalog))
      .default([])
      .describe("The work done on her, oldest first. `keelson refit` adds to it."),
  });
}
