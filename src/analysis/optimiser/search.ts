/** The best design of a survey, under some limits. */
import { LIMITS } from "../../core/limits.ts";
import type { Sheet } from "../../core/sheet.ts";
import { designSpaceOf } from "../../registry/design-spaces.ts";
import { evaluateShip } from "../../registry/ships.ts";
import { type Ship, systemOf } from "../../registry/systems.ts";
import { withPart } from "../../ship/design-space.ts";
import type { Brief } from "./brief.ts";
import { type Hull, numberOf, type Survey } from "./hulls.ts";
import { type Aim, type Bounds, type Effort, pack, SLACK } from "./packing.ts";

/** One end of a limit, with a ladder's word as its rung. */
export interface Bound {
  readonly stat: string;
  readonly end: "min" | "max";
  readonly value: number;
}

export interface Found {
  readonly ship: Ship;
  readonly sheet: Sheet;
}

const MOST_BRANCHES = 600_000;
/** Values nearer than this are the same. Sheets show four decimal places. */
const GRAIN = 5e-5;

export function boundsOf({ ship, limits }: Brief): Bound[] {
  return Object.entries(limits).flatMap(([stat, limit]) =>
    (["min", "max"] as const).flatMap((end) => {
      const value = limit?.[end];
      const { ladder } = systemOf(ship.system).stats[stat] ?? {};
      return value === undefined ? [] : [{ stat, end, value: numberOf({ value, ladder }) }];
    }),
  );
}

export function meets(sheet: Sheet, bounds: readonly Bound[]): boolean {
  const within = ({ stat, end, value }: Bound): boolean =>
    end === "min" ? numberOf(sheet.stats[stat]) >= value : numberOf(sheet.stats[stat]) <= value;
  return sheet.legal && bounds.every(within);
}

export class Search {
  /** Every answer so far is proven: no search was cut short, and the ordinary evaluation bore out each design. */
  proven: boolean;
  readonly cheapest: Aim;
  readonly simplest: Aim;
  readonly #survey: Survey;
  /** For each stat that is held on its ladder, the top rung. */
  readonly #tops: readonly (number | undefined)[];

  constructor({ ship }: Brief, survey: Survey) {
    const { clamped } = designSpaceOf(ship.system);
    this.#survey = survey;
    this.#tops = survey.stats.map((id) =>
      clamped.includes(id) ? (systemOf(ship.system).stats[id]?.ladder?.length ?? 1) - 1 : undefined,
    );
    this.proven = survey.complete;
    this.cheapest = { column: survey.stats.length + survey.rooms + 2, sign: -1 };
    this.simplest = { column: this.cheapest.column + 1, sign: -1 };
  }

  aimAt(stat: string, direction: Brief["direction"]): Aim {
    return { column: this.#survey.stats.indexOf(stat), sign: direction === "maximize" ? 1 : -1 };
  }

  /** Asks that a column be `value` or better. Past either end of a ladder, every sum is the rung at that end. */
  #demand({ low, high }: Bounds, { column, sign }: Aim, value: number): void {
    const top = this.#tops[column];
    const [beyond, always] =
      top === undefined ? [false, false] : sign > 0 ? [value > top, value <= 0] : [value < 0, value >= top];
    const asked = beyond ? sign * Number.MAX_VALUE : always ? -sign * Number.MAX_VALUE : value;
    if (sign > 0) low[column] = Math.max(low[column] as number, asked);
    else high[column] = Math.min(high[column] as number, asked);
  }

  #bounds(limits: readonly Bound[]): Bounds {
    const { stats, rooms } = this.#survey;
    const high = [
      ...stats.map(() => Infinity),
      ...Array<number>(rooms).fill(0),
      LIMITS.partsPerShip,
      LIMITS.partsPerShip,
      Infinity,
      Infinity,
    ];
    const bounds = { low: high.map(() => -Infinity), high };
    for (const { stat, end, value } of limits)
      this.#demand(bounds, this.aimAt(stat, end === "min" ? "maximize" : "minimize"), value);
    return bounds;
  }

  /** A number that is unknown meets no bound, so a part that makes it so cannot be taken. */
  #known(hull: Hull, { low, high }: Bounds): Hull | undefined {
    const unknown = (values: readonly number[]): boolean =>
      values.some((value, column) => Number.isNaN(value) && (low[column] !== -Infinity || high[column] !== Infinity));
    if (unknown(hull.base)) return undefined;
    if (!hull.items.some(({ effect }) => effect.some(Number.isNaN))) return hull;
    const items = hull.items.map((item) => ({
      ...item,
      most: unknown(item.effect) ? 0 : item.most,
      effect: item.effect.map((value) => value || 0),
    }));
    return { ...hull, items };
  }

  #improve(bounds: Bounds, aim: Aim, effort: Effort): { ship: Ship; value: number } | undefined {
    const { column, sign } = aim;
    const top = this.#tops[column];
    let best: { hull: Hull; counts: number[]; value: number } | undefined;
    this.#demand(bounds, aim, -sign * Number.MAX_VALUE);
    for (const surveyed of this.#survey.hulls) {
      const hull = effort.left >= 0 && this.#known(surveyed, bounds);
      if (!hull) continue;
      pack(hull, bounds, aim, effort, (counts, sums) => {
        const sum = sums[column] as number;
        best = { hull, counts: [...counts], value: top === undefined ? sum : Math.min(top, Math.max(0, sum)) };
        this.#demand(bounds, aim, best.value + sign * Math.max(top === undefined ? GRAIN : 1, Math.abs(sum) * 1e-12));
      });
    }
    if (!best) return undefined;
    const { hull, counts, value } = best;
    return {
      ship: hull.parts.reduce((ship, part, index) => withPart(ship, part, counts[index] ?? 0), hull.ship),
      value,
    };
  }

  /** The best for the first aim and, of those that tie, for the next. Undefined if no design meets the limits. */
  best(limits: readonly Bound[], aims: readonly Aim[]): Found | undefined {
    const bounds = this.#bounds(limits);
    let found: Found | undefined;
    for (const [rank, aim] of aims.entries()) {
      const effort = { left: MOST_BRANCHES / (rank === 0 ? 1 : 10) + 20 * this.#survey.hulls.length };
      const best = this.#improve({ low: [...bounds.low], high: [...bounds.high] }, aim, effort);
      if (rank === 0 && effort.left < 0) this.proven = false;
      if (!best && rank === 0) return undefined;
      if (!best) continue;
      const sheet = evaluateShip(best.ship);
      const stat = this.#survey.stats[aim.column];
      const actual = stat === undefined ? best.value : Math.min(numberOf(sheet.stats[stat]), Number.MAX_SAFE_INTEGER);
      if (Math.abs(actual - best.value) > GRAIN + Math.abs(actual) * 1e-12 || !meets(sheet, limits))
        this.proven = false;
      if (meets(sheet, limits)) found = { ship: best.ship, sheet };
      this.#demand(bounds, aim, best.value - aim.sign * SLACK);
    }
    return found;
  }
}
