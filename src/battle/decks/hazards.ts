/** Fires and breaches on the plan. Where they lie and what they do is a fill-in. */

import { onceEach } from "../../core/remember.ts";
import type { Layout, Way } from "./layout.ts";
import { isOpen, type LaidShip, type Scene, shipAt } from "./scene.ts";
import type { Hazard } from "./state.ts";

export function originOf({ layout, ships }: Scene, ship: LaidShip, { at: [x, y, level] }: Hazard): number {
  return layout.node(ships.indexOf(ship), level, x, y);
}

/** It goes by open doors and stairs, as far as it has spread. It stays on its own ship, and a breach ends at the open air. */
export function nodesOf(scene: Scene, ship: LaidShip, hazard: Hazard): number[] {
  const { layout } = scene;
  const { kind, spread } = hazard;
  const first = originOf(scene, ship, hazard);
  const steps = new Map(layout.canStand(first) ? [[first, 0]] : []);
  for (const [node, far] of steps) {
    if (kind === "fire" && far >= spread) continue;
    for (const { to, door } of layout.ways[node] as Way[]) {
      const isStopped =
        (door && !isOpen(scene, door)) || shipAt(scene, to) !== ship || (kind === "breach" && layout.open[to]);
      if (!isStopped && !steps.has(to)) steps.set(to, far + 1);
    }
  }
  return [...steps.keys()];
}

const NONE: ReadonlyMap<number, Hazard> = new Map();

interface Remembered {
  /** All that the answer rests on, besides the layout. */
  readonly causes: readonly unknown[];
  readonly hazards: ReadonlyMap<number, Hazard>;
}

const lastOn = onceEach((_: Layout): { last?: Remembered } => ({}));

/** What lies on each node that has something. It is asked many times between changes. */
export function hazardsIn(scene: Scene): ReadonlyMap<number, Hazard> {
  if (scene.ships.every(({ decks }) => decks.hazards.length === 0)) return NONE;
  const causes: unknown[] = [];
  for (const { decks } of scene.ships) {
    causes.push(decks.swung);
    for (const hazard of decks.hazards) causes.push(hazard, hazard.spread);
  }
  const memory = lastOn(scene.layout);
  const { last } = memory;
  if (last?.causes.length === causes.length && causes.every((cause, index) => cause === last.causes[index]))
    return last.hazards;
  const hazards = new Map<number, Hazard>();
  for (const ship of scene.ships)
    for (const hazard of ship.decks.hazards) for (const node of nodesOf(scene, ship, hazard)) hazards.set(node, hazard);
  memory.last = { causes, hazards };
  return hazards;
}
