/** A brief's file: a ship's, with `optimize`. */
import * as z from "zod";
import { type Brief, WIN_RATE } from "../analysis/optimiser/brief.ts";
import { amount, type Field, fields, isRecord, keyed, listOf, newId, oneOf, peek, read } from "../core/fields.ts";
import { spelled, spellingKey, unknownWord } from "../core/ids.ts";
import { InputError, within } from "../core/input-error.ts";
import { FORMAT_VERSION } from "../core/migrations.ts";
import { designSpaceOf } from "../registry/design-spaces.ts";
import { readShip, systemOfFile } from "../registry/ships.ts";
import type { Ship } from "../registry/systems.ts";
import { entriesOf } from "../ship/design-space.ts";
import { tonsField } from "../ship/ship-file.ts";
import type { ShipSystem } from "../ship/system.ts";
import type { OpenShip } from "./scenario-text.ts";
import { parseShip } from "./ship-text.ts";
import { readYaml } from "./yaml.ts";

function refuse(message: string, ...path: readonly (string | number)[]): never {
  throw new InputError([{ message, path: ["optimize", ...path] }]);
}

function wishField({ id, stats }: ShipSystem<Ship>): Field<Record<string, unknown>> {
  const ids = Object.keys(stats);
  const labels = Object.entries(stats).map(([stat, { label }]) => [label, stat] as const);
  const limit = (stat: string): Field<unknown> => {
    const { ladder, label = stat } = stats[stat] ?? {};
    const end = ladder ? oneOf(label.toLowerCase(), ladder) : amount({ min: -1e12 });
    return fields({ min: end.optional(), max: end.optional() });
  };
  const tons = tonsField().optional();
  return fields({
    maximize: oneOf("stat", [...ids, WIN_RATE], labels).optional(),
    minimize: oneOf("stat", ids, labels).optional(),
    free: listOf(oneOf("free field", designSpaceOf(id).fields), 20),
    locked: listOf(newId(), 100).default([]),
    limits: keyed("stat", ids, limit).default({}),
    tons: fields({ min: tons, max: tons, step: tons }).optional(),
    rival: z
      .custom(
        (input) => typeof input === "string" || isRecord(input),
        "Give the path of a ship's file, or write the ship in place.",
      )
      .optional(),
  });
}

function readRival(given: unknown, system: string, openShip: OpenShip | undefined): Ship {
  if (isRecord(given))
    return readShip({ keelson: FORMAT_VERSION, ...(peek(given, "system") === undefined && { system }), ...given });
  if (!openShip) throw new InputError("Here the ship must be written in place, not named by its file.");
  const { text, file } = openShip(String(given).trim());
  return parseShip(text, file);
}

/** The brief that plain data describes. A field that is free may be left out. */
export function readBrief(data: unknown, openShip?: OpenShip): Brief {
  const system = systemOfFile(data);
  const asked = peek(data, "optimize");
  if (asked === undefined)
    throw new InputError('This is not a brief, which is a ship with "optimize": {maximize: …, free: […]}.');
  const wish = read(wishField(system), asked, ["optimize"]) as Pick<Brief, "free" | "locked" | "limits" | "tons"> & {
    maximize?: string;
    minimize?: string;
    rival?: unknown;
  };
  const { maximize, minimize, free, limits, tons } = wish;
  const goal = maximize ?? minimize;
  if (goal === undefined || (maximize && minimize)) refuse('Give one stat, to "maximize" or to "minimize".');
  if ((goal === WIN_RATE) !== (wish.rival !== undefined)) refuse(`A "rival" and "maximize: ${WIN_RATE}" go together.`);
  if (tons && !free.includes("tons"))
    refuse('This is the range for free tonnage, but "tons" is not under "free".', "tons");
  const own = Object.entries(data as object).filter(([name]) => spellingKey(name) !== "optimize");
  const standIns = ["material", "tons"].filter((name) => free.includes(name) && peek(data, name) === undefined);
  const ship = readShip(Object.fromEntries([...own, ...standIns.map((name) => [name, system.starter[name]])]));
  const listed = [...entriesOf(ship, "modifications"), ...entriesOf(ship, "weapons")].map(({ id }) => id);
  const locked = wish.locked.map(
    (id, index) => spelled(id, listed) ?? refuse(unknownWord("part of this ship", id, listed), "locked", index),
  );
  const rival =
    wish.rival === undefined
      ? undefined
      : within(["optimize", "rival"], () => readRival(wish.rival, system.id, openShip));
  return { ship, goal, direction: maximize ? "maximize" : "minimize", free, locked, limits, tons, rival };
}

export function parseBrief(text: string, file?: string, openShip?: OpenShip): Brief {
  return readYaml(text, file, (data) => readBrief(data, openShip));
}
