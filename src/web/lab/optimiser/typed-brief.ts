/** A brief as it stands in the form. */

import { create } from "zustand";
import { type Brief, WIN_RATE } from "../../../analysis/optimiser/brief.ts";
import { InputError } from "../../../core/input-error.ts";
import { titleOf } from "../../../core/wording.ts";
import { readBrief } from "../../../documents/brief-text.ts";
import { designSpaceOf } from "../../../registry/design-spaces.ts";
import { type Ship, systemOf } from "../../../registry/systems.ts";
import { entriesOf } from "../../../ship/design-space.ts";
import { exampleId } from "../../ships/examples.ts";
import { loadShip } from "../../ships/stored.ts";

export interface TypedLimit {
  readonly stat: string;
  readonly end: "min" | "max";
  /** A limit is not in force until this is filled in. */
  readonly value: string;
}

export interface TypedBrief {
  readonly ship: string;
  readonly goal: string;
  readonly direction: Brief["direction"];
  readonly rival: string;
  readonly free: readonly string[];
  readonly locked: readonly string[];
  readonly limits: readonly TypedLimit[];
  readonly tons: { readonly min: string; readonly max: string };
}

export const useTypedBrief = create<TypedBrief>(() => ({
  ship: exampleId("hammership"),
  goal: "armorClass",
  direction: "maximize",
  rival: exampleId("cutter"),
  free: ["material", "modifications"],
  locked: [],
  limits: [
    { stat: "totalCost", end: "max", value: "300,000" },
    { stat: "maneuverability", end: "min", value: "poor" },
  ],
  tons: { min: "", max: "" },
}));

/** What the ship's own tables call one of her modifications or weapons. */
export function partName(ship: Ship, id: string): string {
  const { modifications, weapons } = systemOf(ship.system).rulebook.catalog(ship);
  return (modifications?.find(id) ?? weapons?.find(id))?.name ?? titleOf(id);
}

/** The ids of the ship's parts that the optimiser could take off. */
export function lockable(ship: Ship, free: readonly string[]): string[] {
  const lists = (["modifications", "weapons"] as const).filter((list) => free.includes(list));
  return [...new Set(lists.flatMap((list) => entriesOf(ship, list).map(({ id }) => id)))];
}

/** Without whatever was chosen for another ship, and means nothing for this one. */
export function fitted(draft: TypedBrief, ship: Ship): TypedBrief {
  const { stats } = systemOf(ship.system);
  const free = draft.free.filter((field) => designSpaceOf(ship.system).fields.includes(field));
  const suits = ({ stat, value }: TypedLimit): boolean =>
    stats[stat] !== undefined && (value === "" || (stats[stat].ladder?.includes(value) ?? true));
  return {
    ...draft,
    ...(draft.goal !== WIN_RATE && !stats[draft.goal] && { goal: "armorClass", direction: "maximize" }),
    free,
    locked: draft.locked.filter((id) => lockable(ship, free).includes(id)),
    limits: draft.limits.filter(suits),
  };
}

/** Throws an InputError, in the form's own words. */
export async function briefOf(typed: TypedBrief): Promise<Brief> {
  const { ship } = await loadShip(typed.ship);
  const { goal, direction, free, locked, ...draft } = fitted(typed, ship);
  const { stats } = systemOf(ship.system);
  const limits: Record<string, Record<string, string>> = {};
  for (const { stat, end, value } of draft.limits.filter((limit) => limit.value.trim())) {
    if (limits[stat]?.[end] !== undefined)
      throw new InputError(`${stats[stat]?.label} has two ${end === "min" ? "lower" : "upper"} limits. Remove one.`);
    limits[stat] = { ...limits[stat], [end]: value };
  }
  const tons = free.includes("tons")
    ? Object.fromEntries(Object.entries(draft.tons).filter(([, it]) => it.trim()))
    : undefined;
  const rival = goal === WIN_RATE ? (await loadShip(draft.rival)).ship : undefined;
  try {
    return readBrief({
      ...ship,
      optimize: { [rival ? "maximize" : direction]: goal, free, locked, limits, tons, rival },
    });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { path: [, field, stat] = [], message = error.message } = error.problems[0] ?? {};
    throw new InputError(`${field === "tons" ? "Tons" : (stats[String(stat)]?.label ?? "The brief")}: ${message}`);
  }
}
