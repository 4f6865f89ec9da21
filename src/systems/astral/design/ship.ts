/** An astral ship's file: a stat block that the user types or imports. */

import type { Catalog } from "../../../core/catalog.ts";
import {
  amount,
  entry,
  type Field,
  fields,
  flag,
  listOf,
  modifier,
  money,
  newId,
  oneOf,
  text,
  whole,
} from "../../../core/fields.ts";
import { LIMITS } from "../../../core/limits.ts";
import { SIZES, type Size } from "../../../creature/terms.ts";
import { FINISHES, type Finish, HULL_FORMS, type HullForm } from "../../../ship/profile.ts";
import { countField, partsField, type ShipFile, shipFields, totalCount } from "../../../ship/ship-file.ts";
import { RULEBOOK } from "../data/rulebook.ts";
import { type AstralTables, WEAPON_SHAPE } from "../data/tables.ts";
import { STATS } from "./stats.ts";
import { withWeaponDamage } from "./weapon-damage.ts";
import type { WeaponEntry } from "./weapons.ts";

/** The numbers that a stat block simply states. */
export const STATED = [
  "armorClass",
  "hitPoints",
  "damageThreshold",
  "speedFeet",
  "crew",
  "cargoTons",
  "cost",
  "lengthFeet",
  "beamFeet",
  "berths",
] as const;
export type Stated = (typeof STATED)[number];

export interface AstralShip extends ShipFile<"astral", AstralTables>, Readonly<Partial<Record<Stated, number>>> {
  /** Numbers that an import read from a description or worked out. */
  readonly assumed?: readonly Stated[];
  readonly size?: Size;
  readonly seaShip?: boolean;
  readonly proficiency?: number;
  readonly crewAboard?: number;
  readonly passengers?: number;
  readonly wage?: number;
  readonly mendingModifier?: number;
  readonly form?: HullForm;
  readonly finish?: Finish;
  readonly weapons: readonly WeaponEntry[];
  readonly features?: readonly string[];
  /** Those that a yard has made, which her numbers already include. */
  readonly upgrades?: readonly string[];
  readonly traits?: readonly { readonly name: string; readonly text: string }[];
}

function weaponField({ weapons }: Catalog<AstralTables>): Field<WeaponEntry> {
  return entry({ id: weapons.idField().optional(), name: text().optional(), count: countField(), ...WEAPON_SHAPE })
    .refine(
      ({ id, name }) => id !== undefined || Boolean(name),
      "Give a weapon's id, or a name for one written in full.",
    )
    .refine(({ range = 0, longRange = range }) => longRange >= range, {
      path: ["longRange"],
      error: "The long range cannot be less than the normal range.",
    });
}

export function astralShipField(catalog: Catalog<AstralTables>): Field<AstralShip> {
  const people = whole({ max: 1_000_000 }).optional();
  const feet = amount({ min: 1, max: 100_000 }).optional();
  return fields({
    ...shipFields("astral", RULEBOOK, STATS),
    armorClass: whole({ max: 100 }).optional().describe("The hull's Armor Class."),
    hitPoints: whole({ min: 1, max: 100_000_000 }).optional().describe("The hull's hit points."),
    damageThreshold: whole({ max: 1_000_000 }).optional().describe("Less damage than this does nothing. 0 for none."),
    speedFeet: amount({ max: 1_000_000 }).optional().describe("Feet a round."),
    crew: people.describe("The standard crew, captain and spelljammer included."),
    cargoTons: amount({ max: LIMITS.tons }).optional().describe("What the hold takes."),
    cost: money("gp").optional().describe("Its price, in gp."),
    lengthFeet: feet.describe("Along the keel."),
    beamFeet: feet.describe("Across the deck."),
    berths: people.describe("How many passengers there is room for."),
    assumed: listOf(oneOf("number", STATED)).optional().describe("Numbers that an import read from a description."),
    size: oneOf("size", SIZES).optional().describe("Gargantuan, if left out."),
    seaShip: flag().optional().describe("She sails on water, with no spelljammer and no air envelope."),
    proficiency: modifier().optional().describe("The spelljammer's proficiency bonus: 2, if left out."),
    crewAboard: people.describe("The crew that is aboard now, if not the standard one."),
    passengers: people.describe("Passengers and troops aboard now."),
    wage: money("gp").optional().describe("What the spelljammer is paid, in gp a day."),
    mendingModifier: modifier().optional().describe("The spellcasting modifier of whoever casts Mending."),
    form: oneOf("form", HULL_FORMS).optional().describe("The hull's shape, for its picture and deck plan."),
    finish: oneOf("finish", FINISHES).optional().describe("What the hull looks to be made of."),
    weapons: partsField("weapons", weaponField(catalog)).describe("By id, or written in full."),
    weaponDamage: listOf(fields({ weapon: whole({ min: 1 }), damage: whole() }), LIMITS.partsPerShip)
      .optional()
      .describe("Another way to write condition.weapons: hit points lost, by each weapon's number."),
    features: listOf(catalog.features.idField(), 100).optional().describe("What sets this ship apart in a fight."),
    upgrades: listOf(newId(), 1000).optional().describe("Those already made."),
    traits: listOf(fields({ name: text(), text: text(10_000) }), 200)
      .optional()
      .describe("Rules kept as text."),
  })
    .superRefine(({ weapons, weaponDamage = [] }, context) => {
      const count = totalCount(weapons);
      const index = weaponDamage.findIndex(({ weapon }) => weapon > count);
      if (index < 0) return;
      const message = `There is no weapon ${weaponDamage[index]?.weapon}: the ship has ${count}.`;
      context.addIssue({ code: "custom", path: ["weaponDamage", index, "weapon"], message });
    })
    .transform(({ weaponDamage, ...ship }) => (weaponDamage?.length ? withWeaponDamage(ship, weaponDamage) : ship));
}
