/** How far each square is from another on foot, with every door open and nobody in the way. */
import { onceEach } from "../../core/remember.ts";
import type { Layout, Way } from "./layout.ts";
import { waysFor } from "./sizes.ts";

export const UNREACHABLE = 0xffff;
/** Past this many nodes, what has been worked out is forgotten. */
const MOST_REMEMBERED = 8_000_000;

export interface Distances {
  /** For each node. */
  readonly steps: Uint16Array;
  /** Those that can be reached. */
  readonly nearestFirst: readonly number[];
}

const knownOn = onceEach((_: Layout) => new Map<number, Distances>());

function measure(layout: Layout, from: number, span: number): Distances {
  const ways = waysFor(layout, span);
  const steps = new Uint16Array(layout.size).fill(UNREACHABLE);
  const nearestFirst = [from];
  steps[from] = 0;
  for (const node of nearestFirst)
    for (const { to } of ways[node] as Way[]) {
      if (steps[to] !== UNREACHABLE) continue;
      steps[to] = Math.min(UNREACHABLE - 1, (steps[node] as number) + 1);
      nearestFirst.push(to);
    }
  return { steps, nearestFirst };
}

export function distancesFrom(layout: Layout, node: number, span = 1): Distances {
  const known = knownOn(layout);
  const key = node + (span - 1) * layout.size;
  let distances = known.get(key);
  if (!distances) {
    if (known.size * layout.size > MOST_REMEMBERED) known.clear();
    distances = measure(layout, node, span);
    known.set(key, distances);
  }
  return distances;
}
