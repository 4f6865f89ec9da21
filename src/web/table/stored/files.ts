/** Scenario and battle files, the same as the command line's. */
import { InputError } from "../../../core/input-error.ts";
import { writeBattle } from "../../../documents/battle-text.ts";
import { writeData } from "../../../documents/data-text.ts";
import { fileNameFor } from "../../../documents/file-name.ts";
import type { ShipFinder } from "../../../documents/folder/sides.ts";
import { scenarioData } from "../../../documents/scenario-data.ts";
import type { OpenShip } from "../../../documents/scenario-text.ts";
import type { Table } from "../../../table/table.ts";
import { CREATURE } from "../../creatures/stored.ts";
import { saveDocument } from "../../pictures/save-document.ts";
import { SHIP } from "../../ships/stored.ts";
import { database } from "../../storage/database.ts";
import type { Draft } from "../set-up/draft.ts";
import { exampleAt } from "./scenarios.ts";

/**
 * A page cannot follow a path, so it stands for the ship or creature in the fleet that is kept in, or came from, a file of that name.
 * Those of `folder` come before those of any other.
 */
export async function shipFinder(folder?: string): Promise<ShipFinder> {
  const kept = await database.records.where("kind").anyOf(SHIP, CREATURE).sortBy("updated");
  const fleet = new Map(kept.filter(({ binned }) => !binned).map((record) => [record.id, record]));
  const homes = (await database.homes.toArray()).filter(({ record }) => fleet.has(record));
  const byFile = new Map([
    ...[...fleet.values()].map(({ id, source }) => [source?.name, id] as const),
    ...[...homes, ...homes.filter((home) => home.folder === folder)].map(({ name, record }) => [name, record] as const),
  ]);
  return (system) => (path) => {
    const file = path.replace(/^.*[\\/]/, "");
    const ship = fleet.get(byFile.get(file) ?? "")?.document ?? exampleAt(path, system);
    if (ship) return { text: JSON.stringify(ship), file };
    throw new InputError(`Open "${file}" first, so that it is in your fleet, and then this scenario.`);
  };
}

export async function shipsByPath(system: string): Promise<OpenShip> {
  return (await shipFinder())(system);
}

export function saveScenarioFile(draft: Draft): Promise<void> {
  return saveDocument(fileNameFor(draft.name, "yaml"), writeData(scenarioData(draft), "yaml"));
}

export function saveBattleFile({ record }: Table): Promise<void> {
  return saveDocument(fileNameFor(record.scenario.name, "json"), writeBattle(record));
}
