import { type Dice, seededDice, type TypedDice, typedDice } from "../core/dice.ts";
import { InputError } from "../core/input-error.ts";
import type { DiceRequest, Roll } from "./record.ts";

/** Stops a command at a die that the players must roll. */
export class DieNeeded extends Error {
  readonly request: DiceRequest;

  constructor(request: DiceRequest) {
    super(`Waiting for ${request.count}d${request.sides}.`);
    this.request = request;
  }
}

/** The roll for what the players typed: each face or, for several dice, their total. */
export function typedRoll(request: DiceRequest, numbers: readonly number[]): Roll {
  const { count, sides } = request;
  const each = numbers.length === count ? 1 : count;
  if (numbers.length !== count && numbers.length !== 1) {
    throw new InputError(count === 1 ? "Give one number." : `Give all ${count} faces, or their total.`);
  }
  const wrong = numbers.find((number) => !Number.isInteger(number) || number < each || number > each * sides);
  if (wrong !== undefined)
    throw new InputError(`${each}d${sides} runs from ${each} to ${each * sides}, so it cannot be ${wrong}.`);
  return { ...request, faces: numbers, typed: true };
}

export interface DiceSources {
  /** Rolls already made for these commands, before they stopped for a die. */
  readonly earlier?: readonly Roll[];
  /** Faces given in advance. With these, even none, nothing waits: the rest come from the seed. */
  readonly faces?: readonly number[];
  /** Keelson rolls the first die that it would otherwise wait for. */
  readonly rollOne?: boolean;
}

/** The dice of one journal entry. It keeps every roll. */
export class TableDice implements Dice {
  readonly rolls: Roll[] = [];
  readonly #seeded: Dice;
  readonly #given: TypedDice;
  readonly #sources: DiceSources;
  readonly #types: (side: string | undefined) => boolean;

  constructor(seed: number, sources: DiceSources, types: (side: string | undefined) => boolean) {
    this.#seeded = seededDice(seed);
    this.#given = typedDice(sources.faces ?? [], this.#seeded);
    this.#sources = sources;
    this.#types = types;
  }

  roll(count: number, sides: number, purpose: string, roller?: string): number {
    if (count === 0) return 0;
    const roll = this.#next(roller === undefined ? { count, sides, purpose } : { count, sides, purpose, roller });
    this.rolls.push(roll);
    return roll.faces.reduce((sum, face) => sum + face, 0);
  }

  unused(): readonly number[] {
    return this.#given.unused();
  }

  #next(request: DiceRequest): Roll {
    const { earlier = [], faces, rollOne } = this.#sources;
    const { count, sides, purpose } = request;
    const made = earlier[this.rolls.length];
    if (made?.count === count && made.sides === sides) {
      // Keeps the seeded dice where they were, so that later rolls do not repeat this one.
      if (!made.typed) this.#seeded.roll(count, sides, purpose);
      return made;
    }
    const waived = faces !== undefined || (rollOne && this.rolls.length === earlier.length);
    if (!waived && this.#types(request.roller)) throw new DieNeeded(request);
    const typed = this.#given.unused().length > 0;
    const rolled = Array.from({ length: count }, () => this.#given.roll(1, sides, purpose));
    return typed ? { ...request, faces: rolled, typed } : { ...request, faces: rolled };
  }
}
