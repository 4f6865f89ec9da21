/** What the players' side can see of the decks. */
import { onceEach } from "../../core/remember.ts";
import type { Battle, Character, Unit } from "../state.ts";
import { isHidden, isPlayers } from "../units.ts";
import { type LaidDeck, type Layout, NOWHERE } from "./layout.ts";
import { footprintOf, nodeOf, type Scene, sceneUnder, shipAt } from "./scene.ts";
import { feetInSight } from "./sight.ts";

export function hasPlayers({ sides }: Battle): boolean {
  return sides.some(({ players }) => players);
}

const SEEN = { untried: 0, yes: 1, no: 2 } as const;

/** What was last worked out, and from which eyes and doors. Most orders change neither. */
const lastSight = onceEach((_: Layout) => ({ from: "", nodes: new Uint8Array() }));

function sightFrom(scene: Scene, eyes: readonly number[]): (node: number) => boolean {
  const last = lastSight(scene.layout);
  const from = JSON.stringify([eyes, scene.ships.map(({ decks }) => decks.swung)]);
  if (last.from !== from) Object.assign(last, { from, nodes: new Uint8Array(scene.layout.size) });
  const { nodes } = last;
  return (node) => {
    if (nodes[node] === SEEN.untried)
      nodes[node] = eyes.some((eye) => feetInSight(scene, eye, node) < Number.POSITIVE_INFINITY) ? SEEN.yes : SEEN.no;
    return nodes[node] === SEEN.yes;
  };
}

/** A ship with hands to spare, or a creature on the open deck of a ship that lies apart from this scene. */
function looksAcross(battle: Battle, scene: Scene, unit: Unit): boolean {
  if (unit.status !== "fighting") return false;
  if (unit.kind === "ship") return unit.crew > unit.named + unit.inSquads;
  const own = nodeOf(scene, unit) === NOWHERE ? sceneUnder(battle, unit) : undefined;
  return own?.layout.open[nodeOf(own, unit)] === 1;
}

/** Tells whether the players see a node: from one of their creatures, or from afar if it is under the sky. */
export function playersSight(battle: Battle, scene: Scene): (node: number) => boolean {
  const theirs = battle.units.filter(
    (unit) => isPlayers(battle, unit) && !isHidden(battle, unit) && unit.status !== "gone",
  );
  const eyes = theirs.flatMap((unit) =>
    unit.kind === "character" && unit.status !== "dead" ? footprintOf(scene, unit) : [],
  );
  const hasLookout = theirs.some((unit) => looksAcross(battle, scene, unit));
  const isInSight = sightFrom(scene, eyes);
  return (node) => (hasLookout && scene.layout.open[node] === 1) || isInSight(node);
}

function isOutOfSight(battle: Battle, unit: Character): boolean {
  if (unit.aboard === null || !hasPlayers(battle) || isPlayers(battle, unit)) return false;
  const scene = sceneUnder(battle, unit);
  if (!scene) return unit.spec.role !== "plain" && unit.deck === "below";
  return !footprintOf(scene, unit).some(playersSight(battle, scene));
}

/** The GM hides it, or it is where none of the players' side can see. */
export function isUnseen(battle: Battle, unit: Unit): boolean {
  return isHidden(battle, unit) || (unit.kind === "character" && isOutOfSight(battle, unit));
}

/** The players know a room from when one of their side has stood in it, or opened a door on it. It is kept by its first square. */
export function rememberRoom(battle: Battle, scene: Scene, unit: Character, node: number): void {
  if (!isPlayers(battle, unit) || unit.hidden || scene.layout.open[node]) return;
  const { rooms, floor, first, level } = scene.layout.deckOf[node] as LaidDeck;
  const [x, y] = floor.square(rooms.all[rooms.of[node - first] as number]?.first ?? 0);
  const { seen } = shipAt(scene, node).decks;
  if (!seen.some((room) => room[0] === x && room[1] === y && room[2] === level)) seen.push([x, y, level]);
}

export function isSeenByPlayers(battle: Battle, scene: Scene, node: number): boolean {
  return !hasPlayers(battle) || playersSight(battle, scene)(node);
}
