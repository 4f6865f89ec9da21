/** Stands each weapon at the side of the hull that it fires over. */

import { exact } from "../../core/trace.ts";
import { grown, overlapOf, type Rect, type Square } from "../../geometry/squares.ts";
import { footprintOf, placedWeapon } from "../../plan/mounts.ts";
import type { Mount } from "../../ship/profile.ts";
import type { DeckDraft } from "./draft.ts";

interface Spot {
  readonly draft: DeckDraft;
  readonly rect: Rect;
  /** How many squares of deck lie between it and the side, up to a few. */
  readonly depth: number;
  readonly open: boolean;
  readonly order: number;
}

/** A `flat` shooter cannot fire over a mast or a cabin, so it needs the very edge of the hull. */
function spotsFor(drafts: readonly DeckDraft[], bearing: number, side: number, flat = false): Spot[] {
  const dx = exact(Math.cos((bearing * Math.PI) / 180));
  const dy = exact(Math.sin((bearing * Math.PI) / 180));
  const [stepX, stepY] = Math.abs(dy) > 0.6 ? [0, Math.sign(dy)] : [Math.sign(dx), 0];
  const spots = drafts.flatMap((draft, deck) => {
    const { floor, halves, keel } = draft;
    const spotAt = ([x, y]: Square, open: boolean): Spot => {
      const ahead = (by: number): Rect => ({ x: x + by * stepX, y: y + by * stepY, w: side, h: side });
      let depth = 0;
      while (depth < 3 && floor.every(ahead(depth + 1), (cell) => floor.filled[cell] === 1)) depth++;
      const along = (2 * x + side) / halves.length - 1;
      const across = (2 * y + side - keel) / floor.box.h;
      // A chase weapon on the open deck fires over whatever lies ahead, so only nearness to its end of the ship counts.
      if (stepX !== 0 && open && Math.abs(dy) < 0.1 && !flat) depth = 0;
      const wrongWay = along * dx + across * dy < -0.01;
      const offLine = stepX === 0 ? Math.abs(along - dx) : 0.4 * Math.abs(across) - along * dx;
      return {
        draft,
        rect: ahead(0),
        depth: wrongWay ? 3 : depth,
        open,
        order: (stepX === 0 ? 0.5 : 10) * deck + offLine,
      };
    };
    return draft.rooms.flatMap(({ purpose, squares }) =>
      squares.map((at) => spotAt(at, purpose === "open" || purpose === "guns")),
    );
  });
  return spots.sort((one, other) => one.depth - other.depth || one.order - other.order);
}

function hasElbowRoom({ draft, rect }: Spot): boolean {
  const around = grown(rect, 1);
  return !draft.weapons.some((other) => overlapOf(other, around));
}

/** From the best berths to any at all. */
const STANDARDS: readonly ((spot: Spot) => boolean)[] = [
  (spot) => spot.open && spot.depth === 0 && hasElbowRoom(spot),
  (spot) => spot.open && spot.depth === 0,
  (spot) => spot.depth === 0 && hasElbowRoom(spot),
  (spot) => spot.depth === 0,
  (spot) => spot.open && spot.depth < 3,
  () => true,
];

function place(spots: readonly Spot[], standards: typeof STANDARDS, mounts: readonly Mount[]): Mount[] {
  const waiting = [...mounts];
  for (const suits of standards) {
    for (const spot of spots) {
      if (waiting.length === 0) return [];
      if (!spot.draft.isFree(spot.rect) || !suits(spot)) continue;

      spot.draft.take(spot.rect);
      spot.draft.weapons.push(placedWeapon(waiting.shift() as Mount, spot.rect));
    }
  }
  return waiting;
}

export function placeWeapons(drafts: readonly DeckDraft[], mounts: readonly Mount[]): void {
  const squares = drafts.reduce((sum, { floor }) => sum + floor.count, 0);
  const isBroad = (mount: Mount): boolean => footprintOf(mount, squares, mounts.length) > 1;
  // The ends of a ship have the least room, so the chase weapons choose first.
  const bearings = [...new Set(mounts.map(({ bearing }) => bearing))].sort(
    (one, other) => Math.sign(one % 180) - Math.sign(other % 180),
  );
  const batteries = bearings.map((bearing) => {
    const all = mounts.filter((mount) => mount.bearing === bearing);
    return { bearing, rams: all.filter(({ look }) => look === "ram"), guns: all.filter(({ look }) => look !== "ram") };
  });
  for (const { bearing, rams } of batteries)
    if (rams.length > 0) place(spotsFor(drafts, bearing, 1), STANDARDS.slice(3), rams);
  for (const { bearing, guns } of batteries) {
    const broad = guns.filter(isBroad);
    const cramped =
      broad.length > 0 ? place(spotsFor(drafts.slice(0, 1), bearing, 2), STANDARDS.slice(0, -1), broad) : [];
    const flat = guns.every(({ look }) => look === "cannon");
    place(spotsFor(drafts, bearing, 1, flat), STANDARDS, [...cramped, ...guns.filter((gun) => !isBroad(gun))]);
  }
}
