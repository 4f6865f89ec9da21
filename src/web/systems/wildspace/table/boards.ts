import type { Hex } from "../../../../geometry/hex.ts";
import type { HexScenario } from "../../../../systems/wildspace/battle/set-up.ts";
import type { Boards } from "../../../table/boards.ts";
import { HexEntryFields } from "../../../table/chart/hexes/HexSetUp.tsx";
import { placingOnHexes } from "../../../table/chart/hexes/placing.ts";
import IN_BATTLE from "./in-battle.ts";
import { VoidSetUp } from "./VoidSetUp.tsx";

/** Where each side gathers, facing the middle. */
const STATIONS: readonly { at: Hex; facing: number }[] = [
  { at: [0, 3], facing: 0 },
  { at: [0, -3], facing: 3 },
  { at: [5, -5], facing: 4 },
  { at: [-5, 5], facing: 1 },
  { at: [5, 0], facing: 5 },
  { at: [-5, 0], facing: 2 },
];

const HEX_BOARDS: Boards = {
  ...IN_BATTLE,
  system: "wildspace",
  order: 1,
  about: "With facings, firing arcs and asteroids.",
  unit: "hexes",
  SetUpBoard: VoidSetUp,
  EntryFields: HexEntryFields,
  ...placingOnHexes(STATIONS, (draft) => (draft as HexScenario).asteroids ?? []),
};

export default HEX_BOARDS;
