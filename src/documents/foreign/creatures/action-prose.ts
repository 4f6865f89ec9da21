/** Reads one action of a stat block: an attack, a saving throw or a cure, in the wording of 2014 or of 2024. */

import type { Action } from "../../../creature/action.ts";
import { USUAL_REACH } from "../../../creature/terms.ts";
import { AMOUNT, BONUS, DIE, FEET, type Lot, numberIn, RANGE, REACH } from "../attack-prose.ts";
import { numberFrom, pattern } from "../prose.ts";
import { tidyDice } from "./damage-prose.ts";
import {
  effectIn,
  type ForcedSave,
  isAllRead,
  MUST_SAVE,
  readOutcome,
  readSave,
  SAVING_THROW,
  settled,
} from "./effect-prose.ts";
import { narrowing, readTargets } from "./target-prose.ts";

export type Numbers = Omit<Action, "id" | "name" | "text">;

export interface ActionReading {
  readonly numbers: Numbers;
  /** Every amount that was read, with its printed average. */
  readonly amounts: readonly Pick<Lot, "dice" | "average">[];
  /** Its numbers say all that its words do. */
  readonly isWhole: boolean;
}

const ATTACK = /^(?<ways>(?:Melee|Ranged)(?: or Ranged)? )?(?<kind>Weapon |Spell )?Attack(?: Roll)?:/i;
const BEFORE_BONUS = /^(?:Melee |Ranged |or |Weapon |Spell |Attack(?: Roll)?:? )*$/i;
const PLAIN_HEAD = /^[\s,.;]*(?:or[\s,.;]*)?(?:one (?:target|creature))?[\s,.;]*$/i;
const FORCED_BY_HIT = pattern`^(?:[.;] |,? and )(?:if the target is a creature, )?(?:the target |it |the creature )?(?:is subjected to the following effect[.:] )?`;
const CURE = pattern`^(?<who>[^\d]{1,200}?(?:\d+ feet[^\d]{0,60}?)?) (?:magically )?regains ${AMOUNT} hit points(?<rest>(?:\.| and ).*|)$`;
const SEVERAL = /\b(?:one or |up to )?(two|three|four) (?:targets|creatures)\b/i;
const NEVER_MISSES = /\bautomatic hit\b/i;

function saveOnHit(rest: string): ForcedSave | undefined {
  const opening = FORCED_BY_HIT.exec(rest);
  const clause = rest.slice(opening?.[0].length);
  const save = opening && [MUST_SAVE, SAVING_THROW].map((form) => form.exec(clause)).find((it) => it?.index === 0);
  return save ? readSave(save, clause.slice(save[0].length)) : undefined;
}

function distancesIn(head: string, ways: string): Pick<Action, "reach" | "range" | "longRange" | "requires"> {
  const range = RANGE.exec(head);
  const reach = numberIn(REACH.exec(head)?.[1]);
  if (range || reach !== undefined) return { reach, range: numberIn(range?.[1]), longRange: numberIn(range?.[2]) };
  return /^Melee $/i.test(ways) && !/\d/.test(head)
    ? { reach: USUAL_REACH }
    : { requires: "a target in range, though none is printed" };
}

function readAttackRoll(prose: string): ActionReading | undefined {
  const { ways = "", kind = "" } = ATTACK.exec(prose)?.groups ?? {};
  const [opening = "", ...hits] = prose.split(/\bHit: */);
  const bonus = BONUS.exec(opening) ?? NEVER_MISSES.exec(opening);
  if (!bonus || hits.length === 0 || !BEFORE_BONUS.test(opening.slice(0, bonus.index))) return undefined;
  const head = opening.slice(bonus.index + bonus[0].length).replace(/^ to hit/, "");
  // A ranged attack's distances are often printed as its reach.
  const plainHead = head.replace(/\([^()]*\)/g, "").replace(pattern`\breach (?=${FEET} ?/)`, "range ");
  const distances = distancesIn(plainHead, ways);
  const [, several = "one"] = SEVERAL.exec(plainHead) ?? [];
  const others = plainHead.replace(RANGE, "").replace(REACH, "").replace(SEVERAL, "one target");
  const hit = hits
    .reduce((words, more) => `${words}${words.endsWith("plus ") ? "" : "Hit: "}${more}`)
    .replace(/(\(\d+d\d+[ +\d]*) plus (?=\d+d\d+\))/, "$1 + ")
    .replace(/ \([a-z]+ in [a-z ]+ form\)(?= damage)/, "")
    .replace(/^(\d[^.]{0,40} damage) in melee,? or /i, "$1, or ");
  const read = hit && !/\d|\b(?:each|all|two|three|plus)\b/i.test(others) && readOutcome(hit);
  if (!read) return undefined;
  const onHit = saveOnHit(read.lots.length + read.conditions.length > 0 ? read.rest : `. ${read.rest}`);
  const outcome = settled(onHit ? { ...read, rest: "" } : read, false);
  // Dice in the hit's own sentence that are neither read nor set apart by a save or a condition may always apply.
  const [unread = ""] = /^[^.]*/.exec(outcome.rest) ?? [];
  if (
    pattern`\b${DIE}[^.]{0,30} damage`.test(unread) &&
    !/\b(?:if|DC|start|end|while|when|each|within|another)\b/i.test(unread)
  )
    return undefined;
  const differsAtRange =
    /^[^.]*\bor \d[^.]*\b(?:at range|ranged attack|thrown)/i.test(hit) && distances.reach !== undefined;
  return {
    numbers: {
      toHit: numberIn(bonus[1] ?? bonus[2]),
      ...(differsAtRange ? { reach: distances.reach } : distances),
      ...effectIn(outcome),
      onHit: onHit && { ...onHit.numbers, ...effectIn(onHit) },
      magical: /spell/i.test(kind) || undefined,
      targets: numberFrom(several) > 1 ? numberFrom(several) : undefined,
      requires: narrowing(others.replace(/^[\s,.;]*or\b/, "")) ?? distances.requires,
    },
    amounts: [...outcome.lots, ...(onHit?.lots ?? [])],
    isWhole: isAllRead(outcome) && (!onHit || isAllRead(onHit)) && PLAIN_HEAD.test(others) && !head.includes("("),
  };
}

function readSavingThrow(prose: string): ActionReading | undefined {
  const modern = SAVING_THROW.exec(prose);
  const save = modern ?? MUST_SAVE.exec(prose);
  if (!save) return undefined;
  const before = prose.slice(0, save.index);
  const after = prose.slice(save.index + save[0].length);
  const [whom = ""] = (modern && /^.*?(?=\. Failure: )/.exec(after)) ?? [];
  const targets = readTargets(before + whom);
  const forced = targets && readSave(save, after.slice(whom.length));
  if (!forced) return undefined;
  const magical = /\bmagic(?:al|ally)?\b/i.test(before + save[0]) || undefined;
  return {
    numbers: { ...forced.numbers, ...effectIn(forced), ...targets, magical },
    amounts: forced.lots,
    // Its words say more of whom it catches than its numbers can, such as a line's width.
    isWhole: false,
  };
}

function readCure(prose: string): ActionReading | undefined {
  const { who = "", average, averaged, bare, flat = "", rest = "" } = CURE.exec(prose)?.groups ?? {};
  const dice = averaged ?? bare ?? flat;
  const heal = who && tidyDice(dice);
  if (!heal || /\b(?:if|when|while|each|all|until|casts?|every|up to|start|end)\b/i.test(who)) return undefined;
  const range = numberIn(pattern`\bwithin ${FEET}`.exec(who)?.[1]);
  const isSelf = /^(?:the )?[\p{L}'’ -]{1,40}$/iu.test(who) && !/\b(?:and|or|an?|one|target|to|its)\b/i.test(who);
  const isGiven = /\b(?:an?|one|another) (?:\w+ )?(?:creature|ally|humanoid)\b/i.test(who) && !/\band\b/i.test(who);
  if (!isSelf && !(isGiven && (range !== undefined || /\btouch/i.test(who)))) return undefined;
  const whom = isSelf ? { self: true } : range === undefined ? { reach: USUAL_REACH } : { range };
  return { numbers: { heal, ...whom }, amounts: [{ dice, average: numberIn(average) }], isWhole: !/\w/.test(rest) };
}

/** Undefined if Keelson cannot be sure of its numbers. */
export function readAction(words: string): ActionReading | undefined {
  const prose = words
    .replace(/ ?—(?=plus|and|or) ?/g, ", ")
    .replace(/\s+/g, " ")
    .replace(/-ft\b\.?/g, "-foot")
    .replace(/(?<!First|Second|Third|Later|or)\.? (Failure|Success): ?/g, ". $1: ")
    .replace(/ The \w+ spreads? around corners\./g, "")
    .replace(/ ([,.])(?= |$)/g, "$1")
    .trim();
  if (/\bHit:/.test(prose) || BONUS.test(prose)) return readAttackRoll(prose);
  return readSavingThrow(prose) ?? readCure(prose);
}
