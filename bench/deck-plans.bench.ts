import { drawLayers } from "../src/decks/draw/draw.ts";
import { movePiece } from "../src/decks/edit-pieces.ts";
import { withDeck } from "../src/decks/edit-structure.ts";
import { chartOf, planOf, withPlan } from "../src/decks/ship-plan.ts";
import { evaluateShip, readShip } from "../src/registry/ships.ts";
import type { Ship } from "../src/registry/systems.ts";
import { type Deck, EMPTY_DECK } from "../src/systems/plan.ts";
import { FRAME_MS, type Result, showMs, sideBySide } from "./measure.ts";

/** An engine room, then a honeycomb of furnished and named cabins five squares a side. */
function liner(w: number, h: number): Ship {
  const every5 = (from: number, to: number): number[] =>
    Array.from({ length: (to - from) / 5 }, (_, step) => from + 5 * step);
  const cabins = every5(w / 5, w).flatMap((x) => every5(0, h).map((y) => ({ x, y })));
  return readShip({
    keelson: 1,
    system: "starship",
    chassis: [{ x: 0, y: 0, w, h }],
    stations: [
      { id: "helm", x: w - 2, y: 3, w: 1, h: 1 },
      { id: "engine", x: 0, y: 0, w: w / 5, h: h / 5 },
    ],
    walls: [...every5(w / 5, w).map((x) => [x, 0, x, h]), ...every5(5, h).map((y) => [w / 5, y, w, y])],
    doors: cabins.map(({ x, y }) => [x, y + 2, x, y + 3]),
    entrances: [[0, h - 1, 0, h]],
    rooms: cabins.map((at) => ({ name: "Cabin", ...at })),
    furniture: cabins.map((at) => ({ id: "bunk", ...at, w: 2, h: 1 })),
  });
}

export default async function deckPlans(): Promise<Result[]> {
  const [small, large] = [liner(50, 50), liner(250, 100)];
  const plan = planOf(small);
  const deck: Deck = plan.decks[0] ?? EMPTY_DECK;
  let step = 0;
  const [drag] = sideBySide(201, () => {
    const moved = withPlan(
      small,
      withDeck(plan, 0, movePiece(deck, { list: "stations", index: 0 }, [step++ % 50, 23])),
    );
    return [evaluateShip(moved), Object.values(drawLayers(chartOf(moved), 0)).join("")];
  });
  const [once, tenfold] = sideBySide(
    61,
    () => evaluateShip(small),
    () => evaluateShip(large),
  );
  return [
    {
      measure: "A drag on 2,500 squares: rechecked, and every layer's SVG rewritten",
      figure: showMs(drag),
      target: "one 60 Hz frame",
      met: drag <= FRAME_MS,
    },
    {
      measure: "Checking 25,000 squares against 2,500",
      figure: `${showMs(tenfold)} against ${showMs(once)}`,
      target: "at most 15 times",
      met: tenfold <= 15 * once,
    },
  ];
}
