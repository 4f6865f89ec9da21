/** Lays a pack on a ship or a scenario, takes it off again, and says what that changes. */

import type { Scenario, ShipEntry } from "../battle/scenario.ts";
import { showFigure } from "../core/figure.ts";
import { InputError, type Path } from "../core/input-error.ts";
import { type Difference, differencesOf } from "../core/pack-changes.ts";
import type { Pack } from "../core/packs.ts";
import type { Choices } from "../core/rulings.ts";
import { same } from "../core/same.ts";
import type { Sheet } from "../core/sheet.ts";
import { valueAt } from "../journal/edits.ts";
import { readShip } from "./ships.ts";
import type { Ship } from "./systems.ts";
import { systemOf } from "./systems.ts";

/** A ship or a scenario. */
interface Carrier {
  readonly packs?: readonly Pack[];
}

type Battle = Scenario<ShipEntry<Ship>>;

export function packNamed({ packs }: Carrier, name: string): Pack | undefined {
  return packs?.findLast((pack) => pack.name === name);
}

/** Whether it carries another version of this pack. */
export function isOutOfStep({ packs = [] }: Carrier, pack: Pack): boolean {
  return packs.some((own) => own.name === pack.name && !same(own, pack));
}

/** `pack` takes the place of the one called `name`, or goes last if there is none. Without it, that one goes. */
export function relaid(carrier: Carrier, name: string, pack?: Pack): Pack[] | undefined {
  const packs = carrier.packs ?? [];
  const old = packNamed(carrier, name);
  const others = packs.filter((own) => own.name !== name || (pack && own === old));
  const laid = pack && !old ? [...others, pack] : others.map((own) => (own === old ? (pack as Pack) : own));
  return laid.length > 0 ? laid : undefined;
}

function rulingsOf(packs: readonly Pack[] = []): Choices {
  return Object.assign({}, ...packs.map(({ rulings }) => rulings));
}

/**
 * A saved ship records every ruling, and hers beat a pack's. So she forgets those on which her packs now say something
 * new, and those that she had only from a pack that has dropped them. Reading her settles them afresh.
 */
function rulingsKept(ship: Ship, packs: readonly Pack[] | undefined): Choices {
  const was = rulingsOf(ship.packs);
  const now = rulingsOf(packs);
  return Object.fromEntries(
    Object.entries(ship.rulings).filter(
      ([id, choice]) => was[id] === now[id] || (now[id] === undefined && choice !== was[id]),
    ),
  );
}

/** The part, from one of her packs, whose id stands at `path` in `data`: `weapon "gun"`. */
function ownPartAt(ship: Ship, data: unknown, path: Path): string | undefined {
  const ids = [valueAt(data, path)].flat();
  const { rulebook } = systemOf(ship.system);
  for (const { kind, all } of Object.values(rulebook.catalog(ship))) {
    const part = all.find(({ id, origins }) => ids.includes(id) && origins.id?.source === "pack");
    if (part) return `${kind} "${part.id}"`;
  }
  return undefined;
}

/** The ship with `pack` for the one called `name`, or without that one. Refuses to take away a part that she uses. */
export function shipWithPack(ship: Ship, name: string, pack?: Pack): Ship {
  const packs = relaid(ship, name, pack);
  const data = { ...ship, rulings: rulingsKept(ship, packs), packs };
  try {
    return readShip(data);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { message = "", path = [] } = error.problems[0] ?? {};
    const part = ownPartAt(ship, data, path);
    throw new InputError(
      part ? `${ship.name} uses the ${part}, which she would lose. Take it off her first.` : `${ship.name}: ${message}`,
    );
  }
}

/** Its ships' own copies follow, but a ship that is built with a pack's parts keeps a pack that the battle drops. */
export function scenarioWithPack(scenario: Battle, name: string, pack?: Pack): Battle {
  const follow = (ship: Ship): Ship => {
    try {
      return packNamed(ship, name) ? shipWithPack(ship, name, pack) : ship;
    } catch (error) {
      if (pack || !(error instanceof InputError)) throw error;
      return ship;
    }
  };
  const battle = scenario.battle.map((entry) => ({ ...entry, ship: follow(entry.ship) }));
  return { ...scenario, packs: relaid(scenario, name, pack), battle };
}

function statsOf({ stats }: Sheet): Map<string, string> {
  return new Map(Object.values(stats).map((stat) => [stat.label, showFigure(stat)]));
}

function partsOf({ tables, traits }: Sheet): Map<string, string> {
  const cells = tables.flatMap(({ columns, rows }) =>
    rows.flatMap((row) => {
      const [name, ...shown] = row.map((cell) => (typeof cell === "string" ? cell : showFigure(cell)));
      return shown.map((cell, index) => [`${name}, ${columns[index + 1]?.toLowerCase()}`, cell] as const);
    }),
  );
  return new Map([...cells, ...traits.map(({ name, text }) => [name, text] as const)]);
}

export function statDifferences(before: Sheet, after: Sheet): Difference[] {
  return differencesOf(statsOf(before), statsOf(after));
}

/** What differs in a ship's weapons, other lists and traits. */
export function partDifferences(before: Sheet, after: Sheet): Difference[] {
  return differencesOf(partsOf(before), partsOf(after));
}
