/**
 * How many of each part to take, when what they do adds up. It is an exact search: a branch is dropped only when the
 * best that its remaining parts could do still breaks a bound, or when it reaches a state that was already searched.
 */

export interface Item {
  /** What one of it adds to each column. */
  readonly effect: readonly number[];
  readonly least: number;
  readonly most: number;
  /** The items that must be taken if this one is. */
  readonly needs: readonly number[];
}

export interface Packing {
  readonly base: readonly number[];
  readonly items: readonly Item[];
}

/** The range that each column must end in. */
export interface Bounds {
  readonly low: number[];
  readonly high: number[];
}

export interface Aim {
  readonly column: number;
  /** 1 for more, −1 for less. */
  readonly sign: number;
}

export interface Effort {
  /** How many more branches may be looked at. Below 0, the search was cut short. */
  left: number;
}

export const SLACK = 1e-6;

/** The largest whole number that divides all of these, or 0 if any is not whole. */
function grainOf(steps: readonly number[]): number {
  const divisor = (one: number, other: number): number => (other === 0 ? one : divisor(other, one % other));
  return steps.every(Number.isInteger) ? steps.map(Math.abs).reduce(divisor, 0) : 0;
}

/** `found` may tighten the bounds of the column that is aimed at, so that only better packings follow. */
export function pack(
  { base, items }: Packing,
  { low, high }: Bounds,
  aim: Aim,
  effort: Effort,
  found: (counts: readonly number[], sums: readonly number[]) => void,
): void {
  const columns = [...base.keys()];
  const at = (list: readonly number[], index: number): number => list[index] as number;
  // A column with a ceiling that nothing lowers is a budget, which caps each item.
  const budgets = columns.filter(
    (column) => at(high, column) < Infinity && items.every(({ effect }) => at(effect, column) >= 0),
  );
  const counts = items.map(() => 0);
  const searched = new Set<string>();

  function capOf({ most, effect }: Item, sums: readonly number[]): number {
    let cap = most;
    for (const budget of budgets) {
      if (at(effect, budget) > 0)
        cap = Math.min(cap, Math.floor((at(high, budget) - at(sums, budget) + SLACK) / at(effect, budget)));
    }
    return Math.max(0, cap);
  }

  /** The most that the items from `from` on could move a column, up for a `sign` of 1 and down for −1. */
  function swing(from: number, column: number, sign: number, sums: readonly number[], caps: readonly number[]): number {
    let best = Infinity;
    for (let each = -1; each < budgets.length; each++) {
      const budget = budgets[each];
      let unpaid = 0;
      let rate = 0;
      for (let index = from; index < items.length; index++) {
        const { effect } = items[index] as Item;
        const gain = sign * at(effect, column);
        const cap = at(caps, index - from);
        if (gain <= 0 || cap === 0) continue;
        if (budget !== undefined && at(effect, budget) > 0) rate = Math.max(rate, gain / at(effect, budget));
        else unpaid += gain * cap;
      }
      best = Math.min(
        best,
        budget === undefined ? unpaid : unpaid + rate * Math.max(0, at(high, budget) - at(sums, budget)),
      );
    }
    return best;
  }

  const grains = columns.map((column) =>
    grainOf(items.flatMap(({ most, effect }) => (most > 0 ? [at(effect, column)] : []))),
  );

  /** Prices that all go in hundreds cannot make up a gap of 50 with less than 100. */
  function inGrains(gap: number, column: number): number {
    const grain = at(grains, column);
    return grain > 0 ? Math.ceil((gap - SLACK) / grain) * grain : gap;
  }

  /** States that differ only in a column which can never break its bounds are the same state. */
  function canBind(column: number, caps: readonly number[]): boolean {
    if (column === aim.column || at(low, column) > -Infinity) return true;
    return (
      at(high, column) < Infinity && at(base, column) + swing(0, column, 1, base, caps) >= at(high, column) - SLACK
    );
  }

  function isHopeless(from: number, sums: readonly number[], caps: readonly number[]): boolean {
    return columns.some((column) => {
      const short = at(low, column) - at(sums, column);
      const over = at(sums, column) - at(high, column);
      if (at(low, column) > at(high, column) + SLACK) return true;
      if (short > SLACK) return swing(from, column, 1, sums, caps) < inGrains(short, column) - SLACK;
      return over > SLACK && swing(from, column, -1, sums, caps) < inGrains(over, column) - SLACK;
    });
  }

  const linked = [...items.keys()].filter((index) =>
    items.some(({ needs }, other) => needs.includes(index) || (other === index && needs.length > 0)),
  );

  function search(from: number, sums: readonly number[], watched: readonly number[]): void {
    if (--effort.left < 0) return;
    const caps = items.slice(from).map((item) => capOf(item, sums));
    if (isHopeless(from, sums, caps)) return;
    const item = items[from];
    if (!item) {
      found(counts, sums);
      return;
    }
    const state = `${from} ${watched.map((column) => Math.round(at(sums, column) / SLACK))} ${linked.map((index) => Number(index < from && at(counts, index) > 0))}`;
    if (searched.has(state)) return;
    searched.add(state);
    const least = items.some(({ needs }, index) => index < from && at(counts, index) > 0 && needs.includes(from))
      ? 1
      : item.least;
    const most = item.needs.some((index) => index < from && counts[index] === 0) ? 0 : at(caps, 0);
    for (let step = 0; step <= most - least && effort.left >= 0; step++) {
      const count = aim.sign * at(item.effect, aim.column) > 0 ? most - step : least + step;
      counts[from] = count;
      search(
        from + 1,
        sums.map((sum, column) => sum + count * at(item.effect, column)),
        watched,
      );
    }
  }

  const caps = items.map((item) => capOf(item, base));
  if (!isHopeless(0, base, caps))
    search(
      0,
      base,
      columns.filter((column) => canBind(column, caps)),
    );
}
