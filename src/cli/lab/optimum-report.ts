/** What `keelson optimize` does. */

import { existsSync } from "node:fs";
import { dirname } from "node:path";
import type { Brief } from "../../analysis/optimiser/brief.ts";
import { type Impossible, type Optimum, optimise, tradeOffs } from "../../analysis/optimiser/optimise.ts";
import { showValue } from "../../core/figure.ts";
import { spelled } from "../../core/ids.ts";
import { showChance, showNumber } from "../../core/wording.ts";
import { parseBrief } from "../../documents/brief-text.ts";
import { formatOf } from "../../documents/data-text.ts";
import { shipData, writeShip } from "../../documents/ship-text.ts";
import { type Ship, systemOf } from "../../registry/systems.ts";
import { shipsIn } from "../battle/scenario-files.ts";
import { Refusal } from "../exit.ts";
import { checkFree, createFile, readText } from "../files.ts";
import { exampleIds, packageFile } from "../package-files.ts";
import { columns, heading, print, printJson, table } from "../terminal.ts";
import { tellConversions, whenReady } from "./lab-ships.ts";

interface Options {
  readonly output?: string;
  readonly force?: boolean;
  readonly json?: boolean;
  readonly curve?: boolean;
  readonly seed?: number;
  readonly workers?: number;
}

/** A file, or failing that an example's id. */
function loadBrief(given: string): Brief {
  const ids = existsSync(given) ? [] : exampleIds("briefs");
  const id = spelled(given, ids);
  const file = id === undefined ? given : packageFile(`examples/briefs/${id}.yaml`);
  return parseBrief(readText(file), file, shipsIn(dirname(file)));
}

async function searchByBattles(
  brief: Brief,
  rival: Ship,
  { seed = 1, workers = 1 }: Options,
): Promise<Optimum | Impossible> {
  const [{ MOST_DESIGNS, optimiseWinRate }, { systemToFight }, { withWorkers }] = await Promise.all([
    import("../../analysis/optimiser/win-rate.ts"),
    import("../../analysis/even-fight.ts"),
    import("./workers.ts"),
  ]);
  tellConversions([brief.ship, rival], systemToFight(brief.ship, rival));
  return withWorkers(workers, MOST_DESIGNS, (pool) => optimiseWinRate(brief, rival, { seed, ...pool }));
}

function showChoice(value: unknown): string {
  if (Array.isArray(value)) return value.map(showChoice).join(", ");
  if (typeof value !== "object" || value === null) return String(value ?? "none");
  const { id, name, count } = value as { id?: string; name?: string; count?: number };
  return `${id ?? name}${count ? ` × ${count}` : ""}`;
}

function chosen({ free }: Brief, ship: Ship): [string, string][] {
  return [...new Set(free)].map((field) => [field, showChoice(shipData(ship)[field])]);
}

function verdictOf({ ship, goal, direction, rival }: Brief, { value, optimal }: Optimum): string {
  if (rival)
    return `It beats ${rival.name} ${showChance(Number(value))} of the time. That is the best found, and is not proven.`;
  const info = systemOf(ship.system).stats[goal];
  const proof = optimal
    ? `No design within the brief has ${direction === "maximize" ? "more" : "less"}.`
    : "That is the best found, and is not proven.";
  return `${info?.label}: ${showValue(value, info)}. ${proof}`;
}

export function runOptimiser(file: string, options: Options): Promise<void> {
  const { output, force, json } = options;
  if (output !== undefined) checkFree(output, force);
  return whenReady(async () => {
    const brief = loadBrief(file);
    const result = brief.rival ? await searchByBattles(brief, brief.rival, options) : optimise(brief);
    if (result.kind === "impossible") {
      if (json) printJson({ value: null, optimal: false, conflict: result.conflict, message: result.message });
      throw new Refusal(result.message);
    }
    const { ship, value, optimal } = result;
    if (output !== undefined) await createFile(output, writeShip(ship, formatOf(output)), force);
    const curve = options.curve ? tradeOffs(brief) : undefined;
    const info = systemOf(ship.system).stats[brief.goal];
    const rows = curve?.map((it) => [
      showNumber(it.cost),
      showValue(it.value, info),
      chosen(brief, it.ship)
        .map(([, choice]) => choice)
        .join("; "),
    ]);
    if (json) printJson({ value, optimal, curve: curve?.map((point) => ({ ...point, ship: shipData(point.ship) })) });
    else
      print([
        verdictOf(brief, result),
        ...columns(chosen(brief, ship)),
        ...(rows?.length
          ? [...heading("What the money buys"), ...table(["Total gp", info?.label ?? "", "Design"], rows)]
          : []),
        output === undefined ? "Add -o FILE to keep it." : `Wrote ${ship.name} to ${output}.`,
      ]);
  });
}
