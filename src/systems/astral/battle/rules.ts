import { rulesFromOrders } from "../../../battle/dispatch.ts";
import { regrow } from "../../../battle/features.ts";
import type { BattleHooks } from "../../../battle/hooks.ts";
import type { CommandOf } from "../../../battle/order.ts";
import { RELIEVE } from "../../../battle/relieve.ts";
import type { BattleRules } from "../../../battle/rules.ts";
import { SHARED_ORDERS } from "../../../battle/shared-orders.ts";
import type { Point } from "../../../battle/state.ts";
import { feetBetween, heading, moved } from "../../../geometry/plane.ts";
import { BOARDING_ORDERS, repelBoarders } from "./boarding.ts";
import { BURST } from "./burst.ts";
import { settleCastings } from "./casting.ts";
import { conditionOf } from "./condition.ts";
import { CRASH } from "./crash.ts";
import { OPEN_GM_ORDERS } from "./gm-orders.ts";
import { GUNNERY_ORDERS, shoots } from "./gunnery.ts";
import { manWeapons } from "./hands.ts";
import { disguise } from "./known.ts";
import { MENDING_ORDERS } from "./mending.ts";
import { areAlongside, MOVE_ORDERS, openMoves, PRIZE_ORDERS, speedOf } from "./movement.ts";
import { rangeLine } from "./range-line.ts";
import { ENTRY_SHAPE, MUSTERING, numbersUnder, type OpenScenario, prepare, SCENARIO_SHAPE } from "./set-up.ts";
import { type OpenBattle, STATE } from "./state.ts";
import { type OpenView, openView } from "./view.ts";

const HOOKS: BattleHooks<OpenBattle> = {
  initiativeBySide: ({ rules }) => !rules.individualInitiative,
  ...MUSTERING,
  readyTurn(ship): void {
    ship.spent = ship.readied = 0;
    ship.halted = ship.crashed = ship.pilotActed = false;
    manWeapons(ship);
  },
  beginTurn(battle, ship, dice, log): void {
    regrow(battle, ship, ship.spec.features?.healing ?? 0, log);
    if (ship.boarders.length === 0) return;
    repelBoarders(battle, ship, dice, log);
    manWeapons(ship);
  },
  endTurn(_battle, ship): void {
    ship.readied = 0;
  },
  afterOrder: settleCastings,
  distance: feetBetween,
  whyNotAt: () => undefined,
  toward(_battle, from, goal, speed): Point {
    // A creature's place is typed in whole feet, and rounding must not carry it past its speed.
    const [x, y] = moved(
      [0, 0],
      heading(from, goal) ?? [0, 0],
      Math.max(0, Math.min(speed - 1.5, feetBetween(from, goal))),
    );
    return [Math.round(from[0] + x) + 0, Math.round(from[1] + y) + 0];
  },
  initiativeBonus: (_battle, ship) => ship.spec.initiative,
  dexterityBonus: () => 0,
  canFlee: (battle, ship) => speedOf(battle, ship) > 0 && ship.boarders.length === 0,
  alongside: areAlongside,
  weaponName: ({ spec }, number) => spec.weapons[number - 1]?.name ?? "",
  shoots,
  disguise,
};

const ORDERS = [
  ...MOVE_ORDERS,
  ...GUNNERY_ORDERS,
  RELIEVE,
  CRASH,
  BURST,
  ...BOARDING_ORDERS,
  ...MENDING_ORDERS,
  ...PRIZE_ORDERS,
  ...SHARED_ORDERS,
  ...OPEN_GM_ORDERS,
];

export type OpenCommand = CommandOf<(typeof ORDERS)[number]>;

export const astralBattle: BattleRules<OpenBattle, OpenCommand, OpenView, OpenScenario> = {
  system: "astral",
  scenarioShape: SCENARIO_SHAPE,
  entryShape: ENTRY_SHAPE,
  stateField: STATE,
  prepare,
  numbersUnder,
  conditionOf,
  // Ships with no place of their own line up at the starting distance.
  placement: () => ({}),
  ...rulesFromOrders<OpenBattle, OpenCommand>(ORDERS, HOOKS),
  moves: openMoves,
  view: openView,
  picture: rangeLine,
};
