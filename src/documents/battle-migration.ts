/** Brings a stored battle up to date. Its journal holds paths into its state, so each state is rebuilt and compared anew. */
import * as z from "zod";
import { freshState, plainStatBlock, reachOnTheMap } from "../battle/creatures/enlist.ts";
import { CREW_NUMBERS } from "../battle/numbers.ts";
import { diceState } from "../battle/state.ts";
import { seedWith } from "../core/dice.ts";
import { showDice } from "../core/dice-notation.ts";
import { read } from "../core/fields.ts";
import type { Path } from "../core/input-error.ts";
import { within } from "../core/input-error.ts";
import { type Data, FORMAT_VERSION, type Migrations } from "../core/migrations.ts";
import { own } from "../core/same.ts";
import { titleOf } from "../core/wording.ts";
import { applyChanges, type Change, changesBetween, checkChanges } from "../journal/diff.ts";
import { valueAt } from "../journal/edits.ts";
import { battleRulesOf } from "../registry/battles.ts";
import { systemOfFile } from "../registry/ships.ts";

/** A dotted path with the values before and after, or with the one value that was appended to a list there. */
const changeInFormat1 = z.union([z.tuple([z.string(), z.unknown(), z.unknown()]), z.tuple([z.string(), z.unknown()])]);

const stateInFormat1 = z.looseObject({
  round: z.number(),
  turn: z.number(),
  order: z.array(z.number()),
  sides: z.array(z.looseObject({ id: z.string() })),
  units: z.array(z.looseObject({ kind: z.string() })),
  rules: z.looseObject({ numbers: z.record(z.string(), z.number().nullable()) }),
});

const battleInFormat1 = z.looseObject({
  waiting: z.looseObject({}).nullable(),
  journal: z.array(z.looseObject({ changes: z.array(changeInFormat1) })),
});

type OldState = z.output<typeof stateInFormat1>;

function pathIn(state: unknown, dotted: string): Path {
  let node = state;
  return dotted.split(".").map((word) => {
    const key = Array.isArray(node) && /^\d+$/.test(word) ? Number(word) : word;
    node = own(node, key);
    return key;
  });
}

function afterChange(state: unknown, old: z.output<typeof changeInFormat1>): unknown {
  const path = pathIn(state, old[0]);
  const end = own(valueAt(state, path), "length") as number;
  const change: Change =
    old.length === 3 ? { path, before: old[1], after: old[2] } : { path: [...path, end], after: old[1] };
  checkChanges(state, [change]);
  return applyChanges(state, [change]);
}

const characterInFormat1 = z.looseObject({
  attacked: z.boolean(),
  spec: z.looseObject({
    save: z.int(),
    attack: z.object({ toHit: z.int(), damage: diceState, range: z.number() }).nullable(),
  }),
});

/** Its one attack and one saving throw become a stat block. */
function characterInFormat2(unit: unknown, feetPerUnit: number): Data {
  const { attacked, spec: oldSpec, ...rest } = read(characterInFormat1, unit);
  const { save, attack, ...spec } = oldSpec;
  const creature = plainStatBlock(
    { save, attack: attack ? { ...attack, damage: showDice(attack.damage) } : undefined },
    feetPerUnit,
  );
  return {
    ...freshState(creature),
    posts: [],
    square: null,
    post: null,
    counted: false,
    ...rest,
    spec: { ...spec, reach: reachOnTheMap(creature, feetPerUnit), role: "plain", group: null, home: null, creature },
    deeds: attacked ? ["attack"] : [],
  };
}

/** The newer fill-ins are off if the older ones were. */
function numbersInFormat2(old: OldState["rules"]["numbers"]): OldState["rules"]["numbers"] {
  const areOff = old["morale-dc"] === null;
  return { ...Object.fromEntries(CREW_NUMBERS.map(({ id, value }) => [id, areOff ? null : value])), ...old };
}

const shipInFormat1 = z.looseObject({
  stance: z.enum(["attack", "evade"]).nullable(),
  spotted: z.string().nullable(),
  lookoutActed: z.boolean(),
  damageControlActed: z.boolean(),
});

/** Three posts had a field each for their work. */
function shipInFormat2(unit: unknown, numbers: OldState["rules"]["numbers"]): Data {
  const { stance, spotted, lookoutActed, damageControlActed, ...rest } = read(shipInFormat1, unit);
  const ordered = stance && { id: stance, amount: numbers[`${stance}-order`] ?? 0, on: null };
  const marked = spotted !== null && { id: "spot", amount: 1, on: spotted };
  const worked = [stance && "captain", lookoutActed && "lookout", damageControlActed && "damage-control"];
  return {
    operator: null,
    named: 0,
    staffed: [],
    inSquads: 0,
    away: 0,
    decks: null,
    ...rest,
    boons: [ordered, marked].filter(Boolean),
    worked: worked.filter(Boolean),
  };
}

/** Sides gain names, every ship an operator and a company of none, and each unit the round of its last turn. */
function stateInFormat2(data: unknown, feetPerUnit: number): Data {
  read(stateInFormat1, data);
  const state = data as OldState;
  const { round, turn, order } = state;
  const numbers = numbersInFormat2(state.rules.numbers);
  const haveActed = new Set(order.slice(0, turn + 1));
  return {
    ...state,
    crews: null,
    foughtOnDeck: false,
    sides: state.sides.map((side) => ({ ...side, name: titleOf(side.id), callsTotals: false })),
    rules: { ...state.rules, numbers },
    units: state.units.map((unit, index) => ({
      ...(unit.kind === "ship" ? shipInFormat2(unit, numbers) : characterInFormat2(unit, feetPerUnit)),
      lastTurn: haveActed.has(index) ? round : Math.max(0, round - 1),
    })),
  };
}

/** A battle had no id. A campaign knew those that it had entered by this number, made of the seed and the line-up. */
function fingerprintOf({ seed, scenario, start }: Data): string {
  const ships = (start as OldState).units.filter(({ kind }) => kind === "ship");
  const lineUp = ships.flatMap((ship) => ["id", "hitPoints", "crew"].map((field) => own(ship, field)));
  const opening = [own(scenario, "name"), ...lineUp].join();
  return String(seedWith(Number(seed), opening));
}

function toFormat2(data: Data): Data {
  const { waiting, journal } = read(battleInFormat1, data);
  const { feetPerUnit } = battleRulesOf(systemOfFile({ ...data, keelson: FORMAT_VERSION }).id);
  // Every order came through the GM's screen, and the file does not say which were a captain's.
  const by = { kind: "gm" };
  const start = within(["start"], () => stateInFormat2(data.start, feetPerUnit));
  let old = data.start;
  let state = start;
  const steps = journal.map((entry, index) =>
    within(["journal", index], () => {
      const before = state;
      old = entry.changes.reduce(afterChange, old);
      state = stateInFormat2(old, feetPerUnit);
      return { by, ...entry, changes: changesBetween(before, state) };
    }),
  );
  return {
    ...data,
    id: fingerprintOf(data),
    waiting: waiting && { by, ...waiting },
    captains: [],
    start,
    journal: steps,
  };
}

export const BATTLE_MIGRATIONS: Migrations = { 2: toFormat2 };
