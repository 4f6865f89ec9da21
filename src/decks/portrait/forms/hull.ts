/** What every shape of hull gives, and the fittings that they share. The bow is to the right. */

import type { Point } from "../../../geometry/outline.ts";
import type { Frame } from "../frame.ts";
import { BRASS, between, d, fan, INK, inked, LAMPLIGHT, line, oval, ROPE, repeat, spar, wash } from "../pen.ts";

export interface Hull {
  /** In the hull's measure, as are all the points here. */
  readonly outline: string;
  readonly behind: string;
  /** Clipped to the outline. */
  readonly painted: string;
  readonly before: string;
  /** Where things can stand, from stern to bow. */
  readonly deck: readonly [Point, ...Point[]];
  /** The stretch of the side that has ports in it. */
  readonly side: readonly [Point, Point];
  readonly prow: Point;
  /** Where a ram is fixed, astern and ahead. */
  readonly rams: readonly [Point, Point];
  readonly top: number;
  readonly bottom: number;
}

export const WINDOW = inked("M-2.2 3V-1.5Q0 -5 2.2 -1.5V3Z", LAMPLIGHT, 0.8);

export function eye(centre: Point, radius: number): string {
  const [x, y] = centre;
  return (
    inked(oval(centre, radius), BRASS) +
    inked(oval(centre, radius * 0.68), LAMPLIGHT, 0.6) +
    wash(oval([x + radius * 0.1, y], radius * 0.3), INK, 1)
  );
}

export function rail(frame: Frame, from: Point, to: Point): string {
  const [x, y] = frame.at(...from);
  const [toX, toY] = frame.at(...to);
  const height = 4.5 * frame.scale;
  const posts = repeat(Math.ceil((toX - x) / 5), (share) => d`M${between([x, y], [toX, toY], share)}v${-height}`);
  return line(posts, ROPE, 0.9) + spar(d`M${[x, y - height]}L${[toX, toY - height]}`, 0.9);
}

export function fin(frame: Frame, root: Point, tips: readonly Point[], cloth = frame.palette.trim): string {
  return fan(
    frame.at(...root),
    tips.map((tip) => frame.at(...tip)),
    cloth,
  );
}

/** The point on deck at `x`, in the plate's own units. */
export function onDeck(frame: Frame, { deck }: Hull, x: number): Point {
  const aft = deck.findLast(([at]) => at <= x) ?? deck[0];
  const fore = deck.find(([at]) => at > x) ?? aft;
  return frame.at(x, between(aft, fore, fore === aft ? 0 : (x - aft[0]) / (fore[0] - aft[0]))[1]);
}
