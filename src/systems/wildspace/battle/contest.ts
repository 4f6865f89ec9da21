import type { Dice } from "../../../core/dice.ts";
import { ask, fillIn, type Log, line, showRoll } from "../../battle-log.ts";
import { reveal } from "../../damage.ts";
import { reactionOf } from "./handling.ts";
import type { HexBattle, HexShip } from "./state.ts";

const DEEDS = {
  ramming: ["tries to ram", "strikes home", true],
  shearing: ["tries to shear", "tears through its rigging", true],
  grappling: ["throws lines at", "makes them fast", false],
  "cutting free": ["hacks at its lines to", "cuts free", false],
} as const;

/** Opposed d20 + reaction modifier. The ship that acts rolls first, and a tie goes to its target. */
export function winsContest(
  battle: HexBattle,
  ship: HexShip,
  target: HexShip,
  kind: keyof typeof DEEDS,
  dice: Dice,
  log?: Log,
): boolean {
  const [attempt, success, braced] = DEEDS[kind];
  const die = battle.rules.numbers["contest-die"];
  reveal(battle, ship, log);
  if (die === null) {
    log?.push(ask(`what happens as ${ship.name} ${attempt} ${target.name}`));
    return false;
  }
  const [bonus, against] = [reactionOf(battle, ship), reactionOf(battle, target) + (braced ? target.spec.bracing : 0)];
  const roll = dice.roll(1, die, kind, ship.side);
  const answer = dice.roll(1, die, `resisting ${kind}`, target.side);
  const won = roll + bonus > answer + against;
  if (log) {
    const text = `${ship.name} ${attempt} ${target.name}, ${showRoll(roll, bonus)} against ${showRoll(answer, against)}, and ${won ? success : "fails"}.`;
    log.push({
      ...fillIn(line(battle, "attack", text, ship, target)),
      shot: { from: ship.at, to: target.at, hit: won },
    });
  }
  return won;
}
