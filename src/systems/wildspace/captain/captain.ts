/** A computer captain for hex battles. It fires what bears, steers for the rest, and then draws off if that pays. */
import { isDeserted } from "../../../battle/captain/boarding.ts";
import {
  type Appoint,
  END_TURN,
  hitPointsSeen,
  isLost,
  legalUnder,
  matchups,
  only,
  type Reasons,
} from "../../../battle/captain/captain.ts";
import { canBite, creatureTurn } from "../../../battle/captain/creature-turn.ts";
import { type Bridge, beforeFiring, finishTurn, pushOn } from "../../../battle/captain/post-work.ts";
import type { Command } from "../../../battle/order.ts";
import { BEGIN } from "../../../battle/shared-orders.ts";
import { isFoe, isManned, isOnTheMap } from "../../../battle/units.ts";
import { counted } from "../../../core/wording.ts";
import { inArc } from "../../../geometry/arcs.ts";
import { FACES, hexDistance, sameHex, stepped, turned } from "../../../geometry/hex.ts";
import { bearingOf, obstacle } from "../battle/field-of-fire.ts";
import { laidShot } from "../battle/gunnery.ts";
import { areGrappled, pointsLeft, speedOf, whyStuck } from "../battle/handling.ts";
import { whyNoBurst } from "../battle/movement.ts";
import { whyNotRam } from "../battle/ramming.ts";
import { type HexCommand, wildspaceBattle } from "../battle/rules.ts";
import type { HexBattle, HexShip, Target, WeaponSpec, WeaponState } from "../battle/state.ts";
import { type Aim, burstPays, chooseRoute } from "./helmsman.ts";
import { asSeen, boardingShare, LONGEST_RUN, type Matchup, studyMatchup } from "./matchup.ts";
import { fromDeck, MOST_POINTS, type Route, STAY } from "./routes.ts";

type Step = readonly Command[] | undefined;

/** A ship's dealings with one enemy, at this moment. */
interface Engagement {
  readonly battle: HexBattle;
  readonly ship: HexShip;
  readonly foe: Target;
  readonly matchup: Matchup;
  readonly prize: number;
  readonly why: Reasons;
}

const ifLegal = legalUnder<HexBattle, HexCommand>(wildspaceBattle);

function bridgeOf(battle: HexBattle, ship: HexShip, why: Reasons): Bridge {
  return { rules: wildspaceBattle, battle, ship, why };
}

/** What must be put right before the ship can fight. A scratched hull waits for the end of the turn. */
function urgentWork(battle: HexBattle, ship: HexShip, why: Reasons): Step {
  if (!ship.halted && !ship.adrift && speedOf(battle, ship) === 0) {
    const relief = wildspaceBattle
      .options(battle)
      .find((it) => it.do === "relieve" || (it.do === "switch" && ship.spareDrive > 0));
    if (relief) return ifLegal(battle, relief, why, "The ship is going nowhere until its helm works again.");
  }
  if (!battle.rules.crewActions || ship.worked.includes("damage-control")) return undefined;
  if (ship.fire > 0) return ifLegal(battle, { do: "douse" }, why, "Fire burns past the threshold, and spreads.");
  const weapon = ship.weapons.findIndex(({ wrecked }) => wrecked) + 1;
  if (weapon > 0)
    return ifLegal(battle, { do: "mend", part: "weapon", weapon }, why, "A mended weapon can fire this turn.");
  const part = ship.speedLost > 0 ? "keel" : ship.classesLost > 1 ? "rigging" : undefined;
  return part && ifLegal(battle, { do: "mend", part }, why, "The ship cannot keep its range as it handles now.");
}

function fire(battle: HexBattle, ship: HexShip, foe: Target, matchup: Matchup, why: Reasons): Step {
  if (hexDistance(ship.at, foe.at) > matchup.reach) return undefined;
  for (const index of matchup.useful) {
    const { used, wrecked } = ship.weapons[index] as WeaponState;
    const weapon = ship.spec.weapons[index] as WeaponSpec;
    if (used || wrecked || (weapon.antiPersonnel && foe.kind === "ship" && foe.crew === 0)) continue;
    if (obstacle(weapon, ship.at, bearingOf(ship, index), foe.at, battle.asteroids)) continue;
    const first = battle.rules.crewActions
      ? beforeFiring(
          bridgeOf(battle, ship, why),
          foe,
          index + 1,
          laidShot(battle, ship, index + 1, foe),
          matchup.temperament,
        )
      : undefined;
    if (!first) why?.push(`The ${weapon.name.toLowerCase()} is the best weapon that bears on ${foe.name}.`);
    return first ?? only({ do: "fire", weapon: index + 1, target: foe.id });
  }
  return undefined;
}

function closeQuarters({ battle, ship, foe, matchup, prize, why }: Engagement): Step {
  if (!sameHex(ship.at, foe.at)) return undefined;
  const target = foe.id;
  const held = foe.kind === "ship" && areGrappled(ship, foe);
  // The order to board would stand the squads down, on either ship, and that is the GM's choice.
  if (held && prize > 0 && ship.inSquads + foe.inSquads > 0) return undefined;
  if (held && prize > 0)
    return ifLegal(battle, { do: "board", target }, why, "Its crew have the better of a boarding fight.");
  if (held) return ifLegal(battle, { do: "cut", target }, why, "A boarding fight would not pay.");
  const shear = foe.kind === "ship" && ship.run !== 0 && !ship.sheared;
  const torn = shear && ifLegal(battle, { do: "shear", target }, why, "A shear in passing costs nothing.");
  if (torn) return torn;
  for (const [index, { ram }] of ship.spec.weapons.entries()) {
    if (!ram || ship.weapons[index]?.used || whyNotRam(battle, ship, index, foe)) continue;
    const harm = matchup.rams.find((it) => it.index === index)?.worth[Math.min(LONGEST_RUN, Math.abs(ship.run))];
    if (ram === "grappling" ? prize > 0 : harm)
      return ifLegal(
        battle,
        { do: "fire", weapon: index + 1, target },
        why,
        "The ram will cost the enemy more than it costs the ship.",
      );
  }
  return prize > 0
    ? ifLegal(battle, { do: "grapple", target }, why, "Its crew would win a boarding fight.")
    : undefined;
}

/** A ship that is faster than routes go carries its last straight move on. */
function lengthened(
  { battle, ship, foe, matchup }: Engagement,
  route: Route,
  points: number,
  aim: Aim,
): readonly Command[] {
  const last = route.commands.findLastIndex((command) => command.do === "forward" || command.do === "back");
  const move = route.commands[last] as { do: "forward" | "back"; hexes: number } | undefined;
  if (!move || route.cost < MOST_POINTS || route.chance < 1 || route.run === 0) return route.commands;
  const foeAt = fromDeck(ship, foe.at);
  const asteroids = battle.asteroids.map((at) => fromDeck(ship, at));
  let at = route.at;
  let hexes = move.hexes;
  for (let left = points - route.cost; left > 0; left--, hexes++) {
    const next = stepped(at, route.facing, Math.sign(route.run));
    const before = hexDistance(at, foeAt);
    const after = hexDistance(next, foeAt);
    const gains = aim === "flee" ? after > before : after < before && before > matchup.reach;
    if (!gains || asteroids.some((asteroid) => sameHex(asteroid, next))) break;
    at = next;
  }
  return route.commands.with(last, { ...move, hexes });
}

function tellRoute({ ship, foe, prize }: Engagement, route: Route, aim: Aim): string {
  const before = hexDistance(ship.at, foe.at);
  const after = hexDistance(route.at, fromDeck(ship, foe.at));
  const range = `${counted(after, "hex", "hexes")} from ${foe.name}`;
  if (aim === "flee") return `The fight is lost, and this takes it to ${range}.`;
  if (after === 0) return `This takes it into ${foe.name}'s hex${prize > 0 ? ", to grapple and board" : ""}.`;
  if (after > before) return `Drawing off to ${range} gives the best trade of shots.`;
  return after < before
    ? `Closing to ${range} brings the most to bear for the least risk.`
    : `This brings its arcs round to ${foe.name}.`;
}

function steer(engagement: Engagement, fleeing: boolean): Step {
  const { battle, ship, foe, matchup, prize, why } = engagement;
  if (whyStuck(battle, ship) || (!fleeing && matchup.output === 0 && prize === 0)) return undefined;
  if (fleeing && !ship.triedToJump && hexDistance(ship.at, foe.at) > (battle.rules.numbers["escape-hexes"] ?? 0)) {
    const away = ifLegal(battle, { do: "escape" }, why, "The fight is lost, and no enemy in sight can hold it back.");
    if (away) return away;
  }
  const points = pointsLeft(battle, ship);
  const hurries = ship.staffed.length > 0 && (fleeing || hexDistance(ship.at, foe.at) > matchup.reach + points);
  const pushed = hurries && pushOn(bridgeOf(battle, ship, why));
  if (pushed) return pushed;
  const weighs = battle.round <= matchup.temperament.patience || ship.weapons.some(({ used }) => used);
  const aim = fleeing ? "flee" : weighs ? "weigh" : "press";
  const steering = { foe, matchup, aim, points, prize } as const;
  const route = chooseRoute(battle, ship, steering);
  if (ship.spec.burst > 0 && !whyNoBurst(battle, ship) && burstPays(battle, ship, steering, route))
    return ifLegal(battle, { do: "burst" }, why, "A straight run at a burst of speed does more than any other course.");
  if (route === STAY) return undefined;
  why?.push(tellRoute(engagement, route, aim));
  return points > MOST_POINTS ? lengthened(engagement, route, points, aim) : route.commands;
}

/** A turret that can swing onto the enemy keeps its shot. */
function swing({ battle, ship, foe, matchup, why }: Engagement): Step {
  const faces = Math.min(FACES / 2, battle.rules.numbers["turret-faces"] ?? 0);
  for (const index of matchup.useful) {
    const weapon = ship.spec.weapons[index] as WeaponSpec;
    const { used, wrecked, swung, facing: now } = ship.weapons[index] as WeaponState;
    if (!weapon.turret || used || wrecked || swung || weapon.arc === "full") continue;
    for (let by = -faces; by <= faces; by++) {
      const facing = turned(now, by);
      if (facing === now || obstacle(weapon, ship.at, turned(ship.facing, facing), foe.at, battle.asteroids)) continue;
      return ifLegal(battle, { do: "rotate", weapon: index + 1, facing }, why, `Its turret swings onto ${foe.name}.`);
    }
  }
  return undefined;
}

/** A weapon with no shot is hauled round to the bow or, if the ship cannot turn, towards the enemy. */
function train({ battle, ship, foe, matchup, why }: Engagement): Step {
  for (const index of matchup.useful) {
    const { used, wrecked, facing: now } = ship.weapons[index] as WeaponState;
    const { arc, mounted, turret } = ship.spec.weapons[index] as WeaponSpec;
    if (used || wrecked || arc === "full" || (mounted && !turret)) continue;
    let facing = 0;
    while (ship.drive === 0 && facing < FACES && !inArc("face", ship.at, turned(ship.facing, facing), foe.at)) facing++;
    if (facing !== now)
      return ifLegal(
        battle,
        { do: "rotate", weapon: index + 1, facing },
        why,
        "It has no shot, and will bear better there.",
      );
  }
  return undefined;
}

/** With the field won, a ship that is sound goes after one that has leapt away. */
function pursue(battle: HexBattle, ship: HexShip, why: Reasons): Step {
  const chase = wildspaceBattle.options(battle).find((option) => option.do === "pursue");
  const isSound = 2 * ship.hitPoints > ship.spec.hitPoints;
  return chase && isSound ? ifLegal(battle, chase, why, "She is sound, and the trail is still warm.") : undefined;
}

export const appointHexCaptains: Appoint<HexBattle> = (start, orders) => {
  const { matchupOf, inTruth } = matchups(start, orders, {
    condition: ({ drive, classesLost }) => [drive, classesLost],
    asSeen,
    study: studyMatchup,
  });

  /** The enemy that it can finish soonest, which leads a whole side to the same few. */
  function quarryOf(battle: HexBattle, index: number, ship: HexShip): number {
    let quarry = -1;
    let soonest = Number.POSITIVE_INFINITY;
    for (let other = 0; other < battle.units.length; other++) {
      const foe = battle.units[other] as Target;
      if (!isFoe(battle, ship, foe) || !isOnTheMap(foe)) continue;
      if (battle.units.length === 2) return other;
      if (ship.grappledWith.length > 0 && foe.kind === "ship" && areGrappled(ship, foe)) return other;
      const matchup = matchupOf(battle, index, other);
      const output = matchup.output || boardingShare(battle, ship, foe, matchup) * matchup.toughness || 1e-9;
      const closing = Math.max(0, hexDistance(ship.at, foe.at) - matchup.reach) / (ship.drive || 1e-3);
      const rounds = hitPointsSeen(ship, foe) / output + 2 * closing;
      if (rounds < soonest) [quarry, soonest] = [other, rounds];
    }
    return quarry;
  }

  function fireAtOthers(battle: HexBattle, index: number, ship: HexShip, quarry: number, why: Reasons): Step {
    for (let other = 0; other < battle.units.length; other++) {
      const foe = battle.units[other] as Target;
      if (other === quarry || !isFoe(battle, ship, foe) || !isOnTheMap(foe)) continue;
      const shot = fire(battle, ship, foe, matchupOf(battle, index, other), why);
      if (shot) return shot;
    }
    return undefined;
  }

  function command(battle: HexBattle, index: number, ship: HexShip, why: Reasons): readonly Command[] {
    const urgent = urgentWork(battle, ship, why);
    const quarry = urgent ? -1 : quarryOf(battle, index, ship);
    if (quarry < 0) return urgent ?? finishTurn(bridgeOf(battle, ship, why));
    const foe = battle.units[quarry] as Target;
    const matchup = matchupOf(battle, index, quarry);
    const shot = fire(battle, ship, foe, matchup, why);
    if (shot) return shot;
    const share = boardingShare(battle, ship, foe, matchup);
    const fleeing = orders[index]?.flee === true && (isLost(ship, foe) || matchup.output + share === 0);
    const engagement = { battle, ship, foe, matchup, prize: fleeing ? 0 : share, why };
    return (
      swing(engagement) ??
      closeQuarters(engagement) ??
      steer(engagement, fleeing) ??
      fireAtOthers(battle, index, ship, quarry, why) ??
      train(engagement) ??
      finishTurn(bridgeOf(battle, ship, why))
    );
  }

  return {
    choose(battle, why): readonly Command[] {
      const index = battle.order[battle.turn];
      if (index === undefined) return [BEGIN];
      const unit = battle.units[index] as Target;
      if (unit.kind === "character") return creatureTurn(wildspaceBattle, hexDistance, battle, unit, why);
      if (battle.over) return pursue(battle, unit, why) ?? END_TURN;
      return isManned(battle, unit) && !isDeserted(unit) ? command(battle, index, unit, why) : END_TURN;
    },
    canHarm(battle, index, other): boolean {
      const unit = battle.units[index] as Target;
      const foe = battle.units[other] as Target;
      if (foe.kind === "ship" && foe.fire > 0) return true;
      if (unit.kind === "character") return canBite(unit, foe);
      const matchup = inTruth(battle, index, other);
      const swept = foe.kind === "ship" && foe.crew === 0;
      const shoots = matchup.useful.some((weapon) => !(swept && unit.spec.weapons[weapon]?.antiPersonnel));
      return (
        isManned(battle, unit) && (shoots || matchup.rams.length > 0 || boardingShare(battle, unit, foe, matchup) > 0)
      );
    },
    distance: hexDistance,
  };
};
