/** A stat block's passages, as a creature's actions and multiattack. Whatever is not read stays as text. */

import { tryRead } from "../../../core/fields.ts";
import { firstFree, toId } from "../../../core/ids.ts";
import { type Action, actionField } from "../../../creature/action.ts";
import { type Creature, MOST_ACTIONS, MOST_ATTACKS } from "../../../creature/creature.ts";
import type { Cost } from "../../../creature/terms.ts";
import { clipped } from "../loose.ts";
import { type ActionReading, type Numbers, readAction } from "./action-prose.ts";
import { misprintsIn } from "./damage-prose.ts";
import { actionMeant, readMultiattack } from "./multiattack-prose.ts";
import type { NamedText } from "./stat-traits.ts";

export interface Passage {
  /** With whatever follows it in brackets, such as its recharge. */
  readonly name: string;
  readonly takes: Cost;
  readonly prose: string;
  /** What may be shown of its prose, where some is secret. */
  readonly open?: string;
  /** Its numbers, where the file has fields for them. Null if those fields could not be accounted for. */
  readonly reading?: ActionReading | null;
  /** Its cost and uses, where the file has fields for them. */
  readonly limits?: Numbers;
}

export interface StatActions extends Pick<Creature, "actions" | "multiattack" | "otherMultiattacks"> {
  readonly traits: readonly NamedText[];
  readonly remarks: readonly string[];
}

export const LONGEST_READ = 3000;
const LONGEST_TEXT = 10_000;
const ACTION = actionField();
const ONCE_A_ROUND = /can['’]t take this action again until the start of (?:its|his|her|their) next turn/i;
const BRACKETED: readonly (readonly [RegExp, (number: number) => Numbers])[] = [
  [/^recharge ([1-6])(?: ?[–—-] ?6)?$/i, (recharge) => ({ recharge })],
  [/^(\d{1,2})\/day(?: each|,? or \d+\/day in \w+| in this form)?$/i, (uses) => ({ uses })],
  [/^(\d{1,2})\/(?:short )?rest$/i, (uses) => ({ uses, per: "short-rest" })],
  [/^recharges? (?:after|on) a short (?:or (?:a )?long )?rest$/i, () => ({ uses: 1, per: "short-rest" })],
  [/^recharges? (?:after|on) a long rest$/i, () => ({ uses: 1 })],
  [/^(?:costs? )?(\d) actions?$/i, (legendaryCost) => ({ legendaryCost })],
  [/^cantrip$/i, () => ({ spell: 0 })],
  [/^([1-9])\w\w-level spell; requires a spell slot$/i, (spell) => ({ spell })],
];

/** What a name's brackets say of its cost. Brackets that limit it in some other way are what it `requires`. */
function readName(printed: string): { name: string; limits: Numbers } {
  let limits: Numbers = {};
  const name = printed.replace(/ ?\(([^()]*)\)/g, (_, inside: string) => {
    const unread = (/spell slot/i.test(inside) ? [inside] : inside.split(/; ?/)).filter((words) => {
      const [form, numbers] = BRACKETED.find(([known]) => known.test(words)) ?? [];
      limits = { ...limits, ...numbers?.(Number(form?.exec(words)?.[1])) };
      if (!form && /recharge|\d\/|requires|costs?\b/i.test(words) && !/^1\/turn$/i.test(words))
        limits = { ...limits, requires: words };
      return !form;
    });
    return unread.length > 0 ? ` (${unread.join("; ")})` : "";
  });
  return { name: clipped(name.replace(/\.$/, "").trim(), 200) || "Action", limits };
}

function isMultiattack({ name, takes }: Passage): boolean {
  return takes === "action" && /^multi-?attacks?\b/i.test(name);
}

function asTrait({ name, prose, open = prose }: Passage): NamedText {
  return [name, open];
}

function unusedId(name: string, actions: readonly Action[]): string {
  const stem = toId(name.replace(/(?<=.)\(.*/, "").slice(0, 60)) || "action";
  return firstFree(stem, (id) => actions.some((action) => action.id === id));
}

function actionFrom(passage: Passage, earlier: readonly Action[], remarks: string[]): Action {
  const { name, limits } = readName(passage.name);
  const { takes, prose } = passage;
  const text = clipped(passage.open ?? prose, LONGEST_TEXT) || undefined;
  const id = unusedId(name, earlier);
  const named = { name, takes: takes === "action" ? undefined : takes };
  const costs = { ...(ONCE_A_ROUND.test(prose) && { recharge: 1 }), ...limits, ...passage.limits };
  const isRead = !passage.reading && takes !== "reaction" && prose.length <= LONGEST_READ;
  const reading = isRead && passage.reading === undefined ? readAction(prose) : passage.reading;
  const meant =
    isRead && !reading && takes !== "action"
      ? actionMeant(
          prose,
          earlier.filter((it) => !it.takes),
        )
      : undefined;
  // One that stood for an action with few uses would have uses of its own.
  const as = meant && (meant.recharge ?? meant.uses) === undefined ? meant.id : undefined;
  // An object that opens with a spread gets a hidden class of its own in V8, at some 3 kB an action.
  const whole = { id, ...named, ...reading?.numbers, ...costs, as, text: reading?.isWhole ? undefined : text };
  const checked = tryRead(ACTION, whole);
  if (!checked.success) {
    remarks.push(`${name} is kept as text. ${checked.error.issues[0]?.message}`);
    return { id, ...named, text };
  }
  for (const misprint of misprintsIn(reading?.amounts ?? [])) remarks.push(`${name}: ${misprint}. The dice are used.`);
  return whole;
}

/** `hasMagicWeapons` makes its attacks magical. */
export function statActions(passages: readonly Passage[], hasMagicWeapons: boolean): StatActions {
  const actions: Action[] = [];
  const remarks: string[] = [];
  const ordered = passages
    .filter((it) => !isMultiattack(it))
    .toSorted((one, other) => Number(one.takes !== "action") - Number(other.takes !== "action"));
  const traits = ordered.splice(MOST_ACTIONS - 1).map(asTrait);
  for (const passage of ordered) {
    const action = actionFrom(passage, actions, remarks);
    actions.push(hasMagicWeapons && action.toHit !== undefined ? { ...action, magical: true } : action);
  }
  const multiattacks = passages.filter(isMultiattack);
  const usable = actions.filter(({ takes }) => !takes);
  const read = multiattacks.map(({ prose }) => (prose.length > LONGEST_READ ? [] : readMultiattack(prose, usable)));
  const [multiattack, ...others] = read.flat().filter(({ length }) => length <= MOST_ATTACKS);
  if (multiattacks.length > 0 && !multiattack) {
    const text = clipped(multiattacks.map(({ prose, open = prose }) => open).join("\n"), LONGEST_TEXT);
    return { actions: [{ id: "multiattack", name: "Multiattack", text }, ...actions], traits, remarks };
  }
  // Words that offer more than a set of attacks stay in view.
  const hasMore = ({ name, prose }: Passage): boolean =>
    /\. |\b(?:uses?|casts?|form|if|or|against|which)\b|\(/i.test(`${name} ${prose}`);
  return {
    actions,
    multiattack,
    otherMultiattacks: others.length > 0 ? others.slice(0, 20) : undefined,
    traits: [...multiattacks.filter(hasMore).map(asTrait), ...traits],
    remarks,
  };
}
