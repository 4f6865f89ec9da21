/** A deck plan as it is written in a file. */
import * as z from "zod";
import { LARGEST_SEED } from "../core/dice.ts";
import { amount, entry, type Field, fields, flag, listOf, newId, oneOf, text, whole } from "../core/fields.ts";
import { LIMITS } from "../core/limits.ts";
import { pictureField } from "../core/picture-name.ts";
import { showNumber } from "../core/wording.ts";
import { Grid } from "../geometry/grid.ts";
import { areaOf, boundsOf, grown, type Line, type Square } from "../geometry/squares.ts";
import { HULL_FORMS, WEAPON_LOOKS, WEAPON_SIZES } from "../ship/profile.ts";
import { type Deck, FACINGS, FURNITURE, MOST_DECKS, type Plan, QUARTER_TURNS, type Station } from "./plan.ts";

const FARTHEST = 1_000_000;
/** Work on a plan follows the rectangle around each deck, however little of it is hull. */
const MOST_SPANNED = 16 * LIMITS.squaresPerPlan;

/** The most squares along one side of a deck's picture. */
export const MOST_UNDER_A_PICTURE = 500;

export type DeckShape = { readonly [Name in keyof Required<Deck>]: z.ZodType<Deck[Name]> };

/** Why these decks are past the limits of a plan, if they are. */
export function whyTooLarge(decks: readonly Pick<Deck, "chassis" | "stations">[]): string | undefined {
  const sum = (measure: (deck: (typeof decks)[number]) => number): number =>
    decks.reduce((total, deck) => total + measure(deck), 0);
  const tooMany = `The limit is ${showNumber(LIMITS.squaresPerPlan)} squares a plan`;
  if (sum(({ stations }) => stations.length) > LIMITS.partsPerShip)
    return `The limit is ${showNumber(LIMITS.partsPerShip)} stations a ship.`;
  if (sum(({ chassis }) => areaOf(grown(boundsOf(chassis), 1))) > MOST_SPANNED)
    return `${tooMany}, within rectangles that span ${showNumber(MOST_SPANNED)}. This hull is too large, or its parts lie too far apart.`;
  if (sum(({ chassis }) => areaOf(boundsOf(chassis))) <= LIMITS.squaresPerPlan) return undefined;
  const squares = sum(({ chassis }) => new Grid(chassis).count);
  return squares > LIMITS.squaresPerPlan ? `${tooMany}, but this has ${showNumber(squares)}.` : undefined;
}

function faultInLine([x1, y1, x2, y2]: readonly number[]): string | undefined {
  if (x1 === x2 && y1 === y2) return "This starts and ends at the same corner, so it has no length.";
  return x1 === x2 || y1 === y2
    ? undefined
    : "This runs diagonally. Keep to the grid lines, with both x or both y equal.";
}

function numbers<Value>(form: string, ...lengths: readonly number[]): Field<Value> {
  const error = `Write this as ${form}.`;
  return z.array(whole({ min: -FARTHEST, max: FARTHEST }), { error }).superRefine((list, context) => {
    const message = lengths.includes(list.length) ? list.length === 4 && faultInLine(list) : error;
    if (message) context.addIssue({ code: "custom", message });
  }) as unknown as Field<Value>;
}

/** One `[4, 0, 4, 4]` without the outer brackets is a list of one. */
function listOfNumbers<Value>(item: Field<Value>): Field<Value[]> {
  const wrap = (input: unknown): unknown =>
    Array.isArray(input) && input.length > 0 && typeof input[0] !== "object" ? [input] : input;
  return z.preprocess(wrap, listOf(item, LIMITS.squaresPerPlan));
}

/** The fields of one deck. A system with stations gives the ids of them and their weapons. */
export function deckShape(stationId: Field<string> = newId(), weaponId: Field<string> = newId()): DeckShape {
  const coordinate = whole({ min: -FARTHEST, max: FARTHEST });
  const length = whole({ min: 1, max: FARTHEST });
  const at = { x: coordinate, y: coordinate };
  const rect = { ...at, w: length, h: length };
  const small = { ...at, w: length.default(1), h: length.default(1) };
  const facing = oneOf("facing", FACINGS).optional();
  const lines = listOfNumbers(numbers<Line>("[x1, y1, x2, y2]", 4)).default([]);
  const many = <Item>(item: Field<Item>): Field<Item[]> => listOf(item, LIMITS.squaresPerPlan).default([]);
  const station: Field<Station> = fields({
    id: stationId,
    ...rect,
    facing,
    equipment: listOfNumbers(numbers<Square>("[x, y]", 2)).optional(),
    weapons: listOf(
      entry({ id: weaponId, count: whole({ min: 1, max: LIMITS.partsPerShip }).default(1) }),
      100,
    ).optional(),
  });
  const weapon = fields({
    name: text(),
    look: oneOf("look", WEAPON_LOOKS),
    size: oneOf("size", WEAPON_SIZES),
    ...small,
    bearing: amount({ max: 360 }).default(0),
    turret: flag().optional(),
  });
  const stairs = fields({
    id: oneOf("way down", ["stairs", "hatch"]).default("stairs"),
    ...at,
    facing,
    open: flag().optional(),
  });
  const place = amount({ min: -FARTHEST, max: FARTHEST });
  const side = amount({ min: 0.1, max: MOST_UNDER_A_PICTURE });
  const turn = whole().refine((degrees) => QUARTER_TURNS.some((each) => each === degrees), "Give 0, 90, 180 or 270.");
  const picture = fields({ file: pictureField(), x: place, y: place, w: side, h: side, turn: turn.optional() });
  return {
    deckName: text().optional().describe("What this deck is called."),
    deckPicture: picture
      .optional()
      .describe("A picture that is shown in place of the drawn hull, and the squares that it covers."),
    weather: flag().optional().describe("The deck is open to the sky."),
    chassis: listOf(fields(rect), LIMITS.squaresPerPlan).describe("Rectangles, in squares. Their union is the hull."),
    walls: lines.describe("Each is [x1, y1, x2, y2] along grid lines. The outer wall is implied."),
    doors: lines.describe("Each is [x1, y1, x2, y2] along grid lines."),
    openDoors: lines.describe("The doors that stand open."),
    entrances: listOfNumbers(numbers<Line | Square>("[x1, y1, x2, y2], or [x, y] for one in the ceiling", 2, 4))
      .default([])
      .describe("[x1, y1, x2, y2] in the outer wall, or [x, y] in the ceiling."),
    stairs: many(stairs).describe("Stairs and hatches, each down to the same square of the next deck."),
    rooms: many(fields({ name: text(), ...at })).describe("A name for the room that holds a square."),
    stations: many(station).describe("Each with its place, its size and any weapon."),
    furniture: many(fields({ id: oneOf("furniture", FURNITURE), ...small, facing })).describe(
      "Bunks, tables and such.",
    ),
    weapons: listOf(weapon, LIMITS.partsPerShip).default([]).describe("Where each of the ship's weapons stands."),
  };
}

/** Refuses a `field` whose `decksOf` are past the limits, at the field that `at` names. */
export function withinLimits<Value>(
  field: Field<Value>,
  at: (value: Value) => string,
  decksOf: (value: Value) => Parameters<typeof whyTooLarge>[0],
): Field<Value> {
  return field.superRefine((value, context) => {
    const message = context.issues.length === 0 && whyTooLarge(decksOf(value));
    if (message) context.addIssue({ code: "custom", message, path: [at(value)] });
  });
}

export function planField(): Field<Plan> {
  const plan = fields({
    seed: whole({ max: LARGEST_SEED }).optional(),
    form: oneOf("hull form", HULL_FORMS).optional(),
    estimated: flag().optional(),
    doorCost: fields({
      feet: whole({ max: 100 }).refine((feet) => feet % 5 === 0, "Give a multiple of 5."),
      takes: oneOf("cost", ["action", "bonus-action"]).optional(),
    }).optional(),
    decks: listOf(fields(deckShape()), MOST_DECKS).refine((decks) => decks.length > 0, "A plan needs a deck."),
  });
  return withinLimits<Plan>(
    plan,
    () => "decks",
    ({ decks }) => decks,
  );
}
