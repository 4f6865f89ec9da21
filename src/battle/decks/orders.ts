/** The orders by which a creature gets about the decks. */
import { showNumber, titleOf } from "../../core/wording.ts";
import { FEET_A_SQUARE } from "../../geometry/squares.ts";
import { takeAction, whyNoAction } from "../creatures/budget.ts";
import { isRooted } from "../creatures/conditions.ts";
import { line } from "../log.ts";
import { type CommandOf, characterOrder, type Order } from "../order.ts";
import { CHARACTER_POST } from "../posts.ts";
import { type Refused, refusal } from "../refusal.ts";
import type { Battle, Character, Unit } from "../state.ts";
import { activeUnit, findUnit, isFoe } from "../units.ts";
import {
  type Aim,
  type Aimed,
  aimAt,
  aimedBy,
  nodeAimedAt,
  ON_NO_SQUARE,
  SQUARE,
  SQUARE_PHRASE,
  showAim,
  whyNoSquare,
} from "./aiming.ts";
import { distancesFrom } from "./distances.ts";
import { showDoorway } from "./door-words.ts";
import { DRAG } from "./dragging.ts";
import { type Door, NOWHERE } from "./layout.ts";
import { canPayFor, costOf, feetLeft, pathsOf } from "./paths.ts";
import { footprintOf, isInDeckFight, isOpen, nodeOf, type Scene, sceneUnder } from "./scene.ts";
import { feetFrom, squaresApart } from "./sight.ts";
import { threatsTo, walk, workDoor } from "./walking.ts";

/** A walk that is refused is tried this far, to say how long it would be. */
const LONGEST_TRIED_FEET = 2_000;
const MOST_WALKS_OFFERED = 2;

/** One that is frightened goes no nearer to what frightens it. */
export function dreads(battle: Battle, scene: Scene, unit: Character, node: number): boolean {
  const { layout } = scene;
  return unit.conditions.some(({ id, source }) => {
    const feared = id === "frightened" && source !== null ? findUnit(battle, source) : undefined;
    const at = feared?.status === "fighting" ? nodeOf(scene, feared) : NOWHERE;
    if (at === NOWHERE || layout.layer[at] !== layout.layer[node]) return false;
    return squaresApart(layout, at, node) < squaresApart(layout, at, nodeOf(scene, unit));
  });
}

export function whyNotWalkTo(battle: Battle, scene: Scene, unit: Character, goal: number): Refused {
  if (isRooted(unit)) return refusal("stuck", "It cannot move.");
  if (goal === nodeOf(scene, unit)) return refusal("no-need", "It is there already.");
  if (!scene.layout.canStand(goal)) return refusal("blocked", "Equipment fills that square.");
  if (dreads(battle, scene, unit, goal)) return refusal("unable", "It is too frightened to go nearer.");
  const paths = pathsOf(battle, scene, unit, goal);
  if (paths.spanAt(unit, goal) === 0)
    return refusal("blocked", paths.room[goal] ? "Someone is standing there." : "There is no room for it there.");
  if (paths.has(goal)) return undefined;
  if (!paths.search(battle, scene, unit, LONGEST_TRIED_FEET, goal).has(goal))
    return refusal("blocked", "There is no way there.");
  return refusal(
    "no-speed",
    `That is ${showNumber(paths.feetTo(goal))} ft of walking, and it has ${showNumber(feetLeft(unit))} ft left.`,
  );
}

export function foesOnDeck(battle: Battle, scene: Scene, unit: Character): Character[] {
  return battle.units.filter(
    (other): other is Character => isFoe(battle, unit, other) && nodeOf(scene, other) !== NOWHERE,
  );
}

/** For each of the nearest enemies, the square that it can reach which is nearest to them. */
function walksToEnemies(battle: Battle, scene: Scene, unit: Character): Set<number> {
  const paths = pathsOf(battle, scene, unit);
  const here = nodeOf(scene, unit);
  const stops = paths.reached.filter(
    (node) => node === here || (paths.spanAt(unit, node) > 0 && !dreads(battle, scene, unit, node)),
  );
  const fields = foesOnDeck(battle, scene, unit)
    .map((other) => distancesFrom(scene.layout, nodeOf(scene, other)).steps)
    .sort((one, other) => (one[here] as number) - (other[here] as number));
  const nearest = fields
    .slice(0, MOST_WALKS_OFFERED)
    .map((steps) => stops.reduce((best, node) => ((steps[node] as number) < (steps[best] as number) ? node : best)));
  return new Set(nearest.filter((node) => node !== here));
}

/** Of the enemies that a walk brings nearer, the one that it ends nearest to. */
function foeApproached(battle: Battle, { scene, actor: walker, node: after }: Aimed): Unit | undefined {
  const before = nodeOf(scene, walker);
  const gaps = foesOnDeck(battle, scene, walker).map((foe) => {
    const { steps } = distancesFrom(scene.layout, nodeOf(scene, foe));
    return { foe, was: steps[before] as number, left: steps[after] as number };
  });
  return gaps.filter(({ was, left }) => left < was).sort((one, other) => one.left - other.left)[0]?.foe;
}

const WALK = characterOrder({
  do: "walk",
  fields: SQUARE,
  phrase: `walk [to] ${SQUARE_PHRASE}`,
  name: "Walk",
  label(aim, nameOf, known): string {
    const aimed = aimedBy(known, activeUnit(known), aim);
    const foe = aimed && foeApproached(known, aimed);
    if (!foe) return `Walk to square ${showAim(aim, nameOf)}`;
    const paths = pathsOf(known, aimed.scene, aimed.actor, aimed.node);
    // A captain's advice may dash first.
    const feet = paths.has(aimed.node) ? ` (${showNumber(paths.feetTo(aimed.node))} ft)` : "";
    return `Close in on ${foe.name}${feet}`;
  },
  about:
    "A creature walks to a square by the shortest way, and opens the doors on it. Dice: any attacks that it draws.",
  post: CHARACTER_POST,
  offer(battle, actor, into): void {
    const scene = feetLeft(actor) >= FEET_A_SQUARE ? sceneUnder(battle, actor) : undefined;
    if (scene)
      for (const node of walksToEnemies(battle, scene, actor)) into.push({ do: "walk", ...aimAt(scene, actor, node) });
  },
  check(battle, actor, aim): Refused {
    const scene = sceneUnder(battle, actor);
    if (!scene) return ON_NO_SQUARE;
    return whyNoSquare(scene, actor, aim) ?? whyNotWalkTo(battle, scene, actor, nodeAimedAt(scene, actor, aim));
  },
  play(battle, actor, aim, dice, log, hooks): void {
    const scene = sceneUnder(battle, actor) as Scene;
    walk(battle, scene, actor, nodeAimedAt(scene, actor, aim), hooks, dice, log);
  },
});

/** Each door or hatch beside it, with the node beyond. */
export function doorsAt(scene: Scene, unit: Character): { door: Door; to: number }[] {
  return footprintOf(scene, unit).flatMap((node) =>
    (scene.layout.ways[node] ?? []).flatMap(({ door, to }) => (door ? [{ door, to }] : [])),
  );
}

function doorOrder<const Verb extends "open" | "shut">(
  verb: Verb,
  name: string,
): Order<Battle, Character, Verb, typeof SQUARE> {
  const doorTo = (scene: Scene, actor: Character, aim: Aim): Door | undefined =>
    doorsAt(scene, actor).find(({ to }) => to === nodeAimedAt(scene, actor, aim))?.door;
  function whyNot(battle: Battle, actor: Character, aim: Aim): Refused {
    const scene = sceneUnder(battle, actor);
    if (!scene) return ON_NO_SQUARE;
    const door = doorTo(scene, actor, aim);
    if (!door) return refusal("bad-target", "Name the square beyond a door or hatch that it stands at.");
    if (isOpen(scene, door) === (verb === "open")) return refusal("no-need", `It is already ${verb}.`);
    const cost = costOf(scene, door);
    if (!canPayFor(battle, actor, cost))
      return refusal("already-done", `That takes its ${cost.takes?.replace("-", " ")}.`);
    return feetLeft(actor) >= cost.feet ? undefined : refusal("no-speed", `That takes ${cost.feet} ft of its move.`);
  }
  return characterOrder({
    do: verb,
    fields: SQUARE,
    phrase: `${verb} [door] [to] ${SQUARE_PHRASE}`,
    name,
    label(aim, _nameOf, known): string {
      const aimed = aimedBy(known, activeUnit(known), aim);
      const door = aimed && doorTo(aimed.scene, aimed.actor, aim);
      return door ? `${titleOf(verb)} the ${showDoorway(door.line, aimed.node === Math.max(...door.nodes))}` : name;
    },
    about: `A creature ${verb}s the door or hatch between it and a square, and stays where it is.`,
    post: CHARACTER_POST,
    offer(battle, actor, into): void {
      const scene = sceneUnder(battle, actor);
      for (const aim of scene ? doorsAt(scene, actor).map(({ to }) => aimAt(scene, actor, to)) : [])
        if (!whyNot(battle, actor, aim)) into.push({ do: verb, ...aim });
    },
    check: whyNot,
    play(battle, actor, aim, _dice, log): void {
      const scene = sceneUnder(battle, actor) as Scene;
      workDoor(battle, scene, actor, doorTo(scene, actor, aim) as Door);
      log?.push(line(battle, "move", `${actor.name} ${verb}s a door.`, actor));
    },
  });
}

function whyNotDisengage(battle: Battle, actor: Character): Refused {
  return sceneUnder(battle, actor) ? whyNoAction(battle, actor, "disengage") : ON_NO_SQUARE;
}

const DISENGAGE = characterOrder({
  do: "disengage",
  fields: {},
  phrase: "disengage",
  name: "Disengage",
  about: "A creature gives up its action, so that its walk this turn draws no attacks.",
  post: CHARACTER_POST,
  offer(battle, actor, into): void {
    if (!isInDeckFight(battle, actor) || whyNotDisengage(battle, actor)) return;
    const scene = sceneUnder(battle, actor) as Scene;
    if (threatsTo(battle, scene, actor).some(({ enemy, reach }) => feetFrom(scene, enemy, actor, reach) <= reach))
      into.push({ do: "disengage" });
  },
  check: whyNotDisengage,
  play(battle, actor, _command, _dice, log): void {
    takeAction(battle, actor, "disengage");
    actor.disengaged = true;
    log?.push(line(battle, "move", `${actor.name} disengages.`, actor));
  },
});

export const DECK_ORDERS = [
  WALK,
  doorOrder("open", "Open the door"),
  doorOrder("shut", "Shut the door"),
  DISENGAGE,
  DRAG,
];
export type DeckCommand = CommandOf<(typeof DECK_ORDERS)[number]>;
