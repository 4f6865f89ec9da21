/**
 * Plans laid together, as numbered nodes with the ways between them. It never changes, so one serves every state and every
 * simulated run that has the same plans in the same places.
 */
import type { Line } from "../../geometry/squares.ts";
import type { Plan } from "../../plan/plan.ts";
import { stepsFrom } from "../../plan/steps.ts";
import { openRooms, type SurveyedDeck, stairways } from "../../plan/survey.ts";
import type { Point } from "../state.ts";
import { gangwayOf, PORT, STARBOARD } from "./berth.ts";
import { surveyOf } from "./plans.ts";

export const NOWHERE = -1;

export interface LaidPlan {
  readonly spec: Plan;
  /** Where its corner lies on the shared grid. */
  readonly at: Point;
}

/** One deck of one ship. Its nodes are `first` plus its floor's cells. */
export interface LaidDeck extends SurveyedDeck {
  readonly ship: number;
  readonly level: number;
  readonly first: number;
  readonly at: Point;
}

export interface Door {
  readonly ship: number;
  readonly level: number;
  /** It names the door in its ship's state. */
  readonly key: string;
  /** For a hatch, both ends are its square. */
  readonly line: Line;
  readonly nodes: readonly [number, number];
  readonly drawnOpen: boolean;
}

export interface Way {
  readonly to: number;
  readonly door: Door | undefined;
  /** Stairs or a gangway, whose ends are next to each other wherever they lie. */
  readonly isLink: boolean;
}

export class Layout {
  readonly plans: readonly LaidPlan[];
  /** By ship, and then from the top down. */
  readonly decks: readonly (readonly LaidDeck[])[];
  readonly size: number;
  readonly ways: Way[][];
  readonly doors: Door[] = [];
  readonly gangways: (readonly [number, number])[] = [];
  /** For each node: its deck, its place on the shared grid, and whether it is under the sky. */
  readonly deckOf: LaidDeck[] = [];
  readonly x: Int32Array;
  readonly y: Int32Array;
  readonly open: Uint8Array;
  /** Nodes of one layer can see each other. All top decks are layer 0, and every other deck is its own. */
  readonly layer: Int32Array;

  constructor(plans: readonly LaidPlan[]) {
    let size = 0;
    this.plans = plans;
    this.decks = plans.map(({ spec, at }, ship) =>
      surveyOf(spec).map((surveyed, level) => {
        const first = size;
        size += surveyed.floor.filled.length;
        return { ...surveyed, ship, level, first, at };
      }),
    );
    this.size = size;
    this.ways = Array.from({ length: size }, () => []);
    this.x = new Int32Array(size);
    this.y = new Int32Array(size);
    this.open = new Uint8Array(size);
    this.layer = new Int32Array(size);
    for (const deck of this.decks.flat()) this.#lay(deck);
    for (const decks of this.decks) this.#joinDecks(decks);
    for (let ship = 1; ship < plans.length; ship++) this.#joinShips(ship - 1, ship);
  }

  /** In a ship's own squares. NOWHERE outside her hull. */
  node(ship: number, level: number, x: number, y: number): number {
    const deck = this.decks[ship]?.[level];
    const cell = deck?.floor.cell(x, y) ?? 0;
    return deck?.floor.filled[cell] ? deck.first + cell : NOWHERE;
  }

  /** In the shared grid's squares, on the same layer as `near`. */
  nodeBy(near: number, x: number, y: number): number {
    const { ship, level, at } = this.deckOf[near] as LaidDeck;
    const own = this.node(ship, level, x - at[0], y - at[1]);
    if (own !== NOWHERE || level > 0) return own;
    for (const [other, { at: corner }] of this.plans.entries()) {
      const node = this.node(other, 0, x - corner[0], y - corner[1]);
      if (node !== NOWHERE) return node;
    }
    return NOWHERE;
  }

  /** In its ship's own squares. */
  squareOf(node: number): Point {
    const { floor, first } = this.deckOf[node] as LaidDeck;
    return floor.square(node - first);
  }

  canStand(node: number): boolean {
    const deck = this.deckOf[node];
    return deck?.floor.filled[node - deck.first] === 1 && !deck.blocked[node - deck.first];
  }

  /** The node `across` squares forward and `down` to starboard of one, on its own deck. */
  beside(node: number, across: number, down: number): number {
    return node + across + down * (this.deckOf[node] as LaidDeck).floor.box.w;
  }

  wayBetween(from: number, to: number): Way | undefined {
    return this.ways[from]?.find((way) => way.to === to);
  }

  #lay(deck: LaidDeck): void {
    const { floor, first, at, rooms, level } = deck;
    for (let node = first; node < first + floor.filled.length; node++) this.deckOf[node] = deck;
    const open = level === 0 ? openRooms(deck) : new Set();
    for (let cell = 0; cell < floor.filled.length; cell++) {
      const node = first + cell;
      const [x, y] = floor.square(cell);
      this.x[node] = x + at[0];
      this.y[node] = y + at[1];
      this.layer[node] = level === 0 ? 0 : first;
      if (!floor.filled[cell]) continue;
      this.open[node] = Number(open.has(rooms.of[cell]));
      for (const step of stepsFrom(deck, cell)) {
        const to = first + step.cell;
        const door = step.door && (this.wayBetween(to, node)?.door ?? this.#hang(node, to, step.door === "open"));
        this.ways[node]?.push({ to, door, isLink: false });
      }
    }
  }

  #hang(one: number, other: number, drawnOpen: boolean): Door {
    const { ship, level } = this.deckOf[Math.min(one, other)] as LaidDeck;
    const [x, y] = this.squareOf(Math.max(one, other));
    const isHatch = this.deckOf[one] !== this.deckOf[other];
    const line: Line = isHatch ? [x, y, x, y] : Math.abs(one - other) === 1 ? [x, y, x, y + 1] : [x, y, x + 1, y];
    const door: Door = { ship, level, key: [level, ...line].join(" "), line, nodes: [one, other], drawnOpen };
    this.doors.push(door);
    return door;
  }

  #link(one: number, other: number, door?: Door): void {
    if (!this.canStand(one) || !this.canStand(other) || this.wayBetween(one, other)) return;
    this.ways[one]?.push({ to: other, door, isLink: true });
    this.ways[other]?.push({ to: one, door, isLink: true });
  }

  #joinDecks(decks: readonly LaidDeck[]): void {
    for (const [level, byCell] of stairways(decks).entries())
      for (const [cell, ways] of byCell) {
        const { first, floor, deck } = decks[level] as LaidDeck;
        const down = ways.find((way) => way.deck > level);
        if (!down) continue;
        const foot = (decks[down.deck] as LaidDeck).first + down.cell;
        const isHatch = deck.stairs.some(({ id, x, y }) => id === "hatch" && floor.cell(x, y) === cell);
        this.#link(first + cell, foot, isHatch ? this.#hang(first + cell, foot, !down.shut) : undefined);
      }
  }

  /** At their gangways, and wherever two open decks lie rail to rail. */
  #joinShips(one: number, other: number): void {
    const from = gangwayOf((this.plans[one] as LaidPlan).spec, STARBOARD);
    const to = gangwayOf((this.plans[other] as LaidPlan).spec, PORT);
    if (!from || !to) return;
    const gangway = [this.node(one, 0, ...from), this.node(other, 0, ...to)] as const;
    this.gangways.push(gangway);
    this.#link(...gangway);
    const { first, floor } = (this.decks[one] as LaidDeck[])[0] as LaidDeck;
    for (let node = first; node < first + floor.filled.length; node++) {
      const across = this.open[node]
        ? this.nodeBy(node, this.x[node] as number, (this.y[node] as number) + 1)
        : NOWHERE;
      if (this.deckOf[across]?.ship === other && this.open[across]) this.#link(node, across);
    }
  }
}

const MOST_KEPT = 16;
const layouts = new WeakMap<Plan, Layout[]>();

function isLaidAs({ plans }: Layout, wanted: readonly LaidPlan[]): boolean {
  if (plans.length !== wanted.length) return false;
  for (let index = 0; index < plans.length; index++) {
    const { spec, at } = plans[index] as LaidPlan;
    const other = wanted[index] as LaidPlan;
    if (spec !== other.spec || at[0] !== other.at[0] || at[1] !== other.at[1]) return false;
  }
  return true;
}

export function layoutOf(plans: readonly LaidPlan[]): Layout {
  const { spec } = plans[0] as LaidPlan;
  const known = layouts.get(spec) ?? [];
  for (const layout of known) if (isLaidAs(layout, plans)) return layout;
  const layout = new Layout(plans.map(({ spec, at }) => ({ spec, at: [at[0], at[1]] })));
  layouts.set(spec, [layout, ...known.slice(0, MOST_KEPT)]);
  return layout;
}
