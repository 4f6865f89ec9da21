import { reveal } from "../../../battle/damage.ts";
import { type Answer, ask, fillIn, type Log, line, showRoll } from "../../../battle/log.ts";
import type { Dice } from "../../../core/dice.ts";
import { reactionOf } from "./handling.ts";
import type { HexBattle, HexShip } from "./state.ts";

/** `braced`: the target adds its bracing. */
const DEEDS = {
  ramming: { attempt: "tries to ram", success: "strikes home", braced: true },
  shearing: { attempt: "tries to shear", success: "tears through its rigging", braced: true },
  grappling: { attempt: "throws lines at", success: "makes them fast", braced: false },
  "cutting free": { attempt: "hacks at its lines to", success: "cuts free", braced: false },
} as const;

/** What the ship adds to its die, and what its target adds. */
function modifiers(battle: HexBattle, ship: HexShip, target: HexShip, kind: keyof typeof DEEDS): [number, number] {
  return [reactionOf(battle, ship), reactionOf(battle, target) + (DEEDS[kind].braced ? target.spec.bracing : 0)];
}

function beats(total: number, answer: number): boolean {
  return total > answer;
}

export function contestChance(battle: HexBattle, ship: HexShip, target: HexShip, kind: keyof typeof DEEDS): number {
  const die = battle.rules.numbers["contest-die"];
  if (die === null) return 0;
  const [bonus, against] = modifiers(battle, ship, target, kind);
  let ways = 0;
  for (let lead = 1 - die; lead < die; lead++) if (beats(lead + bonus, against)) ways += die - Math.abs(lead);
  return ways / die ** 2;
}

/** The override for an attempt that the GM lets succeed. What a shear does is for the GM to say as well. */
function successes(ship: HexShip, target: HexShip, kind: keyof typeof DEEDS, ram: number | undefined): Answer[] {
  const command = {
    ramming: `gm ram ${ship.id} ${ram} into ${target.id}`,
    shearing: undefined,
    grappling: `gm lines ${ship.id} to ${target.id} fast`,
    "cutting free": `gm lines ${ship.id} to ${target.id} cut`,
  }[kind];
  return command ? [{ label: `It ${DEEDS[kind].success}`, command }] : [];
}

/** Opposed d20 + reaction modifier. The ship that acts rolls first, and a tie goes to its target. */
export function winsContest(
  battle: HexBattle,
  ship: HexShip,
  target: HexShip,
  kind: keyof typeof DEEDS,
  dice: Dice,
  log?: Log,
  ram?: number,
): boolean {
  const { attempt, success } = DEEDS[kind];
  const die = battle.rules.numbers["contest-die"];
  reveal(battle, ship, log);
  if (die === null) {
    log?.push(ask(`what happens as ${ship.name} ${attempt} ${target.name}`, ...successes(ship, target, kind, ram)));
    return false;
  }
  const [bonus, against] = modifiers(battle, ship, target, kind);
  const roll = dice.roll(1, die, kind, ship.side, bonus);
  const answer = dice.roll(1, die, `resisting ${kind}`, target.side, against);
  const won = beats(roll + bonus, answer + against);
  if (log) {
    const text = `${ship.name} ${attempt} ${target.name}, ${showRoll(roll, bonus)} against ${showRoll(answer, against)}, and ${won ? success : "fails"}.`;
    log.push({
      ...fillIn(line(battle, "attack", text, ship, target)),
      shot: { from: ship.at, to: target.at, hit: won },
    });
  }
  return won;
}
