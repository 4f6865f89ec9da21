/** What a creature can do about the ship around it: beat out a fire, stop a breach, or put an enemy over her rail. */

import { FEET_A_SQUARE } from "../../geometry/squares.ts";
import { putAboard } from "../characters.ts";
import { ANY_ATTACK, takeAction, whyNoAction } from "../creatures/budget.ts";
import { rollCheck } from "../creatures/checks.ts";
import { foesToWrestle, whyNotWrestle, winsContest } from "../creatures/manoeuvres.ts";
import type { Hooks } from "../creatures/reach.ts";
import { reveal } from "../damage.ts";
import { fillIn, line, showRoll } from "../log.ts";
import { characterOrder, offerEach } from "../order.ts";
import { idAmong } from "../order-fields.ts";
import { CHARACTER_POST } from "../posts.ts";
import { type Refused, refusal } from "../refusal.ts";
import type { Battle, Character, Unit } from "../state.ts";
import { placeOf, unitOf } from "../units.ts";
import { nodesOf, originOf } from "./hazards.ts";
import { NOWHERE } from "./layout.ts";
import { footprintOf, type LaidShip, nodeOf, sceneUnder } from "./scene.ts";
import { feetBetween } from "./sight.ts";
import type { Hazard } from "./state.ts";

/** A fire whose edge is beside it, or a breach whose hole is. */
function hazardAtHand(battle: Battle, unit: Character): { ship: LaidShip; hazard: Hazard } | undefined {
  const scene = sceneUnder(battle, unit);
  if (!scene) return undefined;
  const here = nodeOf(scene, unit);
  const isBeside = (node: number): boolean =>
    feetBetween(scene, here, unit.span, node, 1, FEET_A_SQUARE) <= FEET_A_SQUARE;
  for (const ship of scene.ships)
    for (const hazard of ship.decks.hazards) {
      const nodes = hazard.kind === "breach" ? [originOf(scene, ship, hazard)] : nodesOf(scene, ship, hazard);
      if (nodes.some(isBeside)) return { ship, hazard };
    }
  return undefined;
}

export function whyNotQuench(battle: Battle, actor: Character): Refused {
  return hazardAtHand(battle, actor)
    ? whyNoAction(battle, actor, "quench")
    : refusal("no-need", "No fire or breach is beside it.");
}

const QUENCH = characterOrder({
  do: "quench",
  fields: {},
  phrase: "quench",
  name: "Fight the fire or breach",
  about:
    "Athletics or Sleight of Hand, at a post's DC, ends a fire or a breach beside it, or takes a level off a ship's fire.",
  post: CHARACTER_POST,
  offer: offerEach(whyNotQuench, { do: "quench" }),
  check: whyNotQuench,
  play(battle, actor, _command, dice, log, hooks): void {
    const { ship, hazard } = hazardAtHand(battle, actor) as { ship: LaidShip; hazard: Hazard };
    takeAction(battle, actor, "quench");
    const dc = battle.rules.numbers["post-dc"] ?? 0;
    const { roll, bonus } = rollCheck(actor, ["athletics", "sleight-of-hand"], dice);
    const succeeds = roll + bonus >= dc;
    if (succeeds && hazard.isShips) hooks.fire?.lower(ship);
    else if (succeeds) ship.decks.hazards = ship.decks.hazards.filter((other) => other !== hazard);
    const text = `${actor.name} fights the ${hazard.kind}, ${showRoll(roll, bonus)} against ${dc}, and ${succeeds ? "gets the better of it" : "fails"}.`;
    log?.push(fillIn(line(battle, "crew", text, actor)));
  },
});

function isAtTheRail(battle: Battle, unit: Unit): boolean {
  const scene = sceneUnder(battle, unit);
  if (!scene) return false;
  const { layout } = scene;
  const isVoid = (node: number, dx: number, dy: number): boolean =>
    layout.nodeBy(node, (layout.x[node] as number) + dx, (layout.y[node] as number) + dy) === NOWHERE;
  return footprintOf(scene, unit as Character).some(
    (node) =>
      layout.open[node] && (isVoid(node, 1, 0) || isVoid(node, -1, 0) || isVoid(node, 0, 1) || isVoid(node, 0, -1)),
  );
}

function whyNotThrow(battle: Battle, actor: Character, target: string, hooks: Hooks): Refused {
  const refused = whyNotWrestle(battle, actor, target, hooks);
  return (
    refused ??
    (isAtTheRail(battle, unitOf(battle, target))
      ? undefined
      : refusal("bad-target", "The target is not at an open rail."))
  );
}

const OVERBOARD = characterOrder({
  do: "overboard",
  fields: { target: idAmong("Target", ({ characters }) => characters) },
  phrase: "overboard {target}",
  name: "Shove overboard",
  label: ({ target }, nameOf) => `Shove ${nameOf(target)} overboard`,
  about: "A shove that puts one at the rail over it. They float beside the ship.",
  post: CHARACTER_POST,
  offer(battle, actor, into, hooks): void {
    if (actor.square === null) return;
    for (const foe of foesToWrestle(battle, actor, hooks))
      if (isAtTheRail(battle, foe)) into.push({ do: "overboard", target: foe.id });
  },
  check: (battle, actor, { target }, hooks) => whyNotThrow(battle, actor, target, hooks),
  play(battle, actor, { target }, dice, log): void {
    const other = unitOf(battle, target) as Character;
    takeAction(battle, actor, ANY_ATTACK);
    reveal(battle, actor, log);
    if (!winsContest(battle, actor, other, "shove", false, dice, log)) return;
    const [x, y] = placeOf(battle, other);
    other.at = [x, y];
    putAboard(other, null);
    log?.push(fillIn(line(battle, "move", `${other.name} goes overboard, and floats beside the ship.`, other)));
  },
});

export const HAZARD_ORDERS = [QUENCH, OVERBOARD];
