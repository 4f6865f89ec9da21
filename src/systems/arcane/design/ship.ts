/** An arcane ship's file. */

import * as z from "zod";
import type { Catalog } from "../../../core/catalog.ts";
import {
  amount,
  entry,
  type Field,
  fields,
  flag,
  keyed,
  listOf,
  modifier,
  money,
  oneOf,
  parseFlag,
  text,
  whole,
} from "../../../core/fields.ts";
import { LIMITS } from "../../../core/limits.ts";
import { listed } from "../../../core/wording.ts";
import { FACINGS, type Facing } from "../../../plan/plan.ts";
import { HULL_FORMS, type HullForm } from "../../../ship/profile.ts";
import { countField, partsField, type ShipFile, shipFields, tonsField } from "../../../ship/ship-file.ts";
import { RULEBOOK } from "../data/rulebook.ts";
import { type ArcaneTables, BONUS_STATS, type BonusStat, MATERIAL_CLASSES } from "../data/tables.ts";
import { type ModificationEntry, modificationField } from "./modification-entry.ts";
import { STATS } from "./stats.ts";

export const TURRETS = ["standard", "protected"] as const;
export const NO_HELM = "none";

/** A material of the table by its id, with any of its numbers changed, or one of the GM's own by name. */
export interface MaterialEntry {
  readonly id?: string;
  readonly name?: string;
  readonly price?: number;
  readonly armorBonus?: number;
  readonly hardness?: number;
  readonly class?: (typeof MATERIAL_CLASSES)[number];
  readonly maneuverability?: number;
}

export interface WeaponEntry {
  readonly id: string;
  readonly count: number;
  readonly facing?: Facing;
  readonly turret?: (typeof TURRETS)[number];
  /** Two of these share each turret. */
  readonly dual?: boolean;
}

export interface CultureEntry {
  readonly id: string;
  readonly spend?: Readonly<Partial<Record<BonusStat, number>>>;
  /** A special feature, in place of a point. */
  readonly special?: string;
}

export interface ShakedownDice {
  readonly plus: number;
  readonly minus: number;
}

/** How a new design's planning and trials went. */
export interface Architecture {
  readonly skill?: number;
  /** The shipwright's checks are over, and this many failed. */
  readonly failedChecks?: number;
  readonly flaw?: "maneuverability" | "structure";
  readonly shakedown?: { readonly maneuverability: ShakedownDice; readonly armorClass: ShakedownDice };
}

export interface ArcaneShip extends ShipFile<"arcane", ArcaneTables> {
  readonly tons: number;
  readonly paidTons?: number;
  readonly material: MaterialEntry;
  readonly mixedWith?: readonly (MaterialEntry & { readonly percent: number })[];
  readonly gutted?: boolean;
  readonly form?: HullForm;
  readonly lengthFeet?: number;
  readonly beamFeet?: number;
  readonly decks?: number;
  readonly giant?: boolean;
  readonly culture?: CultureEntry;
  readonly helm: string;
  readonly tacticalSpeed?: number;
  readonly officers?: number;
  readonly crewMin?: number;
  readonly crew?: number;
  readonly modifications: readonly ModificationEntry[];
  readonly weapons: readonly WeaponEntry[];
  readonly prices?: Readonly<Partial<Record<string, number>>>;
  readonly yard?: number;
  readonly hitDiceRoll?: number;
  readonly design?: Architecture;
}

function checkOwnMaterial(material: MaterialEntry, context: z.core.$RefinementCtx): void {
  const missing = (["name", "price", "armorBonus", "hardness"] as const).filter((key) => material[key] === undefined);
  if (material.id === undefined && missing.length > 0) {
    context.addIssue(`Give a material's id, or for one of your own, its ${listed(missing)}.`);
  }
}

function materialFields({ materials }: Catalog<ArcaneTables>): {
  main: Field<MaterialEntry>;
  others: Field<NonNullable<ArcaneShip["mixedWith"]>>;
} {
  const shape = {
    id: materials.idField().optional(),
    name: text().optional(),
    price: money("gp").optional(),
    armorBonus: modifier().optional(),
    hardness: whole().optional(),
    class: oneOf("class of material", MATERIAL_CLASSES).optional(),
    maneuverability: modifier().optional(),
  };
  const other = entry({ ...shape, percent: whole({ min: 1, max: 99 }) }).superRefine(checkOwnMaterial);
  return {
    main: entry(shape).superRefine(checkOwnMaterial),
    others: listOf(other, 10).refine(
      (parts) => parts.reduce((sum, { percent }) => sum + percent, 0) < 100,
      "These add up to 100% or more, which leaves nothing for the main material.",
    ),
  };
}

/** A plain yes is a standard turret, and a no is none. */
function turretMeant(input: unknown): unknown {
  const isFitted = parseFlag(String(input));
  if (isFitted === undefined) return input;
  return isFitted ? "standard" : undefined;
}

function weaponField({ weapons }: Catalog<ArcaneTables>): Field<WeaponEntry> {
  const facings = [
    ...["bow", "forward", "front"].map((word) => [word, "fore"] as const),
    ...["stern", "rear", "back"].map((word) => [word, "aft"] as const),
  ];
  return entry({
    id: weapons.idField(),
    count: countField(),
    facing: oneOf("facing", FACINGS, facings).optional(),
    turret: z.preprocess(turretMeant, oneOf("turret", TURRETS).optional()).optional(),
    dual: flag().optional(),
  });
}

function architectureField(): Field<Architecture> {
  const die = whole({ min: 1, max: 6 });
  const pair = fields({ plus: die, minus: die });
  return fields({
    skill: modifier().optional(),
    failedChecks: whole({ max: 10_000 }).optional(),
    flaw: oneOf("flaw", ["maneuverability", "structure"]).optional(),
    shakedown: fields({ maneuverability: pair, armorClass: pair }).optional(),
  });
}

/** The ids that `prices` may name. A turret is priced by the size of its weapon. */
export function pricedIds({ materials, modifications, weapons, helms, mounts }: Catalog<ArcaneTables>): string[] {
  const parts = [materials, modifications, weapons, helms].flatMap(({ all }) => all.map(({ id }) => id));
  return [...parts, ...mounts.all.map(({ id }) => `${id}-turret`)];
}

export function arcaneShipField(catalog: Catalog<ArcaneTables>): Field<ArcaneShip> {
  const material = materialFields(catalog);
  const helms = catalog.helms.all;
  const people = whole({ max: 10_000_000 });
  const feet = amount({ min: 1, max: 100_000 });
  const price = amount();
  const points = whole({ max: 100 });
  const helmNames = helms.flatMap(({ id, name, aliases = [] }) =>
    [name, ...aliases].map((word) => [word, id] as const),
  );
  return fields({
    ...shipFields("arcane", RULEBOOK, STATS),
    tons: tonsField().describe("The hull's tonnage, in quarter tons. A ton is 100 cubic yards."),
    paidTons: tonsField().optional().describe("A larger tonnage paid for, to gain modification slots."),
    material: material.main.describe("What the hull is made of."),
    mixedWith: material.others.optional().describe("Other materials, each with its percent of the hull."),
    gutted: flag().optional().describe("A thinned hull: more maneuverable, but weaker."),
    form: oneOf("form", HULL_FORMS).optional().describe("The hull's shape. Any but a galleon is harder to design."),
    lengthFeet: feet.optional().describe("Worked out from the tonnage if left out."),
    beamFeet: feet.optional().describe("Worked out from the tonnage if left out."),
    decks: whole({ min: 1, max: 100 }).optional().describe("Worked out from the tonnage if left out."),
    giant: flag().optional().describe("Decks 20 feet high, for giants."),
    culture: entry({
      id: catalog.cultures.idField(),
      spend: keyed("stat", BONUS_STATS, () => points).optional(),
      special: text(1000).optional(),
    })
      .optional()
      .describe("Who built it, and how their points are spent."),
    helm: oneOf("helm", [...helms.map(({ id }) => id), NO_HELM], helmNames)
      .default(NO_HELM)
      .describe("What moves the ship."),
    tacticalSpeed: whole({ max: 100 }).optional().describe("The speed that the helmsman gives, before any bonus."),
    officers: people.optional().describe("Officers besides the captain, helmsman and navigator."),
    crewMin: people.optional().describe("A minimum crew to use in place of the formula's."),
    crew: people.optional().describe("How many are aboard. The maximum, if left out."),
    modifications: partsField("modifications", modificationField(catalog)).describe("Each takes a slot."),
    weapons: partsField("weapons", weaponField(catalog)).describe("Each with its count, facing and turret."),
    prices: keyed("part", pricedIds(catalog), () => price)
      .optional()
      .describe("The GM's price for any part, in the same unit as the table's."),
    yard: amount({ min: 0.01, max: 100 })
      .optional()
      .describe("Multiplies building time: 0.5 for a fast yard, 2 for a poor one."),
    hitDiceRoll: whole({ max: 40 * LIMITS.tons })
      .optional()
      .describe("What the Hit Dice came to, if they are rolled."),
    design: architectureField()
      .optional()
      .describe("For a new design: the shipwright's skill, the plans and the shakedown."),
  });
}
