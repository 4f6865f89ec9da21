/** Holds a battle for its seats. Each sees a snapshot and submits requests, and none touches the state. */
import type { StandingOrders } from "../battle/captain/temperament.ts";
import { type LogLine, playersLog } from "../battle/log.ts";
import type { Command, Template } from "../battle/order.ts";
import { showCommand } from "../battle/phrases.ts";
import { refusal } from "../battle/refusal.ts";
import { CaptainRunner, type CaptainStatus, type Timer } from "./captain-runner.ts";
import { ordersGiven, suggest } from "./captains.ts";
import { canCloseRange, emptyRounds } from "./close-range.ts";
import { readCommands } from "./commands.ts";
import { type Option, optionOf } from "./duties.ts";
import { giveDice, playForPlayer } from "./player-requests.ts";
import { dropPending, noteAccepted, progressOf } from "./players.ts";
import { openQuestions } from "./questions.ts";
import type { Handover, JournalEntry, Progress, Receipt } from "./record.ts";
import { type DiceGiven, type Reply, type Request, readRequest } from "./requests.ts";
import { GM_SEAT, type PlayerSeat, type Seat, viewerOf, whyNotTheirs } from "./seats.ts";
import { drawLine, settle } from "./settle.ts";
import { type Snapshot, snapshotOf } from "./snapshot.ts";
import { malformed, NOT_WAITING, type Outcome, refused, type Table, waitsFor } from "./table.ts";

/** What only the GM is shown. */
export interface GmSnapshot extends Snapshot {
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly canCloseRange: boolean;
  readonly questions: readonly LogLine[];
  readonly captain: CaptainStatus | null;
  /** The captain's orders of each side, and of each unit that is still fighting. */
  readonly captains: readonly Handover[];
}

export interface Advice {
  readonly options: readonly Option[];
  readonly reason: string;
}

export interface Change {
  /** The record has changed, and should be saved. */
  readonly unsaved: boolean;
  /** The new steps of its journal. */
  readonly steps?: readonly { readonly index: number; readonly entry: JournalEntry }[];
}

const DONE: Reply = { kind: "done", log: [], unusedFaces: [] };

export class Host {
  readonly table: Table;
  readonly #captains: CaptainRunner;
  readonly #listeners = new Set<(change: Change) => void>();

  constructor(table: Table) {
    this.table = table;
    this.#captains = new CaptainRunner(table, (outcome) => this.#announce(outcome));
  }

  snapshot(seat: Seat, linesShown?: number): Snapshot {
    return seat.kind === "gm" ? this.gmSnapshot(linesShown) : snapshotOf(this.table, seat, linesShown);
  }

  gmSnapshot(linesShown?: number): GmSnapshot {
    const { table } = this;
    const { record, state } = table;
    const handover = (of: Handover["of"], id: string): Handover => ({ of, id, orders: ordersGiven(record, of, id) });
    return {
      ...snapshotOf(table, GM_SEAT, linesShown),
      canUndo: table.canUndo || table.canRetypeInitiative,
      canRedo: table.canRedo,
      canCloseRange: canCloseRange(table),
      questions: record.waiting ? [] : openQuestions(table),
      captain: this.#captains.status,
      captains: [
        ...state.sides.map(({ id }) => handover("side", id)),
        ...state.units.filter(({ status }) => status === "fighting").map(({ id }) => handover("unit", id)),
      ],
    };
  }

  /** A captain's next step for whoever's turn it is, for the GM. */
  advice(orders?: StandingOrders): Advice | undefined {
    const { rules, state } = this.table;
    const { commands, reason = "" } = suggest(this.table, orders) ?? {};
    return commands && { options: commands.map((command) => optionOf(rules, state, command, "gm")), reason };
  }

  /** What an area would cover, as far as the seat knows. Undefined if the command is no such thing, or is not legal. */
  template(seat: Seat, given: Command): Template | undefined {
    const { rules, record } = this.table;
    const known = this.table.known(viewerOf(seat));
    const [command] = readCommands(rules, record.scenario, [given]) as [Command];
    const isTheirs = seat.kind === "gm" || !whyNotTheirs(rules, known, seat, command);
    return isTheirs && !rules.check(known, command) ? rules.templateOf(known, command) : undefined;
  }

  /** Whatever it is given, it either refuses with nothing changed or carries it out. */
  submit(seat: Seat, given: Request, receipt?: Receipt): Reply {
    try {
      const request = readRequest(given);
      if (seat.kind === "watcher") return refused(refusal("not-yours", "This seat is for watching."));
      return seat.kind === "gm" ? this.#fromGm(request) : this.#fromPlayer(seat, request, receipt);
    } catch (error) {
      return refused(malformed(error));
    }
  }

  /** Calls `listener` after each change, until the function that it gives is called. */
  listen(listener: (change: Change) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Lets captains take their turns at the timer's pace, until the function that it gives is called. */
  runCaptains(timer: Timer): () => void {
    return this.#captains.useTimer(timer);
  }

  /** Makes them wait, whoever runs them, until the function that it gives is called. */
  holdCaptains(): () => void {
    return this.#captains.hold();
  }

  /** Says which players have a seat of their own, and lets the captains go on unless the GM is stepping back. */
  seat(players: readonly string[]): void {
    this.table.seated = players;
    if (!this.table.canRedo) this.#captains.wake();
    this.#tell({ unsaved: false });
  }

  /** They have their seats at another copy of this battle. Their posts are left to them, and no captain is woken. */
  seatElsewhere(players: readonly string[]): void {
    if (String(players) === String(this.table.seated)) return;
    this.table.seated = players;
    this.#tell({ unsaved: false });
  }

  /** The seats are gone, perhaps only to another tab, so no captain may take over their posts unasked. */
  unseat(): void {
    this.table.seated = [];
    this.#captains.standBy();
    this.#tell({ unsaved: false });
  }

  /** From now on the dice come from a secret key, and not from the seed. With none given, one is made. */
  rollInSecret(key?: string): void {
    this.table.stepDice.key = key;
    const unsaved = !this.table.record.secretDice;
    this.table.record.secretDice = true;
    this.#tell({ unsaved });
  }

  /** Catches up with another copy of this battle, such as another tab's. */
  takeUp(steps: Parameters<Table["takeUp"]>[0], progress: Progress): void {
    this.table.takeUp(steps, progress);
    this.#captains.standBy();
    this.#tell({ unsaved: false });
  }

  #fromGm(request: Request): Reply {
    const { table } = this;
    switch (request.kind) {
      case "orders":
        return this.#played(table.do(request.commands as Command[], request.faces));
      case "dice":
      case "finish":
        return this.#answer(request);
      case "cancel":
        return this.#cancel(request.player);
      case "not-done":
        return refused(refusal("no-need", "That is for a player to say."));
      case "undo":
        return table.canUndo ? this.#undo() : this.#played(table.retypeInitiative());
      case "redo":
        return this.#redo();
      case "close-range":
        return this.#closeRange();
      case "settle":
        return this.#settle(request.whole === true);
      case "hand-over":
        return this.#handOver(request.handover);
      default:
        if (request.kind === "pause") this.#captains.pause();
        else this.#captains.carryOn();
        this.#tell({ unsaved: false });
        return DONE;
    }
  }

  /** What the player's request changes is saved with its receipt, or not at all. */
  #fromPlayer(seat: PlayerSeat, request: Request, receipt: Receipt | undefined): Reply {
    const { record } = this.table;
    const { pending } = progressOf(record, seat.name);
    const outcomes = playForPlayer(this.table, seat, request);
    const [first] = outcomes;
    if (first?.kind === "refused" && progressOf(record, seat.name).pending === pending) return first;
    noteAccepted(record, seat.name, receipt, first?.kind === "refused");
    const played = outcomes.filter((outcome) => outcome.kind === "done");
    const steps = played.map(({ entry }, index) => ({ index: record.position - played.length + index, entry }));
    this.#captains.wake();
    this.#tell({ unsaved: true, steps });
    if (first?.kind === "refused") return first;
    const log = playersLog(played.flatMap(({ entry }) => entry.log));
    return { kind: outcomes.at(-1)?.kind === "waiting" ? "waiting" : "done", log, unusedFaces: [] };
  }

  /** The GM gives the dice of their own waiting command, or of a player's. */
  #answer(request: DiceGiven): Reply {
    const { table } = this;
    const { record } = table;
    const waiting = request.player === undefined ? record.waiting : progressOf(record, request.player).pending;
    if (!waiting) return refused(NOT_WAITING);
    const outcome = giveDice(table, waiting, request);
    // A command that is refused now waits no longer.
    if (outcome.kind === "refused") this.#tell({ unsaved: true });
    return this.#played(outcome);
  }

  #cancel(player: string): Reply {
    const { rules, record } = this.table;
    if (!progressOf(record, player).pending) return refused(refusal("not-now", `No order of ${player}'s is waiting.`));
    dropPending(rules, record, player, "The GM cancelled it.");
    this.#captains.wake();
    this.#tell({ unsaved: true });
    return DONE;
  }

  #played(outcome: Outcome): Reply {
    if (outcome.kind === "refused") return outcome;
    this.#captains.heard(outcome);
    this.#announce(outcome);
    if (outcome.kind === "waiting") return { kind: "waiting", log: [], unusedFaces: [] };
    return { kind: "done", log: outcome.entry.log, unusedFaces: outcome.unusedFaces };
  }

  #closeRange(): Reply {
    const { table } = this;
    if (!canCloseRange(table)) return refused(refusal("no-need", "There are no empty rounds to play."));
    const commands = emptyRounds(table);
    if (commands.length === 0) return refused(refusal("stuck", "Nobody can close the range."));
    return this.#played(table.do(commands));
  }

  #settle(whole: boolean): Reply {
    const { state, record } = this.table;
    if (record.waiting) return refused(waitsFor(record.waiting.request));
    if (state.over || state.round === 0) return refused(refusal("not-now", "There is no fight to settle."));
    const log: LogLine[] = [];
    const draw = settle(this.table, whole, (outcome) => {
      if (outcome.kind === "done") log.push(...outcome.entry.log);
      this.#captains.standBy();
      this.#announce(outcome);
    });
    return { kind: "done", log: draw ? [...log, drawLine(draw)] : log, unusedFaces: [] };
  }

  #undo(): Reply {
    const typed = (this.table.undo() ?? []).map((command) => showCommand(this.table.rules.orders, command));
    return this.#stepped([
      { kind: "gm", text: `Took back "${typed.join("; ")}".`, players: "A command was taken back." },
    ]);
  }

  #redo(): Reply {
    const entry = this.table.redo();
    return entry ? this.#stepped(entry.log) : refused(refusal("not-now", "There is nothing to redo."));
  }

  #stepped(log: readonly LogLine[]): Reply {
    this.#captains.standBy();
    this.#tell({ unsaved: true });
    return { kind: "done", log, unusedFaces: [] };
  }

  #handOver(handover: Handover): Reply {
    const { record, state } = this.table;
    const { of, id } = handover;
    if (!(of === "side" ? state.sides : state.units).some((it) => it.id === id))
      return refused(refusal("unknown", `There is no ${of === "side" ? "side" : "ship or character"} "${id}".`));
    record.captains = [...record.captains.filter((other) => other.of !== of || other.id !== id), handover];
    this.#captains.wake();
    this.#tell({ unsaved: true });
    return DONE;
  }

  #announce(outcome: Outcome): void {
    const steps = outcome.kind === "done" ? [{ index: this.table.record.position - 1, entry: outcome.entry }] : [];
    this.#tell({ unsaved: outcome.kind !== "refused", steps });
  }

  #tell(change: Change): void {
    for (const listener of this.#listeners) listener(change);
  }
}
