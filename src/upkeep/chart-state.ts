/** A chart as it is stored. Distances are millions of miles in space, and miles at sea. */
import * as z from "zod";
import { pictureField } from "../core/picture-name.ts";

export const MOST_PLACES = 200;

const spotState = z.object({ x: z.number(), y: z.number() });

const placeState = spotState.extend({
  id: z.string(),
  name: z.string(),
  /** A planet's. Without one, there is no take-off or landing. */
  size: z.string().nullable(),
  weather: z.string().nullable(),
  region: z.string(),
  port: z.boolean(),
  yard: z.boolean(),
  hidden: z.boolean(),
  /** The GM's story for a ship that lies there, and the id of the place to which it points. */
  story: z.string().optional(),
  leadsTo: z.string().optional(),
  /** The tons that its market had still to get rid of, on the day of the last sale. */
  gluts: z.array(z.object({ good: z.string(), tons: z.number().min(0), day: z.int() })),
});

export const chartState = z.object({
  kind: z.enum(["space", "sea"]),
  /** Its markets' prices come from this. */
  seed: z.int().min(0),
  width: z.number().positive(),
  picture: pictureField().optional(),
  places: z.array(placeState).max(MOST_PLACES),
});

/** `sailed` counts the days on which she has made way. */
export const courseState = z.object({ from: spotState, place: z.string(), sailed: z.int().min(0) });

export type Spot = z.output<typeof spotState>;
export type Place = z.output<typeof placeState>;
export type Chart = z.output<typeof chartState>;
