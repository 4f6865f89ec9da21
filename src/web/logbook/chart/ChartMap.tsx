import type { ChartMarks, PlaceMark } from "../../../upkeep/marks.ts";
import "../../table/chart/chart.css";
import "./chart.css";
import { Anchor, EyeOff, Navigation2 } from "lucide-react";
import type { CSSProperties, MouseEvent, ReactNode } from "react";
import { seededDice, seedWith } from "../../../core/dice.ts";
import { showNumber } from "../../../core/wording.ts";
import { CHART_SHAPE, unitOf } from "../../../upkeep/chart.ts";
import type { Spot } from "../../../upkeep/chart-state.ts";

/** The drawing's own units, whatever the chart's. */
const WIDE = 1000;
const HIGH = WIDE * CHART_SHAPE;
const SHORE_POINTS = 11;
const POINTS_OF_THE_COMPASS = 16;

function shoreOf({ id, port }: PlaceMark): string {
  const dice = seededDice(seedWith(0, id));
  const points = Array.from({ length: SHORE_POINTS }, (_, index): Spot => {
    const angle = (2 * Math.PI * index) / SHORE_POINTS;
    const reach = (port ? 22 : 10) + dice.roll(1, 30, "a shore");
    return { x: 1.3 * reach * Math.cos(angle), y: reach * Math.sin(angle) - 10 };
  });
  const midway = (index: number): string => {
    const one = points[index % SHORE_POINTS] as Spot;
    const next = points[(index + 1) % SHORE_POINTS] as Spot;
    return `${(one.x + next.x) / 2} ${(one.y + next.y) / 2}`;
  };
  return `M${midway(SHORE_POINTS - 1)}${points.map(({ x, y }, index) => `Q${x} ${y} ${midway(index)}`).join("")}Z`;
}

/** Orbits about the sun, or islands on rhumb lines. */
function Backdrop({ chart: { kind, places, width } }: { chart: ChartMarks }): ReactNode {
  const scale = WIDE / width;
  const centre = `translate(${WIDE / 2} ${HIGH / 2})`;
  if (kind === "space")
    return (
      <g transform={centre}>
        {places.map(
          ({ id, x, y, size }) =>
            size && (
              <circle key={id} className="voyage-line" r={Math.hypot(x * scale - WIDE / 2, y * scale - HIGH / 2)} />
            ),
        )}
        <circle className="voyage-sun" r={26} opacity={0.25} />
        <circle className="voyage-sun" r={14} />
      </g>
    );
  return (
    <>
      {Array.from({ length: POINTS_OF_THE_COMPASS }, (_, point) => (
        <path
          key={point}
          className="voyage-line"
          d={`M0 0H${WIDE}`}
          transform={`${centre} rotate(${(360 * point) / POINTS_OF_THE_COMPASS})`}
        />
      ))}
      {places.map((place) => (
        <path
          key={place.id}
          className="voyage-shore"
          d={shoreOf(place)}
          transform={`translate(${place.x * scale} ${place.y * scale})`}
        />
      ))}
    </>
  );
}

interface Props {
  readonly chart: ChartMarks;
  /** The address of the picture that it is laid over. */
  readonly picture?: string;
  readonly selected?: PlaceMark;
  /** Where a course to the selected place would start. */
  readonly from?: Spot;
  readonly onSelect?: (place: PlaceMark) => void;
  /** While this is given, a press on the open chart marks a spot. */
  readonly onMark?: (spot: Spot) => void;
}

/** A ship's name keeps clear of that place's. */
function nearerEnd(spot: Spot, { from, to }: { readonly from: Spot; readonly to: Spot }): Spot {
  return Math.abs(from.x - spot.x) < Math.abs(to.x - spot.x) ? from : to;
}

/** The players' app draws it too, so it knows nothing but its marks. */
export function ChartMap({ chart, picture, selected, from, onSelect, onMark }: Props): ReactNode {
  const { width, places, ships } = chart;
  const height = width * CHART_SHAPE;
  const at = ({ x, y }: Spot): CSSProperties => ({ left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` });
  const drawn = ({ x, y }: Spot): string => `${(x * WIDE) / width} ${(y * WIDE) / width}`;
  function mark({ currentTarget, clientX, clientY }: MouseEvent): void {
    const box = currentTarget.getBoundingClientRect();
    const scale = width / box.width;
    onMark?.({ x: Math.floor((clientX - box.left) * scale), y: Math.floor((clientY - box.top) * scale) });
  }
  return (
    <div className="voyage-map sky" data-kind={chart.kind} data-marking={onMark !== undefined}>
      <svg viewBox={`0 0 ${WIDE} ${HIGH}`} aria-hidden onClick={mark}>
        {picture ? <image href={picture} width={WIDE} height={HIGH} /> : <Backdrop chart={chart} />}
        {from && selected && <path className="voyage-plan" d={`M${drawn(from)}L${drawn(selected)}`} />}
        {ships.map(
          ({ id, spot, course }) =>
            course && (
              <g key={id}>
                <path className="voyage-wake" d={`M${drawn(course.from)}L${drawn(spot)}`} />
                <path className="voyage-course" d={`M${drawn(spot)}L${drawn(course.to)}`} />
              </g>
            ),
        )}
      </svg>
      {places.map((place) => (
        <button
          key={place.id}
          type="button"
          className="voyage-place"
          style={at(place)}
          aria-pressed={place.id === selected?.id}
          data-size={place.size ?? undefined}
          data-hidden={place.hidden}
          disabled={!onSelect}
          onClick={() => onSelect?.(place)}
        >
          <i>{place.hidden ? <EyeOff aria-hidden /> : place.port && <Anchor aria-hidden />}</i>
          <span>{place.name}</span>
        </button>
      ))}
      {ships.map(({ id, name, spot, course }, index) => {
        const turn = course ? Math.atan2(course.to.x - spot.x, spot.y - course.to.y) : 0;
        const together = ships.slice(0, index).filter((other) => other.spot.x === spot.x && other.spot.y === spot.y);
        const above = together.length + (course ? 0 : 1);
        const isNameLeft = course && spot.x > width / 5 && nearerEnd(spot, course).x > spot.x;
        return (
          <p
            key={id}
            className="voyage-ship"
            data-name-left={isNameLeft}
            style={{ ...at(spot), marginTop: `${-1.5 * above}em` }}
          >
            <Navigation2 aria-hidden style={{ rotate: `${turn}rad` }} />
            <span>{name}</span>
          </p>
        );
      })}
      <p className="voyage-scale">
        {showNumber(width / 4)} {unitOf(chart)}
      </p>
    </div>
  );
}
