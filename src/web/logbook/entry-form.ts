/** The form for any entry of the log: which boxes it has, what they offer, and what it comes to as it is filled in. */
import { deedOf } from "../../campaign/deeds.ts";
import { draftOf, type EntryRequest, type Logbook, quoteOrder } from "../../campaign/logbook.ts";
import { InputError } from "../../core/input-error.ts";
import { titleOf } from "../../core/wording.ts";
import type { Choice, Deed, Param, Typed } from "../../upkeep/deed.ts";
import type { ShipDraft } from "../../upkeep/draft.ts";
import { type Quote, Refused } from "../../upkeep/refusal.ts";
import { refusalOf } from "../kit/refusal-words.ts";

type Box = readonly [name: string, param: Param];

export interface EntryForm {
  readonly deed: Deed;
  readonly her: ShipDraft | undefined;
  readonly title: string;
  /** Its boxes. An id is for the command line, and has none. */
  readonly params: readonly Box[];
  /** With only what its boxes show. */
  readonly request: EntryRequest;
  readonly isComplete: boolean;
}

/** What the box for one of an entry's settings is handed. */
export interface ParamProps {
  readonly param: Param;
  readonly book: Logbook;
  readonly her: ShipDraft | undefined;
  readonly typed: Typed;
  readonly value: unknown;
  readonly onChange: (value: unknown) => void;
}

/** How any part of the campaign's page makes an entry. */
export interface Entering {
  /** Opens the entry's form. */
  readonly onAsk: (asked: EntryRequest) => void;
  /** Makes an entry that needs no form. */
  readonly onEnter: (request: EntryRequest) => unknown;
}

export interface Preview {
  readonly quote?: Quote;
  readonly refusal?: string;
}

/** In a new row the name must be given, and there is nothing to leave unchanged. */
function forNewRow([name, param]: Box): Box {
  return [name, { ...param, otherwise: name === "name" ? undefined : "not given" }];
}

export function formOf(book: Logbook, asked: EntryRequest, typed: Typed): EntryForm {
  const deed = deedOf(asked.deed);
  const her = draftOf(book).ships.find(({ record }) => record.id === asked.ship);
  const settings = Object.entries(deed.params).filter(
    ([, { concerns, shown }]) => (!her || (concerns?.(her, typed) ?? true)) && (shown?.(typed) ?? true),
  );
  const args = Object.fromEntries(settings.map(([name]) => [name, typed[name]]));
  const idFor = typed.id === undefined ? deed.params.id?.idFor : undefined;
  if (idFor) args.id = idFor(String(typed.name ?? ""), book.state);
  const boxes = settings.filter(([name]) => name !== "id");
  const params = idFor ? boxes.map(forNewRow) : boxes;
  return {
    deed,
    her,
    title: her ? `${her.name}: ${deed.name.toLowerCase()}` : deed.name,
    params,
    request: { ...asked, args },
    isComplete: params.every(([name, { otherwise }]) => otherwise !== undefined || typed[name] !== undefined),
  };
}

/** With one box changed, and those that depend on it emptied. */
export function retyped({ params }: Deed, typed: Typed, name: string, value: unknown): Typed {
  const others = Object.entries(typed).filter(([other]) => params[other]?.follows !== name);
  return { ...Object.fromEntries(others), [name]: value };
}

/** The first is for leaving it out. */
export function optionsOf(param: Param, her: ShipDraft | undefined, typed: Typed, book?: Logbook): Choice[] {
  const choices = (param.choices?.(her, typed, book?.state) ?? []).filter(({ value }) => value !== param.usually);
  return [{ value: "", label: titleOf(param.otherwise ?? "choose…") }, ...choices];
}

/** Why an entry was not made, with each field under the name that it has in the form. */
export function reasonFor({ params }: Deed, error: unknown): string {
  if (error instanceof Refused) return error.message;
  if (!(error instanceof InputError)) throw error;
  return refusalOf(error, ([name]) => params[String(name)]?.label ?? "");
}

export function previewOf(book: Logbook, { deed, request, isComplete }: EntryForm): Preview {
  if (!isComplete) return {};
  try {
    return { quote: quoteOrder(book, request) };
  } catch (error) {
    return { refusal: reasonFor(deed, error), ...(error instanceof Refused && { quote: error.quote }) };
  }
}

/** Whether the campaign has moved on under an open form, so that the entry would not be the one that was quoted. */
export function isStale(shown: Logbook, latest: Logbook, form: EntryForm): boolean {
  return shown !== latest && JSON.stringify(previewOf(shown, form)) !== JSON.stringify(previewOf(latest, form));
}
