/** Scenario and battle files, the same as the command line's. */
import { InputError } from "../../../core/input-error.ts";
import { parseBattle, writeBattle } from "../../../documents/battle-text.ts";
import { fileNameFor } from "../../../documents/file-name.ts";
import { scenarioData } from "../../../documents/scenario-data.ts";
import { type OpenShip, parseScenario } from "../../../documents/scenario-text.ts";
import { writeData } from "../../../documents/ship-text.ts";
import { systemOfFile } from "../../../registry/ships.ts";
import type { Table } from "../../../table/table.ts";
import type { FileReader, Opened } from "../../extensions.ts";
import { download } from "../../kit/download.ts";
import { SHIP } from "../../ships/stored.ts";
import { database } from "../../storage/database.ts";
import { battleHref, storeBattle } from "./battles.ts";
import { type Draft, exampleAt, scenarioHref, storeScenario } from "./scenarios.ts";

type OpenedFile = Parameters<FileReader>[0];

/** A page cannot follow a path, so it stands for the ship in the fleet that is kept in, or came from, a file of that name. */
export async function shipsByPath(system: string): Promise<OpenShip> {
  const fleet = await database.records.where({ kind: SHIP }).reverse().sortBy("updated");
  const filings = await database.filings.toArray();
  return (path) => {
    const file = path.replace(/^.*[\\/]/, "");
    const filed = filings.filter(({ name }) => name === file).map(({ record }) => record);
    const own =
      fleet.find(({ id, binned }) => !binned && filed.includes(id)) ??
      fleet.find(({ binned, source }) => !binned && source?.name === file);
    const ship = own?.document ?? exampleAt(path, system);
    if (ship) return { text: JSON.stringify(ship), file };
    throw new InputError(`Open "${file}" first, so that the ship is in your fleet, and then this scenario.`);
  };
}

export async function openScenarioFile({ name, text, data }: OpenedFile): Promise<Opened> {
  const scenario = parseScenario(text, name, await shipsByPath(systemOfFile(data).id));
  return { name: scenario.name, href: scenarioHref(await storeScenario(scenario, { name, text })) };
}

export async function openBattleFile({ name, text }: OpenedFile): Promise<Opened> {
  const table = parseBattle(text, name);
  return { name: table.record.scenario.name, href: battleHref(await storeBattle(table)) };
}

export function saveScenarioFile(draft: Draft): void {
  download(fileNameFor(draft.name, "yaml"), writeData(scenarioData(draft), "yaml"));
}

export function saveBattleFile({ record }: Table): void {
  download(fileNameFor(record.scenario.name, "json"), writeBattle(record));
}
