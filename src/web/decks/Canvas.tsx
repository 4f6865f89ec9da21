import "./Canvas.css";
import { zoomIdentity } from "d3-zoom";
import { Maximize, ZoomIn, ZoomOut } from "lucide-react";
import {
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  type RefObject,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { rectOf } from "../../geometry/squares.ts";
import { planBounds } from "../../plan/plan.ts";
import { IconButton } from "../kit/Button.tsx";
import { useBoard, useBoardStore } from "./board.ts";
import { beginStroke, cancelStroke, endStroke, pointAt } from "./gesture.ts";
import { onKey } from "./keys.ts";
import { Faults, Ghost, Keel, Reached, Selected } from "./Marks.tsx";
import { Patches, Plan } from "./Plan.tsx";
import { createView, type View } from "./view.ts";

const ZOOM_STEP = 1.4;
const ZOOM_KEYS = new Map(Object.entries({ "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP }));
/** Below this many pixels a square, the paper's grid would be a grey wash. */
const LEAST_RULED = 6;

/** The paper's grid in pixels, far enough to cover any screen. */
function ruling(x: number, y: number, scale: number): string {
  const reach = 5000;
  const line = (step: number): string =>
    `M${(x % scale) + step * scale} 0v${reach}M0 ${(y % scale) + step * scale}h${reach}`;
  return Array.from({ length: Math.ceil(reach / scale) }, (_, step) => line(step)).join("");
}

export function Canvas({ pane }: { pane: RefObject<HTMLDivElement | null> }): ReactNode {
  const board = useBoardStore();
  const view = useRef<View>(null);
  const [{ x, y, k }, setTransform] = useState(zoomIdentity);
  const tool = useBoard((state) => state.tool);
  const ink = useBoard((state) => state.ink);
  const cursor = useBoard((state) => state.cursor);
  const redrawn = useBoard((state) => state.redrawn);
  const fit = (): void => view.current?.fit(planBounds(board.getState().kept.chart.plan));
  useLayoutEffect(() => {
    if (pane.current) view.current ??= createView(pane.current, () => board.getState().tool === "pan", setTransform);
    fit();
  }, [redrawn]);
  useEffect(() => cursor && view.current?.reveal(rectOf(cursor)), [cursor]);

  function down(event: PointerEvent<HTMLElement>): void {
    // A second finger means that the first was never drawing.
    if (!event.isPrimary) cancelStroke(board);
    if (!event.isPrimary || event.button > 0 || tool === "pan" || !view.current) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    board.setState({ cursor: undefined });
    beginStroke(board, view.current.pointOf(event));
  }
  function move(event: PointerEvent): void {
    const { stroke } = board.getState();
    if (!event.isPrimary || !view.current || (cursor && stroke) || (event.pointerType === "touch" && !stroke)) return;
    if (cursor) board.setState({ cursor: undefined });
    pointAt(board, view.current.pointOf(event));
  }
  function key(event: KeyboardEvent): void {
    const factor = ZOOM_KEYS.get(event.key);
    if (event.ctrlKey || event.metaKey || (!factor && event.key !== "0")) onKey(board, event);
    else if (factor) view.current?.zoomBy(factor);
    else fit();
  }

  const transform = `translate(${x} ${y}) scale(${k})`;
  return (
    <div className="drawing-sheet" data-ink={ink || undefined}>
      <div
        ref={pane}
        className="drawing-canvas"
        role="application"
        aria-label="Deck plan"
        aria-describedby="drawing-keys"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the keys that draw
        tabIndex={0}
        data-tool={tool}
        onPointerDown={down}
        onPointerMove={move}
        onPointerUp={({ isPrimary }) => isPrimary && endStroke(board)}
        onPointerCancel={() => cancelStroke(board)}
        onPointerLeave={() => cursor || board.setState({ pointer: undefined })}
        onContextMenu={(event) => event.preventDefault()}
        onKeyDown={key}
      >
        <svg aria-hidden>{k >= LEAST_RULED && <path className="drawing-grid" d={ruling(x, y, k)} />}</svg>
        <Plan transform={transform} />
        <svg aria-hidden>
          <g transform={transform}>
            <Patches />
            <Reached />
            <Faults />
            <Keel />
            <Selected scale={k} />
            <Ghost scale={k} />
          </g>
        </svg>
      </div>
      <p id="drawing-keys" className="unseen">
        The arrow keys move a cursor. Enter clicks, or starts and ends a drag. The other keys are listed under Keyboard.
      </p>
      <div className="drawing-zoom paper">
        <IconButton icon={ZoomOut} repeats label="Zoom out" onPress={() => view.current?.zoomBy(1 / ZOOM_STEP)} />
        <IconButton icon={Maximize} label="Fit the ship" onPress={fit} />
        <IconButton icon={ZoomIn} repeats label="Zoom in" onPress={() => view.current?.zoomBy(ZOOM_STEP)} />
      </div>
    </div>
  );
}
