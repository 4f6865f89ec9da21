import { cloneBattle } from "../battle/clone.ts";
import { checkGivenSquares } from "../battle/decks/given-squares.ts";
import type { LogLine } from "../battle/log.ts";
import type { Command } from "../battle/order.ts";
import { type Refusal, refusal } from "../battle/refusal.ts";
import { type BattleRules, NotReady } from "../battle/rules.ts";
import type { Scenario } from "../battle/scenario.ts";
import { BEGIN } from "../battle/shared-orders.ts";
import type { Battle } from "../battle/state.ts";
import { activeUnit } from "../battle/units.ts";
import type { BattleView, Viewer } from "../battle/view.ts";
import { checkAfloat } from "../battle/wrecks.ts";
import { randomSeed } from "../core/dice.ts";
import { read } from "../core/fields.ts";
import { InputError, within } from "../core/input-error.ts";
import { onceEach } from "../core/remember.ts";
import { checkChanges } from "../journal/diff.ts";
import { type History, recorded, redone, undone } from "../journal/journal.ts";
import { battleRulesOf } from "../registry/battles.ts";
import type { Ship } from "../registry/systems.ts";
import { askedTogether, diceSoFar, sourcesFor } from "./awaited.ts";
import { weaponTally } from "./battle-size.ts";
import { isAddition, readCommands } from "./commands.ts";
import { supplyDeckPlans } from "./deck-plans.ts";
import { designOf } from "./designs.ts";
import { newBattleId } from "./identity.ts";
import { changePlayer, dropPending, hasTurnPassed, progressOf, startPlayersAfresh } from "./players.ts";
import {
  type BattleRecord,
  type DiceRequest,
  type JournalEntry,
  type Progress,
  progressIn,
  type Waiting,
} from "./record.ts";
import { GM_SEAT, type Sender, viewerOf } from "./seats.ts";
import { playStep } from "./step.ts";
import { StepDice } from "./step-dice.ts";
import { storyOf } from "./story.ts";
import { asSources, type DiceSources, DieNeeded, type GivenDice, TableDice } from "./table-dice.ts";

export type Outcome =
  | { readonly kind: "done"; readonly entry: JournalEntry; readonly unusedFaces: readonly number[] }
  | { readonly kind: "waiting"; readonly request: DiceRequest }
  | ({ readonly kind: "refused" } & Refusal);

type BattleHistory = History<Battle, JournalEntry>;

export function refused(why: Refusal): Extract<Outcome, { kind: "refused" }> {
  return { kind: "refused", ...why };
}

export function malformed(error: unknown): Refusal {
  if (error instanceof InputError) return refusal("malformed", error.message);
  throw error;
}

export function waitsFor({ count, sides }: DiceRequest): Refusal {
  return refusal("not-now", `An earlier command is waiting for ${count}d${sides}.`);
}

export const NOT_WAITING = refusal("not-now", "No command is waiting for a die.");

/** A battle in progress, with its journal and dice. Each change makes a new `state`, and leaves the old one as it was. */
export class Table {
  readonly rules: BattleRules;
  readonly record: BattleRecord;
  /** The players who have a seat of their own. Their posts are waited for, and no captain works them. */
  seated: readonly string[] = [];
  readonly stepDice: StepDice = new StepDice();
  #state: Battle;
  /** The ships that the step being played brings in. */
  #arriving = new Map<string, Ship>();
  readonly #known = onceEach((battle: Battle) => this.rules.knownToPlayers(battle));

  /** Takes up a stored battle where it was left. No rule is run. */
  constructor(record: BattleRecord) {
    const { position } = record;
    this.rules = battleRulesOf(record.scenario.system);
    this.record = record;
    this.#state = record.start;
    supplyDeckPlans(record.start, record.scenario, (id) => this.#arriving.get(id) ?? designOf(record, id));
    record.position = 0;
    this.#seek(position);
  }

  /** A battle that is ready to `begin`. Throws NotReady if a ship cannot fight. */
  static setUp(scenario: Scenario, given?: number): Table {
    const admit = weaponTally();
    for (const { ship } of scenario.battle) admit(ship as Ship);
    const start = battleRulesOf(scenario.system).prepare(scenario);
    checkAfloat(start);
    supplyDeckPlans(start, scenario);
    checkGivenSquares(start, scenario.characters);
    const id = newBattleId(scenario, given);
    const seed = given ?? randomSeed();
    return new Table({ id, seed, scenario, start, journal: [], position: 0, waiting: null, captains: [] });
  }

  get state(): Battle {
    return this.#state;
  }

  /** The state as a viewer knows it. */
  known(viewer: Viewer): Battle {
    return viewer === "gm" ? this.#state : this.#known(this.#state);
  }

  /** Initiative is never undone. */
  get canUndo(): boolean {
    return this.record.position > 1 || (this.record.position === 1 && this.record.waiting !== null);
  }

  get canRedo(): boolean {
    return this.record.waiting === null && this.record.position < this.record.journal.length;
  }

  begin(faces?: readonly number[]): Outcome {
    return this.do([BEGIN], faces);
  }

  /**
   * Plays commands as one step of undo: all of them, or none. Given `faces`, even an empty list, those are the first
   * dice and the seed gives the rest. So it is with totals, which include the bonus. Without, it waits for each die of a side that types its own.
   */
  do(given: readonly Command[], faces?: GivenDice, by: Sender = GM_SEAT): Outcome {
    let commands: Command[];
    try {
      commands = readCommands(this.rules, this.record.scenario, given);
    } catch (error) {
      return refused(malformed(error));
    }
    const { waiting } = this.record;
    if (by.kind === "player")
      return this.resume({ by, commands }, { ...asSources(faces), only: activeUnit(this.#state)?.side });
    return waiting ? refused(waitsFor(waiting.request)) : this.resume({ by, commands }, asSources(faces));
  }

  /** Gives the waiting command its dice: the numbers typed for each roll that it asked for. With none, Keelson rolls. */
  answer(...answers: readonly (readonly number[])[]): Outcome {
    const { waiting } = this.record;
    return waiting ? this.resume(waiting, sourcesFor(waiting, this.#state, answers)) : refused(NOT_WAITING);
  }

  /** Finishes a waiting command with these faces, and then the seed. With `only`, they are for that side's dice alone. */
  finish(faces: GivenDice, waiting: Waiting | null = this.record.waiting, only?: string): Outcome {
    return waiting ? this.resume(waiting, { ...diceSoFar(waiting), ...asSources(faces), only }) : refused(NOT_WAITING);
  }

  /** The dice that the next step will roll, for trying it out first. */
  nextDice(sources: DiceSources = {}, asks = (side?: string): boolean => this.typesDice(side)): TableDice {
    return new TableDice(this.stepDice.next(this.record), sources, asks);
  }

  /** Takes back the waiting command if there is one, else the last step. Gives the commands taken back. */
  undo(): readonly Command[] | undefined {
    const { record } = this;
    if (!this.canUndo) return undefined;
    const { commands } = record.waiting ?? (record.journal[record.position - 1] as JournalEntry);
    if (record.waiting) record.waiting = null;
    else {
      this.#seek(record.position - 1);
      startPlayersAfresh(this.rules, record, "The GM took back the step before it.");
    }
    return commands;
  }

  redo(): JournalEntry | undefined {
    if (!this.canRedo) return undefined;
    this.#seek(this.record.position + 1);
    startPlayersAfresh(this.rules, this.record, "The GM played an earlier step again.");
    return this.record.journal[this.record.position - 1];
  }

  /** Of the rolls for initiative, the last that a side was asked for, while nothing else has happened. */
  #lastInitiativeTyped(): { readonly step: Waiting | JournalEntry; readonly index: number } | undefined {
    const { position, waiting, journal } = this.record;
    const step = position === 0 ? waiting : !this.canUndo && journal[0];
    const index = step ? step.rolls.findLastIndex(({ typed, roller }) => typed && this.typesDice(roller)) : -1;
    return step && index >= 0 ? { step, index } : undefined;
  }

  get canRetypeInitiative(): boolean {
    return this.#lastInitiativeTyped() !== undefined;
  }

  /** Asks again for the last die that was typed for initiative. */
  retypeInitiative(): Outcome {
    const last = this.#lastInitiativeTyped();
    if (!last) return refused(refusal("not-now", "There is nothing to undo."));
    this.#seek(0);
    return this.resume(last.step, { earlier: last.step.rolls.slice(0, last.index) });
  }

  /** Catches up with another copy of this battle. Each step replaces the one at its index, and all after that. */
  takeUp(steps: readonly { readonly index: number; readonly entry: JournalEntry }[], progress: Progress): void {
    const { record } = this;
    for (const { index, entry } of steps) {
      this.#seek(index);
      record.journal = [...record.journal.slice(0, index), entry];
    }
    this.#seek(progress.position);
    Object.assign(record, progressIn(progress));
  }

  view(viewer: Viewer): BattleView {
    return this.rules.view(this.known(viewer), viewer);
  }

  /** The story of the last `steps` steps, or of all, and of any command that is waiting. */
  log(viewer: Viewer, steps = Number.POSITIVE_INFINITY): LogLine[] {
    return storyOf(this.record, steps, this.#state, viewer === "gm" ? undefined : this.known(viewer));
  }

  /** A second table on the same journal, at the start, to step through with `redo` and `undo`. */
  replay(): Table {
    const { journal, position } = this.record;
    return new Table({
      ...this.record,
      journal: journal.slice(0, position),
      position: Math.min(1, position),
      waiting: null,
      players: [],
    });
  }

  get #history(): BattleHistory {
    return { state: this.#state, journal: this.record.journal, position: this.record.position };
  }

  set #history({ state, journal, position }: BattleHistory) {
    this.#state = state;
    Object.assign(this.record, { journal, position });
  }

  #seek(goal: number): void {
    const { record } = this;
    while (record.position > goal) this.#history = undone(this.#history) as BattleHistory;
    for (const { changes } of record.journal.slice(record.position, goal)) {
      within(["journal", record.position], () => checkChanges(this.#state, changes));
      this.#history = redone(this.#history) as BattleHistory;
    }
  }

  typesDice(side: string | undefined, battle: Battle = this.#state): boolean {
    return battle.sides.some(({ id, typedDice }) => typedDice && id === side);
  }

  #hold(by: Sender, waiting: Waiting | null): void {
    if (by.kind !== "player") this.record.waiting = waiting;
    else if (waiting || progressOf(this.record, by.name).pending)
      changePlayer(this.record, by.name, { pending: waiting ?? undefined });
  }

  /** Checks commands and plays them from their start, with the dice that there are for them so far. */
  resume({ by, commands }: Pick<Waiting, "by" | "commands">, sources: DiceSources): Outcome {
    const { record, rules } = this;
    const before = this.#state;
    const next = cloneBattle(before);
    const entries = commands.filter(isAddition).map(({ entry }) => entry);
    this.#arriving = new Map(entries.flatMap((entry) => ("ship" in entry ? [[entry.id, entry.ship as Ship]] : [])));
    const asks = (side: string | undefined): boolean =>
      this.typesDice(side, next) && !(by.kind === "captain" && by.side === side);
    const dice = this.nextDice(sources, asks);
    const log: LogLine[] = [];
    try {
      const why = playStep({ rules, by, commands }, next, dice, log);
      // A newcomer is the one way for a number that no file could hold to get in.
      if (!why && commands.some(isAddition)) read(rules.stateField, next);
      if (why && by.kind === "player") dropPending(rules, record, by.name, why.reason);
      this.#hold(by, null);
      if (why) return refused(why);
    } catch (error) {
      if (error instanceof NotReady) return refused(refusal("unable", error.message));
      if (error instanceof InputError && commands.some(isAddition)) return refused(malformed(error));
      if (!(error instanceof DieNeeded)) throw error;
      const { request } = error;
      const together = sources.earlier ? [] : askedTogether(rules, this.known(viewerOf(by)), commands, request);
      this.#hold(by, {
        by,
        commands,
        rolls: dice.rolls,
        request,
        log,
        ...(together.length > 1 && { together }),
        ...(dice.promised.length > 0 && { promised: dice.promised }),
      });
      return { kind: "waiting", request };
    } finally {
      // No die that has been seen, or tried for, is ever rolled again, even after an undo.
      if (dice.rolls.length > 0) this.stepDice.spend();
    }
    this.#history = recorded(this.#history, next, { by, commands, rolls: dice.rolls, log });
    if (record.players && hasTurnPassed(before, next, log)) startPlayersAfresh(rules, record, "The turn has ended.");
    return { kind: "done", entry: record.journal.at(-1) as JournalEntry, unusedFaces: dice.unused() };
  }
}
