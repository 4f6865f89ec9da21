/** A Universal VTT file, or a plain picture, as a map to trace a deck from. */
import * as z from "zod";
import { amount, type Field, flag, isRecord, read } from "../../core/fields.ts";
import { InputError, inFile } from "../../core/input-error.ts";
import { LIMITS } from "../../core/limits.ts";
import { showNumber } from "../../core/wording.ts";
import type { Segment } from "../../decks/trace/snap.ts";
import type { ShipMap } from "../../decks/trace/trace.ts";
import type { Point } from "../../geometry/outline.ts";
import { MOST_UNDER_A_PICTURE } from "../../plan/fields.ts";
import { readJson } from "../json.ts";
import { fromBase64 } from "../pictures/data-url.ts";
import { measureOf, type Picture, pictureFrom, pictureTypeOf } from "../pictures/picture.ts";
import { decodeText } from "../text.ts";

export type Drawing = Omit<ShipMap, "picture">;

/** A plain picture has no drawing until it is lined up. */
export type MapFile =
  | { readonly drawing: Drawing; readonly picture?: Picture }
  | { readonly drawing?: undefined; readonly picture: Picture };

/** The side of a small copy of a map's picture that is enough to tell the ship from its background. */
export const SAMPLED_PIXELS = 1200;
const NOT_A_MAP = "This is neither a Universal VTT file nor a PNG, JPEG or WebP picture.";
const FARTHEST = 100_000;

export const SQUARES_ACROSS: Field<number> = amount({ min: 1, max: MOST_UNDER_A_PICTURE });

const GROUP = { error: "Expected a group of fields." };
const LIST = { error: "Expected a list." };
const COORDINATE = amount({ min: -FARTHEST, max: FARTHEST });
const POINT = z.object({ x: COORDINATE, y: COORDINATE }, GROUP);
const SIZE = z.object({ x: SQUARES_ACROSS, y: SQUARES_ACROSS }, GROUP);
const PORTAL = z.object(
  { bounds: z.array(POINT, LIST).min(2, "A door needs its two ends."), closed: flag().nullish() },
  GROUP,
);

/** Each map maker adds fields of its own, so those that are not used are passed over. */
const UVTT = z.object({
  resolution: z.object({ map_origin: POINT.nullish(), map_size: SIZE }, GROUP),
  line_of_sight: z.array(z.array(POINT, LIST), LIST).nullish(),
  portals: z.array(PORTAL, LIST).nullish(),
  keelson_rail: z.array(z.array(POINT, LIST), LIST).nullish(),
  keelson_gangways: z.array(PORTAL, LIST).nullish(),
  image: z.string({ error: "Expected a picture, in base 64." }).nullish(),
});

function pictureIn(image: string): Picture {
  let bytes: Uint8Array;
  try {
    bytes = fromBase64(image.replace(/^data:[^,]*,/, ""));
  } catch {
    throw new InputError([{ message: "This is not a picture in base 64.", path: ["image"] }]);
  }
  return pictureFrom(bytes);
}

function lengthOf([[fromX, fromY], [toX, toY]]: Segment): number {
  return Math.abs(toX - fromX) + Math.abs(toY - fromY);
}

/** What blocks sight among the furniture, in `objects_line_of_sight`, is no wall. */
function fromUvtt(data: unknown): MapFile {
  if (!isRecord(data) || data.resolution === undefined) throw new InputError(NOT_A_MAP);
  const map = read(UVTT, data);
  const { resolution, image } = map;
  const lines = [...(map.line_of_sight ?? []), ...(map.keelson_rail ?? [])];
  const portals = [...(map.portals ?? []), ...(map.keelson_gangways ?? [])];
  // Points are counted from the corner of the map maker's whole canvas, of which the picture may be a part.
  const { x: left, y: top } = resolution.map_origin ?? { x: 0, y: 0 };
  const placed = ({ x, y }: { x: number; y: number }): Point => [x - left, y - top];
  const segments = (points: readonly Point[]): Segment[] => points.slice(1).map((to, at) => [points[at] as Point, to]);
  const walls = lines.flatMap((line) => segments(line.map(placed)));
  const doors = portals.flatMap(({ bounds, closed }) =>
    segments(bounds.map(placed)).map((span) => ({ span, shut: closed ?? true })),
  );
  const length = [...walls, ...doors.map(({ span }) => span)].reduce((sum, segment) => sum + lengthOf(segment), 0);
  if (length > LIMITS.squaresPerPlan)
    throw new InputError(`The limit is ${showNumber(LIMITS.squaresPerPlan)} squares of wall a map.`);
  const { x: across, y: down } = resolution.map_size;
  const drawing: Drawing = { across, down, corner: [-left % 1, -top % 1], walls, doors };
  return { drawing, picture: image?.trim() ? pictureIn(image) : undefined };
}

export function readMapFile(bytes: Uint8Array, file?: string): MapFile {
  if (pictureTypeOf(bytes)) return { picture: pictureFrom(bytes, file) };
  if (!new TextDecoder().decode(bytes.subarray(0, 1000)).trimStart().startsWith("{"))
    throw new InputError(NOT_A_MAP, file);
  const data = readJson(decodeText(bytes, file), file);
  return inFile(file, () => fromUvtt(data));
}

/** A plain picture that is so many squares across, with a corner of its grid at those pixels from its top left. */
export function linedUpPicture({ bytes }: Picture, across: number, [x, y]: Point): Drawing {
  const { width, height } = measureOf(bytes);
  const pixelsASquare = width / across;
  const down = height / pixelsASquare;
  if (down < 1 || down > MOST_UNDER_A_PICTURE)
    throw new InputError(
      `The picture would be ${showNumber(down)} squares down. It must be from 1 to ${MOST_UNDER_A_PICTURE}.`,
    );
  return { across, down, corner: [x / pixelsASquare, y / pixelsASquare], walls: [], doors: [] };
}
