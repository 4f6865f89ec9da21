import { type Dice, deriveSeed, seededDice, typedDice } from "../core/dice.ts";
import { type Field, fields, inCurrency, read } from "../core/fields.ts";
import { toId, unknownWord } from "../core/ids.ts";
import { InputError } from "../core/input-error.ts";
import { type Entry, type History, recorded, redone, undone } from "../journal/journal.ts";
import type { Ship } from "../registry/systems.ts";
import type { Args, Param, Params, ShipDeed } from "../upkeep/deed.ts";
import { Draft, ShipDraft } from "../upkeep/draft.ts";
import { type Quote, type Refusal, Refused, refusal, refuseIf } from "../upkeep/refusal.ts";
import { type CampaignState, findInFleet, type Happening } from "../upkeep/state.ts";
import { settle } from "./days.ts";
import { deedOf } from "./deeds.ts";
import { books, currencies, LOOKUP } from "./lookup.ts";
import { settleParty } from "./party.ts";

export interface LogEntry extends Entry {
  readonly deed: string;
  readonly happenings: readonly Happening[];
}

export interface Logbook extends History<CampaignState, LogEntry> {
  readonly seed: number;
}

/** An entry as the user asks for it. */
export interface EntryRequest {
  readonly deed: string;
  /** The id of the ship that it concerns. */
  readonly ship?: string;
  /** As typed. */
  readonly args?: Readonly<Record<string, unknown>>;
}

/** A seed is random unless it is given, and the same name and seed make the same campaign. */
export function campaignId(name: string, seed: number): string {
  return `${seed}-${toId(name).slice(0, 60)}`;
}

export function newLogbook(name: string, seed: number): Logbook {
  const state = {
    id: campaignId(name, seed),
    name,
    day: 1,
    purse: Object.fromEntries(currencies().map((currency) => [currency, 0])),
    keeps: Object.fromEntries([...books().keys()].map((book) => [book, true])),
    rulings: {},
    packs: [],
    fleet: {},
    party: {},
    joined: 0,
    proofs: [],
    battles: [],
  };
  return { seed, state, journal: [], position: 0 };
}

/** A working copy of today, to read or to write the next entry on. */
export function draftOf({ state, seed }: Logbook): Draft {
  return new Draft(state, seed, LOOKUP);
}

export function shipNamed(draft: Draft, typed: string): ShipDraft<Ship> {
  const record = findInFleet(draft.state, toId(typed));
  if (!record) throw new InputError(unknownWord("ship", typed, Object.keys(draft.state.fleet)));
  return new ShipDraft(draft, record);
}

export function whyNot(deed: ShipDeed, her: ShipDraft): Refusal | undefined {
  if (deed.concerns?.(her) === false)
    return refusal("not-for-her", `"${deed.id}" is not for ${her.ship.system} ships.`);
  return deed.whyNot?.(her);
}

interface Opened {
  readonly deed: string;
  readonly draft: Draft;
  quote(): Quote | undefined;
  act(dice: Dice): void;
  warn(text: string): void;
}

function argsOf(params: Params, { args = {} }: EntryRequest, currency: string | undefined): Args<Params> {
  const fieldOf = ({ kind, field }: Param): Field<unknown> =>
    kind === "money" && currency ? inCurrency(currency, field) : field;
  const shape = Object.fromEntries(Object.entries(params).map(([name, param]) => [name, fieldOf(param)]));
  return read(fields(shape, "setting"), args);
}

function opened(book: Logbook, request: EntryRequest): Opened {
  const draft = draftOf(book);
  const deed = deedOf(request.deed);
  if (deed.on === "campaign") {
    const args = argsOf(deed.params, request, deed.currency?.(draft, request.args ?? {}));
    const warn = (text: string): void => draft.tell(text, { warns: true });
    return {
      deed: deed.id,
      draft,
      quote: () => deed.quote?.(draft, args),
      act: (dice) => deed.act(draft, args, dice),
      warn,
    };
  }
  const her = shipNamed(draft, request.ship ?? "");
  const args = argsOf(deed.params, request, her.currency);
  refuseIf(whyNot(deed, her));
  const warn = (text: string): void => her.warn(text);
  return { deed: deed.id, draft, quote: () => deed.quote?.(her, args), act: (dice) => deed.act(her, args, dice), warn };
}

/** The bill, the time and the warnings, with nothing changed and no die rolled. Throws Refused or an InputError. */
export function quoteOrder(book: Logbook, request: EntryRequest): Quote {
  return opened(book, request).quote() ?? { figures: [] };
}

/** The logbook with one more entry. `faces` are dice rolled at the table, and the rest come from the seed. */
export function enter(
  book: Logbook,
  request: EntryRequest,
  faces: readonly number[] = [],
): Logbook & { readonly unusedFaces: readonly number[] } {
  const { deed, draft, quote, act, warn } = opened(book, request);
  const dice = typedDice(faces, seededDice(deriveSeed(book.seed, book.position)));
  const warnings = quote()?.warnings ?? [];
  act(dice);
  for (const her of draft.ships) settle(her);
  settleParty(draft);
  for (const warning of warnings) warn(warning);
  return { ...recorded(book, draft.state, { deed, happenings: draft.happenings }), unusedFaces: dice.unused() };
}

export function undo(book: Logbook): Logbook {
  const before = undone(book);
  if (!before) throw new Refused("nothing-to-undo", "There is nothing to undo.");
  return before;
}

export function redo(book: Logbook): Logbook {
  const after = redone(book);
  if (!after) throw new Refused("nothing-to-redo", "There is nothing to redo.");
  return after;
}
