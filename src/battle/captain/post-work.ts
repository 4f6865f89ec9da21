/** How a computer captain has a ship's posts worked. */
import { meanOf } from "../../core/dice-notation.ts";
import { boonOf, thresholdOf } from "../crew-actions/boons.ts";
import { type ChoiceId, POST_CHOICES } from "../crew-actions/choices.ts";
import { isEmpty } from "../crew-actions/working.ts";
import type { Command } from "../order.ts";
import { weaponPost } from "../posts.ts";
import type { BattleRules } from "../rules.ts";
import type { Battle, Unit, Vessel } from "../state.ts";
import { armorOf } from "../units.ts";
import type { LaidShot } from "../volley.ts";
import { END_TURN, type Reasons } from "./captain.ts";
import type { Temperament } from "./temperament.ts";

type Step = readonly Command[] | undefined;

/** A weapon that needs more than this on its d20 gains more by aiming than by a heavier load. */
const HARD_SHOT = 11;

export interface Bridge {
  readonly rules: Pick<BattleRules<never>, "check">;
  readonly battle: Battle;
  readonly ship: Vessel;
  readonly why: Reasons;
}

/** In a deck fight, those who hold posts need their actions to fight. */
function isBeset({ ship }: Bridge): boolean {
  return ship.decks?.fight === true;
}

function choose(bridge: Bridge, id: ChoiceId, reason: string, fields: { target?: string; weapon?: number } = {}): Step {
  const { rules, battle, ship, why } = bridge;
  const { weapon } = fields;
  const post = weapon === undefined ? POST_CHOICES[id].post : weaponPost({ weapon });
  const isHeld = ship.staffed.includes(post);
  if (ship.worked.includes(post) || (isHeld ? isBeset(bridge) : !POST_CHOICES[id].byHands)) return undefined;
  const command = (post === "captain" ? { do: "order", stance: id } : { do: id, ...fields }) as Command;
  if (rules.check(battle as never, command)) return undefined;
  why?.push(reason);
  return [command];
}

export function pushOn(bridge: Bridge): Step {
  return bridge.battle.rules.crewActions ? choose(bridge, "push", "Her usual move would leave her short.") : undefined;
}

/** With crew actions on, the posts have their say before a weapon fires. */
export function beforeFiring(
  bridge: Bridge,
  foe: Unit,
  weapon: number,
  shot: LaidShot,
  { caution }: Temperament,
): Step {
  const { ship } = bridge;
  const target = foe.id;
  const mean = shot.damage.reduce((sum, dice) => sum + meanOf(dice), 0);
  const glances = !foe.hiddenHitPoints && mean < thresholdOf(foe);
  const isHard = armorOf(foe) - shot.bonus > HARD_SHOT && !glances;
  const isAimed = boonOf(ship, "aim", weaponPost({ weapon })) > 0;
  const isBold = caution <= 1;
  return (
    (isBold
      ? choose(bridge, "attack", "It is about to fire, so the bonus to hit is worth more than evasion.")
      : undefined) ??
    (isBold ? choose(bridge, "steady", "It is about to fire, and a steady deck helps every shot.") : undefined) ??
    (glances ? choose(bridge, "study", "Most hits would not pass the enemy's threshold.", { target }) : undefined) ??
    choose(bridge, "spot", "The lookout's mark gives the best shot advantage.", { target }) ??
    (isHard && !isAimed
      ? choose(bridge, "aim", "The shot is a hard one.", { weapon })
      : choose(bridge, "overload", "It is damage that the shot needs most.", { weapon }))
  );
}

export function fillPost({ rules, battle, ship, why }: Bridge): Step {
  for (const post of ship.staffed) {
    const command = { do: "fill", post };
    if (!isEmpty(battle, ship, post) || rules.check(battle as never, command)) continue;
    why?.push("The post stands empty.");
    return [command];
  }
  return undefined;
}

/** The posts' actions that are left, and then the end of the turn. */
export function finishTurn(bridge: Bridge): readonly Command[] {
  const left = bridge.battle.rules.crewActions
    ? (fillPost(bridge) ??
      choose(bridge, "repair", "Damage control has nothing more urgent than the hull.") ??
      choose(bridge, "brace", "With nothing to patch, damage control shores her up.") ??
      choose(bridge, "evade", "With no more shots this turn, evasion costs nothing.") ??
      choose(bridge, "jink", "With no more shots this turn, she can be thrown about."))
    : undefined;
  if (!left) bridge.why?.push("There is nothing more worth doing this turn.");
  return left ?? END_TURN;
}
