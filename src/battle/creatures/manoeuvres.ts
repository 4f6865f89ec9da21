/** What every creature with a stat block can do with its action, whatever that says. */
import type { Dice } from "../../core/dice.ts";
import type { Action } from "../../creature/action.ts";
import { type ConditionId, SIZES } from "../../creature/terms.ts";
import { reveal } from "../damage.ts";
import { isInDeckFight } from "../decks/scene.ts";
import { type Log, line, showRoll } from "../log.ts";
import { characterOrder, type Order } from "../order.ts";
import { idAmong } from "../order-fields.ts";
import { CHARACTER_POST } from "../posts.ts";
import { type Refused, refusal } from "../refusal.ts";
import type { Battle, Character, Unit } from "../state.ts";
import { findUnit, isFoe, unitOf, whyNotTarget } from "../units.ts";
import { ANY_ATTACK, takeAction, whyNoAction } from "./budget.ts";
import { rollCheck } from "./checks.ts";
import { isIncapacitated, isRooted } from "./conditions.ts";
import { inflict, isCrowd, lift } from "./harm.ts";
import { type Hooks, whyOutOfReach } from "./reach.ts";

const BY_HAND: Action = { id: "hand" };
const FIELDS = { target: idAmong("Target", ({ characters }) => characters) };
const TO_RESIST = ["athletics", "acrobatics"] as const;

function isAtHand(battle: Battle, actor: Character, unit: Unit, hooks: Hooks): boolean {
  return unit.kind === "character" && unit !== actor && !whyOutOfReach(battle, actor, BY_HAND, unit, hooks);
}

/** These are offered only in a close fight, so that they crowd no other turn. */
function isInMelee(battle: Battle, actor: Character, hooks: Hooks): boolean {
  return (
    actor.spec.role !== "plain" &&
    (isInDeckFight(battle, actor) ||
      battle.units.some((unit) => isFoe(battle, actor, unit) && isAtHand(battle, actor, unit, hooks)))
  );
}

function whyNotAtHand(battle: Battle, actor: Character, id: string, deed: string, hooks: Hooks): Refused {
  return (
    whyNotTarget(battle, actor, id, "character") ??
    whyNoAction(battle, actor, deed) ??
    whyOutOfReach(battle, actor, BY_HAND, unitOf(battle, id), hooks)
  );
}

const DODGE = characterOrder({
  do: "dodge",
  fields: {},
  phrase: "dodge",
  name: "Dodge",
  about: "Until its next turn, attacks on it have disadvantage, and its Dexterity saves have advantage.",
  post: CHARACTER_POST,
  offer(battle, actor, into, hooks): void {
    if (!whyNoAction(battle, actor, "dodge") && isInMelee(battle, actor, hooks)) into.push({ do: "dodge" });
  },
  check: (battle, actor) => whyNoAction(battle, actor, "dodge"),
  play(battle, actor, _command, _dice, log): void {
    takeAction(battle, actor, "dodge");
    actor.dodging = true;
    log?.push(line(battle, "crew", `${actor.name} dodges.`, actor));
  },
});

function whyNotDash(battle: Battle, actor: Character): Refused {
  const canGoOn = actor.aboard === null ? actor.moved : actor.square !== null;
  if (!canGoOn || isRooted(actor))
    return refusal(
      "no-need",
      "A dash is for a creature that can move: on a square, or on the map after its first move.",
    );
  return whyNoAction(battle, actor, "dash");
}

const DASH = characterOrder({
  do: "dash",
  fields: {},
  phrase: "dash",
  name: "Dash",
  about: "A creature gives up its action to move again.",
  post: CHARACTER_POST,
  offer(battle, actor, into): void {
    if (actor.spec.role !== "plain" && !whyNotDash(battle, actor)) into.push({ do: "dash" });
  },
  check: whyNotDash,
  play(battle, actor, _command, _dice, log): void {
    takeAction(battle, actor, "dash");
    actor.moved = false;
    actor.dashes++;
    log?.push(line(battle, "move", `${actor.name} dashes.`, actor));
  },
});

const HELP = characterOrder({
  do: "help",
  fields: FIELDS,
  phrase: "help {target}",
  name: "Help",
  label: ({ target }, nameOf) => `Help ${nameOf(target)}`,
  about: "A friend within reach has advantage on the next attack of their coming turn.",
  post: CHARACTER_POST,
  offer(battle, actor, into, hooks): void {
    if (whyNoAction(battle, actor, "help") || !isInMelee(battle, actor, hooks)) return;
    for (const unit of battle.units)
      if (
        unit.side === actor.side &&
        unit.status === "fighting" &&
        !unit.hidden &&
        isAtHand(battle, actor, unit, hooks)
      )
        into.push({ do: "help", target: unit.id });
  },
  check: (battle, actor, { target }, hooks) => whyNotAtHand(battle, actor, target, "help", hooks),
  play(battle, actor, { target }, _dice, log): void {
    const friend = unitOf(battle, target) as Character;
    takeAction(battle, actor, "help");
    friend.helped = true;
    log?.push(line(battle, "crew", `${actor.name} helps ${friend.name}.`, actor, friend));
  },
});

/** A tie leaves things as they were. */
export function winsContest(
  battle: Battle,
  actor: Character,
  other: Character,
  deed: string,
  isBreakingFree: boolean,
  dice: Dice,
  log?: Log,
): boolean {
  actor.hasActed = true;
  if (isIncapacitated(other)) return true;
  const own = rollCheck(actor, isBreakingFree ? TO_RESIST : ["athletics"], dice);
  const theirs = rollCheck(other, isBreakingFree ? ["athletics"] : TO_RESIST, dice);
  const wins = own.roll + own.bonus > theirs.roll + theirs.bonus;
  const rolls = log && `${showRoll(own.roll, own.bonus)} against ${showRoll(theirs.roll, theirs.bonus)}`;
  log?.push(
    line(
      battle,
      "attack",
      `${actor.name} tries to ${deed} ${other.name}, ${rolls}, and ${wins ? "does" : "fails"}.`,
      actor,
      other,
    ),
  );
  return wins;
}

export function whyNotWrestle(battle: Battle, actor: Character, target: string, hooks: Hooks): Refused {
  const refused = whyNotAtHand(battle, actor, target, ANY_ATTACK, hooks);
  if (refused) return refused;
  if (isCrowd(unitOf(battle, target))) return refusal("bad-target", "A whole squad cannot be wrestled.");
  const sizes = SIZES.indexOf((unitOf(battle, target) as Character).spec.size) - SIZES.indexOf(actor.spec.size);
  return sizes > 1 ? refusal("bad-target", "The target is more than one size larger.") : undefined;
}

export function foesToWrestle(battle: Battle, actor: Character, hooks: Hooks): Unit[] {
  if (actor.spec.role === "plain" || whyNoAction(battle, actor, ANY_ATTACK)) return [];
  return battle.units.filter(
    (unit) =>
      isFoe(battle, actor, unit) &&
      isAtHand(battle, actor, unit, hooks) &&
      !whyNotWrestle(battle, actor, unit.id, hooks),
  );
}

function wrestling<Name extends string>(
  name: Name,
  verb: string,
  condition: ConditionId,
): Order<Battle, Character, Name, typeof FIELDS> {
  return characterOrder({
    do: name,
    fields: FIELDS,
    phrase: `${name} {target}`,
    name: verb,
    label: ({ target }, nameOf) => `${verb} ${nameOf(target)}`,
    about: `In place of one attack, Athletics against the target's Athletics or Acrobatics leaves it ${condition}.`,
    post: CHARACTER_POST,
    offer(battle, actor, into, hooks): void {
      for (const { id } of foesToWrestle(battle, actor, hooks)) into.push({ do: name, target: id });
    },
    check: (battle, actor, { target }, hooks) => whyNotWrestle(battle, actor, target, hooks),
    play(battle, actor, { target }, dice, log): void {
      const other = unitOf(battle, target) as Character;
      takeAction(battle, actor, ANY_ATTACK);
      reveal(battle, actor, log);
      if (winsContest(battle, actor, other, verb.toLowerCase(), false, dice, log))
        inflict(battle, other, { id: condition }, { source: actor }, log);
    },
  });
}

/** What holds it that it could break free of. */
export function holdOn({ conditions }: Character): Character["conditions"][number] | undefined {
  return conditions.find((held) => held.escape !== null || (held.id === "grappled" && held.source !== null));
}

function whyNotBreakFree(battle: Battle, actor: Character): Refused {
  return holdOn(actor)
    ? whyNoAction(battle, actor, "break-free")
    : refusal("no-need", "Nothing holds it that it could break.");
}

const BREAK_FREE = characterOrder({
  do: "break-free",
  fields: {},
  phrase: "break free",
  name: "Break free",
  about: "Athletics or Acrobatics, against the escape DC or the grappler's Athletics.",
  post: CHARACTER_POST,
  offer(battle, actor, into): void {
    if (!whyNotBreakFree(battle, actor)) into.push({ do: "break-free" });
  },
  check: whyNotBreakFree,
  play(battle, actor, _command, dice, log): void {
    const { source, escape: dc } = holdOn(actor) as Character["conditions"][number];
    takeAction(battle, actor, "break-free");
    function beats(target: number): boolean {
      const { roll, bonus } = rollCheck(actor, TO_RESIST, dice);
      log?.push(line(battle, "effect", `${actor.name} struggles, ${showRoll(roll, bonus)} against ${target}.`, actor));
      return roll + bonus >= target;
    }
    const isFree =
      dc === null
        ? winsContest(battle, actor, findUnit(battle, source ?? "") as Character, "get away from", true, dice, log)
        : beats(dc);
    if (isFree)
      lift(battle, actor, (held) => held.source === source && (held.escape !== null || held.id === "grappled"), log);
  },
});

export const MANOEUVRES = [
  DODGE,
  DASH,
  HELP,
  wrestling("seize", "Grapple", "grappled"),
  wrestling("shove", "Shove", "prone"),
  BREAK_FREE,
];
