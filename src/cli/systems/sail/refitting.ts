/** What `keelson refit` and `keelson sail` do. */

import { compareSheets } from "../../../core/comparison.ts";
import { maxOf } from "../../../core/distribution.ts";
import { modifier, read } from "../../../core/fields.ts";
import { showFigure } from "../../../core/figure.ts";
import { InputError } from "../../../core/input-error.ts";
import { counted, showChance, showNumber, showRange } from "../../../core/wording.ts";
import { withGunnersFollowing } from "../../../registry/company.ts";
import { evaluateShip } from "../../../registry/ships.ts";
import type { Ship } from "../../../registry/systems.ts";
import { tonsField } from "../../../ship/ship-file.ts";
import { careen, fireFirst, loadSupplies, search } from "../../../systems/sail/design/chores.ts";
import { readOrder } from "../../../systems/sail/design/order.ts";
import { planRefits } from "../../../systems/sail/design/planner.ts";
import { type Quote, quoteRefit, type Refused, supplyRange } from "../../../systems/sail/design/quote.ts";
import { carryOut, type Done } from "../../../systems/sail/design/refit.ts";
import type { SailShip } from "../../../systems/sail/design/ship.ts";
import { type DiceOptions, withDice } from "../../dice.ts";
import { Refusal } from "../../exit.ts";
import type { Destination } from "../../files.ts";
import { stepLines } from "../../ships/sheet-text.ts";
import { loadShip, saveChangedShip } from "../../ships/ship-files.ts";
import { columns, heading, print, printJson, table } from "../../terminal.ts";

export interface Options extends Destination, DiceOptions {
  readonly json?: boolean;
  readonly at?: string;
  readonly set?: Record<string, string>;
  readonly ruling?: Record<string, string>;
  readonly preview?: boolean;
  readonly dc?: string;
}

export function asSail(ship: Ship, file: string): SailShip {
  if (ship.system === "sail") return ship;
  throw new InputError(
    `Refits are for sail ships, and this one is ${ship.system}. \`keelson convert --to sail\` makes one of it.`,
    file,
  );
}

function loadSail(file: string, rulings?: Record<string, string>): SailShip {
  return asSail(loadShip(file, rulings), file);
}

export function allowed<Result extends object>(result: Result | Refused): Result {
  if ("refused" in result && result.refused !== undefined) throw new Refusal(result.refused);
  return result as Result;
}

function changeLines(before: SailShip, after: SailShip, title: string): string[] {
  const changed = compareSheets([evaluateShip(before), evaluateShip(after)]).filter(({ differs }) => differs);
  const rows = changed.map(({ info, stats }) => [
    info.label,
    stats.map((stat) => (stat ? showFigure(stat) : "none")).join(" → "),
  ]);
  return rows.length > 0 ? [...heading(title), ...columns(rows)] : [];
}

async function finish(file: string, before: SailShip, { ship, job, story }: Done, options: Options): Promise<void> {
  const target = await saveChangedShip(file, withGunnersFollowing(before, ship), options);
  const { success, days = 0, supplies = 0, injured = 0, silver = 0, restored = 0, damage = 0, dice = [] } = job;
  if (options.json) printJson({ success, target: job.target, days, supplies, injured, silver, restored, damage, dice });
  else print([...story, ...changeLines(before, ship, "Changes"), "", `Saved to ${target}.`]);
}

function quoteJson(quote: Quote): object {
  const { name, target, chance, days, silver } = quote;
  return {
    refit: name,
    target: target.value,
    chance,
    days: [days.min, maxOf(days)],
    supplies: supplyRange(quote),
    silver,
  };
}

function preview(ship: SailShip, quote: Quote): string[] {
  return [
    ...stepLines({ ...quote.target, label: `${quote.name}. Target` }),
    "",
    ...columns([
      [
        "Chance",
        `${showChance(quote.chance)}: it needs ${quote.test.needs}${supplyRange(quote)[1] > quote.aboard ? ", and supplies may run out" : ""}`,
      ],
      ["Time", showRange([quote.days.min, maxOf(quote.days)], "day")],
      ["Supplies", `${showRange(supplyRange(quote), "ton")}, of ${showNumber(quote.aboard)} aboard`],
      ...(quote.silver > 0 ? [["Silver", showNumber(quote.silver)]] : []),
    ]),
    ...changeLines(ship, quote.after, "If it succeeds, at the least cost"),
  ];
}

export async function refit(file: string, id: string, options: Options): Promise<void> {
  const ship = loadSail(file);
  const quote = allowed(quoteRefit(ship, readOrder(ship, { at: options.at, ...options.set, id })));
  if (!options.preview) {
    const done = withDice(options, (dice) => carryOut(ship, quote, dice));
    await finish(file, ship, done, options);
  } else if (options.json) printJson(quoteJson(quote));
  else print(preview(ship, quote));
}

export function plan(file: string, refits: readonly string[], options: Options): void {
  const ship = loadSail(file, options.ruling);
  const orders = refits.map((typed) => {
    const words = typed
      .trim()
      .replace(/\s*=\s*/g, "=")
      .split(/\s+/);
    const settings = words.filter((word) => word.includes("=")).map((word) => word.split("="));
    return readOrder(ship, {
      at: options.at,
      ...Object.fromEntries(settings),
      id: words.filter((word) => !word.includes("=")).join(" "),
    });
  });
  const { steps, after, ...totals } = allowed(planRefits(ship, orders));
  if (options.json) {
    printJson({ ...totals, steps: steps.map(quoteJson) });
    return;
  }
  const rows = steps.map((step) => [
    step.name,
    showNumber(step.target.value),
    showChance(step.chance),
    showRange([step.days.min, maxOf(step.days)], "day"),
    showRange(supplyRange(step), "ton"),
  ]);
  print([
    ...table(["Refit", "Target", "Chance", "Time", "Supplies"], rows),
    "",
    `All succeed: ${showChance(totals.chance)}, in ${showRange(totals.days, "day")}, using ${showRange(totals.supplies, "ton")} of supplies.`,
    totals.toLoad > 0
      ? `Load ${counted(totals.toLoad, "ton")} more so that they cannot run out, which makes it ${showChance(totals.chanceWhenLoaded)}.`
      : "She has supplies enough for the worst rolls.",
    ...changeLines(ship, after, "If all succeed, at the least cost"),
  ]);
}

export async function supply(file: string, tons: string, options: Options): Promise<void> {
  const ship = loadSail(file);
  await finish(file, ship, loadSupplies(ship, read(tonsField(), tons, ["tons"])), options);
}

export async function scrape(file: string, options: Options): Promise<void> {
  const ship = loadSail(file);
  await finish(file, ship, allowed(careen(ship)), options);
}

export async function fire(file: string, options: Options): Promise<void> {
  const ship = loadSail(file);
  const dc = read(modifier().optional(), options.dc, ["--dc"]);
  const done = withDice(options, (dice) => allowed(fireFirst(ship, dice, dc)));
  await finish(file, ship, done, options);
}

export function searchHolds(file: string, perception: string, options: Options): void {
  const ship = loadSail(file);
  const skill = read(modifier(), perception, ["perception"]);
  const { holds, story } = withDice(options, (dice) => allowed(search(ship, skill, dice)));
  if (options.json) printJson({ holds });
  else print(story);
}
