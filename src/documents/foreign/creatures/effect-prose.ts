/** What befalls a target on a hit or a failed save. Reading stops at the first words that are not understood. */
import type { Action, Effect, Inflicted } from "../../../creature/action.ts";
import { ABILITIES, ABILITY_NAMES, type Ability } from "../../../creature/terms.ts";
import { DIE, type Lot } from "../attack-prose.ts";
import { pattern, sentencesOf } from "../prose.ts";
import { A_CREATURE, hasEnding, largestIn, REPEATED_SAVE, readConditions } from "./condition-prose.ts";
import { effectOf, readDamage } from "./damage-prose.ts";

export interface Outcome {
  readonly lots: readonly Lot[];
  readonly conditions: readonly Inflicted[];
  /** From the first words that were not read. */
  readonly rest: string;
  /** Nothing was passed over to reach `rest`. */
  readonly isWhole: boolean;
}

export interface ForcedSave extends Outcome {
  readonly numbers: Pick<Action, "save" | "dc" | "half">;
}

const ABILITY = `(?<ability>${Object.values(ABILITY_NAMES).join("|")})`;
const WHO = "(?:the target|it|they|(?:the )?(?:targets|creatures)|(?:a|the|that|each) (?:creature|target))";
const JOINT = /^(?:[.;] |,? and |, )?(?:then )?/i;
const SUBJECT = pattern`^(?:if (?:the target|it) is ${A_CREATURE}, )?(?:${WHO} )?`;
const TAKES = /^(?:(?:also )?(?:takes?|taking|suffers?) (?:an? (?:extra|additional) )?)?(?=\d)/i;
const WHILE_HELD =
  /^(?:until (?:this|the) grapple ends|while grappled(?: in this way)?), (?:the target|it|the creature) /i;
const WHILE_AFFLICTED = pattern`^while (?:it is )?(?<cause>[a-z]+)(?: in this way| by this \w+)?, ${WHO} `;
const SHOVED =
  /^(?:is |be )?(?:pushed|pulled) (?:up to )?\d+ f(?:ee|oo)?t\.?(?: (?!and\b)[\w'’]+){0,7}(?=,? and |\.|$)/i;
/** A condition holds as it was read only if its clause ends here. */
const CLAUSE_END = /^(?:[.;]|$|,? and |, (?:is|has|be|have) | on a fail)/i;
/** Some other way for a condition to end, or to grow worse. */
const OTHER_ENDING =
  /\brepeat|\bwakes?\b|\bawake|\bends? (?:early|if|when|for|on|the)\b|\bending\b|\bno longer\b|\buntil it takes\b|\bnew sav|\banother sav/i;

/** The 2014 wording, and then the 2024. */
export const MUST_SAVE = pattern`(?:must (?:each |then |also |immediately )?(?:succeed on|make)|to make|makes) an? (?:successful )?DC (?<dc>\d{1,2}) ${ABILITY} sav(?:ing throw|e)(?: against (?:this magic|disease|poison|being \w+))?`;
export const SAVING_THROW = pattern`${ABILITY} Saving Throw: DC (?<dc>\d{1,2})`;
const FAILING =
  /^(?:,? or(?: else)? |, (?=taking)|\. (?:on a fail(?:ed sav(?:e|ing throw)|ure),? |Failure: )|\. (?=[^.]{0,200} on a fail))/i;
const ON_FAILING = /^ on a fail(?:ed sav(?:e|ing throw)|ure|ed one)/i;
const HALF =
  /^,? (?:or|and) (?:takes? )?half (?:as much|that|the)(?: damage)? on a success(?:ful (?:one|save|saving throw))?|\b(?:on a success(?:ful (?:one|save|saving throw))?|if the (?:save|saving throw) (?:is successful|succeeds)), (?:the target|it|they|(?:a|the|that|each) (?:creature|target)) takes? (?:only )?half (?:as much |the |that )?(?:[a-z]+ )?damage(?: only)?|\bSuccess: Half damage(?: only)?/i;

function stepPast(words: RegExp, text: string): string {
  return text.replace(words, "");
}

/** "While poisoned, it is paralyzed": the second condition ends with the first. */
function boundConditions(clause: string, known: readonly Inflicted[]): ReturnType<typeof readConditions> {
  const opening = WHILE_HELD.exec(clause) ?? WHILE_AFFLICTED.exec(clause);
  const cause = known.find(({ id }) => id === (opening?.groups?.cause?.toLowerCase() ?? "grappled"));
  const bound = opening && cause?.escape !== undefined && readConditions(clause.slice(opening[0].length), undefined);
  return bound ? { ...bound, conditions: bound.conditions.map(({ id }) => ({ ...cause, id })) } : undefined;
}

/** Undefined if it opens with damage that Keelson cannot be sure of. */
export function readOutcome(prose: string): Outcome | undefined {
  const lots: Lot[] = [];
  const conditions: Inflicted[] = [];
  let rest = prose;
  let isWhole = true;
  let largest: Inflicted["largest"];
  for (;;) {
    if (rest.startsWith(".")) largest = undefined;
    const joined = stepPast(JOINT, rest);
    const subject = SUBJECT.exec(joined);
    largest = largestIn(subject) ?? largest;
    const clause = joined.slice(subject?.[0].length);
    const grapple = conditions.find(({ id }) => id === "grappled");
    const inflicted = boundConditions(joined, conditions) ?? readConditions(clause, grapple);
    if (TAKES.test(clause) && largest === undefined) {
      const damage = readDamage(stepPast(TAKES, clause));
      if (!damage) return lots.length + conditions.length > 0 ? { lots, conditions, rest, isWhole } : undefined;
      // What follows a failed save in a later sentence is no part of what came before it.
      if (rest.startsWith(".") && ON_FAILING.test(damage.rest)) break;
      lots.push(...damage.lots);
      isWhole &&= damage.isWhole;
      rest = damage.rest;
    } else if (inflicted && CLAUSE_END.test(inflicted.rest)) {
      conditions.push(...inflicted.conditions.map((one) => ({ ...one, largest: one.largest ?? largest })));
      rest = inflicted.rest;
    } else if (SHOVED.test(clause)) {
      isWhole = false;
      rest = stepPast(SHOVED, clause);
    } else break;
  }
  return { lots, conditions, rest, isWhole };
}

/** With only the conditions whose endings are known. */
export function settled<Read extends Outcome>(outcome: Read, isSaved: boolean): Read {
  const repeats = isSaved && REPEATED_SAVE.test(outcome.rest);
  const after = repeats ? stepPast(REPEATED_SAVE, outcome.rest) : outcome.rest;
  const isLasting = ({ id, until, escape: dc }: Inflicted): boolean => id !== "prone" && (until ?? dc) === undefined;
  const endsOtherwise = OTHER_ENDING.test(after.replace(/ or (?:if )?the effect ends (?:for|on) it/i, ""));
  const conditions = outcome.conditions
    .filter((one) => !(isLasting(one) && endsOtherwise))
    .map((one): Inflicted => (repeats && isLasting(one) ? { ...one, until: "saved" } : one))
    .filter(hasEnding)
    .filter((one, index, all) => all.findIndex(({ id }) => id === one.id) === index);
  const rest = after.replace(
    /^(?:\. (?:the target|it|an? [a-z ]{0,20}(?:creature|target)|the creature)(?: can)?| and) (?=\.|$)/i,
    "",
  );
  return { ...outcome, conditions, rest, isWhole: outcome.isWhole && conditions.length === outcome.conditions.length };
}

function abilityIn(name: string): Ability | undefined {
  return ABILITIES.find((id) => name.toLowerCase().startsWith(id));
}

/** `after` is the prose from the end of the save's own words, or in the 2024 wording from the end of its targets. */
export function readSave(save: RegExpExecArray, after: string): ForcedSave | undefined {
  const outcome = FAILING.test(after) ? readOutcome(stepPast(FAILING, after)) : undefined;
  if (!outcome || outcome.lots.length + outcome.conditions.length === 0) return undefined;
  const onFailing = stepPast(ON_FAILING, outcome.rest);
  const half = outcome.lots.length > 0 && HALF.test(onFailing);
  const rest = stepPast(HALF, onFailing);
  const [restOfSentence = ""] = /^[^.]*/.exec(rest) ?? [];
  const onSuccess = sentencesOf(rest).filter((sentence) => /\bsuccess|\bsucceeds\b/i.test(sentence));
  const hasUnreadDice =
    pattern`\b${DIE}`.test(restOfSentence) && !/\b(?:start|end) of (?:each|its)\b/i.test(restOfSentence);
  const hurtsOnSuccess =
    /\bhalf (?:as much|damage|the (?:\w+ )?damage|that damage)/i.test(rest) ||
    onSuccess.some((sentence) => pattern`\b${DIE}`.test(sentence)) ||
    /\bFailure or Success: [^.]*\btakes \d/i.test(rest);
  if (hasUnreadDice || (outcome.lots.length > 0 && hurtsOnSuccess)) return undefined;
  const numbers = { save: abilityIn(save.groups?.ability ?? ""), dc: Number(save.groups?.dc), half: half || undefined };
  const read = settled({ ...outcome, rest, numbers }, true);
  return read.lots.length + read.conditions.length > 0 ? read : undefined;
}

export function effectIn({ lots, conditions }: Outcome): Effect {
  return { ...effectOf(lots), conditions: conditions.length > 0 ? [...conditions] : undefined };
}

export function isAllRead({ rest, isWhole }: Outcome): boolean {
  return isWhole && !/\w/.test(rest);
}
