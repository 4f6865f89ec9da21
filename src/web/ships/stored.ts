import { same } from "../../core/same.ts";
import { shipContents } from "../../documents/kinds/ship-contents.ts";
import { withGunnersFollowing } from "../../registry/company.ts";
import { evaluateShip, readShip } from "../../registry/ships.ts";
import type { Ship } from "../../registry/systems.ts";
import { addStored, type Loaded, loadStored, type Subject, saveStored } from "../storage/subject.ts";
import { EXAMPLES } from "./examples.ts";

export const SHIP = "ship";

export const SHIPS: Subject<Ship> = {
  kind: SHIP,
  shelf: ["fleet"],
  read: readShip,
  readEdited({ overrides = {}, ...rest }, before): Ship {
    const ship = readShip(Object.keys(overrides).length > 0 ? { ...rest, overrides } : rest);
    const hasSameCompany = ship.system === before.system && same(ship.company, before.company);
    return hasSameCompany ? withGunnersFollowing(before, ship) : ship;
  },
  evaluate: evaluateShip,
  contents: shipContents,
  builtIn: (id) => EXAMPLES.find((example) => example.id === id)?.document,
};

interface LoadedShip extends Omit<Loaded<Ship>, "value"> {
  readonly ship: Ship;
}

/** Adds a ship to the fleet, and gives its id. */
export function addShip(ship: Ship): Promise<string> {
  return addStored(SHIPS, ship);
}

/** Saves a ship that is still at `revision`, and gives her new one. Throws Conflict otherwise. */
export function saveShip(id: string, revision: number, ship: Ship): Promise<number> {
  return saveStored(SHIPS, { id, revision, value: ship });
}

/** A ship of the fleet or an example. Throws an InputError if it is gone or damaged. */
export async function loadShip(id: string): Promise<LoadedShip> {
  const { value: ship, ...loaded } = await loadStored(SHIPS, id);
  return { ...loaded, ship };
}
