import { atPrizeHelm } from "../../../battle/decks/prize-helm.ts";
import { clockwise, WAYS, type Way } from "../../../battle/hexes/facing.ts";
import { fillIn, line, showPoint } from "../../../battle/log.ts";
import { AT_THE_HELM, type CommandOf, type Order, offerEach } from "../../../battle/order.ts";
import { choice, count, optional } from "../../../battle/order-fields.ts";
import { type Refused, refusal } from "../../../battle/refusal.ts";
import { counted } from "../../../core/wording.ts";
import { COMPASS, stepped, stepsAlong, turned } from "../../../geometry/hex.ts";
import { CLASS_LADDER } from "../design/stats.ts";
import { STERN } from "../design/weapons.ts";
import { classOf, pointsLeft, rungOf, whyStuck } from "./handling.ts";
import { hexOrder } from "./order.ts";
import type { HexBattle, HexShip } from "./state.ts";

type Direction = "forward" | "back";

const WAY = choice("Way", WAYS);
const ADVANCE_FIELDS = { hexes: optional(count("Hexes")) };
const SPIN_FIELDS = { way: WAY, faces: count("Faces") };

const HOLDS_COURSE = refusal("unable", "During a burst of speed it must hold its course.");

function headingOf(ship: HexShip, way: Direction): number {
  return way === "forward" ? ship.facing : turned(ship.facing, STERN);
}

/** How many of `most` hexes are clear of asteroids. */
function clearHexes({ asteroids }: HexBattle, ship: HexShip, heading: number, most: number): number {
  let clear = most;
  for (const asteroid of asteroids) {
    const steps = stepsAlong(ship.at, heading, asteroid);
    if (steps > 0 && steps <= clear) clear = steps - 1;
  }
  return clear;
}

function advanceOrder(way: Direction): Order<HexBattle, HexShip, Direction, typeof ADVANCE_FIELDS> {
  const name = way === "forward" ? "Ahead" : "Astern";
  return hexOrder({
    do: way,
    fields: ADVANCE_FIELDS,
    phrase: `${way} [{hexes}]`,
    name,
    label: ({ hexes = 1 }) => `${name} ${counted(hexes, "hex", "hexes")}`,
    about: `Moves ${way}, for a point of speed a hex.`,
    ...AT_THE_HELM,
    offer(battle, ship, into): void {
      const left = pointsLeft(battle, ship);
      if (left === 0 || whyStuck(battle, ship)) return;
      const most = clearHexes(battle, ship, headingOf(ship, way), left);
      for (let hexes = 1; hexes <= most; hexes++) into.push({ do: way, hexes });
    },
    check(battle, ship, { hexes = 1 }): Refused {
      const stuck = whyStuck(battle, ship);
      if (stuck) return stuck;
      if (hexes < 1) return refusal("past-limit", "A move is at least 1 hex.");
      const left = pointsLeft(battle, ship);
      if (hexes > left)
        return refusal(
          "no-speed",
          `That takes ${counted(hexes, "point")} of speed, and ${ship.name} has ${left} left.`,
        );
      const clear = clearHexes(battle, ship, headingOf(ship, way), hexes);
      return clear < hexes
        ? refusal("blocked", `An asteroid is in the way, ${counted(clear + 1, "hex", "hexes")} off.`)
        : undefined;
    },
    play(battle, ship, { hexes = 1 }, _dice, log): void {
      const run = way === "forward" ? hexes : -hexes;
      ship.at = stepped(ship.at, ship.facing, run);
      ship.run = ship.run * run > 0 ? ship.run + run : run;
      ship.spent += hexes;
      ship.moved = true;
      ship.advanced ||= way === "forward";
      ship.turnedHere = ship.triedToJump = false;
      if (ship.grappledWith.length > 0) ship.grappledWith = [];
      log?.push(
        line(
          battle,
          "move",
          `${ship.name} moves ${way} ${counted(hexes, "hex", "hexes")}, to ${showPoint(ship.at)}.`,
          ship,
        ),
      );
    },
  });
}

function changeCourse(ship: HexShip, way: Way, faces: number): void {
  ship.facing = turned(ship.facing, clockwise(way, faces));
  ship.changedCourse = true;
  ship.advanced = false;
  ship.run = 0;
}

function showCourse(ship: HexShip, way: Way, faces: number): string {
  return `${counted(faces, "face")} to ${way === "left" ? "port" : "starboard"}, and heads ${COMPASS[ship.facing]}`;
}

/** Class G has no allowance, but may try for one face. */
function facesAllowed(ship: HexShip): number {
  const { turnAllowance, turnsOn } = classOf(ship);
  return turnsOn > 0 ? Math.max(1, turnAllowance) : turnAllowance;
}

function whyNoTurn(battle: HexBattle, ship: HexShip): Refused {
  const stuck = whyStuck(battle, ship);
  if (stuck) return stuck;
  if (ship.trick === "burst") return HOLDS_COURSE;
  if (ship.turnedHere) return refusal("already-done", "It has already turned in this hex.");
  const { turnsFree, advancesFirst } = classOf(ship);
  if (advancesFirst && !ship.advanced)
    return refusal("unable", "A ship of its class must go forward a hex before it turns.");
  return turnsFree || pointsLeft(battle, ship) > 0
    ? undefined
    : refusal("no-speed", "A turn takes a point of speed, and it has none left.");
}

const TURN = hexOrder({
  do: "turn",
  fields: { way: WAY, faces: optional(count("Faces")) },
  phrase: "turn {way} [{faces}]",
  name: "Turn",
  label: ({ way, faces = 1 }) => `Turn ${way}${faces > 1 ? ` ${faces} faces` : ""}`,
  about: "Turns up to the allowance, once in a hex, for a point of speed.",
  ...AT_THE_HELM,
  offer(battle, ship, into): void {
    if (whyNoTurn(battle, ship)) return;
    const most = facesAllowed(ship);
    for (const way of WAYS) for (let faces = 1; faces <= most; faces++) into.push({ do: "turn", way, faces });
  },
  check(battle, ship, { faces = 1 }): Refused {
    if (faces < 1) return refusal("past-limit", "A turn is at least 1 face.");
    const most = facesAllowed(ship);
    if (faces > most)
      return refusal(
        "past-limit",
        `At class ${CLASS_LADDER[rungOf(ship)]} it turns at most ${counted(most, "face")} at a time.`,
      );
    return whyNoTurn(battle, ship);
  },
  play(battle, ship, { way, faces = 1 }, dice, log): void {
    const { turnsFree, turnsOn } = classOf(ship);
    if (!turnsFree) ship.spent++;
    ship.turnedHere = true;
    const roll = turnsOn > 0 ? dice.roll(1, 10, "turning", ship.side) : 0;
    if (roll <= turnsOn) changeCourse(ship, way, faces);
    if (!log) return;
    const deed = roll <= turnsOn ? `turns ${showCourse(ship, way, faces)}` : "wallows, and fails to turn";
    log.push(line(battle, "move", `${ship.name} ${deed}${roll ? ` (${roll} on a d10)` : ""}.`, ship));
  },
});

function whyNoPivot(battle: HexBattle, ship: HexShip): Refused {
  if (!ship.moved) return refusal("unable", "Only a ship that has moved a hex gets the free last face.");
  if (ship.trick === "burst") return HOLDS_COURSE;
  return (
    whyStuck(battle, ship) ??
    (classOf(ship).pivots ? undefined : refusal("unable", "By this table's ruling, class G gets no free face."))
  );
}

const PIVOT = hexOrder({
  do: "pivot",
  fields: { way: WAY },
  phrase: "pivot {way}",
  name: "Last free turn",
  label: ({ way }) => `Free turn ${way}, and stop`,
  about: "The free last face, which ends the ship's movement.",
  ...AT_THE_HELM,
  offer: offerEach(whyNoPivot, { do: "pivot", way: "left" }, { do: "pivot", way: "right" }),
  check: whyNoPivot,
  play(battle, ship, { way }, _dice, log): void {
    changeCourse(ship, way, 1);
    ship.halted = true;
    log?.push(line(battle, "move", `${ship.name} ends its move by coming ${showCourse(ship, way, 1)}.`, ship));
  },
});

function whyNoSpin(battle: HexBattle, ship: HexShip, { faces }: { readonly faces: number }): Refused {
  if (ship.spec.spinCost === null) return refusal("unable", "It has no quick turn.");
  if (ship.trick !== null) return refusal("already-done", "It has used its quick turn or burst of speed this round.");
  if (faces < 1 || faces > STERN) return refusal("past-limit", "A spin is 1 to 3 faces.");
  return (
    whyStuck(battle, ship) ??
    (pointsLeft(battle, ship) < ship.spec.spinCost ? refusal("no-speed", "It has too little speed left.") : undefined)
  );
}

const SPINS = WAYS.flatMap((way) => [1, 2, 3].map((faces) => ({ do: "spin", way, faces }) as const));

const SPIN = hexOrder({
  do: "spin",
  fields: SPIN_FIELDS,
  phrase: "spin {way} {faces}",
  name: "Spin",
  label: ({ way, faces }) => `Spin ${way} ${counted(faces, "face")}`,
  about: "With the quick-turn feature, spins to any heading.",
  ...AT_THE_HELM,
  check: whyNoSpin,
  offer(battle, ship, into): void {
    if (!whyNoSpin(battle, ship, { faces: 1 })) into.push(...SPINS);
  },
  play(battle, ship, { way, faces }, _dice, log): void {
    changeCourse(ship, way, faces);
    ship.spent += ship.spec.spinCost ?? 0;
    ship.trick = "spin";
    log?.push(fillIn(line(battle, "move", `${ship.name} spins ${showCourse(ship, way, faces)}.`, ship)));
  },
});

export function whyNoBurst(battle: HexBattle, ship: HexShip): Refused {
  if (ship.spec.burst === 0) return refusal("unable", "It has no burst of speed.");
  if (battle.round < ship.nextBurstRound) return refusal("already-done", "It is too soon after its last burst.");
  return ship.changedCourse || ship.trick
    ? refusal("unable", "A burst needs a straight course for the whole turn.")
    : whyStuck(battle, ship);
}

const BURST = hexOrder({
  do: "burst",
  fields: {},
  phrase: "burst",
  name: "Burst of speed",
  about: "With the burst-of-speed feature, gains speed for a straight run.",
  ...AT_THE_HELM,
  offer: offerEach(whyNoBurst, { do: "burst" }),
  check: whyNoBurst,
  play(battle, ship, _command, _dice, log): void {
    ship.trick = "burst";
    ship.nextBurstRound = battle.round + (battle.rules.numbers["burst-rounds"] ?? 1);
    log?.push(fillIn(line(battle, "move", `${ship.name} surges ahead, with +${ship.spec.burst} speed.`, ship)));
  },
});

const FORWARD = advanceOrder("forward");
const BACK = advanceOrder("back");

export const MOVE_ORDERS = [FORWARD, BACK, TURN, PIVOT, SPIN, BURST];
export const PRIZE_ORDERS = [atPrizeHelm(FORWARD), atPrizeHelm(BACK), atPrizeHelm(TURN), atPrizeHelm(PIVOT)];
export type MoveCommand = CommandOf<(typeof MOVE_ORDERS)[number]>;
