import { memo, type ReactNode, useMemo } from "react";
import { deckOf, drawLayers, type Layers, type Style } from "../../decks/draw/draw.ts";
import { paletteOf } from "../../decks/draw/palette.ts";
import { rectsPath } from "../../decks/draw/svg.ts";
import type { Chart } from "../../decks/ship-plan.ts";
import type { Floor } from "../../geometry/floor.ts";
import type { SurveyedDeck } from "../../plan/survey.ts";
import { useDeckPicture } from "../pictures/links.ts";
import { useBoard } from "./board.ts";
import { Layer } from "./Layer.tsx";

/** A new outline repaints the whole deck, which for one larger than this takes longer than a frame. */
const MOST_RESHAPED = 400;

function isPatched(before: SurveyedDeck, after: SurveyedDeck): boolean {
  return before.deck.chassis !== after.deck.chassis && before.floor.count > MOST_RESHAPED;
}

function squaresOnlyIn(one: Floor, other: Floor): string {
  return rectsPath(one.rects((cell) => one.filled[cell] === 1 && !other.has(...one.square(cell))));
}

/** The layers that a drag has changed. */
function duringDrag(kept: Chart, draft: Chart, deck: number, style: Style): Partial<Layers> {
  const before = deckOf(kept, deck);
  const after = deckOf(draft, deck);
  if (before.deck.chassis === after.deck.chassis) {
    // The shadows of all the walls are one shape, so they wait for the drag to end. So do a large deck's names.
    const isLarge = before.floor.count > MOST_RESHAPED;
    const {
      shade: _shade,
      labels,
      ...layers
    } = drawLayers(draft, deck, { ...style, labels: style.labels && !isLarge });
    return isLarge ? layers : { ...layers, labels };
  }
  return isPatched(before, after) ? {} : drawLayers(draft, deck, style);
}

/** The hull that a drag adds to a large deck or erases from it, drawn plainly until the drag ends. */
export function Patches(): ReactNode {
  const kept = useBoard((state) => state.kept.chart);
  const draft = useBoard((state) => state.draft?.chart);
  const deck = useBoard((state) => state.deck);
  const ink = useBoard((state) => state.ink);
  const before = deckOf(kept, deck);
  const after = deckOf(draft ?? kept, deck);
  if (!isPatched(before, after)) return null;
  const { floor, paper } = paletteOf(kept.skin, ink);
  return (
    <>
      <path d={squaresOnlyIn(after.floor, before.floor)} fill={floor} />
      <path d={squaresOnlyIn(before.floor, after.floor)} fill={paper} />
    </>
  );
}

/** Each layer is an element of its own, so the browser keeps its painting of those that have not changed. */
export const Plan = memo(function Plan({ transform }: { transform: string }): ReactNode {
  const kept = useBoard((state) => state.kept.chart);
  const draft = useBoard((state) => state.draft?.chart);
  const deck = useBoard((state) => state.deck);
  const labels = useBoard((state) => state.labels);
  const ink = useBoard((state) => state.ink);
  const pictures = useDeckPicture(kept.plan.decks[deck]);
  const finished = useMemo(
    () => drawLayers(kept, deck, { labels, ink, pictures }),
    [kept, deck, labels, ink, pictures],
  );
  const changed = draft && draft !== kept ? duringDrag(kept, draft, deck, { labels, ink, pictures }) : {};
  return Object.entries({ ...finished, ...changed }).map(([name, markup]) => (
    <svg key={name} aria-hidden>
      <g transform={transform}>
        <Layer markup={markup} />
      </g>
    </svg>
  ));
});
