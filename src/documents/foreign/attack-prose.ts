/** Reads an attack's numbers from the sentences of a 5e stat block, and says which words it cannot account for. */
import { parseNumber } from "../../core/typed-number.ts";
import { NUMBER, pattern, type Reading, sentencesOf } from "./prose.ts";

export const FEET = String.raw`(\d{1,3}(?:,\d{3})+|\d{1,7})(?: ?(?:ft\b\.?|feet|foot))?`;
export const BONUS = /([+−–-] ?\d{1,3}) to hit|(?:Attack Roll: |Attack: (?=.\d+, r))([+−–-] ?\d{1,3})(?!\d)/i;
export const RANGE = pattern`\branged?:? ${FEET}(?: ?/ ?${FEET})?`;
export const REACH = pattern`\breach:? ${FEET}`;
const TOO_NEAR = String.raw`\b(?:can['’]t|cannot|can not|unable to) (?:hit|target|attack|reach|fire)`;
const NEAREST = pattern`(?:${TOO_NEAR}(?: [a-z-]{1,12}){0,5} (?:within|closer than|nearer than)|\bminimum range(?: of| is|:)?) ${FEET}`;
const OTHER_UNITS = String.raw`\b(?:m|met(?:er|re)s?|yards?|yds?|miles?|hex(?:es)?|squares?)\b`;
const UNREAD_NEAREST = pattern`\bminimum range|${TOO_NEAR}[^.]{0,60}(?:within|than) `;
/** Between the bonus and the damage, once the distances are taken out. */
const UNREAD_IN_HEAD = pattern`\d|\b(?!one\b|no\b)${NUMBER}\b|advantage|\b(?:if|against|each|all|cone|line|radius)\b|${OTHER_UNITS}`;

export const DIE = String.raw`\d{0,4} ?d ?(?:\d{1,4}|%)(?:k[hl]?\d{0,2})?`;
const DICE = String.raw`${DIE}(?: ?[+−–×x*-] ?(?:${DIE}|\d{1,6})){0,9}`;
export const AMOUNT = String.raw`(?:(?<average>\d{1,6}) ?\((?<averaged>${DICE})\)|\(?(?<bare>${DICE})\)?|(?<flat>\d{1,6}))`;
const JOIN = String.raw`(?:,? (?:and|plus)|,| \+) (?:an? (?:extra|additional) |another )?(?=\(?\d|d\d)`;
/** "Acid, cold, or fire", or a few plain words. */
const KIND =
  "(?: [a-z]{1,20},){1,12}(?: [a-z]{1,20})? or [a-z]{1,20}|(?: [a-z]{1,20} or){2,12} [a-z]{1,20}|(?: [a-z-]{1,20}){0,4}?";
const LOT = pattern`^${AMOUNT}(?<words>${KIND})(?: damage\b|(?=${JOIN}))`;
const FIRST_LOT = pattern`\bHit: *(?:(?:the target|it) takes )?|\b(?=${AMOUNT}(?: [a-z-]{1,20}){0,4} damage\b)`;
/** What may follow the last lot of damage. Anything else, such as "if" or "or", changes when it is dealt. */
const CLAUSE_END = /^(?:[.;]|,? and |$)/;

const MORE_DAMAGE = pattern`\b${DIE}|\b(?:\d{1,6}|doubled?|twice|triple|extra|additional|maximum)(?: [a-z]{1,20}){0,2} damage\b|\bdamage is (?:doubled|halved)|\bcritical\b`;
const APART_FROM_THE_HIT = /\bmiss(?:es)?\b|\bsav(?:e|ing)\b|\bcreatures?\b/i;
const ON_THE_HULL = /\b(?:objects?|structures?|ships?|vehicles?|vessels?|instead)\b/i;

/** "7 (2d6) fire damage". */
export interface Lot {
  readonly dice: string;
  readonly average: number | undefined;
  /** Those between the amount and "damage". */
  readonly words: string;
}

export function numberIn(typed: string | undefined): number | undefined {
  return typed === undefined ? undefined : parseNumber(typed.replace(" ", ""));
}

/** The lots of damage with which `clause` opens, and what is left of it. */
export function readLots(clause: string): { lots: Lot[]; rest: string } {
  const lots = [];
  let rest = clause;
  for (let from: string | undefined = clause; from !== undefined; ) {
    const match: RegExpExecArray | null = LOT.exec(from);
    if (!match) return { lots, rest: from };
    const { average, averaged, bare, flat = "", words = "" } = match.groups ?? {};
    lots.push({ dice: averaged ?? bare ?? flat, average: numberIn(average), words: words.trim().toLowerCase() });
    rest = from.slice(match[0].length);
    const join = pattern`^${JOIN}`.exec(rest);
    from = join ? rest.slice(join[0].length) : undefined;
  }
  return { lots, rest };
}

/** It holds a ship only if it stops one until it lets go. */
function holdsShips(sentence: string): boolean {
  return (
    /\bspeeds?\b[^.]{0,80}\b(?:becomes?|is|are|drops? to|reduced to) 0\b/i.test(sentence) &&
    /\b(?:ships?|vehicles?|vessels?|both)\b/i.test(sentence) &&
    /grappl|releas|lets? go|\bholds?\b|detach|\bfree[sd]?\b/i.test(sentence)
  );
}

/** How near it cannot hit, and whether it grapples. Another tool may have no field for either. */
export function readLimits(prose: string): Reading {
  const sentences = sentencesOf(prose);
  const nearest = NEAREST.exec(prose);
  const inOtherUnits = nearest && pattern`^ ?${OTHER_UNITS}`.test(prose.slice(nearest.index + nearest[0].length));
  const doubts = nearest && !inOtherUnits ? [] : sentences.filter((sentence) => UNREAD_NEAREST.test(sentence));
  return {
    numbers: { minimumRange: numberIn(nearest?.[1]), grapples: sentences.some(holdsShips) || undefined },
    doubts,
  };
}

/** Undefined if the prose has no attack roll that does damage. */
export function readAttack(prose: string): Reading | undefined {
  const bonus = BONUS.exec(prose);
  const afterBonus = bonus ? prose.slice(bonus.index + bonus[0].length) : "";
  const start = FIRST_LOT.exec(afterBonus);
  if (!bonus || !start) return undefined;
  const head = afterBonus.slice(0, start.index);
  const clause = afterBonus.slice(start.index + start[0].length);
  const { lots, rest } = readLots(clause);
  const [first, ...others] = lots;
  if (!first) return undefined;

  const distances = head.replace(NEAREST, "");
  const range = RANGE.exec(distances) ?? REACH.exec(distances);
  const [onHit = "", ...onMiss] = rest.split(/\b(?:Hit or )?Miss:/i);
  const damaging = sentencesOf(onHit).filter((sentence) => MORE_DAMAGE.test(sentence));
  const isRider = (sentence: string): boolean => APART_FROM_THE_HIT.test(sentence) && !ON_THE_HULL.test(sentence);
  const limits = readLimits(prose);
  return {
    numbers: {
      ...limits.numbers,
      bonus: numberIn(bonus[1] ?? bonus[2]),
      damage: first.dice,
      damageType: first.words.split(" ").at(-1) || undefined,
      extraDamage: others.map(({ dice }) => dice).join(" + ") || undefined,
      range: numberIn(range?.[1]),
      longRange: numberIn(range?.[2]),
    },
    doubts: [
      ...limits.doubts,
      ...(UNREAD_IN_HEAD.test(distances.replace(RANGE, "").replace(REACH, "")) ? [`${bonus[0]}${head}`] : []),
      ...(CLAUSE_END.test(rest) ? damaging.filter((sentence) => !isRider(sentence)) : sentencesOf(clause).slice(0, 1)),
    ],
    riders: [...damaging.filter(isRider), ...onMiss.filter((words) => MORE_DAMAGE.test(words))],
  };
}
