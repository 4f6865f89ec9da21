import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { LIMITS } from "../src/core/limits.ts";
import { parseBattle, writeBattle } from "../src/documents/battle-text.ts";
import { readScenario } from "../src/documents/scenario-text.ts";
import type { HexScenario } from "../src/systems/wildspace/battle/set-up.ts";
import type { HexBattle } from "../src/systems/wildspace/battle/state.ts";
import { Host } from "../src/table/host.ts";
import { GM_SEAT } from "../src/table/seats.ts";
import { Table } from "../src/table/table.ts";
import { twoLines } from "./battle-lines.ts";
import { brawl } from "./brawler.ts";
import { FRAME_MS, median, type Result, showMs, sideBySide, timeOnce } from "./measure.ts";

const KESTREL = readFileSync(new URL("../examples/wildspace/kestrel.yaml", import.meta.url), "utf8");

/** They last as long as a benchmark needs, and have no named company. */
function fleets(ships: number): HexScenario {
  const { company: _company, ...bare } = parse(KESTREL);
  const text = JSON.stringify({ ...bare, overrides: { hitPoints: 1_000_000, damageThreshold: 0 } });
  return readScenario(twoLines(ships), () => ({ text, file: "kestrel" })) as HexScenario;
}

function step(table: Table): void {
  table.do([brawl(table.state as HexBattle)]);
}

export function tableAfter(ships: number, commands: number): Table {
  const table = Table.setUp(fleets(ships), 1);
  while (table.record.position < commands) step(table);
  return table;
}

export default async function battleBench(): Promise<Result[]> {
  const crowded = tableAfter(40, 200);
  const frame = median(
    Array.from({ length: 300 }, () =>
      timeOnce(() => {
        step(crowded);
        return new Host(crowded).snapshot(GM_SEAT);
      }),
    ),
  );
  const short = tableAfter(40, 500);
  const long = tableAfter(40, 5000);
  const text = writeBattle(long.record);
  const [shortMs, longMs] = sideBySide(
    200,
    () => step(short),
    () => step(long),
  );
  return [
    {
      measure: "A command with 40 ships, with the snapshot that a redraw needs",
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
