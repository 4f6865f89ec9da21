/** The ships themselves. */
import type { ReactNode } from "react";
import type { Spot } from "../../../battle/decks/scene.ts";
import type { LaidShipView } from "../../../battle/decks/view.ts";
import type { Looks } from "../../../table/designs.ts";
import { Layer } from "../../decks/Layer.tsx";
import { useDeckPicture } from "../chart/pictures.ts";
import type { Scene } from "../play/scene.ts";
import { drawDoors, hullId, layersOf, shadowPath } from "./art.ts";
import { cellOf, isShown, levelOf, type Shown, SQUARE, surveyedAt } from "./shown.ts";

export function Aboard({ ship, children }: { ship: LaidShipView; children: ReactNode }): ReactNode {
  return <g transform={`scale(${SQUARE}) translate(${ship.at.join(" ")})`}>{children}</g>;
}

interface ShadowProps {
  readonly ship: LaidShipView;
  readonly level: number;
  readonly kind: "unlit" | "unknown";
}

export function Shadow({ ship, level, kind }: ShadowProps): ReactNode {
  const path = shadowPath(surveyedAt(ship, level), ship.levels[level]?.[kind] ?? []);
  return path && <path className={`deck-${kind}`} d={path} clipPath={`url(#${hullId(ship.id, level)})`} />;
}

interface DeckProps {
  readonly ship: LaidShipView;
  readonly level: number;
  readonly looks: Looks | undefined;
  readonly isForPlayers: boolean;
}

function Deck({ ship, level, looks, isForPlayers }: DeckProps): ReactNode {
  const link = useDeckPicture(ship, level, isForPlayers);
  const { hull, shade, grid, stations, furniture, walls, weapons, labels } = layersOf(ship, level, looks, link);
  return (
    <Aboard ship={ship}>
      <Layer markup={hull} />
      <Layer markup={shade + grid} />
      <Layer markup={stations} />
      <Layer markup={furniture} />
      <Shadow ship={ship} level={level} kind="unknown" />
      <Layer markup={walls} />
      <Layer markup={drawDoors(ship, level, looks)} />
      <Layer markup={weapons} />
      <Layer markup={labels} />
    </Aboard>
  );
}

/** A deck's own picture has its surroundings painted in. */
function Outworks({ ship, level, looks, isForPlayers }: DeckProps): ReactNode {
  const link = useDeckPicture(ship, level, isForPlayers);
  if (!link && ship.plan.decks[0]?.deckPicture) return null;
  const { outworks } = layersOf(ship, link ? level : 0, looks, link);
  return (
    <Aboard ship={ship}>
      <g className={link ? undefined : "deck-outworks"} data-overhead={level > 0}>
        <Layer markup={outworks} />
      </g>
    </Aboard>
  );
}

function Gangway({ shown, ends }: { shown: Shown; ends: readonly Spot[] }): ReactNode {
  if (!ends.every((end) => isShown(shown, end))) return null;
  const plank = `M${ends.map((end) => cellOf(shown, end).join(" ")).join("L")}`;
  return (
    <g className="deck-gangway" transform={`scale(${SQUARE}) translate(.5 .5)`}>
      <path d={plank} />
      <path d={plank} />
      <path d={plank} />
    </g>
  );
}

/** Wings, legs and a picture's background go under every hull, so that none covers the deck beside it. */
export function Ground({
  scene,
  shown,
  isForPlayers,
}: {
  scene: Scene;
  shown: Shown;
  isForPlayers: boolean;
}): ReactNode {
  const decks = shown.ships.map((ship) => ({ ship, level: levelOf(shown, ship), looks: scene.looks[ship.id] }));
  return (
    <g className="map-ground">
      {decks.map((deck) => (
        <Outworks key={`${deck.ship.id} ${deck.level}`} {...deck} isForPlayers={isForPlayers} />
      ))}
      {decks.map((deck) => (
        <Deck key={`${deck.ship.id} ${deck.level}`} {...deck} isForPlayers={isForPlayers} />
      ))}
      {shown.gangways.map((ends) => (
        <Gangway key={ends[0].ship} shown={shown} ends={ends} />
      ))}
    </g>
  );
}
