import { useDeferredValue } from "react";
import { BESTIARY_GROUPS, fromBestiary } from "../../creature/bestiary.ts";
import { creatureContents } from "../../documents/kinds/creature-contents.ts";
import type { Listed } from "../fleet/Shelf.tsx";
import { searchFor } from "../fleet/search.ts";
import type { Contents, StoredRecord } from "../storage/database.ts";
import { BUILT_IN } from "./stored.ts";

export type ListedCreature = Listed & Contents;

interface CreatureShelf {
  readonly title: string;
  readonly items: readonly ListedCreature[];
}

const BESTIARY: readonly CreatureShelf[] = BESTIARY_GROUPS.map(({ title, ids }) => ({
  title,
  items: ids.map((id) => ({ id: BUILT_IN + id, ...creatureContents(fromBestiary(id)) })),
}));

/** Those that a search finds: the user's own, then the bestiary's. */
export function useShelves(records: readonly StoredRecord[] | undefined, search: string): CreatureShelf[] {
  const matches = searchFor(useDeferredValue(search));
  const own = records?.filter(({ binned }) => !binned) ?? [];
  const found = (shelf: CreatureShelf, heading = ""): CreatureShelf => ({
    ...shelf,
    items: shelf.items.filter(({ name, summary }) => matches(heading, name, summary.about)),
  });
  const shelves = [
    found({ title: "Your creatures", items: own }),
    ...BESTIARY.map((shelf) => found(shelf, shelf.title)),
  ];
  return shelves.filter(({ items }) => items.length > 0);
}
