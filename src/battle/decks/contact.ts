/** After every order: lays together the decks of ships that touch, and begins and ends the fights on them. */
import type { Dice } from "../../core/dice.ts";
import { listed } from "../../core/wording.ts";
import { handsOf } from "../hands.ts";
import type { BattleHooks } from "../hooks.ts";
import { joinOrder } from "../initiative.ts";
import { fillIn, type Log, line } from "../log.ts";
import type { Battle, Character, Point, Vessel } from "../state.ts";
import { isBystander, shipOf, shipsOf } from "../units.ts";
import { berthOf } from "./berth.ts";
import { placeShipsFire } from "./havoc.ts";
import { judgeHelm } from "./helm-room.ts";
import { isSquad } from "./members.ts";
import { place } from "./placing.ts";
import { planFor } from "./plans.ts";
import { type LaidShip, type Scene, sceneOf, takesRoom } from "./scene.ts";
import { countLosses, formSquads, standDown, trimSquads } from "./squads.ts";
import { settleStations } from "./stations.ts";

type Hooks = BattleHooks<Battle>;

const MOST_TOGETHER = 6;

function hasStatBlock(unit: Character): boolean {
  return unit.aboard !== null && unit.spec.role !== "plain";
}

/** Those that touch it, and those that touch them. One that is touched on both sides lies between them. */
function groupOf(battle: Battle, first: Vessel, free: Set<Vessel>, hooks: Hooks): Vessel[] {
  const group = [first];
  free.delete(first);
  for (const ship of group)
    for (const other of free) {
      if (group.length === MOST_TOGETHER || ship.hidden || other.hidden || !hooks.alongside(battle, ship, other))
        continue;
      free.delete(other);
      group.push(other);
    }
  return group.length > 2 ? group.toSpliced(0, 2, group[1] as Vessel, first) : group;
}

/** Two sides have people here. Something hidden starts no fight, and neither do crews alone unless the GM says so. */
function isContested(battle: Battle, group: readonly Vessel[]): boolean {
  let side: string | undefined;
  let isNamed = battle.crews === "squads";
  let isTwoSided = false;
  for (const unit of battle.units) {
    if (unit.status !== "fighting" || unit.hidden) continue;
    const isHere =
      unit.kind === "ship"
        ? group.includes(unit) && battle.crews !== "roll" && handsOf(unit) > unit.away
        : hasStatBlock(unit) && group.some(({ id }) => id === unit.aboard) && !isBystander(battle, unit);
    if (!isHere) continue;
    isNamed ||= unit.kind === "character";
    side ??= unit.side;
    isTwoSided ||= unit.side !== side;
    if (isNamed && isTwoSided) return true;
  }
  return false;
}

function isLaidWith({ decks }: Vessel, group: readonly Vessel[]): boolean {
  return decks?.with.length === group.length && group.every(({ id }, index) => decks.with[index] === id);
}

/** Gives those of them that have plans. */
function lay(battle: Battle, group: readonly Vessel[]): LaidShip[] {
  if (group.every((ship) => isLaidWith(ship, group))) return group as LaidShip[];
  for (const ship of group) {
    const spec = ship.decks ? undefined : planFor(battle, ship.id);
    if (spec)
      ship.decks = {
        spec,
        at: [0, 0],
        with: [ship.id],
        fight: false,
        swung: [],
        seen: [],
        helmTaken: false,
        hazards: [],
        wrecked: [],
        silenced: [],
        crippled: false,
      };
  }
  const laid = group.filter((ship): ship is LaidShip => ship.decks !== null);
  let at: Point = [0, 0];
  for (const [index, { decks }] of laid.entries()) {
    const before = laid[index - 1];
    const [x, y] = before ? berthOf(before.decks.spec, decks.spec) : [0, 0];
    at = [at[0] + x, at[1] + y];
    decks.at = [at[0], at[1]];
    decks.with = laid.map(({ id }) => id);
  }
  return laid;
}

function muster(battle: Battle, ships: readonly LaidShip[], hooks: Hooks, dice: Dice, log?: Log): void {
  const scene = sceneOf(battle, ships[0] as LaidShip) as Scene;
  const { fight } = (ships[0] as LaidShip).decks;
  if (fight && battle.crews !== "roll")
    for (const ship of ships)
      for (const squad of ship.status === "fighting" ? formSquads(battle, ship, hooks) : [])
        if (battle.round > 0) joinOrder(battle, hooks, squad, dice, log);
  const waiting = battle.units.filter(
    (unit): unit is Character =>
      unit.kind === "character" &&
      unit.span === 0 &&
      (unit.square !== null || (fight && hasStatBlock(unit) && !unit.hidden && takesRoom(unit))) &&
      ships.some(({ id }) => id === unit.aboard),
  );
  const rank = ({ square, post }: Character): number => (square ? 0 : post ? 1 : 2);
  // The first to be placed are the front rank, which is no place for a wizard.
  waiting.sort((one, other) => rank(one) - rank(other) || (rank(one) > 1 ? other.hitPoints - one.hitPoints : 0));
  for (const unit of waiting) place(battle, scene, unit, hooks);
  for (const ship of ships) {
    judgeHelm(battle, scene, ship, log);
    placeShipsFire(battle, scene, ship, hooks, log);
  }
}

function isStoodOn({ units }: Battle, { id }: Vessel): boolean {
  for (const unit of units) if (unit.kind === "character" && unit.square !== null && unit.aboard === id) return true;
  return false;
}

function settleGroup(battle: Battle, group: readonly Vessel[], hooks: Hooks, dice: Dice, log?: Log): void {
  const isFight = !battle.over && isContested(battle, group);
  if (!isFight && !group.some((ship) => ship.decks || isStoodOn(battle, ship))) return;
  const ships = lay(battle, group);
  if (ships.length === 0) return;
  if (log && isFight && ships.some(({ decks }) => !decks.fight)) {
    const names = listed(ships.map(({ name }) => name));
    const text =
      ships.length > 1
        ? `${names} lie together, and the fight spreads to their decks.`
        : `A fight breaks out aboard ${names}.`;
    log.push(fillIn(line(battle, "effect", text, ...ships)));
  }
  for (const { decks } of ships) decks.fight = isFight;
  muster(battle, ships, hooks, dice, log);
}

function countSquads(battle: Battle): void {
  for (const unit of battle.units) {
    if (unit.kind === "ship") unit.away = 0;
    else if (isSquad(unit)) countLosses(unit, shipOf(battle, unit.spec.home as string));
  }
  for (const unit of battle.units) {
    if (unit.kind === "character") {
      if (isSquad(unit) && unit.aboard !== unit.spec.home)
        shipOf(battle, unit.spec.home as string).away += unit.members;
    } else if (unit.inSquads > 0 && battle.crews === "roll") standDown(battle, unit);
    else if (unit.inSquads > handsOf(unit)) trimSquads(battle, unit);
  }
}

function settleContacts(battle: Battle, hooks: Hooks, dice: Dice, log?: Log): void {
  countSquads(battle);
  const ships = shipsOf(battle);
  const free = new Set(ships.filter(({ status }) => status !== "gone"));
  for (const ship of ships) {
    if (ship.status === "gone") settleGroup(battle, [ship], hooks, dice, log);
    else if (free.has(ship)) settleGroup(battle, groupOf(battle, ship, free, hooks), hooks, dice, log);
  }
}

/** Two enemy ships touch, or somebody is aboard one of another side. */
function canEnemiesMeet(battle: Battle, hooks: Hooks): boolean {
  for (const unit of battle.units)
    if (unit.kind === "character" && unit.aboard !== null && shipOf(battle, unit.aboard).side !== unit.side)
      return true;
  const ships = shipsOf(battle);
  for (const ship of ships)
    for (const other of ships) if (ship.side !== other.side && hooks.alongside(battle, ship, other)) return true;
  return false;
}

export function settleDecks(battle: Battle, hooks: Hooks, dice: Dice, log?: Log): void {
  let hasPeople = battle.crews === "squads";
  let isLaid = false;
  let hasStations = false;
  for (const unit of battle.units) {
    if (unit.kind === "character") {
      hasPeople ||= hasStatBlock(unit);
      isLaid ||= unit.square !== null;
    } else {
      isLaid ||= unit.decks !== null;
      hasStations ||= unit.spec.stations !== undefined;
    }
  }
  if (isLaid || (hasPeople && canEnemiesMeet(battle, hooks))) settleContacts(battle, hooks, dice, log);
  if (hasStations) for (const ship of shipsOf(battle)) if (ship.spec.stations) settleStations(battle, ship);
}
