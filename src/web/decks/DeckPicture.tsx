import "./DeckPicture.css";
import { type ReactNode, useId, useMemo } from "react";
import type { PictureLinks } from "../../decks/draw/deck-picture.ts";
import { drawLayers, frameOf } from "../../decks/draw/draw.ts";
import { paletteOf } from "../../decks/draw/palette.ts";
import { chartOf } from "../../decks/ship-plan.ts";
import type { Ship } from "../../registry/systems.ts";
import { unlessRefused } from "../kit/unless-refused.ts";
import { useDeckPicture } from "../pictures/links.ts";
import { Layer } from "./Layer.tsx";

interface Props {
  readonly ship: Ship;
  /** Counted from 0. */
  readonly deck?: number;
  readonly labels?: boolean;
  readonly ink?: boolean;
  /** For a picture that is not yet stored. */
  readonly pictures?: PictureLinks;
}

/** One deck, to look at and not to edit. */
export function DeckPicture({ ship, deck = 0, labels, ink, pictures: given }: Props): ReactNode {
  const id = useId();
  const chart = useMemo(() => unlessRefused(() => chartOf(ship)), [ship]);
  const stored = useDeckPicture(typeof chart === "string" ? undefined : chart.plan.decks[deck]);
  if (typeof chart === "string") return <p className="refusal">{chart}</p>;
  const pictures = given ?? stored;
  const { x, y, w, h } = frameOf(chart);
  return (
    <svg
      className="deck-picture"
      role="img"
      aria-label={`Deck plan of ${ship.name}`}
      viewBox={`${x} ${y} ${w} ${h}`}
      style={{ background: paletteOf(chart.skin, ink).paper }}
    >
      <Layer markup={Object.values(drawLayers(chart, deck, { labels, ink, pictures }, id)).join("")} />
    </svg>
  );
}
