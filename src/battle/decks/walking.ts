/** A walk across the decks, a step at a time: its doors, and the blows that it draws. */

import type { Dice } from "../../core/dice.ts";
import { onceEach } from "../../core/remember.ts";
import type { Action } from "../../creature/action.ts";
import type { Creature } from "../../creature/creature.ts";
import { FEET_A_SQUARE } from "../../geometry/squares.ts";
import { deckTitle } from "../../plan/plan.ts";
import { makeAttack } from "../creatures/attack-roll.ts";
import { isFreeToUse, takeAction } from "../creatures/budget.ts";
import { hasCondition, isCharmedBy, isIncapacitated } from "../creatures/conditions.ts";
import type { Hooks } from "../creatures/reach.ts";
import { type Log, line } from "../log.ts";
import type { Battle, Character } from "../state.ts";
import { scorch } from "./havoc.ts";
import { hazardsIn } from "./hazards.ts";
import { type Door, type LaidDeck, NOWHERE } from "./layout.ts";
import { costOf, crowdAround, feetLeft, pathsOf } from "./paths.ts";
import { placeNear, standAt } from "./placing.ts";
import { isOpen, nodeOf, type Scene, shipAt, spotOf, swing } from "./scene.ts";
import { rememberRoom } from "./seen.ts";
import { feetBetween } from "./sight.ts";
import { leastSpan, waysFor } from "./sizes.ts";

interface Threat {
  readonly enemy: Character;
  readonly node: number;
  readonly action: Action;
  readonly reach: number;
}

function isMelee({ toHit, reach, range, requires, takes = "action" }: Action): boolean {
  return toHit !== undefined && (reach !== undefined || range === undefined) && !requires && takes === "action";
}

/** Its first attack in melee that uses nothing up. */
const meleeAttackOf = onceEach(({ actions }: Creature) => actions.find((it) => isMelee(it) && isFreeToUse(it)));

/** The enemies who would strike at it as it left their reach. Something hidden would rather stay so. */
export function threatsTo(battle: Battle, scene: Scene, unit: Character): Threat[] {
  const threats: Threat[] = [];
  if (unit.disengaged || unit.hidden || hasCondition(unit, ["invisible"])) return threats;
  for (const enemy of battle.units) {
    if (enemy.kind === "ship" || enemy.side === unit.side || enemy.status !== "fighting" || enemy.reacted) continue;
    const action = enemy.hidden || enemy.spec.role === "plain" ? undefined : meleeAttackOf(enemy.spec.creature);
    const node = action ? nodeOf(scene, enemy) : NOWHERE;
    if (
      !action ||
      node === NOWHERE ||
      isIncapacitated(enemy) ||
      hasCondition(enemy, ["blinded"]) ||
      isCharmedBy(enemy, unit)
    )
      continue;
    threats.push({ enemy, node, action, reach: action.reach ?? FEET_A_SQUARE });
  }
  return threats;
}

export function leavesReach(
  scene: Scene,
  { enemy, node, reach }: Threat,
  span: number,
  from: number,
  to: number,
): boolean {
  return (
    feetBetween(scene, node, enemy.span, from, span, reach) <= reach &&
    feetBetween(scene, node, enemy.span, to, span, reach) > reach
  );
}

export function workDoor(battle: Battle, scene: Scene, unit: Character, door: Door): void {
  const { feet, takes } = costOf(scene, door);
  unit.walked += feet;
  if (takes === "action") takeAction(battle, unit, "door");
  else if (takes) unit.usedBonus = true;
  swing(scene, door);
  for (const node of door.nodes) rememberRoom(battle, scene, unit, node);
}

/** Whoever walks from their post no longer works it, until they are back on its very square. */
function keepPost(unit: Character, from: ReturnType<typeof spotOf>): void {
  if (unit.aboard !== from.ship) unit.post = unit.postAt = null;
  if (unit.post === null) return;
  unit.postAt ??= [from.x, from.y, from.level];
  if (String(unit.postAt) === String([unit.square, unit.level])) unit.postAt = null;
}

function tellWalk(battle: Battle, scene: Scene, unit: Character, start: number, doors: number, log: Log): void {
  const node = nodeOf(scene, unit);
  const { ship, level, deck } = scene.layout.deckOf[node] as LaidDeck;
  const before = scene.layout.deckOf[start] as LaidDeck;
  const opens = doors === 0 ? "" : ` opens ${doors === 1 ? "a door" : `${doors} doors`} and`;
  const goes = ship !== before.ship ? `crosses to ${shipAt(scene, node).name}, at` : "walks to";
  const where = level === (ship === before.ship ? before.level : 0) ? "" : ` (${deckTitle(deck, level)})`;
  log.push(line(battle, "move", `${unit.name}${opens} ${goes} square ${unit.square?.join(", ")}${where}.`, unit));
}

/** To a node that `pathsOf` reaches and where it can stop. It stops short if a blow fells or holds it. */
export function walk(
  battle: Battle,
  scene: Scene,
  unit: Character,
  goal: number,
  hooks: Hooks,
  dice: Dice,
  log?: Log,
): void {
  const { layout } = scene;
  const start = nodeOf(scene, unit);
  const paths = pathsOf(battle, scene, unit, goal);
  const path = paths.pathTo(goal);
  const lastSpan = paths.spanAt(unit, goal);
  const span = leastSpan(unit);
  const threats = threatsTo(battle, scene, unit);
  let here = start;
  let doors = 0;
  const hazards = hazardsIn(scene);
  // One who is in it already has suffered for that.
  let isSinged = hazards.has(start);
  for (const next of path) {
    for (const threat of threats) {
      const { enemy, action } = threat;
      if (
        enemy.reacted ||
        unit.status !== "fighting" ||
        !leavesReach(scene, threat, here === start ? unit.span : span, here, next)
      )
        continue;
      if (here !== start) standAt(scene, unit, here, span);
      enemy.reacted = enemy.hasActed = true;
      log?.push(line(battle, "attack", `${unit.name} leaves ${enemy.name}'s reach, and draws an attack.`, unit, enemy));
      makeAttack({ battle, actor: enemy, action, hooks }, unit, dice, log);
    }
    if (unit.status !== "fighting" || (threats.length > 0 && feetLeft(unit) === 0)) break;
    const door = waysFor(layout, span)[here]?.find(({ to }) => to === next)?.door;
    if (door && !isOpen(scene, door)) {
      workDoor(battle, scene, unit, door);
      doors++;
    }
    unit.walked += FEET_A_SQUARE;
    here = next;
    const hazard = isSinged ? undefined : hazards.get(here);
    if (hazard) scorch(battle, unit, hazard, dice, log);
    isSinged ||= hazard !== undefined;
  }
  if (here === start) return;
  const ending = here === goal ? lastSpan : crowdAround(battle, scene, unit).spanAt(unit, here);
  if (ending > 0) standAt(scene, unit, here, ending);
  else placeNear(battle, scene, unit, here);
  arrive(battle, scene, unit, start);
  if (log) tellWalk(battle, scene, unit, start, doors, log);
}

/** What follows from standing somewhere new. */
export function arrive(battle: Battle, scene: Scene, unit: Character, start: number): void {
  const node = nodeOf(scene, unit);
  const { deck, level } = scene.layout.deckOf[node] as LaidDeck;
  unit.deck = level > 0 || (deck.weather && !scene.layout.open[node]) ? "below" : "main";
  keepPost(unit, spotOf(scene, start));
  rememberRoom(battle, scene, unit, start);
  rememberRoom(battle, scene, unit, node);
}
