/** How an order names a square. */
import { counted } from "../../core/wording.ts";
import { count, optional, PLACE, shipId } from "../order-fields.ts";
import { type Refusal, refusal } from "../refusal.ts";
import type { Battle, Character, Unit } from "../state.ts";
import { NOWHERE } from "./layout.ts";
import { nodeAt, type Scene, sceneUnder, spotOf } from "./scene.ts";

export const ON_NO_SQUARE = refusal(
  "unable",
  "It stands on no square. Squares are given out when a fight on deck begins.",
);

/** Both are those of the creature that acts, if left out. */
export const WHERE_ELSE = {
  level: optional(count("Deck, from 1 at the top"), "Its own"),
  ship: optional(shipId("Aboard"), "Its own ship"),
};
export const SQUARE = { ...PLACE, ...WHERE_ELSE };
export const SQUARE_PHRASE = "{x} {y} [deck {level}] [aboard {ship}]";

export interface Aim {
  readonly x: number;
  readonly y: number;
  /** From 1 at the top. */
  readonly level?: number;
  readonly ship?: string;
}

/** Another ship's squares are on her top deck unless it says otherwise. */
export function nodeAimedAt(
  scene: Scene,
  actor: Character,
  { x, y, level, ship = actor.aboard as string }: Aim,
): number {
  return nodeAt(scene, {
    ship,
    x,
    y,
    level: level === undefined ? (ship === actor.aboard ? actor.level : 0) : level - 1,
  });
}

export interface Aimed {
  readonly scene: Scene;
  readonly actor: Character;
  readonly node: number;
}

/** Undefined unless it is a creature on deck, and there is such a square. */
export function aimedBy(battle: Battle, actor: Unit | undefined, aim: Aim): Aimed | undefined {
  if (actor?.kind !== "character") return undefined;
  const scene = sceneUnder(battle, actor);
  const node = scene ? nodeAimedAt(scene, actor, aim) : NOWHERE;
  return scene && node !== NOWHERE ? { scene, actor, node } : undefined;
}

export function whyNoSquare(scene: Scene, actor: Character, aim: Aim): Refusal | undefined {
  if (nodeAimedAt(scene, actor, aim) !== NOWHERE) return undefined;
  const ship = scene.ships.find(({ id }) => id === (aim.ship ?? actor.aboard));
  if (!ship) return refusal("out-of-range", "That ship is not alongside.");
  const { length } = ship.decks.spec.decks;
  if (aim.level !== undefined && (aim.level < 1 || aim.level > length))
    return refusal("unknown", `${ship.name} has ${counted(length, "deck")}.`);
  return refusal("bad-target", `There is no deck at ${aim.x}, ${aim.y}.`);
}

/** With no more said than is needed. */
export function aimAt(scene: Scene, actor: Character, node: number): Aim {
  const { ship, level, x, y } = spotOf(scene, node);
  const isOwn = ship === actor.aboard;
  return { x, y, ...(level !== (isOwn ? actor.level : 0) && { level: level + 1 }), ...(!isOwn && { ship }) };
}

export function showAim({ x, y, level, ship }: Aim, nameOf: (id: string) => string): string {
  return `${x}, ${y}${level === undefined ? "" : ` on deck ${level}`}${ship === undefined ? "" : ` aboard ${nameOf(ship)}`}`;
}
