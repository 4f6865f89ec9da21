import { readFileSync } from "node:fs";
import { LIMITS } from "../src/core/limits.ts";
import { showNumber } from "../src/core/wording.ts";
import { parseBattle, writeBattle } from "../src/documents/battle-text.ts";
import { readScenario } from "../src/documents/scenario-text.ts";
import { reachable } from "../src/systems/wildspace/battle/reach.ts";
import { wildspaceBattle } from "../src/systems/wildspace/battle/rules.ts";
import type { HexScenario } from "../src/systems/wildspace/battle/set-up.ts";
import type { HexBattle } from "../src/systems/wildspace/battle/state.ts";
import { Table } from "../src/table/table.ts";
import { brawl, brawlOut } from "./brawler.ts";
import { FRAME_MS, median, type Result, showMs, sideBySide, timeOnce } from "./measure.ts";

const KESTREL = readFileSync(new URL("../examples/wildspace/kestrel.yaml", import.meta.url), "utf8");

/** Two lines of Kestrels, eight hexes apart. With `hitPoints`, they last as long as a benchmark needs. */
function fleets(ships: number, hitPoints?: number): HexScenario {
  const battle = Array.from({ length: ships }, (_, index) => {
    const [south, file] = [index % 2 === 0, Math.floor(index / 2)];
    const at = [2 * file, (south ? 4 : -4) - file];
    return { id: `ship-${index}`, side: south ? "red" : "blue", ship: "kestrel", at, facing: south ? 0 : 3 };
  });
  const text = hitPoints ? `${KESTREL}overrides: {hitPoints: ${hitPoints}, damageThreshold: 0}\n` : KESTREL;
  return readScenario({ keelson: 1, system: "wildspace", battle }, () => ({ text, file: "kestrel" })) as HexScenario;
}

/** A job that plays the same battles each time, and how many commands they take. */
function simulation(ships: number, battles: number): { run: () => number; commands: number } {
  const start = wildspaceBattle.prepare(fleets(ships));
  const run = (): number => {
    let commands = 0;
    for (let index = 0; index < battles; index++) commands += brawlOut(start, index).commands;
    return commands;
  };
  return { run, commands: run() };
}

function step(table: Table): void {
  table.do([brawl(table.state as HexBattle)]);
}

export function tableAfter(ships: number, commands: number): Table {
  const table = Table.setUp(fleets(ships, 1e6), 1);
  while (table.record.position < commands) step(table);
  return table;
}

function engineResults(): Result[] {
  const [duel, fleet] = [simulation(2, 1000), simulation(20, 80)];
  const [duelMs, fleetMs] = sideBySide(7, duel.run, fleet.run);
  const [rate, ratio] = [(1000 * duel.commands) / duelMs, fleetMs / fleet.commands / (duelMs / duel.commands)];
  return [
    {
      measure: "Commands a second in a wildspace duel, a simple captain included",
      figure: `${showNumber(Math.round(rate))} (${showNumber(Math.round(1e6 / duelMs))} duels a second)`,
      target: "400,000",
      met: rate >= 400_000,
    },
    {
      measure: "Cost of a command, 20 ships against 2",
      figure: `${ratio.toFixed(1)} times`,
      target: "at most 5 times",
      met: ratio <= 5,
    },
  ];
}

function tableResults(): Result[] {
  const crowded = tableAfter(40, 200);
  const frame = median(
    Array.from({ length: 300 }, () =>
      timeOnce(() => {
        step(crowded);
        return [crowded.view("gm"), crowded.duties("gm"), reachable(crowded.state as HexBattle)];
      }),
    ),
  );
  const [short, long] = [tableAfter(40, 500), tableAfter(40, 5000)];
  const text = writeBattle(long.record);
  const [shortMs, longMs] = sideBySide(
    200,
    () => step(short),
    () => step(long),
  );
  return [
    {
      measure: "A command with 40 ships, with the view, options and reach that a redraw needs",
      figure: showMs(frame),
      target: `a quarter of a frame, ${showMs(FRAME_MS / 4)}`,
      met: frame <= FRAME_MS / 4,
    },
    {
      measure: "A command at the table after 5,000 commands against 500",
      figure: `${showMs(longMs)} against ${showMs(shortMs)}`,
      target: "at most 2 times",
      met: longMs <= 2 * shortMs,
    },
    {
      measure: "File of a 40-ship battle of 5,000 commands",
      figure: `${(text.length / 1e6).toFixed(1)} MB, opened in ${showMs(timeOnce(() => parseBattle(text)))}`,
      target: `under ${LIMITS.fileBytes / 1e6} MB`,
      met: text.length < LIMITS.fileBytes,
    },
  ];
}

export default async function battleBench(): Promise<Result[]> {
  return [...engineResults(), ...tableResults()];
}
