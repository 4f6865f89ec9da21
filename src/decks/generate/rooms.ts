/** Divides decks into rooms. Every bulkhead has a door on the keel and every side room one onto it, so all can be reached. */
import type { Dice } from "../../core/dice.ts";
import { ordered } from "../../geometry/squares.ts";
import type { Profile } from "../../ship/profile.ts";
import type { DeckDraft, Purpose, Room } from "./draft.ts";

const SPARE: readonly Purpose[] = ["stores", "mess", "officers", "hold", "workshop", "stores", "officers"];
const SQUARES_A_SLEEPER = 2;
const MOST_GIVEN_TO_BUNKS = 0.75;
const CABIN_DEPTH = 3;

function bulkhead(draft: DeckDraft, x: number): void {
  if (x <= 0 || x >= draft.halves.length) return;
  const half = Math.min(draft.halves[x] ?? 0, draft.halves[x - 1] ?? 0);
  draft.walls.push([x, 0 - half, x, draft.keel + half]);
  draft.addDoor([x, 0, x, 1]);
}

/** One side of a very wide section: cabins on both hands of a passage that runs out from the keel at `x`. */
function cabins(draft: DeckDraft, [from, x, to]: readonly [number, number, number], port: boolean): Room[] {
  const line = (out: number): number => (port ? 0 - out : draft.keel + out);
  const outOf = (y: number): number => (port ? -1 - y : y - draft.keel);
  draft.addRoom("passage", x, x + 1, (y) => outOf(y) >= 0);
  return [[from, x, x] as const, [x + 1, to, x + 1] as const].flatMap(([aft, fore, wall]) => {
    const count = Math.floor(Math.min(...draft.halves.slice(from, to)) / CABIN_DEPTH);
    draft.walls.push([wall, line(0), wall, line(draft.halves[x] ?? 0)]);
    return Array.from({ length: count }, (_, index) => {
      const near = index * CABIN_DEPTH;
      const far = index === count - 1 ? Infinity : (index + 1) * CABIN_DEPTH;
      draft.walls.push([aft, line(near), fore, line(near)]);
      draft.addDoor(ordered([wall, line(near), wall, line(near + 1)]));
      return draft.addRoom("stores", aft, fore, (y) => outOf(y) >= near && outOf(y) < far);
    });
  });
}

/** A passage with a room on each side where the hull is wide enough, and otherwise one room across it. */
function section(draft: DeckDraft, from: number, to: number, split: boolean, dice: Dice): Room[] {
  bulkhead(draft, to);
  if (!split || to - from < 2 || draft.halves.slice(from, to).some((half) => half < 2))
    return [draft.addRoom("stores", from, to)];
  const { keel } = draft;
  draft.addRoom("passage", from, to, (y) => y >= 0 && y < keel);
  const roomy = to - from >= 5 && draft.halves.slice(from, to).every((half) => half >= 2 * CABIN_DEPTH);
  return [0, keel].flatMap((wall) => {
    if (roomy && dice.roll(1, 4, "cabins") > 1)
      return cabins(draft, [from, Math.floor((from + to) / 2), to], wall === 0);
    const x = from + dice.roll(1, to - from, "door") - 1;
    draft.walls.push([from, wall, to, wall]);
    draft.addDoor([x, wall, x + 1, wall]);
    return draft.addRoom("stores", from, to, (y) => (wall === 0 ? y < 0 : y >= keel));
  });
}

function sectionsOf(draft: DeckDraft, from: number, to: number, least: number, dice: Dice): Room[] {
  const usual = Math.min(9, Math.max(3.5, Math.sqrt(draft.floor.box.h) * 1.4));
  const count = Math.min(to - from, Math.max(least, Math.round((to - from) / usual)));
  const span = (to - from) / count;
  const cuts = Array.from({ length: count + 1 }, (_, index) => {
    const wobble = index > 0 && index < count && span >= 3 ? (dice.roll(1, 3, "bulkhead") - 2) * 0.6 : 0;
    return from + Math.round(index * span + wobble);
  });
  return cuts
    .slice(1)
    .flatMap((end, index) => section(draft, cuts[index] ?? 0, end, index > 0 && dice.roll(1, 5, "passage") > 1, dice));
}

/** Furniture keeps off the keel, so a room that is nothing but keel stays bare. */
function isFurnishable({ squares }: Room): boolean {
  return squares.filter(([, y]) => y !== 0).length >= 3;
}

function assign(rooms: readonly Room[], profile: Profile, dice: Dice): void {
  const pool = [...rooms];
  const take = (purpose: Purpose, index: number): number => {
    const [room] = pool.splice(index, 1);
    if (room) room.purpose = purpose;
    return room?.squares.length ?? Infinity;
  };
  const anyUpper = (): number => {
    const upper = [...pool.keys()]
      .slice(0, Math.ceil(pool.length * 0.7))
      .filter((index) => isFurnishable(pool[index] as Room));
    return upper[dice.roll(1, Math.max(1, upper.length), "room") - 1] ?? 0;
  };
  const largestLow = (): number =>
    pool.reduce(
      (best, room, index) =>
        index >= pool.length / 2 && room.squares.length > (pool[best]?.squares.length ?? 0) ? index : best,
      pool.length - 1,
    );
  take("hold", largestLow());
  // Sailors sling hammocks side by side, and so sleep twice as close. So does any crew that bunks would not hold.
  const floor = pool.reduce((sum, { squares }) => sum + squares.length, 0);
  const areSlung = profile.steering === "wheel" || profile.crew * SQUARES_A_SLEEPER > floor * MOST_GIVEN_TO_BUNKS;
  const quarters = areSlung ? "berths" : "quarters";
  const each = areSlung ? SQUARES_A_SLEEPER / 2 : SQUARES_A_SLEEPER;
  const largest = pool.findIndex((room) => pool.every((other) => other.squares.length <= room.squares.length));
  let berths = take(quarters, largest) / each;
  take("galley", anyUpper());
  for (let spare = Math.floor(pool.length * 0.6); berths < profile.crew && spare > 0; spare--)
    berths += take(quarters, anyUpper()) / each;
  if (pool.length > 0 && profile.steering !== "wheel") take("captain", 0);
  if (pool.length > 0 && profile.mounts.some(({ look }) => look === "cannon")) take("magazine", pool.length - 1);
  const start = dice.roll(1, SPARE.length, "rooms");
  for (const [index, room] of pool.entries())
    room.purpose = (isFurnishable(room) && SPARE[(start + index) % SPARE.length]) || "stores";
}

export function divide(drafts: readonly DeckDraft[], profile: Profile, dice: Dice): void {
  const [top, ...lower] = drafts as [DeckDraft, ...DeckDraft[]];
  const { length } = top.halves;
  const wheel = profile.steering === "wheel";
  const cabin = Math.max(1, Math.min(Math.round(length * 0.12) + dice.roll(1, 2, "cabin") - 1, Math.floor(length / 5)));
  top.addRoom(wheel ? "captain" : "helm", 0, cabin);
  bulkhead(top, cabin);
  const housed = lower.length > 0 ? cabin : Math.min(length - 1, Math.max(cabin + 3, Math.round(length * 0.58)));
  const rooms = housed > cabin ? sectionsOf(top, cabin, housed, 3, dice) : [];
  top.addRoom("open", housed, length);
  const cannon = profile.mounts.filter(({ look }) => look === "cannon").length;
  const gunDecks = Math.min(lower.length - 1, Math.ceil(cannon / (length * 0.7)) - 1);
  for (const [index, draft] of lower.entries()) {
    if (index < gunDecks) draft.addRoom("guns", 0, length);
    else rooms.push(...sectionsOf(draft, 0, length, 3, dice));
  }
  assign(rooms, profile, dice);
}
