/** Whom a saving throw is forced on: an area, or some creatures within a range. */

import type { Action } from "../../../creature/action.ts";
import type { AreaShape } from "../../../creature/terms.ts";
import { USUAL_REACH } from "../../../creature/terms.ts";
import { numberIn } from "../attack-prose.ts";
import { NUMBER, numberFrom, pattern } from "../prose.ts";

export type Targets = Pick<Action, "area" | "range" | "reach" | "targets" | "sparesAllies" | "requires">;

const FIGURE = String.raw`(\d{1,3}(?:,\d{3})?)`;
const FOOT = String.raw`${FIGURE}[- ]{1,2}(?:foot|feet|ft\.?)`;
const SHAPES: readonly (readonly [AreaShape, RegExp])[] = [
  ["cone", pattern`${FOOT}[- ]cone`],
  ["line", pattern`${FOOT}(?:[- ]long)?,?(?: \d+[- ]foot[- ]wide)? line|\bline\b[^.\d]{0,40}${FOOT} long`],
  ["cube", pattern`${FOOT}[- ](?:cube|square)`],
  ["sphere", pattern`${FOOT}[- ](?:radius|emanation|sphere)|${FOOT} of (?:that|the chosen|the) point`],
];
const WITHIN = pattern`\bwithin ${FOOT}`;
const EVERYONE = /\b(?:each|every|all|any) (?!of\b)(?<who>[^.]*)$/i;
const COUNTED = pattern`\b(?:up to )?(?<count>${NUMBER}|an?|another) (?<who>(?:(?!\b(?:an?|one|at|of|to|on)\b)[\w,-]+ ){0,5}?(?:creature|target|humanoid|enem(?:y|ie)|beast)s?\b[^.]*)`;
/** It happens at some other time or place than when and where the action is taken, or in more ways than one. */
const NOT_AT_ONCE =
  /\b(?:if|when|whenever|until|while|lasts?|enters?|entered|starts?|ends?|following|random(?:ly)?|moves?|flies|jumps?|leaps?|teleports?|dies|casts?|wall|spheres|lines|cubes|points|damage|DC|attacks?|miles?|minutes?|hours?|after|path|through)\b|\dd\d/i;
const ALLIES_SPARED = /\bof (?:its|his|her|their|[^.]{1,40}['’]s?) choice\b|\benem(?:y|ies)\b|\bhostile\b|\bchooses\b/i;
/** Words that narrow the targets in a way that Keelson does not track. */
const NARROWED =
  /\b(?:non-?\w+|humanoids?|beasts?|undead|constructs?|fiends?|giants?|plants?|grappl\w+|restrained|prone|charmed|frightened|incapacitated|unconscious|paralyzed|poisoned|stunned|swallowed|cursed|bloodied|willing|smaller|larger|tiny|small|medium|large|other than|except|isn['’]t|aren['’]t|is not|that has|that have|with an? (?:intelligence|brain|\w+ score)|wearing|holding|sleeping|marked|hit points)\b/i;

function feetIn(match: RegExpExecArray | null): number | undefined {
  return numberIn(match?.slice(1).find(Boolean));
}

/** The words that narrow a target, if they do. The creature's own name is no part of them. */
export function narrowing(who: string): string | undefined {
  const words = who
    .replace(/\bother than (?:the \w+|\w+self)/i, "")
    .replace(/\b(?:of|from|by|in|within|that)? ?the [^,.]*?(?= can | that |['’]s|[,.]|$)/gi, "");
  return NARROWED.test(words) ? who.replace(/^[\s,.;]+|[\s,.;]+$/g, "").slice(0, 200) : undefined;
}

function areaTargets(words: string, everyone: RegExpExecArray): Targets | undefined {
  const shapes = SHAPES.map(([shape, form]) => ({ shape, form, size: feetIn(form.exec(words)) }));
  const [found, another] = shapes.filter(({ size }) => size);
  const within = feetIn(WITHIN.exec(found ? words.replace(found.form, "") : everyone[0]));
  const atPoint = /\b(?:point|spot|location)\b/i.test(words);
  const who = { sparesAllies: ALLIES_SPARED.test(everyone[0]) || undefined, requires: narrowing(everyone[0]) };
  if (another) return undefined;
  if (found?.shape === "cone" || found?.shape === "line")
    return within === undefined ? { area: { [found.shape]: found.size }, ...who } : undefined;
  if (found)
    return atPoint && within === undefined ? undefined : { area: { [found.shape]: found.size }, range: within, ...who };
  // With no shape, "within 10 feet" is around the creature itself, unless something else has been aimed at.
  const isAimed =
    atPoint || WITHIN.test(words.slice(0, everyone.index)) || /\bof (?:the|that) (?:target|creature)/i.test(words);
  return within && !isAimed ? { area: { sphere: within }, ...who } : undefined;
}

/** `words` are all that comes before the save in the 2014 wording, and its targets in the 2024. */
export function readTargets(words: string): Targets | undefined {
  if (NOT_AT_ONCE.test(words)) return undefined;
  const everyone = /\beach target\b/i.test(words) ? null : EVERYONE.exec(words);
  if (everyone)
    return /\b(?:target|creature) and (?:each|every|all|any)\b/i.test(words) ? undefined : areaTargets(words, everyone);
  const chosen = COUNTED.exec(words);
  if (!chosen || SHAPES.some(([, form]) => form.test(words))) return undefined;
  const { count = "", who = "" } = chosen.groups ?? {};
  const range = feetIn(WITHIN.exec(words));
  const requires = narrowing(who);
  if (range === undefined && !/\btouch|\bspace\b|\bgrappl/i.test(words)) return undefined;
  const targets = /^a/i.test(count) ? 1 : numberFrom(count);
  return {
    ...(range === undefined ? { reach: USUAL_REACH } : { range }),
    targets: targets > 1 ? targets : undefined,
    requires,
  };
}
