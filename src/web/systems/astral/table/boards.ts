import type { Boards } from "../../../table/boards.ts";
import IN_BATTLE from "./in-battle.ts";
import { RangeEntryFields, RangeSetUp } from "./RangeSetUp.tsx";
import { Unknowns, unknownsOf } from "./Unknowns.tsx";

const RANGE_BOARDS: Boards = {
  ...IN_BATTLE,
  system: "astral",
  order: 2,
  about: "Stat blocks on a range line. Only the distance counts.",
  unit: "feet",
  SetUpBoard: RangeSetUp,
  EntryFields: RangeEntryFields,
  Unknowns,
  lacksNumbers: (ship) => unknownsOf(ship).length > 0,
  placement: (_draft, _side, at) => (at ? { at } : {}),
  openPlace: () => [250, 0],
};

export default RANGE_BOARDS;
