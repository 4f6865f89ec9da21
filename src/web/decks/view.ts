/** Panning and zooming. The scale is pixels a square. */
import { select } from "d3-selection";
import { type ZoomTransform, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import type { Point } from "../../geometry/outline.ts";
import { boundsOf, grown, type Rect } from "../../geometry/squares.ts";

const LEAST_SCALE = 1;
const MOST_FITTED = 64;
const MOST_SCALE = 240;
const BLANK_SHEET: Rect = { x: 0, y: 0, w: 12, h: 6 };

export interface View {
  pointOf(event: { clientX: number; clientY: number }): Point;
  fit(area: Rect): void;
  zoomBy(factor: number): void;
  /** Pans no further than it takes to show the area. */
  reveal(area: Rect): void;
}

export function createView(
  element: HTMLElement,
  isPanning: () => boolean,
  onChange: (transform: ZoomTransform) => void,
): View {
  const pane = select(element);
  const behaviour = zoom<HTMLElement, unknown>()
    .scaleExtent([LEAST_SCALE, MOST_SCALE])
    .touchable(true)
    .filter(
      (event) => event.type === "wheel" || isPanning() || (event.touches ? event.touches.length > 1 : event.button > 0),
    )
    .on("zoom", ({ transform }) => onChange(transform));
  pane.call(behaviour).on("dblclick.zoom", null);
  return {
    pointOf({ clientX, clientY }): Point {
      const { left, top } = element.getBoundingClientRect();
      return zoomTransform(element).invert([clientX - left, clientY - top]);
    },
    fit(area): void {
      const { x, y, w, h } = grown(area.w > 0 ? area : BLANK_SHEET, 2);
      const { clientWidth, clientHeight } = element;
      const scale = Math.max(LEAST_SCALE, Math.min(MOST_FITTED, clientWidth / w, clientHeight / h));
      const centred = zoomIdentity.translate(clientWidth / 2, clientHeight / 2).scale(scale);
      behaviour.transform(pane, centred.translate(-x - w / 2, -y - h / 2));
    },
    zoomBy: (factor) => behaviour.scaleBy(pane, factor),
    reveal(area): void {
      const now = zoomTransform(element);
      const [x, y] = now.invert([0, 0]);
      const seen = { x, y, w: element.clientWidth / now.k, h: element.clientHeight / now.k };
      const both = boundsOf([seen, grown(area, 1)]);
      const shift = (before: number, more: number): number => (before > 0 ? before : -more);
      behaviour.translateBy(pane, shift(x - both.x, both.w - seen.w), shift(y - both.y, both.h - seen.h));
    },
  };
}
