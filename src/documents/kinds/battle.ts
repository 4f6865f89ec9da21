import { listed } from "../../core/wording.ts";
import { progressIn } from "../../table/record.ts";
import type { Table } from "../../table/table.ts";
import { parseBattle, readBattle, writeBattle } from "../battle-text.ts";
import type { Contents } from "../store/record.ts";
import type { Kind } from "./kind.ts";

/** Its document holds only where play stands, so saving a command costs the same however long the battle is. */
export function standingOf({ record, state }: Table): Contents {
  const { scenario } = record;
  const { round, over, winner, sides } = state;
  return {
    name: scenario.name,
    summary: {
      system: scenario.system,
      seed: record.seed,
      round,
      over,
      winner: sides.find(({ id }) => id === winner)?.name ?? "",
      about: listed(sides.map(({ name }) => name)),
    },
    document: progressIn(record),
  };
}

export const BATTLE_KIND: Kind<Table> = {
  id: "battle",
  format: "json",
  route: ["table", "battle"],
  namePath: ["scenario", "name"],
  journal: { opening: true, origin: ({ seed, scenario, start }) => [seed, scenario, start] },
  read: readBattle,
  parse: parseBattle,
  data: ({ record }) => JSON.parse(writeBattle(record)),
  write: ({ record }) => writeBattle(record),
  contents: standingOf,
};
