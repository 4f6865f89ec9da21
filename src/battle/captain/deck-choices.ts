/** What a computer player would do with a creature from the square that it stands on. */
import type { Action } from "../../creature/action.ts";
import { FEET_A_SQUARE } from "../../geometry/squares.ts";
import { canAfford } from "../creatures/budget.ts";
import { isCharmedBy, isIncapacitated } from "../creatures/conditions.ts";
import { guardOf, isMagical } from "../creatures/harm.ts";
import { longestReach } from "../creatures/reach.ts";
import { aimAt } from "../decks/aiming.ts";
import { aimsFor } from "../decks/area-aims.ts";
import { isAround } from "../decks/areas.ts";
import { NOWHERE } from "../decks/layout.ts";
import { nodeOf, type Scene } from "../decks/scene.ts";
import { feetBetween } from "../decks/sight.ts";
import type { Command } from "../order.ts";
import type { Battle, Character } from "../state.ts";
import { isBystander } from "../units.ts";
import type { Repertoire, Tactic } from "./repertoire.ts";

/** What a shot at disadvantage is worth, and a spell or a charge that cannot be had again. */
const SPOILT = 0.55;
const SPENT = 0.7;

export interface Standing {
  readonly unit: Character;
  readonly node: number;
}

/** A creature at the moment of choosing. */
export interface Moment extends Standing {
  readonly battle: Battle;
  readonly scene: Scene;
  readonly repertoire: Repertoire;
  readonly foes: readonly Standing[];
}

export interface Choice {
  readonly command: Command;
  readonly worth: number;
  readonly reason: string;
}

export function foesOf(battle: Battle, scene: Scene, actor: Character): Standing[] {
  const foes: Standing[] = [];
  for (const unit of battle.units) {
    if (unit.kind === "ship" || unit.side === actor.side || unit.status !== "fighting" || unit.hidden) continue;
    const node = nodeOf(scene, unit);
    if (node !== NOWHERE && !isBystander(battle, unit) && !isCharmedBy(actor, unit)) foes.push({ unit, node });
  }
  return foes;
}

function isWorthTrying({ battle, unit }: Moment, action: Action): boolean {
  return !(action.concentration && unit.concentrating !== null) && canAfford(battle, unit, action);
}

function thrift({ uses, spell = 0 }: Action): number {
  return uses !== undefined || spell > 0 ? SPENT : 1;
}

/** Of equals, it goes for the one that is nearest to falling. */
function worthOn({ action, worth, reach, range }: Tactic, foe: Character, feet: number, isCrowded: boolean): number {
  const { immune, resistant } = guardOf(foe, action.type, isMagical(action));
  const { conditions = [], damage, toHit } = action;
  const isOldNews =
    damage === undefined &&
    (foe.members > 1 || conditions.every(({ id }) => foe.conditions.some((held) => held.id === id)));
  if ((immune && !action.plus) || isOldNews) return 0;
  const isSpoilt = toHit !== undefined && feet > reach && (isCrowded || feet > range);
  return worth * thrift(action) * (resistant ? 0.5 : 1) * (isSpoilt ? SPOILT : 1) * (1 + 2 / (10 + foe.hitPoints));
}

function bestBlow(moment: Moment): Choice | undefined {
  const { scene, unit, node, foes, repertoire } = moment;
  const tactics = repertoire.blows.filter(({ action }) => isWorthTrying(moment, action));
  if (tactics.length === 0) return undefined;
  let farthest = FEET_A_SQUARE;
  for (const tactic of tactics) farthest = Math.max(farthest, tactic.farthest);
  const distances = foes.map((foe) => feetBetween(scene, node, unit.span, foe.node, foe.unit.span, farthest));
  const isCrowded = foes.some((foe, index) => distances[index] === FEET_A_SQUARE && !isIncapacitated(foe.unit));
  let best: { tactic: Tactic; target: Character; worth: number } | undefined;
  for (const tactic of tactics)
    for (let index = 0; index < foes.length; index++) {
      const feet = distances[index] as number;
      const target = (foes[index] as Standing).unit;
      const worth = feet > tactic.farthest ? 0 : worthOn(tactic, target, feet, isCrowded);
      if (worth > (best?.worth ?? 0)) best = { tactic, target, worth };
    }
  if (!best) return undefined;
  const { id: action, toHit } = best.tactic.action;
  const { id } = best.target;
  const command = toHit === undefined ? { do: "use", action, targets: [id] } : { do: "attack", target: id, action };
  return { command, worth: best.worth, reason: "Of all in its reach, this does the most harm." };
}

function bestArea(moment: Moment, toBeat: number): Choice | undefined {
  const { battle, scene, unit, repertoire } = moment;
  let best: Choice | undefined;
  for (const { action, worth: each } of repertoire.areas) {
    const [aim] = isWorthTrying(moment, action) ? aimsFor(battle, scene, unit, action) : [];
    const worth = aim ? each * thrift(action) * aim.catches : 0;
    if (!aim || worth <= (best?.worth ?? toBeat)) continue;
    const command = { do: "use", action: action.id, ...(!isAround(action) && aimAt(scene, unit, aim.node)) };
    best = { command, worth, reason: "It catches the most enemies, and the fewest friends." };
    // The rest are weaker, and working out where to put them is slow.
    if (action.spell !== undefined) break;
  }
  return best;
}

export function bestHarm(moment: Moment): Choice | undefined {
  const blow = bestBlow(moment);
  return bestArea(moment, blow?.worth ?? 0) ?? blow;
}

export interface Need extends Standing {
  readonly cure: Action;
  readonly reach: number;
  readonly isInReach: boolean;
}

/** A friend who is dying, or one who is nearly down and can be healed without losing the turn. Best is one that needs no walk. */
export function needOf(moment: Moment): Need | undefined {
  const { battle, scene, unit: healer, repertoire } = moment;
  let farOff: Need | undefined;
  for (const cure of repertoire.cures) {
    if (!isWorthTrying(moment, cure)) continue;
    for (const unit of cure.self ? [healer] : battle.units) {
      if (unit.kind === "ship" || unit.side !== healer.side || unit.members > 0) continue;
      const isSpare =
        unit.status === "fighting" && cure.takes === "bonus-action" && 3 * unit.hitPoints < unit.spec.hitPoints;
      const node = unit.status === "dying" || isSpare ? nodeOf(scene, unit) : NOWHERE;
      if (node === NOWHERE) continue;
      const reach = longestReach(cure);
      const isInReach =
        unit === healer || feetBetween(scene, moment.node, healer.span, node, unit.span, reach) <= reach;
      const need = { unit, node, cure, reach, isInReach };
      const isWorse = farOff !== undefined && unit.status !== "dying";
      if (isInReach && !isWorse) return need;
      if (unit.status === "dying") farOff ??= need;
    }
  }
  return farOff;
}
