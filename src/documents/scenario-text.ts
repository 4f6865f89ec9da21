/** A scenario's file, and the commands that are typed in a battle. */

import type { Add } from "../battle/gm-table.ts";
import type { Command } from "../battle/order.ts";
import { parseCommand } from "../battle/phrases.ts";
import { NotReady } from "../battle/rules.ts";
import { type Scenario, scenarioShape, shipEntryField, withSideNames } from "../battle/scenario.ts";
import { fields, flag, listOf, read, text } from "../core/fields.ts";
import { expectKind } from "../core/file-kinds.ts";
import { InputError, within } from "../core/input-error.ts";
import { LIMITS } from "../core/limits.ts";
import { upgraded, versionField } from "../core/migrations.ts";
import { choicesField } from "../core/rulings.ts";
import { showNumber } from "../core/wording.ts";
import { readCreature } from "../creature/creature.ts";
import { battleRulesOf } from "../registry/battles.ts";
import type { Conversion } from "../registry/conversion.ts";
import { systemOfFile } from "../registry/ships.ts";
import type { Ship } from "../registry/systems.ts";
import { weaponTally } from "../table/battle-size.ts";
import { additionOf } from "../table/commands.ts";
import { entryShip, type ShipSource } from "../table/entries.ts";
import { checkExtent } from "./extent.ts";
import { readYaml } from "./yaml.ts";

const TOO_MUCH = `A scenario's ships hold too much. The limit is ${showNumber(LIMITS.valuesPerDesign)} values in all.`;

/** Gives the text of a ship's or creature's file that a scenario names, and what to call that file in messages. */
export interface OpenShip {
  (path: string): { readonly text: string; readonly file: string };
  /** Hears of each ship of another system, which is converted to fight. */
  readonly onConverted?: (original: Ship, conversion: Conversion) => void;
}

/** The files of a scenario's ships may together hold no more than its own file could. */
function sourceOf(openShip: OpenShip | undefined): ShipSource {
  if (!openShip) return {};
  let values = 0;
  function open<Value>(path: string, readAs: (data: unknown) => Value): Value {
    const { text, file } = (openShip as OpenShip)(path);
    return readYaml(text, file, (data) => {
      values += checkExtent(data, LIMITS.valuesPerDesign);
      if (values > LIMITS.valuesPerDesign) throw new InputError(TOO_MUCH);
      return readAs(data);
    });
  }
  return { onConverted: openShip.onConverted, open, openCreature: (path) => open(path, readCreature) };
}

/** The scenario that plain data describes, in its clean form. Throws an InputError if it cannot be understood. */
export function readScenario(stored: unknown, openShip?: OpenShip, admit?: (ship: Ship) => void): Scenario {
  const data = upgraded(stored);
  const { id: system, rulebook } = systemOfFile(data);
  expectKind("scenario", data, 'This is not a scenario, which lists its ships under "battle".');
  const rules = battleRulesOf(system);
  const source = sourceOf(openShip);
  const field = fields({
    keelson: versionField(),
    system: text().transform(() => system),
    rulings: choicesField(rulebook.rulings).optional(),
    fillIns: flag().optional(),
    packs: listOf(rulebook.packField, 100).optional(),
    ...scenarioShape(source.openCreature),
    ...rules.scenarioShape,
    battle: listOf(shipEntryField(rules.entryShape), LIMITS.shipsPerBattle).refine(
      (entries) => entries.length > 0,
      "A battle needs at least one ship.",
    ),
  });
  const given = read(field, data);
  const battle = given.battle.map((entry, index) =>
    within(["battle", index, "ship"], () => {
      const ship = entryShip(given, entry.ship, source);
      admit?.(ship);
      return { ...entry, ship };
    }),
  );
  return withSideNames({ ...given, battle } as unknown as Scenario, data);
}

export function parseScenario(text: string, file?: string, openShip?: OpenShip): Scenario {
  return readYaml(text, file, (data) => {
    const scenario = readScenario(data, openShip, weaponTally());
    try {
      // What only setting up can find, such as an id used twice, is found here, where it can be given a line.
      battleRulesOf(scenario.system).prepare(scenario);
    } catch (error) {
      if (!(error instanceof NotReady)) throw error;
    }
    return scenario;
  });
}

/** The command that brings in a ship or a character, written as it would be in the scenario. */
export function readAddition(scenario: Scenario, data: unknown, openShip?: OpenShip): Add {
  return additionOf(scenario, data, sourceOf(openShip));
}

/** One command, or several with semicolons between them. */
export function parseCommands(scenario: Scenario, typed: string, openShip?: OpenShip): Command[] {
  const [, entry] = /^\s*gm\s+add\b(.*)$/is.exec(typed) ?? [];
  if (entry !== undefined) {
    if (!entry.trim().startsWith("{"))
      throw new InputError('Write "gm add {…}", with the fields of an entry in a scenario.');
    return [readYaml(entry, undefined, (data) => readAddition(scenario, data, openShip))];
  }
  const texts = typed.split(";").filter((part) => part.trim());
  const { orders } = battleRulesOf(scenario.system);
  return (texts.length > 0 ? texts : [""]).map((part) => parseCommand(orders, part));
}
