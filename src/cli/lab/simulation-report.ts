/** What `keelson simulate` does. */

import { availableParallelism } from "node:os";
import { balance, shortfallOf } from "../../analysis/balance.ts";
import { duel } from "../../analysis/even-fight.ts";
import { replayRun } from "../../analysis/fight.ts";
import { remarksOn } from "../../analysis/remarks.ts";
import { compare, type Simulation, simulate } from "../../analysis/simulation.ts";
import type { Rate } from "../../analysis/summary.ts";
import { DRAWS, type Draw } from "../../battle/captain/referee.ts";
import type { Scenario } from "../../battle/scenario.ts";
import { randomSeed } from "../../core/dice.ts";
import { read } from "../../core/fields.ts";
import { InputError } from "../../core/input-error.ts";
import { choicesField } from "../../core/rulings.ts";
import { counted, showChance, showNumber, showTenths } from "../../core/wording.ts";
import { formatOf, writeData } from "../../documents/data-text.ts";
import { scenarioData } from "../../documents/scenario-data.ts";
import { readScenario } from "../../documents/scenario-text.ts";
import { systemOf } from "../../registry/systems.ts";
import { battleText } from "../battle/battle-files.ts";
import { loadScenario } from "../battle/scenario-files.ts";
import { loadCreature } from "../creatures/creature-files.ts";
import { checkFree, createFile } from "../files.ts";
import { exampleShips } from "../ships/examples.ts";
import { columns, heading, paint, print, printJson, table, warn, wrapped } from "../terminal.ts";
import { bars, histogram } from "./bars.ts";
import { loadShipOrExample, tellConversions, whenReady } from "./lab-ships.ts";
import { withWorkers } from "./workers.ts";

interface Options {
  readonly runs: number;
  readonly seed: number;
  readonly workers: number;
  readonly compare?: string;
  readonly compareRuling?: Record<string, string>;
  readonly replay?: number;
  readonly balance?: number;
  readonly rounds?: number;
  readonly fleet?: string[];
  readonly creatures?: string[];
  readonly alongside?: boolean;
  readonly output?: string;
  readonly force?: boolean;
  readonly json?: boolean;
}

/** Fewer runs than this are over before another thread has started. */
const RUNS_A_WORKER = 2_000;

function started(scenario: Scenario, { alongside }: Options): Scenario {
  return alongside ? { ...scenario, alongside } : scenario;
}

function showRate({ rate, low, high }: Rate): string {
  return `${showChance(rate)} (${showChance(low)} to ${showChance(high)})`;
}

function outcomeLines({ runs, winRates, escapes, drawCauses }: Simulation): string[] {
  return columns([
    ...Object.entries(winRates).map(([side, rate]) => [`${side} wins`, showRate(rate)]),
    ...Object.entries(escapes)
      .filter(([, count]) => count > 0)
      .map(([side, count]) => [`${side} gets clear`, `${showChance(count / runs)}, and leaves the field`]),
    ...Object.entries(drawCauses).map(([cause, count]) => [
      "Draw",
      `${showChance(count / runs)}: ${DRAWS[cause as Draw]}`,
    ]),
  ]);
}

function peopleLines(result: Simulation): string[] {
  const fates = Object.values(result.characters).filter(({ fell }) => fell > 0);
  const rows = fates.map(({ name, fell, died }) => [name, `falls ${showChance(fell)}`, `dies ${showChance(died)}`]);
  const lines = [
    ...remarksOn(result).flatMap((remark) => wrapped(remark).map((text) => `  ${text}`)),
    ...columns(rows),
  ];
  return lines.length > 0 ? [...heading("People"), ...lines] : [];
}

function footer({ runs, seed, seconds }: Simulation): string {
  return paint(
    "dim",
    `${counted(runs, "run")} from seed ${seed}, in ${showTenths(seconds)} s. Ranges hold 19 times in 20.`,
  );
}

function simulationLines(name: string, result: Simulation): string[] {
  const { runs, lengths, party, hitPointsLeft, meanRounds } = result;
  const left = (hitPointsLeft[party] ?? []).map(
    (count, tenths) => [tenths ? `up to ${tenths}0%` : "none", count / runs] as const,
  );
  return [
    paint("bold", name),
    result.verdict,
    ...heading("Outcome"),
    ...outcomeLines(result),
    ...peopleLines(result),
    ...heading(`Rounds: ${showTenths(meanRounds)} on average`),
    ...histogram(
      0,
      lengths.map((count) => count / runs),
    ),
    ...heading(`Hit points that ${party} has left`),
    ...bars(left),
    "",
    footer(result),
  ];
}

async function reportSimulation(scenario: Scenario, { runs, seed, workers, json }: Options): Promise<void> {
  const result = await withWorkers(workers, runs, (pool) => simulate(scenario, { runs, seed, ...pool }));
  if (json) printJson(result);
  else print(simulationLines(scenario.name, result));
}

async function reportComparison(scenario: Scenario, options: Options): Promise<void> {
  const { runs, seed, workers, json } = options;
  const base = options.compare === undefined ? scenario : started(loadScenario(options.compare), options);
  const tried = read(choicesField(systemOf(base.system).rulebook.rulings), options.compareRuling ?? {}, [
    "--compare-ruling",
  ]);
  const other = readScenario({ ...base, rulings: { ...base.rulings, ...tried } });
  const result = await withWorkers(workers, runs, (pool) => compare(scenario, other, { runs, seed, ...pool }));
  const { first, second, difference } = result;
  const points = (share: number): string => `${share > 0 ? "+" : ""}${showTenths(100 * share)}`;
  const clear = difference.low > 0 || difference.high < 0;
  const change = `${points(difference.rate)} points (${points(difference.low)} to ${points(difference.high)})`;
  if (json) printJson(result);
  else
    print([
      ...[first, second].flatMap((it, index) => [
        ...heading(index === 0 ? `First: ${scenario.name}` : `Second: ${other.name}`),
        `  ${it.verdict}`,
        ...outcomeLines(it),
      ]),
      "",
      `The second changes the win rate of ${first.party} by ${change}${clear ? "" : ", which could be luck"}.`,
      footer(first),
    ]);
}

async function reportReplay(scenario: Scenario, { replay = 1, seed, output, force, json }: Options): Promise<void> {
  if (output === undefined) throw new InputError("--replay needs -o, to say where to keep the battle.");
  const { table: played, draw } = replayRun(scenario, seed, replay - 1);
  await createFile(output, battleText(played, output), force);
  const { winner, round } = played.state;
  const ending = draw ? `is a draw: ${DRAWS[draw]}` : `is won by ${winner} in round ${round}`;
  if (json) printJson({ run: replay, seed, winner, round, draw: draw ?? null });
  else print(`Run ${showNumber(replay)} from seed ${seed} ${ending}. Read it with: keelson battle log ${output}`);
}

async function reportBalance(scenario: Scenario, options: Options): Promise<void> {
  const { seed, rounds, output, force, json, balance: percent = 50 } = options;
  const fleet = (options.fleet ?? exampleShips(scenario.system).map(({ file }) => file)).map(loadShipOrExample);
  tellConversions(fleet, scenario.system);
  const creatures = options.creatures?.map(loadCreature);
  const target = { fleet, creatures, winRate: percent / 100, rounds, seed };
  const proposals = await withWorkers(options.workers, 0, (pool) => balance(scenario, { ...target, ...pool }));
  const shortfall = shortfallOf(proposals, target);
  if (shortfall) warn(shortfall);
  const best = proposals[0]?.scenario;
  if (output !== undefined && best) await createFile(output, writeData(scenarioData(best), formatOf(output)), force);
  if (json) printJson(proposals.map(({ opponents, simulation }) => ({ opponents, ...simulation })));
  else
    print([
      ...table(
        ["Opponents", "Verdict"],
        proposals.map(({ opponents, simulation }) => [opponents, simulation.verdict]),
      ),
      ...(output !== undefined && best ? [`Wrote the first of these to ${output}.`] : []),
    ]);
}

function duelOf(files: readonly [string, string]): Scenario {
  const red = loadShipOrExample(files[0]);
  const blue = loadShipOrExample(files[1]);
  const scenario = duel(red, blue);
  tellConversions([red, blue], scenario.system);
  return scenario;
}

function checkUsage({ replay, balance, rounds, fleet, creatures, output, force }: Partial<Options>): void {
  if (balance === undefined && (rounds ?? fleet ?? creatures) !== undefined)
    throw new InputError("--rounds, --fleet and --creatures go with --balance.");
  if (output === undefined) return;
  if ((replay ?? balance) === undefined) throw new InputError("-o goes with --replay or --balance.");
  checkFree(output, force);
}

export function runSimulation(
  first: string,
  second: string | undefined,
  given: Partial<Options> & { runs: number },
): Promise<void> {
  checkUsage(given);
  const workers = given.workers ?? Math.min(availableParallelism(), Math.ceil(given.runs / RUNS_A_WORKER));
  const options = { ...given, workers, seed: given.seed ?? randomSeed() };
  return whenReady(() => {
    const scenario = started(second === undefined ? loadScenario(first) : duelOf([first, second]), options);
    if (options.replay !== undefined) return reportReplay(scenario, options);
    if (options.balance !== undefined) return reportBalance(scenario, options);
    return (options.compare ?? options.compareRuling)
      ? reportComparison(scenario, options)
      : reportSimulation(scenario, options);
  });
}
