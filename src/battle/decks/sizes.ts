/** How creatures of more than one square fit, and the ways that are wide enough for them. */
import { onceEach } from "../../core/remember.ts";
import type { Size } from "../../creature/terms.ts";
import type { Character } from "../state.ts";
import type { LaidDeck, Layout, Way } from "./layout.ts";
import { footprintAt } from "./scene.ts";

const SPANS: Readonly<Record<Size, number>> = { tiny: 1, small: 1, medium: 1, large: 2, huge: 3, gargantuan: 4 };

export function fullSpan({ spec }: Character): number {
  return SPANS[spec.size];
}

/** It may squeeze as one size smaller. One that was put where even that does not fit moves as it stands. */
export function leastSpan(unit: Character): number {
  return Math.max(1, Math.min(fullSpan(unit) - 1, unit.span));
}

export function fits(layout: Layout, node: number, span: number): boolean {
  if (span === 1 || !layout.canStand(node)) return layout.canStand(node);
  const { floor, blocked } = layout.deckOf[node] as LaidDeck;
  const [x, y] = layout.squareOf(node);
  const rect = { x, y, w: span, h: span };
  return floor.every(rect, (cell) => floor.filled[cell] === 1 && !blocked[cell]) && !floor.isDivided(rect);
}

/** Its squares are all deck, and no wall runs between them, though it may be in a doorway. */
function passes(layout: Layout, node: number, span: number): boolean {
  const { floor, blocked } = layout.deckOf[node] as LaidDeck;
  const [x, y] = layout.squareOf(node);
  if (!floor.every({ x, y, w: span, h: span }, (cell) => floor.filled[cell] === 1 && !blocked[cell])) return false;
  const own = footprintAt(layout, node, span);
  const neighbours = (one: number): number[] => [layout.beside(one, 1, 0), layout.beside(one, 0, 1)];
  return own.every((one) => neighbours(one).every((other) => !own.includes(other) || layout.wayBetween(one, other)));
}

function wideWays(layout: Layout, node: number, span: number): Way[] {
  if (!passes(layout, node, span)) return [];
  const own = footprintAt(layout, node, span);
  const steps = (layout.ways[node] ?? []).flatMap(({ to, isLink }): Way[] => {
    const each = isLink ? [] : own.map((part) => layout.wayBetween(part, part + to - node));
    if (isLink || each.includes(undefined) || !passes(layout, to, span)) return [];
    return [{ to, door: each.find((way) => way?.door)?.door, isLink }];
  });
  // It crosses to the other ship wherever one of its squares could, but takes no stairs.
  const crossings = own
    .flatMap((part) => layout.ways[part] ?? [])
    .filter((way) => way.isLink && layout.layer[way.to] === layout.layer[node]);
  const landings = crossings.flatMap((way) =>
    footprintAt(layout, layout.beside(way.to, 1 - span, 1 - span), span)
      .filter((to) => layout.deckOf[to] === layout.deckOf[way.to] && fits(layout, to, span))
      .map((to) => ({ ...way, to })),
  );
  return [...steps, ...landings];
}

const waysBySpan = onceEach(({ ways }: Layout): (readonly (readonly Way[])[])[] => [[], ways]);

export function waysFor(layout: Layout, span: number): readonly (readonly Way[])[] {
  const known = waysBySpan(layout);
  known[span] ??= layout.ways.map((_, node) => wideWays(layout, node, span));
  return known[span];
}
