/** An endless field of hexes. */
import "./hex.css";
import { memo, type PointerEvent, type ReactNode, type Ref } from "react";
import { showPoint } from "../../../../battle/log.ts";
import type { Hex } from "../../../../geometry/hex.ts";
import { boundsOf, grown, type Rect } from "../../../../geometry/squares.ts";
import type { Locate } from "../../boards.ts";
import { useWhile } from "../../play/use-while.ts";
import { type Grid, GridMap } from "../GridMap.tsx";
import { HEIGHT, hexesPath, hexUnder, pixelOf, RADIUS } from "./shapes.ts";

export interface ChartProps {
  /** What "fit" brings into view. */
  readonly extent: readonly Hex[];
  /** Kept in view as it changes. The keyboard's cursor starts here. */
  readonly focus?: Hex;
  /** `unit` is the token that was pressed, if one was. */
  readonly onPress: (hex: Hex, unit: string | undefined) => void;
  readonly onHover?: (hex: Hex | undefined) => void;
  /** With this, a press on a token drags the token and not the map. */
  readonly onGrab?: (press: PointerEvent, unit: string) => void;
  readonly locate?: Ref<Locate>;
  /** In place of the stars and the compass rose: what lies under the hexes, and what stands in the corner. */
  readonly sea?: { readonly ground: ReactNode; readonly corner: ReactNode };
  readonly children: ReactNode;
}

const MARGIN = 1.7 * RADIUS;
const TILE = `M0 ${HEIGHT / 2}h${RADIUS / 2}l${RADIUS / 2} ${-HEIGHT / 2}h${RADIUS}l${RADIUS / 2} ${HEIGHT / 2}h${RADIUS / 2}m${-RADIUS / 2} 0l${-RADIUS / 2} ${HEIGHT / 2}h${-RADIUS}l${-RADIUS / 2} ${-HEIGHT / 2}`;

const RHUMBS = Array.from({ length: 24 }, (_, index) => (index * Math.PI) / 12)
  .map((angle) => `M0 0L${Math.round(3000 * Math.cos(angle))} ${Math.round(3000 * Math.sin(angle))}`)
  .join("");

const HEXES: Grid = {
  label: "Hex map. Arrows move the cursor and Enter chooses. Shift and arrows pan; plus and minus zoom.",
  centreOf: pixelOf,
  cellUnder: hexUnder,
  // Sideways, the cursor zigzags along one row.
  step: ([q, r], [across, down]) => [q + across, r + down + Math.floor(q / 2) - Math.floor((q + across) / 2)],
};

const GROUND = (
  <>
    <pattern
      id="hex-grid"
      className="map-pattern"
      x={-1.5 * RADIUS}
      y={-HEIGHT / 2}
      width={3 * RADIUS}
      height={HEIGHT}
      patternUnits="userSpaceOnUse"
    >
      <path className="hex-grid" d={TILE} />
    </pattern>
    <rect width="100%" height="100%" fill="url(#hex-grid)" />
  </>
);

const Rose = memo(function Rose(): ReactNode {
  return (
    <svg className="hex-rose" viewBox="-50 -62 100 112" aria-hidden>
      <path className="hex-rhumbs" d={RHUMBS} />
      <circle r={34} />
      <circle r={30} />
      {[0, 60, 120, 180, 240, 300].map((degrees) => (
        <g key={degrees} transform={`rotate(${degrees})`}>
          <path d="M0-46 7-12 0 0Z" className="hex-rose-shade" />
          <path d="M0-46-7-12 0 0Z" />
        </g>
      ))}
      <text y={-50}>N</text>
    </svg>
  );
});

function areaAround(hexes: readonly Hex[]): Rect {
  const centres = (hexes.length > 0 ? hexes : [[0, 0] as const]).map(pixelOf);
  return boundsOf(centres.map(({ x, y }) => grown({ x, y, w: 0, h: 0 }, MARGIN)));
}

export function HexChart({ extent, focus, onPress, onHover, onGrab, locate, sea, children }: ChartProps): ReactNode {
  // The cursor goes back to the focus whenever that moves.
  const [cursor, setCursor] = useWhile<Hex>(String(focus));
  function point(hex: Hex | undefined): void {
    setCursor(hex);
    onHover?.(hex);
  }
  return (
    <div className={sea ? "map sea" : "map sky"}>
      {!sea && <Rose />}
      <GridMap
        focus={focus}
        cursor={cursor}
        onGrab={onGrab}
        locate={locate}
        grid={HEXES}
        ground={
          <>
            {sea?.ground}
            {GROUND}
          </>
        }
        extent={areaAround(extent)}
        onPoint={point}
        onPress={(hex, { unit }) => onPress(hex, unit)}
      >
        {children}
        {cursor && <path className="hex-cursor" d={hexesPath([cursor], RADIUS - 2)} />}
      </GridMap>
      {sea?.corner}
      <output className="hex-place aside">{cursor && showPoint(cursor)}</output>
    </div>
  );
}
