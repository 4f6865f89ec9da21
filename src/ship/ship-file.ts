/** The fields that a ship's file has in every system. */

import * as z from "zod";
import { amount, type Field, flag, listOf, oneOf, text, whole } from "../core/fields.ts";
import { LIMITS } from "../core/limits.ts";
import { type FORMAT_VERSION, versionField } from "../core/migrations.ts";
import type { Pack, TableInfos } from "../core/packs.ts";
import { pictureField } from "../core/picture-name.ts";
import type { Rulebook } from "../core/rulebook.ts";
import { type Choices, choicesField } from "../core/rulings.ts";
import { type Overrides, overridesField, type StatInfo } from "../core/sheet.ts";
import { showNumber } from "../core/wording.ts";
import { type Company, companyField } from "../creature/company.ts";
import { planField } from "../plan/fields.ts";
import type { Plan } from "../plan/plan.ts";
import { conditionField, type StoredCondition } from "./condition-fields.ts";

export const UNNAMED = "Unnamed ship";

export interface ShipFile<System extends string = string, T extends TableInfos = TableInfos> {
  readonly keelson: typeof FORMAT_VERSION;
  readonly system: System;
  readonly name: string;
  readonly notes?: string;
  /** The name of her picture, which is kept apart from her file. */
  readonly picture?: string;
  /** The hit points or Structure it has lost. */
  readonly damage?: number;
  /** All else that has happened to her. Read and write it through `condition.ts`. */
  readonly condition?: StoredCondition;
  /** Reading a file settles every ruling of its system, so a saved ship records those it was made under. */
  readonly rulings: Choices;
  readonly fillIns?: boolean;
  readonly overrides?: Overrides;
  readonly packs?: readonly Pack<T>[];
  readonly company?: Company;
  /** Its deck plan, once one has been kept. A starship is its own plan, and has no such field. */
  readonly plan?: Plan;
}

type ShipShape<System extends string, T extends TableInfos> = {
  readonly [Name in keyof Required<ShipFile>]: undefined extends ShipFile[Name]
    ? z.ZodOptional<Field<NonNullable<ShipFile<System, T>[Name]>>>
    : Field<ShipFile<System, T>[Name]>;
};

/** Spread these into a system's own fields. */
export function shipFields<System extends string, T extends TableInfos>(
  system: System,
  rulebook: Rulebook<T>,
  stats: Readonly<Record<string, StatInfo>>,
): ShipShape<System, T> {
  return {
    keelson: versionField().describe("The format version."),
    system: oneOf("system", [system]).describe("The rule system."),
    name: text().default(UNNAMED).describe("The ship's name."),
    notes: text(20_000).optional().describe("Anything you like: history, looks, secrets."),
    picture: pictureField().optional().describe("Her picture, as `keelson picture` or the app named it."),
    damage: whole().optional().describe("The hit points or Structure that the ship has lost."),
    condition: conditionField()
      .optional()
      .describe("Her wrecked and damaged weapons, critical effects, fire, and crew lost and wounded.") as z.ZodOptional<
      Field<StoredCondition>
    >,
    rulings: choicesField(rulebook.rulings).default({}).describe("How to read the rules where they are unclear."),
    fillIns: flag().optional().describe("Set to false to leave unknown whatever the rule text does not give."),
    overrides: overridesField(stats).optional().describe("The GM's own value for any stat."),
    packs: listOf(rulebook.packField, 100).optional().describe("House rules that add to or change the tables."),
    company: companyField()
      .optional()
      .describe("Her named crew at their posts, and a stat block for her hands.") as z.ZodOptional<Field<Company>>,
    // Few ships have a plan, so its schema is built only when one does.
    plan: z
      .lazy(planField)
      .describe("The deck plan. Without one, Keelson generates it when asked.")
      .optional() as z.ZodOptional<Field<Plan>>,
  };
}

/** Tonnage goes in quarter tons. */
export function tonsField(): Field<number> {
  return amount({ min: 0.25, max: LIMITS.tons }).refine((tons) => Number.isInteger(tons * 4), {
    error: ({ input }) => `Tonnage goes in quarter tons, so it cannot be ${input}.`,
  });
}

/** How many of a list entry there are. */
export function countField(): z.ZodDefault<Field<number>> {
  return whole({ min: 1, max: LIMITS.partsPerShip }).default(1);
}

export function totalCount(entries: readonly { readonly count: number }[]): number {
  return entries.reduce((sum, { count }) => sum + count, 0);
}

/** A list of weapons or other parts, whose counts together stay within the limit. `kinds` names them in the refusal. */
export function partsField<Part extends { readonly count: number }>(
  kinds: string,
  part: Field<Part>,
): z.ZodDefault<Field<Part[]>> {
  return listOf(part, LIMITS.partsPerShip)
    .refine(
      (parts) => totalCount(parts) <= LIMITS.partsPerShip,
      `The limit is ${showNumber(LIMITS.partsPerShip)} ${kinds} a ship.`,
    )
    .default([]);
}

/** Neighbours that are alike become one entry with a count. */
export function gathered<Entry extends object>(entries: readonly Entry[]): (Entry & { count: number })[] {
  const runs: (Entry & { count: number })[] = [];
  for (const [index, entry] of entries.entries()) {
    const run = runs.at(-1);
    if (run && JSON.stringify(entry) === JSON.stringify(entries[index - 1])) run.count++;
    else runs.push({ ...entry, count: 1 });
  }
  return runs;
}

/** Each entry as many times as its count, in order. */
export function oneByOne<Part extends { readonly count: number }>(parts: readonly Part[]): Part[] {
  return parts.flatMap((part) => Array<Part>(part.count).fill(part));
}
