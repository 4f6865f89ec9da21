import type { Heading } from "../../../../systems/sail/battle/bearings.ts";
import type { SeaScenario } from "../../../../systems/sail/battle/set-up.ts";
import type { Boards } from "../../../table/boards.ts";
import { HexEntryFields } from "../../../table/chart/hexes/HexSetUp.tsx";
import { placingOnHexes } from "../../../table/chart/hexes/placing.ts";
import IN_BATTLE from "./in-battle.ts";
import { SeaSetUp } from "./SeaSetUp.tsx";

/** The first two close on a broad reach, with a north wind favouring neither. */
const STATIONS: readonly Heading[] = [
  { at: [-4, 2], facing: 2 },
  { at: [4, -2], facing: 4 },
  { at: [0, -5], facing: 3 },
  { at: [0, 5], facing: 1 },
];

const SEA_BOARDS: Boards = {
  ...IN_BATTLE,
  system: "sail",
  order: 3,
  about: "On a sea chart, with wind, broadsides and shoals.",
  unit: "hexes",
  SetUpBoard: SeaSetUp,
  EntryFields: HexEntryFields,
  ...placingOnHexes(STATIONS, (draft) => ((draft as SeaScenario).shoals ?? []).map(({ at }) => at)),
};

export default SEA_BOARDS;
