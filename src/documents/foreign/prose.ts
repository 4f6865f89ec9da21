/** What the readers of a stat block's sentences share. */
import { parseNumber } from "../../core/typed-number.ts";
import type { WeaponNumbers } from "../../systems/astral/design/weapons.ts";

export interface Reading {
  readonly numbers: WeaponNumbers;
  /** Words or fields that bear on a number, and that Keelson cannot account for. */
  readonly doubts: readonly string[];
  /** Sentences with damage of their own, which leave the hit's numbers as they are. */
  readonly riders?: readonly string[];
}

const NUMBER_WORDS = "no one two three four five six seven eight nine ten eleven twelve".split(" ");

/** The source of a pattern for a number in figures or words. */
export const NUMBER = String.raw`(?:\d{1,3}|${NUMBER_WORDS.join("|")})`;

export function numberFrom(word: string): number {
  return parseNumber(word) ?? NUMBER_WORDS.indexOf(word.toLowerCase());
}

export function sentencesOf(prose: string): string[] {
  return prose.split(/(?<=[.!?]) +(?=[A-Z])|\n+/).filter(Boolean);
}

/** Made from a raw template, in which other patterns' sources stand. It ignores letter case. */
export function pattern(strings: TemplateStringsArray, ...sources: readonly string[]): RegExp {
  return new RegExp(String.raw(strings, ...sources), "i");
}
