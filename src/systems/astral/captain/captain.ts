/** A computer captain for battles without a map. It makes for its best range, and crashes or boards when that pays. */
import { isDeserted, stanceToward } from "../../../battle/captain/boarding.ts";
import {
  type Appoint,
  END_TURN,
  hitPointsSeen,
  isLost,
  legalUnder,
  matchups,
  only,
  type Reasons,
  shareCutDown,
} from "../../../battle/captain/captain.ts";
import { canBite, creatureTurn } from "../../../battle/captain/creature-turn.ts";
import { beforeFiring, finishTurn, pushOn } from "../../../battle/captain/post-work.ts";
import { isInDeckFight } from "../../../battle/decks/scene.ts";
import type { Command } from "../../../battle/order.ts";
import { BEGIN } from "../../../battle/shared-orders.ts";
import { type Character, FARTHEST, type Unit } from "../../../battle/state.ts";
import { hasOperator, isFoe, isManned, isOnTheMap } from "../../../battle/units.ts";
import { clamp } from "../../../core/clamp.ts";
import { showNumber } from "../../../core/wording.ts";
import { feetBetween } from "../../../geometry/plane.ts";
import { whyNoBurst } from "../battle/burst.ts";
import { castingBy, whyNotCast, whyNotMend } from "../battle/casting.ts";
import { canFinish, canLoad, canWork } from "../battle/gunnery.ts";
import { idleHands, isDestroyed } from "../battle/hands.ts";
import { feetLeft, holds, touchingFeet } from "../battle/movement.ts";
import { astralBattle, type OpenCommand } from "../battle/rules.ts";
import { lay } from "../battle/shot.ts";
import type { OpenBattle, OpenShip, WeaponSpec, WeaponState } from "../battle/state.ts";
import { OFFICERS } from "../design/crew.ts";
import { asSeen, type Matchup, studyMatchup, worthAt } from "./matchup.ts";

type Step = readonly Command[] | undefined;
type Plan = "shoot" | "crash" | "board" | "flee";

const SAFE_MARGIN = 1.6;
const LOAD_ALL = only({ do: "load" });

const ifLegal = legalUnder<OpenBattle, OpenCommand>(astralBattle);

/** What a crash is worth, with its own hull priced by how soon each ship would break. */
function crashWorth(ship: OpenShip, foe: Unit, { crash, recoil, crashHits, temperament }: Matchup): number {
  // A crash that could well wreck both ships wins nothing.
  if (recoil * SAFE_MARGIN >= crashHits * ship.hitPoints) return 0;
  const toughness = hitPointsSeen(ship, foe);
  return Math.min(crash, crashHits * toughness) - (recoil * (0.7 + temperament.caution) * toughness) / ship.hitPoints;
}

function boardingWorth({ rules }: OpenBattle, ship: OpenShip, foe: Unit, matchup: Matchup): number {
  if (foe.kind !== "ship") return 0;
  const ours = ship.crew - OFFICERS;
  const theirs = foe.crew + matchup.theirChampions;
  if (ours <= theirs || ship.boarders.length > 0) return 0;
  const share = shareCutDown(rules.numbers, ours, theirs);
  const pays = share > matchup.temperament.boardingOdds * shareCutDown(rules.numbers, theirs, ours);
  // The boarders leave their weapons.
  return pays ? Math.min(1, share) * hitPointsSeen(ship, foe) - matchup.output : 0;
}

function planFor(battle: OpenBattle, ship: OpenShip, foe: Unit, matchup: Matchup, flees: boolean): Plan {
  const guns = { ours: matchup.output, theirs: matchup.theirOutput };
  const stance =
    battle.units.length > 2 || battle.crews ? stanceToward(battle, ship, foe, guns, matchup.temperament) : undefined;
  const crash = stance === "shun" ? 0 : crashWorth(ship, foe, matchup) - matchup.costOfClosing;
  const byStance = stance === "board" ? Number.POSITIVE_INFINITY : 0;
  const board = stance === undefined ? boardingWorth(battle, ship, foe, matchup) : byStance;
  if (flees && (isLost(ship, foe) || (matchup.output === 0 && crash <= 0 && board <= 0))) return "flee";
  if (board > 0 && board >= crash) return "board";
  return crash > 0 ? "crash" : "shoot";
}

function partToAimAt(foe: Unit, { parts }: Matchup): number | undefined {
  if (parts.length === 0) return undefined;
  const { spec, weapons } = foe as OpenShip;
  return parts.find((part) => !isDestroyed(spec.weapons[part - 1] as WeaponSpec, weapons[part - 1] as WeaponState));
}

/** Fires any weapon that is no better off after the ship has moved from `feet` to `later`. */
function fire(
  battle: OpenBattle,
  ship: OpenShip,
  foe: Unit,
  matchup: Matchup,
  feet: number,
  later: number,
  why: Reasons,
): Step {
  const part = partToAimAt(foe, matchup);
  for (const gun of part === undefined ? matchup.useful : matchup.atParts) {
    if (!canWork(ship, gun.index)) continue;
    const worth = worthAt(gun, feet);
    if (worth === 0 || (later !== feet && worthAt(gun, later) > worth)) continue;
    const spec = ship.spec.weapons[gun.index] as WeaponSpec;
    const weapon = gun.index + 1;
    if (!canFinish(ship, weapon)) {
      // Firing can take more than one action, and only the order to fire spends those.
      if (canLoad(ship, gun.index)) continue;
    } else if (battle.rules.crewActions) {
      const bridge = { rules: astralBattle, battle, ship, why };
      const first = beforeFiring(bridge, foe, weapon, lay(battle, ship, weapon, foe), matchup.temperament);
      if (first) return first;
    }
    if (part !== undefined) {
      why?.push(`Weapon ${part} of ${foe.name}'s can be shot away long before her hull.`);
      return only({ do: "fire", weapon, target: foe.id, part });
    }
    why?.push(`The ${spec.name} is the best weapon that reaches ${foe.name}.`);
    return only({ do: "fire", weapon, target: foe.id });
  }
  return undefined;
}

/** The feet that it means to close by: negative to draw away. A ship moves once a turn. */
function feetWanted(battle: OpenBattle, ship: OpenShip, matchup: Matchup, plan: Plan, feet: number): number {
  if (ship.spent > 0 || ship.crashed || (plan === "shoot" && matchup.output === 0 && matchup.parts.length === 0))
    return 0;
  const wanted =
    plan === "shoot" ? matchup.bestFeet : plan === "flee" ? FARTHEST : plan === "board" ? touchingFeet(battle) : 0;
  const gap = Math.ceil(feet - wanted);
  return plan === "board" && gap < 0 ? 0 : gap;
}

/** A burst is saved for a turn in which its usual move would leave it short of where it wants to be. */
function burst(battle: OpenBattle, ship: OpenShip, why: Reasons): Step {
  if (whyNoBurst(battle, ship)) return undefined;
  why?.push("Its usual move would not take it far enough.");
  return only({ do: "burst" });
}

function move(ship: OpenShip, foe: Unit, plan: Plan, feet: number, closing: number, why: Reasons): readonly Command[] {
  const target = foe.id;
  if (plan === "crash" && closing >= feet) {
    why?.push(`A crash will cost ${foe.name} more than it costs ${ship.name}.`);
    return only({ do: "crash", target });
  }
  why?.push(
    {
      shoot: `At ${showNumber(Math.round(feet - closing))} ft from ${foe.name} it is nearest to the best trade of shots.`,
      crash: `It is closing on ${foe.name} to crash into it.`,
      board: `It is closing on ${foe.name} to board, where its crew have the edge.`,
      flee: "The fight is lost.",
    }[plan],
  );
  return only({ do: closing > 0 ? "approach" : "retreat", target, feet: Math.abs(closing) });
}

function closeQuarters(battle: OpenBattle, ship: OpenShip, foe: Unit, plan: Plan, feet: number, why: Reasons): Step {
  const target = foe.id;
  if (plan === "flee" && battle.rules.numbers["escape-feet"] !== null) {
    const away = ifLegal(battle, { do: "escape" }, why, "The fight is lost, and no enemy can catch it.");
    if (away) return away;
  }
  const touching = feet <= touchingFeet(battle);
  if (ship.holding.length > 0 && holds(ship, foe) && (plan === "board" ? !touching : plan !== "shoot"))
    return ifLegal(battle, { do: "release", target }, why, "It cannot move while it holds on.");
  if (plan !== "board" || !touching || ship.inSquads > 0 || idleHands(ship) === 0) return undefined;
  return ifLegal(
    battle,
    { do: "board", target, count: idleHands(ship) },
    why,
    "Its crew have the better of a boarding fight.",
  );
}

/** A party that has taken its prize is wanted back at the weapons. */
function recall(battle: OpenBattle, ship: OpenShip, why: Reasons): Step {
  const prize = battle.units.find(
    (unit) => unit.kind === "ship" && unit.status !== "fighting" && unit.boarders.some(({ from }) => from === ship.id),
  );
  return prize && ifLegal(battle, { do: "recall", target: prize.id }, why, "The boarders' work there is done.");
}

function load(ship: OpenShip, why: Reasons): Step {
  for (let index = 0; index < ship.weapons.length; index++) {
    if (!canLoad(ship, index)) continue;
    why?.push("Hands with no shot can make ready for the next.");
    return LOAD_ALL;
  }
  return undefined;
}

/** Most fights are over before a spell of ten rounds would work. */
function mend(battle: OpenBattle, ship: OpenShip, why: Reasons): Step {
  if (battle.rules.slowMending || whyNotMend(battle, ship, undefined) || whyNotCast(battle, ship)) return undefined;
  why?.push("Mending costs the weapons no hand.");
  return only({ do: "mend", target: ship.id });
}

/** One who was set to cast Mending keeps at it, unless there is a fight on deck. */
function keepCasting(battle: OpenBattle, caster: Character, why: Reasons): Step {
  if (!castingBy(battle, caster.id) || isInDeckFight(battle, caster)) return undefined;
  why?.push("Another action would break off its Mending.");
  return END_TURN;
}

export const appointOpenCaptains: Appoint<OpenBattle> = (start, orders) => {
  const { matchupOf, inTruth } = matchups(start, orders, {
    condition: ({ weapons }) => weapons.map(({ damage }) => damage),
    asSeen,
    study: studyMatchup,
  });

  /** The enemy that it can finish soonest, which leads a whole side to the same few. */
  function quarryOf(battle: OpenBattle, index: number, ship: OpenShip): number {
    let quarry = -1;
    let soonest = Number.POSITIVE_INFINITY;
    for (let other = 0; other < battle.units.length; other++) {
      const foe = battle.units[other] as Unit;
      if (!isFoe(battle, ship, foe) || !isOnTheMap(foe)) continue;
      if (battle.units.length === 2) return other;
      const matchup = matchupOf(battle, index, other);
      const output =
        matchup.output || Math.max(1e-9, crashWorth(ship, foe, matchup), boardingWorth(battle, ship, foe, matchup));
      const closing = Math.max(0, feetBetween(ship.at, foe.at) - matchup.bestFeet) / (ship.spec.speed || 1e-3);
      const rounds = hitPointsSeen(ship, foe) / output + closing;
      if (rounds < soonest) {
        quarry = other;
        soonest = rounds;
      }
    }
    return quarry;
  }

  function fireAtOthers(battle: OpenBattle, index: number, ship: OpenShip, quarry: number, why: Reasons): Step {
    for (let other = 0; other < battle.units.length; other++) {
      const foe = battle.units[other] as Unit;
      if (other === quarry || !isFoe(battle, ship, foe) || !isOnTheMap(foe)) continue;
      const feet = feetBetween(ship.at, foe.at);
      const shot = fire(battle, ship, foe, matchupOf(battle, index, other), feet, feet, why);
      if (shot) return shot;
    }
    return undefined;
  }

  function command(battle: OpenBattle, index: number, ship: OpenShip, why: Reasons): Step {
    if (!hasOperator(battle, ship) && !ship.halted) {
      const relief = astralBattle.options(battle).find((option) => option.do === "relieve");
      if (relief) return ifLegal(battle, relief, why, "The ship is going nowhere until someone takes its helm.");
    }
    const quarry = quarryOf(battle, index, ship);
    if (quarry < 0) return load(ship, why);
    const foe = battle.units[quarry] as Unit;
    const matchup = matchupOf(battle, index, quarry);
    const plan = planFor(battle, ship, foe, matchup, orders[index]?.flee === true);
    const feet = feetBetween(ship.at, foe.at);
    const close =
      (ship.crew < ship.spec.crew ? recall(battle, ship, why) : undefined) ??
      closeQuarters(battle, ship, foe, plan, feet, why);
    if (close) return close;
    const wanted = feetWanted(battle, ship, matchup, plan, feet);
    // Most steps are shots, with no move in mind.
    const reach = wanted === 0 && plan !== "crash" ? 0 : feetLeft(battle, ship);
    const isShort = Math.abs(wanted) > reach;
    const surge = isShort && burst(battle, ship, why);
    if (surge) return surge;
    // A pilot who has a shot to help has better things to do than push her.
    const hurries = isShort && ship.staffed.length > 0;
    const isIdle = hurries && (plan !== "shoot" || matchup.useful.every((gun) => worthAt(gun, feet) === 0));
    const pushed = isIdle && pushOn({ rules: astralBattle, battle, ship, why });
    if (pushed) return pushed;
    // Typed feet are whole.
    const left = Math.floor(reach);
    const closing = clamp(wanted, -left, left) + 0;
    const crashes = plan === "crash" && !ship.crashed && ship.spent === 0 && reach >= (feet || 0.01);
    // Hands who fire cannot cross this turn.
    if (plan === "board" && closing > 0 && feet - closing <= touchingFeet(battle))
      return move(ship, foe, plan, feet, closing, why);
    return (
      fire(battle, ship, foe, matchup, feet, Math.max(0, feet - closing), why) ??
      (closing !== 0 || crashes ? move(ship, foe, plan, feet, crashes ? feet : closing, why) : undefined) ??
      fireAtOthers(battle, index, ship, quarry, why) ??
      load(ship, why) ??
      mend(battle, ship, why)
    );
  }

  return {
    choose(battle, why): readonly Command[] {
      const index = battle.order[battle.turn];
      if (index === undefined) return [BEGIN];
      const unit = battle.units[index] as OpenBattle["units"][number];
      if (unit.kind === "character")
        return keepCasting(battle, unit, why) ?? creatureTurn(astralBattle, feetBetween, battle, unit, why);
      return isManned(battle, unit) && !isDeserted(unit)
        ? (command(battle, index, unit, why) ?? finishTurn({ rules: astralBattle, battle, ship: unit, why }))
        : END_TURN;
    },
    canHarm(battle, index, other): boolean {
      const unit = battle.units[index] as OpenBattle["units"][number];
      const foe = battle.units[other] as OpenBattle["units"][number];
      if (foe.kind === "ship" && foe.boarders.length > 0) return true;
      if (unit.kind === "character") return canBite(unit, foe);
      const matchup = inTruth(battle, index, other);
      return (
        isManned(battle, unit) &&
        (matchup.output > 0 ||
          partToAimAt(foe, matchup) !== undefined ||
          planFor(battle, unit, foe, matchup, false) !== "shoot")
      );
    },
    distance: feetBetween,
  };
};
