/** The best legal ship for a stat on its sheet, the trade-off between that stat and cost, and why a brief fails. */
import { showValue } from "../../core/figure.ts";
import type { Value } from "../../core/trace.ts";
import { listed } from "../../core/wording.ts";
import { designSpaceOf } from "../../registry/design-spaces.ts";
import { evaluateShip } from "../../registry/ships.ts";
import { type Ship, systemOf } from "../../registry/systems.ts";
import { entriesOf, withPart } from "../../ship/design-space.ts";
import { type Brief, forNewShip, WIN_RATE } from "./brief.ts";
import { COST, numberOf, surveyHulls } from "./hulls.ts";
import { type Bound, boundsOf, type Found, meets, Search } from "./search.ts";

export interface Optimum {
  readonly kind: "found";
  readonly ship: Ship;
  /** As its sheet gives it. */
  readonly value: Value;
  /** It is proven that no design within the brief does better. */
  readonly optimal: boolean;
}

export interface Impossible {
  readonly kind: "impossible";
  /** A smallest set of limits that no design meets together. Empty if the cause is not the limits. */
  readonly conflict: readonly { readonly stat: string; readonly end: "min" | "max" }[];
  readonly message: string;
}

export interface TradeOff {
  readonly cost: number;
  readonly value: Value;
  readonly ship: Ship;
}

const MOST_POINTS = 40;
/** With more limits than this, each is dropped in turn, instead of trying every set. */
const FEW_LIMITS = 8;

function searchFor(brief: Brief, ...more: readonly string[]): Search {
  const bounds = boundsOf(brief);
  const goal = brief.goal === WIN_RATE ? [] : [brief.goal];
  const stats = [...new Set([...goal, ...bounds.map(({ stat }) => stat), ...more])];
  const high = [
    ...(brief.direction === "maximize" ? goal : []),
    ...bounds.flatMap(({ stat, end }) => (end === "min" ? [stat] : [])),
  ];
  return new Search(brief, surveyHulls(brief, stats, high));
}

function* setsOf<Item>(items: readonly Item[], size: number): Generator<Item[]> {
  if (size === 0) yield [];
  else
    for (const [index, item] of items.entries())
      for (const rest of setsOf(items.slice(index + 1), size - 1)) yield [item, ...rest];
}

function smallestConflict(bounds: readonly Bound[], fails: (some: readonly Bound[]) => boolean): readonly Bound[] {
  for (let size = 0; size < bounds.length && (size < 3 || bounds.length <= FEW_LIMITS); size++) {
    for (const some of setsOf(bounds, size)) if (fails(some)) return some;
  }
  return bounds.reduce((kept, bound) => {
    const others = kept.filter((other) => other !== bound);
    return fails(others) ? others : kept;
  }, bounds);
}

function whyImpossible(brief: Brief, search: Search): Impossible {
  const { stats } = systemOf(brief.ship.system);
  const show = (stat: string, value: Value): string => showValue(value, stats[stat]);
  if (!search.proven)
    return {
      kind: "impossible",
      conflict: [],
      message: "The search found no design before it ran out of room. Leave less free.",
    };
  const aim = brief.goal === WIN_RATE ? search.simplest : search.aimAt(brief.goal, brief.direction);
  const conflict = smallestConflict(boundsOf(brief), (some) => !search.best(some, [aim]));
  const [first] = conflict;
  if (!first) {
    const errors = evaluateShip(designSpaceOf(brief.ship.system).bare(brief.ship, brief)).findings.filter(
      ({ severity }) => severity === "error",
    );
    const message = search.best([], [search.simplest])
      ? `No design within the brief has a known ${brief.goal}.`
      : ["No design within the brief is legal, whatever the limits.", ...errors.map((error) => error.message)].join(
          " ",
        );
    return { kind: "impossible", conflict: [], message };
  }
  const limits = conflict.map(
    ({ stat, end }) =>
      `${stat} ${end === "min" ? "at least" : "at most"} ${show(stat, brief.limits[stat]?.[end] ?? null)}`,
  );
  const nearest = search.best(conflict.slice(1), [
    search.aimAt(first.stat, first.end === "min" ? "maximize" : "minimize"),
  ]);
  const opening = limits.length > 1 ? `These limits conflict: ${listed(limits)}.` : `No legal design has ${limits[0]}.`;
  const hint = nearest
    ? ` The nearest ${first.stat}${limits.length > 1 ? " within the rest" : ""} is ${show(first.stat, nearest.sheet.stats[first.stat]?.value ?? null)}.`
    : "";
  return { kind: "impossible", conflict: conflict.map(({ stat, end }) => ({ stat, end })), message: opening + hint };
}

/** Puts back whichever of the brief's own modifications cost the design nothing. */
function withOwnParts(brief: Brief, best: Found): Found {
  const same = (one: Found, other: Found): boolean =>
    [brief.goal, COST].every((stat) => one.sheet.stats[stat]?.value === other.sheet.stats[stat]?.value);
  const withEach = (from: Found): Found =>
    entriesOf(brief.ship, "modifications").reduce((kept, entry) => {
      if (entriesOf(kept.ship, "modifications").some(({ id }) => id === entry.id)) return kept;
      const ship = withPart(kept.ship, { field: "modifications", entry }, entry.count);
      const tried = { ship, sheet: evaluateShip(ship) };
      return same(tried, kept) && meets(tried.sheet, boundsOf(brief)) ? tried : kept;
    }, from);
  // Twice, since one may be listed before what it needs.
  return withEach(withEach(best));
}

/** Of designs that tie on the goal it gives the cheapest, and of those the one with fewest parts. */
export function optimise(given: Brief): Optimum | Impossible {
  const brief = forNewShip(given);
  const search = searchFor(brief);
  const goal = brief.goal === WIN_RATE ? [search.simplest] : [search.aimAt(brief.goal, brief.direction)];
  const best = search.best(boundsOf(brief), [...goal, search.cheapest, search.simplest]);
  if (!best) return whyImpossible(brief, search);
  const { ship, sheet } = withOwnParts(brief, best);
  const tidied = designSpaceOf(ship.system).tidy(ship, brief.ship);
  return { kind: "found", ship: tidied, value: sheet.stats[brief.goal]?.value ?? null, optimal: search.proven };
}

/** Cheapest first: designs that no other beats on both total cost and the goal. A long curve is thinned. */
export function tradeOffs(given: Brief): TradeOff[] {
  const brief = forNewShip(given);
  if (brief.goal === WIN_RATE) return [];
  const search = searchFor(brief, COST);
  const bounds = boundsOf(brief);
  const goal = search.aimAt(brief.goal, brief.direction);
  const bestUnder = (value: number): TradeOff | undefined => {
    const best = search.best([...bounds, { stat: COST, end: "max", value }], [goal, search.cheapest, search.simplest]);
    const ship = best && designSpaceOf(best.ship.system).tidy(best.ship, brief.ship);
    return ship && { cost: numberOf(best.sheet.stats[COST]), value: best.sheet.stats[brief.goal]?.value ?? null, ship };
  };
  const least = numberOf(search.best(bounds, [search.cheapest])?.sheet.stats[COST]);
  const points: TradeOff[] = [];
  for (let point = bestUnder(Number.MAX_SAFE_INTEGER); point; ) {
    points.unshift(point);
    // The first half are every step of the curve, and the rest are spread over what is left of it.
    const stride =
      points.length < MOST_POINTS / 2 ? 0 : (point.cost - least) / Math.max(1, MOST_POINTS - points.length);
    point = point.cost > least ? bestUnder(Math.max(least, point.cost - Math.max(0.001, stride))) : undefined;
  }
  return points;
}
