/**
 * A squad's attack, which does on average what its members would do singly. One d20 serves them all: each takes the face a
 * fair share of the way round the die from the last, so each one's face is as likely as any other.
 */
import type { Dice } from "../../core/dice.ts";
import { counted } from "../../core/wording.ts";
import { actionName } from "../../creature/action.ts";
import { hits } from "../attack-roll.ts";
import { woundLine } from "../damage.ts";
import { isSquad, membersOf } from "../decks/members.ts";
import { type Log, line } from "../log.ts";
import type { Unit } from "../state.ts";
import { isFoe } from "../units.ts";
import { aimAt, type Deed } from "./aim.ts";
import { deal, isMagical, type Lot, rollLots } from "./harm.ts";
import { whyOutOfReach } from "./reach.ts";

function faceOf(roll: number, member: number, members: number): number {
  return ((roll - 1 + Math.floor((20 * member) / members)) % 20) + 1;
}

/** No more can strike at one creature, hand to hand, than there are squares around it. */
function roomAround({ action }: Deed, target: Unit): number {
  const isRinged =
    action.range === undefined && target.kind === "character" && target.square !== null && !isSquad(target);
  return isRinged ? 4 * (target.span + 1) : Number.POSITIVE_INFINITY;
}

/** Once its target falls or is ringed, the rest strike at the next enemy in reach. Gives those that were hit. */
export function squadAttack(deed: Deed, first: Unit, dice: Dice, log?: Log): Unit[] {
  const { battle, actor, action, hooks } = deed;
  const members = membersOf(actor);
  const rolls = [dice.roll(1, 20, "a squad's attack", actor.side)];
  const damage: (Lot[] | undefined)[] = [];
  const magical = isMagical(action);
  const struck: Unit[] = [];
  const tried: Unit[] = [];
  const isNext = (unit: Unit): boolean =>
    unit.kind === "character" &&
    !tried.includes(unit) &&
    isFoe(battle, actor, unit) &&
    !whyOutOfReach(battle, actor, action, unit, hooks);
  let member = 0;
  for (let target: Unit | undefined = first; target && member < members; target = battle.units.find(isNext)) {
    const { edge, armor, alwaysCritical } = aimAt(deed, target);
    if (edge !== 0) rolls[1] ??= dice.roll(1, 20, "a squad's attack", actor.side);
    const before = { member, hitPoints: target.hitPoints, status: target.status };
    const last = Math.min(members, member + roomAround(deed, target));
    tried.push(target);
    let landed = 0;
    for (; member < last && target.status === before.status; member++) {
      const own = faceOf(rolls[0] as number, member, members);
      const other = edge === 0 ? own : faceOf(rolls[1] as number, 7 * member, members);
      const face = edge > 0 ? Math.max(own, other) : Math.min(own, other);
      if (!hits(face, action.toHit ?? 0, armor)) continue;
      const critical = face === 20 || alwaysCritical;
      damage[Number(critical)] ??= rollLots(action, critical, dice, actor.side);
      deal(battle, target, { lots: damage[Number(critical)] as Lot[], magical, critical, on: "one" });
      landed++;
    }
    if (landed > 0) struck.push(target);
    if (log) {
      const hands = member - before.member;
      const who = `${counted(hands, "hand")} of ${actor.name} ${hands === 1 ? "attacks" : "attack"} ${target.name}`;
      const result = `with ${actionName(action)}, against AC ${armor}: ${counted(landed, "hit")}`;
      const spread = `The squad's d20s are spaced evenly round the die, starting from ${rolls[0]}`;
      log.push(line(battle, "attack", `${who} ${result}. ${spread}.`, actor, target));
    }
    if (target.hitPoints < before.hitPoints) log?.push(woundLine(battle, target, before.hitPoints - target.hitPoints));
    if (member === members) break;
  }
  return struck;
}
