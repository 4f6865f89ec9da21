/** Finds the actions that a sentence names, as in "two with its claws" for the action Claw. */
import { type Action, actionName } from "../../../creature/action.ts";

const IRREGULAR: Readonly<Record<string, string>> = {
  hooves: "hoof",
  teeth: "tooth",
  knives: "knife",
  staves: "staff",
  feet: "foot",
};
const FILLER = /\b(?:its|his|her|their|the|an?|either|attacks?|actions?|ability|uses? of)\b/g;
/** Words of a sentence's own, which no name that is only guessed at may hold. */
const GRAMMAR =
  /\d|\b(?:one|two|three|four|five|six|twice|once|times|each|if|can|makes?|uses?|with|against|only|which|and|or|while|when|then|per|equal|for|number|many)\b/;

/** In lower case, with no tags' remains, and with plain apostrophes and hyphens. */
export function plainWords(prose: string): string {
  return prose.toLowerCase().replaceAll("’", "'").replace(/- ?/g, " ").replace(/\s+/g, " ").trim();
}

function stemmed(words: string): string {
  const stem = (word: string): string =>
    Object.hasOwn(IRREGULAR, word) ? `${IRREGULAR[word]}` : word.replace(/(?:e?s|e|ing)$/, "");
  return (words.replace(FILLER, " ").match(/[\p{L}']+/gu) ?? []).map(stem).join(" ");
}

function bareName(action: Action): string {
  return plainWords(
    actionName(action)
      .replace(/\(.*/, "")
      .replace(/[.!:]+$/, ""),
  );
}

export function isAttack({ toHit }: Action): boolean {
  return toHit !== undefined;
}

/** Names that hold words of grammar, such as "Tooth and Claw", become marks that `actionsNamed` knows. */
export function withNamesMarked(words: string, actions: readonly Action[]): string {
  const odd = actions.map((action, index) => ({ name: bareName(action), mark: `§${"i".repeat(index + 1)}§` }));
  return odd
    .filter(
      ({ name }) =>
        name.length > 3 && (GRAMMAR.test(name) || /[,.!]|\b(?:strike|attack|weapon|melee|ranged)\b/.test(name)),
    )
    .filter(({ name }) => !/^(?:(?:melee|ranged|weapon) )?attacks?$/.test(name))
    .sort((one, other) => other.name.length - one.name.length)
    .reduce((marked, { name, mark }) => marked.replaceAll(`${name}s`, mark).replaceAll(name, mark), words);
}

function ofKind(words: string, actions: readonly Action[]): Action[] | undefined {
  const [, way, weapon] = /^(melee|ranged)? ?(weapon|spell)?s?$/.exec(words) ?? [];
  if (words && !way && !weapon) return undefined;
  const fits = (action: Action): boolean =>
    (way !== "melee" || action.reach !== undefined) &&
    (way !== "ranged" || action.range !== undefined) &&
    (weapon !== "spell" || action.magical === true);
  const attacks = actions.filter((action) => isAttack(action) && fits(action) && !action.spell);
  const unlimited = attacks.filter(({ recharge, uses }) => (recharge ?? uses) === undefined);
  return unlimited.length > 0 ? unlimited : attacks;
}

/** Those that one name stands for, which may be a kind such as "melee". None if it is not known. */
function actionsNamed(phrase: string, actions: readonly Action[]): Action[] {
  const words = phrase.replace(FILLER, " ").replace(/\s+/g, " ").trim();
  const marked = /^(?:(?:melee|ranged) )?§(i+)§$/.exec(words)?.[1];
  const target = marked && actions[marked.length - 1];
  if (target) return actions.filter((action) => bareName(action) === bareName(target));
  if (GRAMMAR.test(words.replace(/\+\d/, "")) || /[,:;§]/.test(words)) return [];
  const kind = ofKind(words, actions);
  if (kind) return kind;
  const sought = stemmed(words.replace(/^(?:melee|ranged) /, ""));
  const named = (fits: (name: string) => boolean): Action[] => actions.filter((it) => fits(stemmed(bareName(it))));
  const exact = named((name) => name.replaceAll(" ", "") === sought.replaceAll(" ", ""));
  if (exact.length > 0 || !sought) return exact;
  const near = named(
    (name) => ` ${name} `.includes(` ${sought} `) || name.endsWith(sought) || ` ${sought}`.endsWith(` ${name}`),
  );
  const likely = near.length > 1 ? near.filter(isAttack) : near;
  return likely.length === 1 ? likely : [];
}

/** "Claw, Bite, or both". None if any of them is not known. */
export function choiceNamed(phrase: string, actions: readonly Action[]): Action[] {
  const names = phrase.replace(
    /,? or (?:both|a combination (?:of (?:the two|them|both|the three)|thereof))|,? in any combination/g,
    "",
  );
  const each = names.split(/,? (?:or|and\/or) (?:with |using )?|, /).map((name) => actionsNamed(name, actions));
  return each.every((found) => found.length > 0) ? [...new Set(each.flat())] : [];
}
