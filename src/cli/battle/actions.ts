/** What each `keelson battle` command does. */

import type { StandingOrders, TemperamentId } from "../../battle/captain/temperament.ts";
import { isSecretTurn } from "../../battle/known.ts";
import { type LogLine, playersLog } from "../../battle/log.ts";
import type { Command } from "../../battle/order.ts";
import { showCommand, usageOf } from "../../battle/phrases.ts";
import { GM } from "../../battle/posts.ts";
import type { Refusal as Why } from "../../battle/refusal.ts";
import { NotReady } from "../../battle/rules.ts";
import { BEGIN } from "../../battle/shared-orders.ts";
import { activeUnit } from "../../battle/units.ts";
import type { Viewer } from "../../battle/view.ts";
import { seesWeapons } from "../../battle/view.ts";
import { wrecksInWords } from "../../battle/wrecks.ts";
import { spelled, unknownWord } from "../../core/ids.ts";
import { InputError } from "../../core/input-error.ts";
import { parseCommands } from "../../documents/scenario-text.ts";
import { systemOf } from "../../registry/systems.ts";
import { handOver, isUnfinished, suggest } from "../../table/captains.ts";
import { Host } from "../../table/host.ts";
import { pendingOrders } from "../../table/players.ts";
import type { Request } from "../../table/requests.ts";
import { GM_SEAT, type Seat, WATCHER } from "../../table/seats.ts";
import { drawLine } from "../../table/settle.ts";
import { comesToNothing, refusalForPlayers } from "../../table/step.ts";
import { Table } from "../../table/table.ts";
import { Refusal } from "../exit.ts";
import { checkFree, createFile } from "../files.ts";
import { columns, print, printJson, warn } from "../terminal.ts";
import { battleText, changeBattle, loadBattle } from "./battle-files.ts";
import { battleJson, battleLines, logLines, verdictOf } from "./report.ts";
import { loadReadyScenario, loadScenario, scenarioIds, shipsIn } from "./scenario-files.ts";

interface Shown {
  readonly json?: boolean;
  readonly players?: boolean;
}

interface Played extends Shown {
  readonly dice?: number[];
  readonly totals?: number[];
}

function viewerOf({ players }: Shown): Viewer {
  return players ? "players" : "gm";
}

function seatOf({ players }: Shown): Seat {
  return players ? WATCHER : GM_SEAT;
}

function refusingUnready<Value>(work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw error instanceof NotReady ? new Refusal(error.message) : error;
  }
}

/** As much of why the GM's orders were refused as the players may hear. */
function reasonForPlayers({ rules, state }: Table, commands: readonly Command[], why: Why): string {
  if (why.code !== "malformed") return refusalForPlayers({ rules, by: GM_SEAT, commands }, state).reason;
  // The dice that an order wants would tell what is hidden.
  const actor = activeUnit(rules.knownToPlayers(state));
  const isOpen = actor && !actor.hiddenWeapons && !isSecretTurn(state) && commands.length === 1;
  return isOpen ? why.reason : "The dice given do not fit that order.";
}

/** Whoever runs the command is the GM. `--players` says who will read what it prints. */
function submit(table: Table, request: Request, options: Shown): readonly LogLine[] {
  const reply = new Host(table).submit(GM_SEAT, request);
  if (reply.kind === "refused") {
    const commands = request.kind === "orders" ? (request.commands as Command[]) : table.record.waiting?.commands;
    const reason = options.players && commands ? reasonForPlayers(table, commands, reply) : reply.reason;
    throw reply.code === "malformed" ? new InputError(reason) : new Refusal(reason);
  }
  // How many dice an order took could tell the players of something hidden.
  if (reply.unusedFaces.length > 0 && !options.players) warn(`Dice not needed: ${reply.unusedFaces.join(", ")}.`);
  return reply.log;
}

/**
 * While something hidden acts, the players are told that the turn is another's. An order that fits that other was meant for
 * it, and must not move the hidden one. Only ending the turn gets past her.
 */
function isMeantForAnother({ rules, state }: Table, command: Command): boolean {
  if (!isSecretTurn(state) || command.do === "end") return false;
  const known = rules.knownToPlayers(state);
  return rules.postOf(known, command) !== GM && !rules.check(known, command);
}

function report(table: Table, told: readonly LogLine[], options: Shown): void {
  const snapshot = new Host(table).snapshot(seatOf(options));
  const log = options.players ? playersLog(told) : told;
  if (options.json) printJson({ ...battleJson(snapshot), log });
  else print([...logLines(log), verdictOf(snapshot.view)]);
}

export async function newBattle(
  given: string,
  options: Played & { output: string; seed?: number; force?: boolean },
): Promise<void> {
  const { output, seed, dice = [], force } = options;
  checkFree(output, force);
  const table = refusingUnready(() => Table.setUp(loadScenario(given, options), seed));
  const wrecks = wrecksInWords(table.known(options.players ? "players" : "gm"));
  if (wrecks) warn(wrecks);
  const log = submit(table, { kind: "orders", commands: [BEGIN], faces: dice }, options);
  await createFile(output, battleText(table, output), force);
  report(table, log, options);
  if (!options.json)
    print(`Saved to ${output}. See the map and the legal commands with: keelson battle show ${output}`);
}

export async function doCommand(file: string, words: string[], options: Played & { for?: string }): Promise<void> {
  const { dice = [], totals } = options;
  const faces = totals ? { totals } : dice;
  const [table, log] = await changeBattle(file, (table) => {
    const { scenario, waiting } = table.record;
    const player = options.for ?? (waiting ? undefined : pendingOrders(table.record)[0]?.name);
    if (words.length > 0 && options.for) throw new InputError("--for finishes a player's order, so give no command.");
    if (words.length === 0 && !waiting && !player)
      throw new InputError('Give a command, such as "end". "keelson battle show" lists the legal ones.');
    if (words.length === 0) return submit(table, { kind: "finish", faces, player }, options);
    const commands = refusingUnready(() => parseCommands(scenario, words.join(" "), shipsIn(".", options)));
    const [first] = commands;
    if (options.players && first && isMeantForAnother(table, first))
      return [{ kind: "effect" as const, text: comesToNothing(table.rules, first) }];
    return submit(table, { kind: "orders", commands, faces }, options);
  });
  report(table, log, options);
}

interface Captained extends Shown {
  readonly captain?: TemperamentId;
  readonly flee?: boolean;
  readonly for?: string[];
}

function ordersOf({ captain, flee }: Captained): StandingOrders {
  return { ...(captain && { id: captain }), ...(flee && { flee }) };
}

function checkUnderWay(table: Table): void {
  if (!isUnfinished(table)) throw new Refusal("The battle is over.");
  if (table.record.waiting) throw new Refusal("An earlier command is waiting for its dice.");
}

export function suggestCommand(file: string, options: Captained): void {
  const table = loadBattle(file);
  checkUnderWay(table);
  const viewer = viewerOf(options);
  const actor = activeUnit(table.known(viewer));
  if (!actor || !seesWeapons(viewer, actor)) throw new Refusal("This turn is for the GM to play.");
  const { commands = [], reason = "" } = suggest(table, ordersOf(options), viewer) ?? {};
  const command = commands.map((each) => showCommand(table.rules.orders, each)).join("; ");
  if (options.json) printJson({ command, reason });
  else print([command, reason]);
}

export async function autoCommand(file: string, options: Captained): Promise<void> {
  const [table, { entries, draw }] = await changeBattle(file, (table) => {
    checkUnderWay(table);
    const { units, sides } = table.known(viewerOf(options));
    const known = [...units, ...sides].map(({ id }) => id);
    const ids = options.for?.map((typed) => {
      const id = spelled(typed, known);
      if (id === undefined) throw new InputError(unknownWord("ship or side", typed, known));
      return id;
    });
    const played = handOver(table, { ids, orders: ordersOf(options) });
    if (played.entries.length === 0) throw new Refusal("It is not the turn of any of those.");
    return played;
  });
  const ending = draw ? [drawLine(draw)] : [];
  report(table, [...entries.flatMap(({ log }) => log), ...ending], options);
}

async function playAtOnce(request: Request, file: string, options: Shown): Promise<void> {
  const [table, log] = await changeBattle(file, (table) => {
    checkUnderWay(table);
    return submit(table, request, options);
  });
  report(table, log, options);
}

export function closeRange(file: string, options: Shown): Promise<void> {
  return playAtOnce({ kind: "close-range" }, file, options);
}

export function settleFight(file: string, options: Shown & { whole?: boolean }): Promise<void> {
  return playAtOnce({ kind: "settle", whole: options.whole }, file, options);
}

export async function undoCommand(file: string, options: Shown): Promise<void> {
  const [table, log] = await changeBattle(file, (table) => {
    // Here initiative is given with `battle new`, so a wrong die is mended by starting again.
    if (!table.canUndo) throw new Refusal("There is nothing to undo.");
    return submit(table, { kind: "undo" }, options);
  });
  report(table, log, options);
}

export async function cancelOrder(file: string, player: string, options: Shown): Promise<void> {
  const [table, log] = await changeBattle(file, (table) => submit(table, { kind: "cancel", player }, options));
  report(table, log, options);
}

export async function redoCommand(file: string, options: Shown): Promise<void> {
  const [table, log] = await changeBattle(file, (table) => submit(table, { kind: "redo" }, options));
  report(table, log, options);
}

export function showBattle(file: string, options: Shown): void {
  const table = loadBattle(file);
  const snapshot = new Host(table).snapshot(seatOf(options));
  if (options.json) printJson(battleJson(snapshot));
  else print(battleLines(snapshot, table.rules, options.players ? undefined : table.record));
}

export function showLog(file: string, options: Shown): void {
  const log = loadBattle(file).log(viewerOf(options));
  if (options.json) printJson(log);
  else print(logLines(log));
}

export function listCommands(file: string, { json }: Shown): void {
  const orders = loadBattle(file).rules.orders.filter((order) => order.do !== BEGIN.do);
  const commands = orders.map((order) => ({
    usage: usageOf(order) || `${order.do.replaceAll("-", " ")} {…}`,
    about: order.about,
  }));
  if (json) printJson(commands);
  else print(commands.flatMap(({ usage, about }) => [usage, `    ${about}`]));
}

export function listScenarios({ json }: Shown): void {
  const scenarios = scenarioIds().map((id) => {
    const { name, system, notes = "" } = loadReadyScenario(id);
    return { id, name, system, notes };
  });
  if (json) printJson(scenarios);
  else print(columns(scenarios.map(({ id, system, notes }) => [id, systemOf(system).plays, notes])));
}
