/** A creature inside another file: one of the bestiary by its id, or one written in place. */
import * as z from "zod";
import { type Field, isRecord, oneOf, peek, tryRead } from "../core/fields.ts";
import { FORMAT_VERSION, upgraded } from "../core/migrations.ts";
import { BESTIARY_IDS, bestiaryIdFor, fromBestiary } from "./bestiary.ts";
import { CREATURE_FIELD, type Creature } from "./creature.ts";

export type CreatureRef = string | Creature;

/** One written in place needs neither the version line nor its kind. */
function asAFile(data: unknown): unknown {
  const head = {
    ...(peek(data, "keelson") === undefined && { keelson: FORMAT_VERSION }),
    ...(peek(data, "kind") === undefined && { kind: "creature" }),
  };
  return upgraded({ ...head, ...(data as object) });
}

export function creatureRefField(): Field<CreatureRef> {
  const known = oneOf("creature", BESTIARY_IDS);
  return z.unknown().transform((input, context): CreatureRef => {
    const result = isRecord(input) ? tryRead(CREATURE_FIELD, asAFile(input)) : tryRead(known, input);
    for (const { message, path } of result.error?.issues ?? []) context.addIssue({ code: "custom", message, path });
    return result.data ?? z.NEVER;
  });
}

/** By its id, if it is one of the bestiary's and unhurt. */
export function refTo(creature: Creature): CreatureRef {
  return bestiaryIdFor(creature) ?? creature;
}

export function creatureOf(ref: CreatureRef): Creature {
  return typeof ref === "string" ? fromBestiary(ref) : ref;
}
