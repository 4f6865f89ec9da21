import { COMPASS } from "../../../../geometry/hex.ts";
import type { HexShipView } from "../../../../systems/wildspace/battle/view.ts";
import type { BattleBoards } from "../../../table/boards.ts";
import { HexBoard } from "./HexBoard.tsx";

const WHY_IDLE: Readonly<Record<string, string>> = { ready: "No target in reach.", used: "Used this round." };

const IN_BATTLE: BattleBoards = {
  Board: HexBoard,
  whyIdle: ({ state }) => WHY_IDLE[state] ?? "Wrecked.",
  helmHint: "Press a shaded hex to plot a course, or:",
  factsOf(ship): string[] {
    const { speed, speedLeft, facing, class: letter } = ship as HexShipView;
    return [
      speedLeft === null ? `Speed ${speed}` : `${speedLeft} of ${speed} speed left`,
      `Class ${letter}`,
      `Heading ${COMPASS[facing]}`,
    ];
  },
};

export default IN_BATTLE;
