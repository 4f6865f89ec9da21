/** What a critical hit does where it lands on the plan, and the life of the fires and breaches that it leaves. */

import type { Dice } from "../../core/dice.ts";
import { onceEach } from "../../core/remember.ts";
import type { DamageType } from "../../creature/terms.ts";
import { FEET_A_SQUARE } from "../../geometry/squares.ts";
import { deckTitle } from "../../plan/plan.ts";
import { deal } from "../creatures/harm.ts";
import type { BattleHooks } from "../hooks.ts";
import { ask, fillIn, type Log, line, veiled } from "../log.ts";
import type { Battle, Character, Vessel } from "../state.ts";
import { hazardsIn } from "./hazards.ts";
import { type LaidDeck, type Layout, NOWHERE } from "./layout.ts";
import { leave, stationAt, wreckAt } from "./marks.ts";
import { footprintOf, type LaidShip, nodeOf, type Scene, sceneOf, sceneUnder, takesRoom } from "./scene.ts";
import { isSeenByPlayers } from "./seen.ts";
import { feetBetween } from "./sight.ts";
import type { Hazard } from "./state.ts";

/** A fire that is not the whole ship's has burnt itself out by then. */
const LONGEST_FIRE = 10;
/** A square and those beside it, which hold as many of a squad. */
const SQUARES_AROUND = 9;

const standingRoom = onceEach((layout: Layout) =>
  layout.decks.map((_, ship) =>
    [...layout.deckOf.keys()].filter((node) => layout.deckOf[node]?.ship === ship && layout.canStand(node)),
  ),
);

/** It comes from what has been rolled already, so that it takes no die of its own. */
function landingOn(battle: Battle, scene: Scene, ship: LaidShip): number {
  const nodes = standingRoom(scene.layout)[scene.ships.indexOf(ship)] ?? [];
  return nodes[(Math.floor(ship.hitPoints) * 7919 + battle.round * 104_729) % nodes.length] ?? NOWHERE;
}

function tell(battle: Battle, scene: Scene, ship: LaidShip, node: number, what: string, log?: Log): void {
  if (!log) return;
  const { deck, level } = scene.layout.deckOf[node] as LaidDeck;
  const text = `${what} at square ${scene.layout.squareOf(node).join(", ")} aboard ${ship.name} (${deckTitle(deck, level)}).`;
  log.push(fillIn(veiled(line(battle, "effect", text, ship), isSeenByPlayers(battle, scene, node) ? undefined : null)));
}

function splinter(battle: Battle, scene: Scene, node: number, dice: Dice, roller: string, log?: Log): void {
  const count = battle.rules.numbers["splinter-dice"] ?? 0;
  const near = battle.units.filter((unit) => {
    const at = unit.kind === "character" && takesRoom(unit) ? nodeOf(scene, unit) : NOWHERE;
    return at !== NOWHERE && feetBetween(scene, node, 1, at, (unit as Character).span, FEET_A_SQUARE) <= FEET_A_SQUARE;
  });
  const amount = near.length > 0 ? dice.roll(count, 6, "splinters", roller) : 0;
  for (const unit of near)
    deal(battle, unit, { lots: [{ amount, type: "piercing" }], on: "all", most: SQUARES_AROUND }, log);
}

/** On a ship whose decks are laid: splinters, the loss of any station there, and a fire or, indoors, a breach. */
export function landCritical(
  battle: Battle,
  target: Vessel,
  type: DamageType | undefined,
  dice: Dice,
  roller: string,
  log?: Log,
): void {
  const scene = target.decks && target.status === "fighting" ? sceneOf(battle, target) : undefined;
  const ship = target as LaidShip;
  const node = scene ? landingOn(battle, scene, ship) : NOWHERE;
  if (!scene || node === NOWHERE) return;
  if (battle.rules.numbers["splinter-dice"] === null) {
    log?.push(ask(`where on ${ship.name}'s decks the critical hit lands`));
    return;
  }
  const station = stationAt(scene, node);
  const kind = type === "fire" ? "fire" : scene.layout.open[node] ? undefined : "breach";
  const harms = [
    kind && (kind === "fire" ? "starts a fire" : "opens a breach"),
    station && `wrecks her ${station.id.replaceAll("-", " ")}`,
  ];
  tell(battle, scene, ship, node, `The shot ${harms.filter(Boolean).join(" and ") || "lands"}`, log);
  wreckAt(scene, node);
  if (kind) leave(scene, node, kind);
  splinter(battle, scene, node, dice, roller, log);
}

/** A fire that her own rules keep has a place on the plan for as long as it burns. */
export function placeShipsFire(
  battle: Battle,
  scene: Scene,
  ship: LaidShip,
  hooks: BattleHooks<Battle>,
  log?: Log,
): void {
  const burns = (hooks.fire?.levelOf(ship) ?? 0) > 0;
  if (burns === ship.decks.hazards.some(({ isShips }) => isShips)) return;
  ship.decks.hazards = ship.decks.hazards.filter(({ isShips }) => !isShips);
  const node = burns && battle.rules.numbers["hazard-dice"] !== null ? landingOn(battle, scene, ship) : NOWHERE;
  if (node === NOWHERE) return;
  leave(scene, node, "fire", true);
  tell(battle, scene, ship, node, "The fire is", log);
}

/** As her turn begins, each fire spreads by a square. */
export function spreadFires({ decks }: Vessel): void {
  if (!decks || decks.hazards.length === 0) return;
  for (const hazard of decks.hazards) hazard.spread++;
  decks.hazards = decks.hazards.filter(
    ({ kind, spread, isShips }) => kind !== "fire" || isShips || spread <= LONGEST_FIRE,
  );
}

export function scorch(battle: Battle, unit: Character, { kind }: Hazard, dice: Dice, log?: Log): void {
  const amount = dice.roll(
    battle.rules.numbers["hazard-dice"] ?? 0,
    6,
    kind === "fire" ? "the flames" : "the breach",
    unit.side,
  );
  log?.push(
    fillIn(line(battle, "effect", `${unit.name} is ${kind === "fire" ? "in the flames" : "open to the void"}.`, unit)),
  );
  deal(
    battle,
    unit,
    { lots: [{ amount, type: kind === "fire" ? "fire" : "cold" }], on: "all", most: SQUARES_AROUND },
    log,
  );
}

/** As a creature's turn begins. */
export function sufferWhereItStands(battle: Battle, unit: Character, dice: Dice, log?: Log): void {
  const scene = sceneUnder(battle, unit);
  const hazards = scene && hazardsIn(scene);
  const node = hazards?.size ? footprintOf(scene as Scene, unit).find((each) => hazards.has(each)) : undefined;
  if (node !== undefined) scorch(battle, unit, hazards?.get(node) as Hazard, dice, log);
}
