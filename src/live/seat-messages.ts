/** Reads what a seat has said, which may be anything at all. */
import * as z from "zod";
import { read, tryRead } from "../core/fields.ts";
import { InputError } from "../core/input-error.ts";
import { checkJsonText } from "../documents/extent.ts";
import { type FromSeat, LIVE_LIMITS, PROTOCOL } from "./protocol.ts";

const short = z.string().max(200);
const count = z.int().min(0);

const place = z.strictObject({
  at: z.tuple([z.number(), z.number()]).optional(),
  ship: short.optional(),
  level: count.optional(),
  unit: short.optional(),
});

const fromSeat = z.discriminatedUnion("kind", [
  z.strictObject({
    kind: z.literal("hello"),
    protocol: z.literal(PROTOCOL),
    key: short,
    own: short.optional(),
    name: short.optional(),
    tag: short.optional(),
  }),
  z.strictObject({
    kind: z.literal("submit"),
    device: z.string().max(32),
    number: count,
    seen: z.strictObject({ turn: short, own: short, place: short }),
    // The table reads it.
    request: z.unknown(),
    isPatient: z.boolean().optional(),
  }),
  z.strictObject({ kind: z.literal("point"), place }),
  z.strictObject({
    kind: z.literal("ask"),
    id: count,
    question: z.discriminatedUnion("kind", [
      z.strictObject({ kind: z.literal("template"), command: z.unknown() }),
      z.strictObject({
        kind: z.literal("form"),
        order: short.optional(),
        given: z.record(short, z.string()).optional(),
        selected: short.optional(),
      }),
      z.strictObject({ kind: z.literal("picture"), of: short, level: count.optional() }),
    ]),
  }),
]);

/** Whatever else changes, an app will always open with this much. */
const otherHello = z.object({ kind: z.literal("hello"), protocol: z.number().refine((it) => it !== PROTOCOL) });

function parsed(text: string): unknown {
  if (text.length > LIVE_LIMITS.seatMessageBytes)
    throw new InputError(`The limit is ${LIVE_LIMITS.seatMessageBytes / 1000} kB a message.`);
  checkJsonText(text);
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError("A message must be JSON.");
  }
}

/** Throws an InputError. */
export function readFromSeat(text: string): FromSeat | { kind: "other-protocol"; protocol: number } {
  const data = parsed(text);
  const other = tryRead(otherHello, data);
  return other.success ? { kind: "other-protocol", protocol: other.data.protocol } : (read(fromSeat, data) as FromSeat);
}
