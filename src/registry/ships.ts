import type { Catalog } from "../core/catalog.ts";
import { type Field, flag, isRecord, listOf, oneOf, peek, read } from "../core/fields.ts";
import { expectKind } from "../core/file-kinds.ts";
import { bySeverity } from "../core/findings.ts";
import { InputError } from "../core/input-error.ts";
import { FORMAT_VERSION, upgraded, versionField } from "../core/migrations.ts";
import { clashesOf } from "../core/pack-changes.ts";
import { settle } from "../core/rulings.ts";
import type { Sheet } from "../core/sheet.ts";
import { planMisfits } from "../plan/fit.ts";
import type { Plan } from "../plan/plan.ts";
import type { Profile } from "../ship/profile.ts";
import type { ShipSystem } from "../ship/system.ts";
import { companyFindings, companyTables } from "./company.ts";
import { type Ship, SYSTEM_IDS, systemOf } from "./systems.ts";

const version = versionField();
const systemId = oneOf("system", SYSTEM_IDS);
const optionalFlag = flag().optional();
const schemas = new WeakMap<Catalog, Field<Ship>>();

/** The system that a file of any kind is for. Its version is checked first, since a newer one may name a new system. */
export function systemOfFile(data: unknown): ShipSystem<Ship> {
  if (!isRecord(data))
    throw new InputError(`This is not a Keelson file, which starts with "keelson: ${FORMAT_VERSION}".`);
  read(version, peek(upgraded(data), "keelson"), ["keelson"]);
  return systemOf(read(systemId, peek(data, "system"), ["system"]));
}

/** A ship's packs decide which ids the rest of its file may use, so they are read first. */
function schemaFor(system: ShipSystem<Ship>, data: unknown): Field<Ship> {
  const packs = peek(data, "packs");
  const catalog = system.rulebook.catalog({
    fillIns: read(optionalFlag, peek(data, "fillIns"), ["fillIns"]),
    packs: packs === undefined ? undefined : read(listOf(system.rulebook.packField, 100), packs, ["packs"]),
  });
  const schema = schemas.get(catalog) ?? system.shipField(catalog);
  schemas.set(catalog, schema);
  return schema;
}

/** The ship that plain data describes, in its clean form. Throws an InputError if it cannot be understood. */
export function readShip(given: unknown): Ship {
  const data = upgraded(given);
  expectKind("ship", data);
  const system = systemOfFile(data);
  const ship = read(schemaFor(system, data), data);
  const ofPacks = (ship.packs ?? []).map(({ rulings }) => rulings);
  return { ...ship, rulings: settle(system.rulebook.rulings, ...ofPacks, ship.rulings) };
}

/** A small, legal ship to start from. */
export function newShip(system: string, name: string): Ship {
  return readShip({ keelson: FORMAT_VERSION, system, name, ...systemOf(system).starter });
}

/** Every number that the rules give a ship, with its steps, and all that is wrong with it. */
export function evaluateShip(ship: Ship): Sheet {
  const system = systemOf(ship.system);
  const sheet = system.evaluate(ship);
  if (!ship.plan && !ship.packs && !ship.company) return sheet;
  const misfits = ship.plan ? planMisfits(ship.plan, profileOf(ship)) : [];
  const all = [...sheet.findings, ...misfits, ...clashesOf(system.rulebook, ship.packs), ...companyFindings(ship)];
  const findings = bySeverity(all);
  const tables = [...sheet.tables, ...companyTables(ship)];
  return { ...sheet, legal: findings[0]?.severity !== "error", findings, tables };
}

export function profileOf(ship: Ship): Profile {
  return systemOf(ship.system).profile(ship);
}

/** Whether her deck plan is her design, and not a picture of it. */
export function isDrawn({ system }: { readonly system: string }): boolean {
  return systemOf(system).drawn !== null;
}

/** The plan that her file holds, if it holds one. */
export function ownPlanOf(ship: Ship): Plan | undefined {
  return systemOf(ship.system).drawn?.planOf(ship) ?? ship.plan;
}
