/** Where a station's equipment stands when its designer has not said. */
import { type Floor, SIDE } from "../geometry/floor.ts";
import type { Rect, Square } from "../geometry/squares.ts";
import { FACINGS, type Facing, type Station } from "./plan.ts";

/** A station's squares, a rank at a time from the side that it faces. */
function ranks({ x, y, w, h }: Rect, facing: Facing): Square[][] {
  const lengthwise = facing === "fore" || facing === "aft";
  return Array.from({ length: lengthwise ? w : h }, (_, rank) =>
    Array.from({ length: lengthwise ? h : w }, (_, file): Square => {
      if (lengthwise) return [facing === "aft" ? x + rank : x + w - 1 - rank, y + file];
      return [x + file, facing === "port" ? y + rank : y + h - 1 - rank];
    }),
  );
}

/** The way it is turned, or else towards the most wall, and towards the nearer end of the ship if that is even. */
export function facingOf(floor: Floor, station: Station): Facing {
  if (station.facing) return station.facing;
  const nearerEnd = 2 * station.x + station.w > 2 * floor.box.x + floor.box.w ? "fore" : "aft";
  const scores = FACINGS.map((facing, side) => {
    const front = ranks(station, facing)[0] ?? [];
    const walled = front.filter(([x, y]) => floor.side(floor.cell(x, y), floor.steps[side] ?? 0) === SIDE.wall);
    return walled.length / front.length + (facing === nearerEnd ? 0.01 : 0);
  });
  return FACINGS[scores.indexOf(Math.max(...scores))] ?? nearerEnd;
}

/** Whether filling `cell` leaves those beside it with no way around it. */
function barsTheWay(floor: Floor, blocked: Uint8Array, cell: number): boolean {
  const passes = (from: number, step: number): boolean => floor.side(from, step) !== SIDE.wall && !blocked[from + step];
  const ways = floor.steps.filter((step) => passes(cell, step));
  const detours = floor.steps.filter((step, side) => {
    const next = floor.steps[(side + 1) % 4] ?? 0;
    return ways.includes(step) && ways.includes(next) && passes(cell + step, next) && passes(cell + next, step);
  });
  return ways.length - detours.length > 1;
}

export interface EquipmentNeed {
  readonly squares: number;
  /** It stands on both sides of the operator. */
  readonly flanking?: boolean;
}

/** Marks the squares in `blocked`. It keeps off `doorways`, and out of the way, wherever it can. */
export function placeEquipment(
  floor: Floor,
  station: Rect & { readonly facing: Facing },
  need: EquipmentNeed,
  { blocked, doorways }: { readonly blocked: Uint8Array; readonly doorways: Uint8Array },
): Square[] {
  const byRank = ranks(station, station.facing);
  const flanks = need.flanking
    ? byRank.flatMap((rank) => rank.filter((_, file) => file % (rank.length - 1) === 0))
    : [];
  const offCentre = ([x, y]: Square): number =>
    Math.hypot(2 * (x - station.x) + 1 - station.w, 2 * (y - station.y) + 1 - station.h);
  const candidates = [
    ...flanks,
    ...byRank.flatMap((rank) => rank.toSorted((one, other) => offCentre(one) - offCentre(other))),
  ];
  const wanted = Math.min(need.squares, station.w * station.h - 1);
  const chosen: Square[] = [];
  const clear = (cell: number): boolean => !doorways[cell] && !barsTheWay(floor, blocked, cell);
  const offDoorways = (cell: number): boolean => !doorways[cell];
  const anywhere = (): boolean => true;
  // A square that barred the way may no longer do so once its neighbours are filled, so it is tried twice.
  for (const suits of [clear, clear, offDoorways, anywhere]) {
    for (const square of candidates) {
      if (chosen.length >= wanted) return chosen;
      const cell = floor.cell(...square);
      if (blocked[cell] || !suits(cell)) continue;
      blocked[cell] = 1;
      chosen.push(square);
    }
  }
  return chosen;
}
