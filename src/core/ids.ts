import { distance } from "fastest-levenshtein";

/** A name as an id: "Landing (Water)" becomes `landing-water`. */
export function toId(name: string): string {
  return name
    .normalize("NFC")
    .toLowerCase()
    .replace(/['’]/g, "")
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "");
}

/** What is left of a word without its case, spaces and punctuation. Two spellings with one key mean the same. */
export function spellingKey(word: string): string {
  return toId(word).replaceAll("-", "");
}

/** The one of `known` that `word` spells, however it was typed. */
export function spelled<Word extends string>(word: string, known: readonly Word[]): Word | undefined {
  const key = spellingKey(word);
  return known.find((candidate) => spellingKey(candidate) === key);
}

const LONGEST_TYPO = 80;
const MOST_LISTED = 12;

/** The known words that a mistyped one most likely meant, or none if nothing comes close. */
export function nearest(word: string, known: readonly string[]): string[] {
  const key = spellingKey(word).slice(0, LONGEST_TYPO);
  const tolerance = Math.max(1, Math.ceil(key.length / 3));
  const scored = known.map((candidate) => {
    const other = spellingKey(candidate);
    const edits = distance(key, other);
    const overlaps = Math.min(key.length, other.length) >= 3 && (other.includes(key) || key.includes(other));
    return { candidate, score: overlaps ? Math.min(edits, 1.5) : edits };
  });
  const best = Math.min(...scored.map(({ score }) => score));
  if (key.length < 2 || best > Math.max(tolerance, 1.5)) return [];
  return scored.filter(({ score }) => score === best).map(({ candidate }) => candidate);
}

/** Says that `word` is no known `kind` of thing, and what was probably meant or else what there is. */
export function unknownWord(kind: string, word: string, known: readonly string[]): string {
  const shown = word.length > LONGEST_TYPO ? `${word.slice(0, LONGEST_TYPO)}…` : word;
  const opening = `Unknown ${kind} ${JSON.stringify(shown)}.`;
  const guesses = nearest(word, known).slice(0, 3);
  if (guesses.length > 0) return `${opening} Did you mean ${guesses.map((guess) => `"${guess}"`).join(" or ")}?`;
  if (known.length === 0) return opening;
  const more = known.length > MOST_LISTED ? ` and ${known.length - MOST_LISTED} more` : "";
  return `${opening} Choose from ${known.slice(0, MOST_LISTED).join(", ")}${more}.`;
}

/** `wanted` if it is free, or else the first that is of those that `numbered` makes from 2 up. */
export function firstFree(
  wanted: string,
  isTaken: (name: string) => boolean,
  numbered: (use: number) => string = (use) => `${wanted}-${use}`,
): string {
  let name = wanted;
  for (let use = 2; isTaken(name); use++) name = numbered(use);
  return name;
}
