/** A scenario being written. Each edit gives a new draft. */

import type { CharacterEntry, Scenario, ShipEntry, SideEntry, UnitEntry } from "../../../battle/scenario.ts";
import { FORMAT_VERSION } from "../../../core/migrations.ts";
import { titleOf } from "../../../core/wording.ts";
import { sidesInUse } from "../../../documents/scenario-data.ts";
import { readScenario } from "../../../documents/scenario-text.ts";
import { profileOf } from "../../../registry/ships.ts";
import type { Ship } from "../../../registry/systems.ts";
import type { TokenProps } from "../chart/Token.tsx";

/** It may have no ships yet, and sides that nobody is on. */
export type Draft = Scenario<ShipEntry<Ship>>;

/** The scenario that a draft describes. Throws an InputError if it is not one yet. */
export function finished(draft: Scenario): Scenario {
  const used = sidesInUse(draft);
  return readScenario({ ...draft, sides: draft.sides?.filter(({ id }) => used.includes(id)) });
}

export function newDraft(system: string): Draft {
  const sides = [{ id: "party", players: true }, { id: "enemy" }];
  return { keelson: FORMAT_VERSION, system, name: "New battle", crewActions: true, morale: true, sides, battle: [] };
}

/** In the order that gives them their colours in the battle. */
export function sidesOf(draft: Draft): string[] {
  return [...new Set([...(draft.sides ?? []).map(({ id }) => id), ...sidesInUse(draft)])];
}

export interface NamedSide {
  readonly id: string;
  readonly name: string;
}

export function nameOfSide({ sides }: Pick<Draft, "sides">, id: string): string {
  return nameOf(sides?.findLast((side) => side.id === id) ?? { id });
}

export function namedSidesOf(draft: Draft): NamedSide[] {
  return sidesOf(draft).map((id) => ({ id, name: nameOfSide(draft, id) }));
}

export function nameOf({ id, name }: Pick<UnitEntry, "id" | "name">): string {
  return name || titleOf(id);
}

export function everyoneIn({ battle, characters = [] }: Draft): UnitEntry[] {
  return [...battle, ...characters];
}

export function withEntry(draft: Draft, id: string, fields: object): Draft {
  const changed = <Entry extends UnitEntry>(entry: Entry): Entry => (entry.id === id ? { ...entry, ...fields } : entry);
  return { ...draft, battle: draft.battle.map(changed), characters: draft.characters?.map(changed) };
}

/** Those aboard a ship go with it. */
export function without(draft: Draft, id: string): Draft {
  const characters = draft.characters?.filter((entry) => entry.id !== id && entry.aboard !== id);
  return { ...draft, battle: draft.battle.filter((entry) => entry.id !== id), characters };
}

export function withCharacter(draft: Draft, entry: CharacterEntry): Draft {
  const { characters = [] } = draft;
  const index = characters.findIndex(({ id }) => id === entry.id);
  return { ...draft, characters: index < 0 ? [...characters, entry] : characters.with(index, entry) };
}

export function withSide(draft: Draft, id: string, fields: Partial<SideEntry>): Draft {
  const { sides = [] } = draft;
  const known = [...new Set([...sidesOf(draft), id])].map(
    (each) => sides.find((side) => side.id === each) ?? { id: each },
  );
  return { ...draft, sides: known.map((side) => (side.id === id ? { ...side, ...fields } : side)) };
}

function pictureOf(entry: Draft["battle"][number] | NonNullable<Draft["characters"]>[number]): string | undefined {
  if ("ship" in entry) return entry.ship.picture;
  return typeof entry.creature === "object" ? entry.creature.picture : undefined;
}

/** A token for each ship, and for each creature that is aboard none. */
export function piecesOf(draft: Draft, selected: string | undefined): (TokenProps & { entry: UnitEntry })[] {
  const sides = sidesOf(draft);
  const creatures = (draft.characters ?? []).filter(({ aboard }) => aboard === undefined);
  return [...draft.battle, ...creatures].map((entry) => ({
    entry,
    id: entry.id,
    label: nameOf(entry),
    side: sides.indexOf(entry.side ?? entry.id),
    looks: "ship" in entry ? profileOf(entry.ship) : undefined,
    picture: pictureOf(entry),
    hidden: entry.hidden?.includes("ship"),
    mark: entry.id === selected ? "selected" : undefined,
  }));
}
