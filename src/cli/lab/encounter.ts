/** What `keelson encounter` does. */

import { availableParallelism } from "node:os";
import { fitEncounter } from "../../analysis/encounter/encounter.ts";
import { foesInWords, oddsInWords } from "../../analysis/encounter/encounter-words.ts";
import type { Scenario } from "../../battle/scenario.ts";
import type { Meeting } from "../../campaign/encounter.ts";
import { randomSeed } from "../../core/dice.ts";
import { formatOf, writeData } from "../../documents/data-text.ts";
import { scenarioData } from "../../documents/scenario-data.ts";
import type { Foe } from "../../upkeep/foe-ids.ts";
import { loadScenario } from "../battle/scenario-files.ts";
import { loadCreature } from "../creatures/creature-files.ts";
import { checkFree, createFile } from "../files.ts";
import { exampleShips } from "../ships/examples.ts";
import { columns, print, printJson, warn, wrapped } from "../terminal.ts";
import { loadShipOrExample, tellConversions, whenReady } from "./lab-ships.ts";
import { withWorkers } from "./workers.ts";

/** The batches are small, so more threads would only wait. */
const USUAL_MOST_WORKERS = 4;

export interface EncounterOptions {
  readonly win: number;
  readonly foe?: Foe;
  readonly fleet?: readonly string[];
  readonly creature?: string;
  readonly seed?: number;
  readonly workers?: number;
  readonly output: string;
  readonly force?: boolean;
  readonly json?: boolean;
}

export function writeEncounter(
  party: Scenario,
  options: EncounterOptions,
  { goods, tables }: Partial<Pick<Meeting, "goods" | "tables">> = {},
): Promise<void> {
  const { win, foe = "pirates", seed = randomSeed(), output, force, json } = options;
  const { workers = Math.min(availableParallelism(), USUAL_MOST_WORKERS) } = options;
  checkFree(output, force);
  const fleet = (options.fleet ?? exampleShips(party.system).map(({ file }) => file)).map(loadShipOrExample);
  tellConversions(fleet, party.system);
  const creature = options.creature === undefined ? undefined : loadCreature(options.creature);
  const wanted = { winRate: win / 100, foe, fleet, creature, goods, seed };
  return whenReady(async () => {
    const encounter = await withWorkers(workers, 0, (pool) => fitEncounter(party, { ...wanted, ...pool }));
    const { scenario, winRate, runs, shortfall } = encounter;
    await createFile(output, writeData(scenarioData(scenario), formatOf(output)), force);
    if (shortfall) warn(shortfall);
    const foes = foesInWords(scenario, tables).map(({ ship: _ship, ...words }) => words);
    if (json) printJson({ name: scenario.name, foes, winRate, runs, seed, shortfall: shortfall ?? null });
    else
      print([
        ...wrapped(scenario.notes ?? ""),
        ...columns(foes.map(({ name, about }) => [name, about])),
        `${oddsInWords(encounter)} Wrote it to ${output}, from seed ${seed}.`,
      ]);
  });
}

export function encounterFor(file: string, options: EncounterOptions): Promise<void> {
  return writeEncounter(loadScenario(file), options);
}
