import { drawLayers } from "../src/decks/draw/draw.ts";
import { movePiece } from "../src/decks/edit-pieces.ts";
import { withDeck } from "../src/decks/edit-structure.ts";
import { chartOf, planOf, withPlan } from "../src/decks/ship-plan.ts";
import { type Deck, EMPTY_DECK } from "../src/plan/plan.ts";
import { evaluateShip } from "../src/registry/ships.ts";
import { liner } from "./deck-liner.ts";
import { FRAME_MS, type Result, showMs, sideBySide } from "./measure.ts";

export default async function deckPlans(): Promise<Result[]> {
  const small = liner(50, 50);
  const large = liner(250, 100);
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
