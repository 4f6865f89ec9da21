/** What is being asked in the Lab, as it was typed. It outlasts a visit to a replay or another screen. */

import { create } from "zustand";
import { LARGEST_SEED } from "../../core/dice.ts";
import { type Field, read, whole } from "../../core/fields.ts";
import { InputError } from "../../core/input-error.ts";
import { EXAMPLES, exampleId } from "../ships/examples.ts";
import { shownSystems } from "../ships/shown-systems.ts";
import { CORES } from "./threads/threads.ts";

/** The `scenario` that stands for two ships. */
export const DUEL = "duel";

/** It ends the address of a replay that starts so. */
export const ALONGSIDE = "alongside";

export interface FightChoice {
  /** A stored scenario's id, a ready one's, or `DUEL`. */
  readonly scenario: string;
  readonly red: string;
  readonly blue: string;
  readonly alongside?: boolean;
}

export interface Sampling {
  readonly runs: number;
  readonly seed: string;
  readonly cores: number;
}

/** A ready fight, or for a GM who has hidden its system a duel between two examples of their own game. */
function firstFight(): FightChoice {
  const usual = { scenario: "ready.first-blood", red: exampleId("kestrel"), blue: exampleId("cutter") };
  const examples = EXAMPLES.filter(({ system }) => shownSystems().some(({ id }) => id === system));
  const [red, blue] = examples;
  if (!red || !blue || examples.some(({ id }) => id === usual.red)) return usual;
  return { scenario: DUEL, red: red.id, blue: blue.id };
}

export const useFight = create<FightChoice>(firstFight);

export const useSampling = create<Sampling>(() => ({ runs: 1000, seed: "1", cores: CORES }));

/** What was typed in the box with that label. Throws an InputError that names the box. */
export function typedIn<Value>(label: string, field: Field<Value>, typed: unknown): Value {
  try {
    return read(field, typed);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${label}: ${error.problems[0]?.message}`);
  }
}

export function seedOf(typed: string | undefined): number {
  return typedIn("Seed", whole({ max: LARGEST_SEED }), typed);
}
