/** Putting a fire, a breach or a wreck on a square, and taking it off. */
import { holds } from "../../geometry/squares.ts";
import type { Station } from "../../plan/plan.ts";
import { nodesOf } from "./hazards.ts";
import type { LaidDeck } from "./layout.ts";
import { type Scene, shipAt } from "./scene.ts";
import type { Hazard } from "./state.ts";
import { stationKey } from "./stations.ts";

export function stationAt({ layout }: Scene, node: number): Station | undefined {
  return layout.deckOf[node]?.deck.stations.find((each) => holds(each, layout.squareOf(node)));
}

function levelOf({ layout }: Scene, node: number): number {
  return (layout.deckOf[node] as LaidDeck).level;
}

export function leave(scene: Scene, node: number, kind: Hazard["kind"], isShips = false): void {
  const [x, y] = scene.layout.squareOf(node);
  shipAt(scene, node).decks.hazards.push({ kind, at: [x, y, levelOf(scene, node)], spread: 1, isShips });
}

export function wreckAt(scene: Scene, node: number): void {
  const station = stationAt(scene, node);
  const key = station && stationKey(levelOf(scene, node), station);
  const { wrecked } = shipAt(scene, node).decks;
  if (key && !wrecked.includes(key)) wrecked.push(key);
}

/** The fire that her own rules keep burns on until they say that it is out. */
export function clearAt(scene: Scene, node: number): void {
  const ship = shipAt(scene, node);
  const station = stationAt(scene, node);
  const { decks } = ship;
  decks.hazards = decks.hazards.filter((hazard) => hazard.isShips || !nodesOf(scene, ship, hazard).includes(node));
  if (station) decks.wrecked = decks.wrecked.filter((key) => key !== stationKey(levelOf(scene, node), station));
}
