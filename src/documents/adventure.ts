/** A ready adventure is a list of the logbook's ordinary entries, with its ships and battles written in place. */
import { deedOf } from "../campaign/deeds.ts";
import { type EntryRequest, enter, type Logbook, newLogbook } from "../campaign/logbook.ts";
import { readyCharacter } from "../creature/ready/character.ts";
import { readShip } from "../registry/ships.ts";
import type { Param } from "../upkeep/deed.ts";
import { readScenario } from "./scenario-text.ts";

export interface Adventure {
  readonly name: string;
  /** Made before the first page, so that they neither give the story away in the log nor can be undone by a slip. */
  readonly setUp: readonly EntryRequest[];
  /** The log's first entries. Money and cargo come in here, so that the ledger adds up. */
  readonly opening: readonly EntryRequest[];
}

const READERS: Partial<Record<Param["kind"], (data: never) => unknown>> = {
  ship: (data) => readShip(data),
  scenario: (data) => readScenario(data),
  creature: (ready: { class: string; level: number; name: string }) =>
    readyCharacter(ready.class, ready.level, ready.name),
};

function entered(book: Logbook, request: EntryRequest): Logbook {
  const { params } = deedOf(request.deed);
  const args = Object.entries(request.args ?? {}).map(([name, given]) => {
    const readAs = READERS[params[name]?.kind ?? "text"];
    return [name, readAs ? readAs(given as never) : given];
  });
  return enter(book, { ...request, args: Object.fromEntries(args) });
}

export function startAdventure({ name, setUp, opening }: Adventure, seed: number): Logbook {
  const { state } = setUp.reduce(entered, newLogbook(name, seed));
  return opening.reduce(entered, { seed, state, journal: [], position: 0 });
}
