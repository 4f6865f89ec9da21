/** The places on a ship's plan where her people stand when a fight begins. They are a fill-in. */
import { onceEach } from "../../core/remember.ts";
import type { Rect } from "../../geometry/squares.ts";
import { type LaidDeck, type Layout, NOWHERE } from "./layout.ts";
import { isSameRoom, squaresApart } from "./sight.ts";

/** Where the helm is under the sky, those this near it hold it. */
const HELM_SQUARES = 2;

export interface Landmarks {
  readonly helm: number;
  /** Whoever alone stands in these has her helm. */
  readonly helmRoom: ReadonlySet<number>;
  readonly aft: number;
  readonly main: number;
  readonly fore: number;
  readonly below: number;
  /** Where people cross to or from her, or else amidships. */
  readonly gangway: number;
  readonly weapons: readonly { readonly name: string | undefined; readonly node: number }[];
}

function standingRoom(layout: Layout, { first, floor }: LaidDeck): number[] {
  return [...floor.filled.keys()].map((cell) => first + cell).filter((node) => layout.canStand(node));
}

function nearestTo(layout: Layout, nodes: readonly number[], x: number, y: number): number {
  const off = (node: number): number => Math.hypot(layout.squareOf(node)[0] - x, layout.squareOf(node)[1] - y);
  return nodes.reduce((best, node) => (off(node) < off(best) ? node : best), nodes[0] ?? NOWHERE);
}

/** The square of a piece nearest its middle on which someone can stand. */
function standingAt(layout: Layout, deck: LaidDeck, { x, y, w, h }: Rect): number {
  const nodes: number[] = [];
  deck.floor.every({ x, y, w, h }, (cell) => nodes.push(deck.first + cell) > 0);
  return nearestTo(
    layout,
    nodes.filter((node) => layout.canStand(node)),
    x + (w - 1) / 2,
    y + (h - 1) / 2,
  );
}

function helmOf(layout: Layout, decks: readonly LaidDeck[]): number | undefined {
  return decks
    .flatMap((laid) =>
      [...laid.deck.stations, ...laid.deck.furniture]
        .filter(({ id }) => id === "helm" || id === "wheel")
        .map((piece) => standingAt(layout, laid, piece)),
    )
    .find((node) => node !== NOWHERE);
}

function landmarksOn(layout: Layout, decks: readonly LaidDeck[]): Landmarks {
  const [top, lower] = decks as [LaidDeck, LaidDeck?];
  const all = standingRoom(layout, top);
  const open = all.filter((node) => layout.open[node]);
  const { x, y, w, h } = top.floor.box;
  const along = (nodes: readonly number[], share: number): number =>
    nearestTo(layout, nodes, x + share * (w - 1), y + (h - 1) / 2);
  const onDeck = (share: number): number => along(open.length > 0 ? open : all, share);
  const helm = helmOf(layout, decks);
  const isAtHelm = (node: number): boolean =>
    isSameRoom(layout, helm as number, node) &&
    (!layout.open[node] || squaresApart(layout, helm as number, node) <= HELM_SQUARES);
  const weapons = decks.flatMap((laid) => [
    ...laid.deck.weapons.map((piece) => ({ name: piece.name, node: standingAt(layout, laid, piece) })),
    ...laid.deck.stations
      .filter((station) => station.weapons?.length)
      .map((piece) => ({ name: undefined, node: standingAt(layout, laid, piece) })),
  ]);
  return {
    helm: helm ?? onDeck(0),
    helmRoom: new Set(helm === undefined ? [] : standingRoom(layout, layout.deckOf[helm] as LaidDeck).filter(isAtHelm)),
    aft: onDeck(0.2),
    main: onDeck(0.5),
    fore: onDeck(0.85),
    below: lower ? along(standingRoom(layout, lower), 0.5) : (helm ?? onDeck(0)),
    gangway: layout.gangways.flat().find((node) => layout.deckOf[node] === top) ?? onDeck(0.5),
    weapons,
  };
}

/** For each ship of a layout. */
export const landmarksOf = onceEach((layout: Layout) => layout.decks.map((decks) => landmarksOn(layout, decks)));
