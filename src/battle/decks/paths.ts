/** Where a creature can walk this turn, and by which path. */
import { onceEach } from "../../core/remember.ts";
import { FEET_A_SQUARE } from "../../geometry/squares.ts";
import { type DoorCost, USUAL_DOOR_COST } from "../../plan/plan.ts";
import { whyNoAction } from "../creatures/budget.ts";
import { isRooted } from "../creatures/conditions.ts";
import type { Battle, Character } from "../state.ts";
import { hazardsIn } from "./hazards.ts";
import { type Door, type Layout, NOWHERE, type Way } from "./layout.ts";
import { footprintAt, isOpen, nodeOf, type Scene, takesRoom } from "./scene.ts";
import { fits, fullSpan, leastSpan, waysFor } from "./sizes.ts";

const ROOM = { free: 0, passed: 1, barred: 2 } as const;
/** The danger of a fire or a breach. An enemy beside a square is 1. */
export const HAZARD = 200;
const USUAL_FEET = 30;

export function speedOf({ spec: { creature } }: Character): number {
  return Math.max(creature.speedFeet ?? USUAL_FEET, creature.speeds?.fly ?? 0);
}

export function feetLeft(unit: Character): number {
  return isRooted(unit) ? 0 : Math.max(0, speedOf(unit) * (1 + unit.dashes) - unit.walked);
}

export function costOf({ layout }: Scene, { ship }: Door): DoorCost {
  return layout.plans[ship]?.spec.doorCost ?? USUAL_DOOR_COST;
}

export function canPayFor(battle: Battle, unit: Character, { takes }: DoorCost): boolean {
  if (takes === undefined) return true;
  return takes === "action" ? unit.deeds.length === 0 && !whyNoAction(battle, unit, "door") : !unit.usedBonus;
}

/**
 * The result of one search. Its arrays are the layout's own, so it is good only until the next search. A state is a node, or
 * that plus the layout's size once a door has taken the creature's action.
 */
export class Paths {
  /** The nodes reached, nearest first. */
  readonly reached: number[] = [];
  /** For each node: whether another creature is there, and what it would cost in harm to go through it. */
  readonly room: Uint8Array;
  readonly danger: Uint8Array;
  readonly #layout: Layout;
  readonly #marks: Uint32Array;
  readonly #steps: Int32Array;
  readonly #risks: Int32Array;
  readonly #before: Int32Array;
  readonly #best: Int32Array;
  readonly #touched: number[] = [];
  #search = 0;

  constructor(layout: Layout) {
    this.#layout = layout;
    this.room = new Uint8Array(layout.size);
    this.danger = new Uint8Array(layout.size);
    this.#marks = new Uint32Array(2 * layout.size);
    this.#steps = new Int32Array(2 * layout.size);
    this.#risks = new Int32Array(2 * layout.size);
    this.#before = new Int32Array(2 * layout.size);
    this.#best = new Int32Array(layout.size).fill(NOWHERE);
  }

  has(node: number): boolean {
    return (this.#best[node] ?? NOWHERE) !== NOWHERE;
  }

  feetTo(node: number): number {
    return FEET_A_SQUARE * (this.#steps[this.#best[node] as number] as number);
  }

  riskTo(node: number): number {
    return this.#risks[this.#best[node] as number] as number;
  }

  /** Its nodes in order, without the one that it starts from. */
  pathTo(node: number): number[] {
    const path: number[] = [];
    for (let state = this.#best[node] as number; this.#before[state] !== NOWHERE; state = this.#before[state] as number)
      path.push(state % this.#layout.size);
    return path.reverse();
  }

  /** The squares across that it would take up there, or 0 if it cannot stop there. */
  spanAt(unit: Character, node: number): number {
    for (let span = fullSpan(unit); span >= leastSpan(unit); span--) {
      if (span === 1) return Number(this.room[node] === ROOM.free && this.#layout.canStand(node));
      if (fits(this.#layout, node, span) && this.#worstOf(node, span) === ROOM.free) return span;
    }
    return 0;
  }

  /** Notes where everyone else stands. */
  survey(battle: Battle, scene: Scene, unit: Character): this {
    for (const node of this.#touched) this.room[node] = this.danger[node] = 0;
    this.#touched.length = 0;
    for (const other of battle.units) {
      const node = other.kind === "ship" || other === unit || !takesRoom(other) ? NOWHERE : nodeOf(scene, other);
      if (node === NOWHERE) continue;
      const isEnemy = other.side !== unit.side && other.status === "fighting";
      const { span } = other as Character;
      if (span === 1) this.#occupy(node, isEnemy);
      else for (const part of footprintAt(this.#layout, node, span)) this.#occupy(part, isEnemy);
    }
    for (const node of hazardsIn(scene).keys()) this.#endanger(node, HAZARD);
    return this;
  }

  #occupy(node: number, isEnemy: boolean): void {
    this.room[node] = Math.max(this.room[node] as number, isEnemy ? ROOM.barred : ROOM.passed);
    this.#touched.push(node);
    if (isEnemy) for (const { to } of this.#layout.ways[node] as Way[]) this.#endanger(to, 1);
  }

  #endanger(node: number, danger: number): void {
    this.danger[node] = Math.max(this.danger[node] as number, danger);
    this.#touched.push(node);
  }

  /** After `survey`. Of two paths that are equally short, it keeps the safer. It stops early once it has reached `goal`. */
  search(battle: Battle, scene: Scene, unit: Character, feet: number, goal: number = NOWHERE): this {
    const { size } = this.#layout;
    const span = leastSpan(unit);
    const ways = waysFor(this.#layout, span);
    const most = Math.floor(feet / FEET_A_SQUARE);
    for (const node of this.reached) this.#best[node] = NOWHERE;
    this.reached.length = 0;
    const search = ++this.#search;
    const marks = this.#marks;
    const stepsTo = this.#steps;
    const waiting: number[][] = [[]];
    this.#offer(waiting, nodeOf(scene, unit), NOWHERE, 0, 0);
    for (let steps = 0; steps < waiting.length; steps++)
      for (const state of waiting[steps] ?? []) {
        if (this.#steps[state] !== steps) continue;
        const node = state < size ? state : state - size;
        if (this.#best[node] === NOWHERE) {
          this.#best[node] = state;
          this.reached.push(node);
        }
        if (node === goal) return this;
        if (steps === most) continue;
        const onward = ways[node] as Way[];
        for (let index = 0; index < onward.length; index++) {
          const { to, door } = onward[index] as Way;
          // Most ways lead back to where it has been, by a shorter path.
          if (marks[to] === search && (stepsTo[to] as number) <= steps) continue;
          if ((span === 1 ? this.room[to] : this.#worstOf(to, span)) === ROOM.barred) continue;
          const cost = door && !isOpen(scene, door) ? costOf(scene, door) : undefined;
          if (cost?.takes && (state >= size || !canPayFor(battle, unit, cost))) continue;
          const after = steps + 1 + (cost ? cost.feet / FEET_A_SQUARE : 0);
          const risk = (this.#risks[state] as number) + (this.danger[to] as number);
          if (after <= most) this.#offer(waiting, state >= size || cost?.takes ? to + size : to, state, after, risk);
        }
      }
    return this;
  }

  #worstOf(node: number, span: number): number {
    return Math.max(...footprintAt(this.#layout, node, span).map((part) => this.room[part] as number));
  }

  #offer(waiting: number[][], state: number, before: number, steps: number, risk: number): void {
    const known = this.#marks[state] === this.#search ? (this.#steps[state] as number) : Number.POSITIVE_INFINITY;
    if (steps > known || (steps === known && risk >= (this.#risks[state] as number))) return;
    this.#marks[state] = this.#search;
    this.#steps[state] = steps;
    this.#risks[state] = risk;
    this.#before[state] = before;
    if (steps === known) return;
    waiting[steps] ??= [];
    waiting[steps].push(state);
  }
}

const pathsOn = onceEach((layout: Layout) => new Paths(layout));

/** Knows who stands where, for `spanAt`, and has searched nothing. */
export function crowdAround(battle: Battle, scene: Scene, unit: Character): Paths {
  return pathsOn(scene.layout).survey(battle, scene, unit);
}

export function pathsOf(battle: Battle, scene: Scene, unit: Character, goal?: number, feet = feetLeft(unit)): Paths {
  return crowdAround(battle, scene, unit).search(battle, scene, unit, feet, goal);
}
