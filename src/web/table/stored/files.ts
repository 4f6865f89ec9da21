/** Scenario and battle files, the same as the command line's. */
import { InputError } from "../../../core/input-error.ts";
import { parseBattle, writeBattle } from "../../../documents/battle-text.ts";
import { fileNameFor } from "../../../documents/file-name.ts";
import { type OpenShip, parseScenario } from "../../../documents/scenario-text.ts";
import { shipData, writeData } from "../../../documents/ship-text.ts";
import { systemOfFile } from "../../../registry/ships.ts";
import type { Table } from "../../../table/table.ts";
import type { FileReader, Opened } from "../../extensions.ts";
import { download } from "../../kit/download.ts";
import { SHIP } from "../../ships/stored.ts";
import { database } from "../../storage/database.ts";
import { battleHref, storeBattle } from "./battles.ts";
import { type Draft, exampleAt, scenarioHref, sidesInUse, storeScenario } from "./scenarios.ts";

type OpenedFile = Parameters<FileReader>[0];

/** A page cannot follow a path, so it stands for the ship in the fleet that came from a file of that name. */
export async function shipsByPath(system: string): Promise<OpenShip> {
  const fleet = await database.records.where({ kind: SHIP }).reverse().sortBy("updated");
  return (path) => {
    const file = path.replace(/^.*[\\/]/, "");
    const ship =
      fleet.find(({ binned, source }) => !binned && source?.name === file)?.document ?? exampleAt(path, system);
    if (ship) return { text: JSON.stringify(ship), file };
    throw new InputError(`Open "${file}" first, so that the ship is in your fleet, and then this scenario.`);
  };
}

export async function openScenarioFile({ name, text, data }: OpenedFile): Promise<Opened> {
  const scenario = parseScenario(text, name, await shipsByPath(systemOfFile(data).id));
  return { name: scenario.name, href: scenarioHref(await storeScenario(scenario)) };
}

export async function openBattleFile({ name, text }: OpenedFile): Promise<Opened> {
  const table = parseBattle(text, name);
  return { name: table.record.scenario.name, href: battleHref(await storeBattle(table)) };
}

export function saveScenarioFile(draft: Draft): void {
  const used = sidesInUse(draft);
  const sides = draft.sides?.filter(({ id }) => used.includes(id));
  const battle = draft.battle.map((entry) => ({ ...entry, ship: shipData(entry.ship) }));
  download(fileNameFor(draft.name, "yaml"), writeData({ ...draft, sides, battle }, "yaml"));
}

export function saveBattleFile({ record }: Table): void {
  download(fileNameFor(record.scenario.name, "json"), writeBattle(record));
}
