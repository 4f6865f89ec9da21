/** A whole ship, scenario or pack in a link or a code. */
import * as z from "zod";
import { fields, oneOf, peek, read } from "../core/fields.ts";
import { FORMAT_VERSION, upgraded } from "../core/migrations.ts";
import { readShip } from "../registry/ships.ts";
import type { Ship } from "../registry/systems.ts";
import type { Scenario } from "../systems/scenario.ts";
import { versionField } from "../systems/ship-file.ts";
import { readJson } from "./json.ts";
import { fromCode, toCode } from "./link-code.ts";
import { packData, readPack, type SystemPack } from "./pack-text.ts";
import { readScenario } from "./scenario-text.ts";
import { shipData } from "./ship-text.ts";

export type Shared =
  | { readonly kind: "ship"; readonly ship: Ship }
  | { readonly kind: "scenario"; readonly scenario: Scenario }
  | { readonly kind: "pack"; readonly pack: SystemPack };

export function nameOfShared(shared: Shared): string {
  if (shared.kind === "ship") return shared.ship.name;
  return shared.kind === "pack" ? shared.pack.pack.name : shared.scenario.name;
}

/** The plain data of its file. */
export function sharedData(shared: Shared): Record<string, unknown> {
  if (shared.kind === "ship") return shipData(shared.ship);
  if (shared.kind === "pack") return packData(shared.pack);
  const battle = shared.scenario.battle.map((entry) => ({ ...entry, ship: shipData(entry.ship as Ship) }));
  return { ...shared.scenario, battle };
}

/** Whether a ship, a scenario or any ship in it has notes, which is where a GM keeps secrets. */
export function hasNotes(shared: Shared): boolean {
  if (shared.kind === "pack") return false;
  const noted =
    shared.kind === "ship" ? [shared.ship] : [shared.scenario, ...shared.scenario.battle.map(({ ship }) => ship)];
  return noted.some(({ notes }) => notes);
}

export function withoutNotes(shared: Shared): Shared {
  if (shared.kind === "pack") return shared;
  if (shared.kind === "ship") return { ...shared, ship: { ...shared.ship, notes: undefined } };
  const battle = shared.scenario.battle.map((entry) => ({ ...entry, ship: { ...entry.ship, notes: undefined } }));
  return { ...shared, scenario: { ...shared.scenario, notes: undefined, battle } };
}

export function writeCode(shared: Shared): string {
  return toCode(JSON.stringify({ keelson: FORMAT_VERSION, kind: shared.kind, document: sharedData(shared) }));
}

/** What a link to any host, or a code, carries. Throws an InputError that says what is wrong with it. */
export function readLink(pasted: string): Shared {
  const data = upgraded("link", readJson(fromCode(pasted)));
  // A newer version may carry a new kind, so the version is judged first.
  read(versionField(), peek(data, "keelson"));
  const kinds = oneOf("kind of link", ["ship", "scenario", "pack"]);
  const { kind, document } = read(fields({ keelson: versionField(), kind: kinds, document: z.unknown() }), data);
  if (kind === "ship") return { kind, ship: readShip(document) };
  return kind === "pack" ? { kind, pack: readPack(document) } : { kind, scenario: readScenario(document) };
}
