import type { Dice } from "../../core/dice.ts";
import type { Rect, Square } from "../../geometry/squares.ts";
import type { Facing, FurnitureId } from "../../plan/plan.ts";
import type { DeckDraft, Purpose, Room } from "./draft.ts";

interface Recipe {
  readonly name?: string;
  /** One of each, along the walls. */
  readonly once?: readonly FurnitureId[];
  /** Picked from until they cover `share` of the floor. */
  readonly fill?: readonly FurnitureId[];
  readonly share?: number;
}

export const RECIPES: Readonly<Record<Purpose, Recipe>> = {
  open: { fill: ["rope", "barrel", "barrel", "crate"], share: 0.035 },
  passage: {},
  guns: { name: "Gun deck", fill: ["shot", "barrel", "rope"], share: 0.04 },
  helm: { name: "Helm room", once: ["desk", "shelves", "table", "chest", "shelves", "plant"] },
  captain: {
    name: "Captain",
    once: ["bed", "desk", "chest", "shelves", "plant"],
    fill: ["shelves", "table", "chair", "chest"],
    share: 0.14,
  },
  officers: { name: "Officers", once: ["bed", "chest", "desk"], fill: ["bed", "chest"], share: 0.2 },
  quarters: { name: "Quarters", once: ["bunk"], fill: ["bunk", "bunk", "bunk", "hammock", "chest"], share: 0.6 },
  berths: { name: "Quarters" },
  galley: {
    name: "Galley",
    once: ["stove", "counter", "barrel", "table", "sacks"],
    fill: ["barrel", "sacks"],
    share: 0.08,
  },
  mess: { name: "Mess", once: ["table", "barrel"], fill: ["table"], share: 0.3 },
  hold: { name: "Hold", fill: ["crate", "crate", "barrel", "sacks"], share: 0.5 },
  stores: { name: "Stores", fill: ["barrel", "barrel", "sacks", "rope", "crate"], share: 0.4 },
  magazine: { name: "Magazine", fill: ["barrel", "shot"], share: 0.45 },
  workshop: {
    name: "Workshop",
    once: ["counter", "shelves", "rope", "chest", "crate"],
    fill: ["counter", "crate", "barrel"],
    share: 0.2,
  },
};

const TWO_SQUARES: readonly FurnitureId[] = ["bunk", "bed", "hammock", "table", "counter"];

/** With its back to the nearer side of the ship. A long piece lies whichever way it fits. */
function put(draft: DeckDraft, id: FurnitureId, [x, y]: Square): number {
  const facing: Facing = y < 0 ? "starboard" : "port";
  const long: [Rect, Facing][] = [
    [{ x, y: y < 0 ? y : y - 1, w: 1, h: 2 }, facing],
    [{ x, y, w: 2, h: 1 }, "fore"],
  ];
  if (id === "table" || id === "counter") long.reverse();
  const ways = TWO_SQUARES.includes(id) ? long : [[{ x, y, w: 1, h: 1 }, facing] as const];
  const offKeel = ways.filter(([rect]) => draft.floor.box.h <= 4 || rect.y > 0 || rect.y + rect.h <= 0);
  return offKeel.some(([rect, way]) => draft.furnish(id, rect, way)) ? (TWO_SQUARES.includes(id) ? 2 : 1) : 0;
}

/** Across the keel, in a cabin with floor to spare. */
function layRug(draft: DeckDraft, room: Room): void {
  const { squares } = room;
  if (squares.length < 18) return;
  const [x] = squares[Math.floor(squares.length / 2)] as Square;
  const spots = [0, -1, 1].map((dx) => ({ x: x + dx, y: -1, w: 2, h: draft.keel + 2 }));
  spots.some((spot) => draft.roomAt(spot.x, 0) === room && draft.furnish("rug", spot));
}

export function furnish(draft: DeckDraft, room: Room, homely: boolean, dice: Dice): void {
  const { once = [], fill = [], share = 0 } = RECIPES[room.purpose];
  const ranked = room.squares.map((square) => {
    const [x, y] = square;
    const fromSide = (draft.halves[x] ?? 0) - Math.max(-y, y - draft.keel + 1);
    const byBulkhead = draft.roomAt(x - 1, y) !== room || draft.roomAt(x + 1, y) !== room;
    return { square, rank: Math.min(fromSide, byBulkhead ? 1 : 2 + (x % 2)) + dice.roll(1, 90, "furniture") / 100 };
  });
  const spots = ranked.sort((one, other) => one.rank - other.rank).map(({ square }) => square);
  if (room.purpose === "captain" || room.purpose === "helm") layRug(draft, room);
  for (const id of once) if (homely || id !== "plant") spots.some((spot) => put(draft, id, spot) > 0);
  let left = share * spots.length;
  for (const spot of spots)
    if (left > 0) left -= put(draft, fill[dice.roll(1, fill.length, "furniture") - 1] ?? "crate", spot);
}

const SLEEPERS: Readonly<Partial<Record<FurnitureId, number>>> = { bunk: 2, bed: 1, hammock: 1, hammocks: 4 };

/** Gear that is moved out of the way when the crew has nowhere else to sleep. */
const LOOSE: readonly FurnitureId[] = ["barrel", "crate", "sacks", "rope", "chest"];

/** Each way that a hammock can hang from a square, clear of the gangway along the keel. */
function slingsAt([x, y]: Square): [Rect, Facing][] {
  if (y === 0) return [];
  const along: [Rect, Facing] = [{ x, y, w: 2, h: 1 }, "fore"];
  return y === -1 ? [along] : [along, [{ x, y, w: 1, h: 2 }, "starboard"]];
}

/** Whoever has no berth yet slings a hammock: in the quarters, then between the guns, then wherever there is room. */
export function slingHammocks(drafts: readonly DeckDraft[], crew: number): void {
  let unberthed = drafts
    .flatMap(({ furniture }) => furniture)
    .reduce((left, { id }) => left - (SLEEPERS[id] ?? 0), crew);
  const crowded = unberthed >= 4;
  const sling = (draft: DeckDraft, { purpose, squares }: Room): void => {
    // The row along each side of a gun deck is left to the gunners.
    const inboard = ([x, y]: Square): boolean => Math.max(-y, y - draft.keel + 1) < (draft.halves[x] ?? 0);
    for (const square of purpose === "guns" ? squares.filter(inboard) : squares) {
      if (unberthed <= 0 && purpose !== "berths") return;
      const id = purpose === "berths" || (crowded && unberthed > 1) ? "hammocks" : "hammock";
      if (slingsAt(square).some((way) => draft.furnish(id, ...way))) unberthed -= SLEEPERS[id] ?? 0;
    }
  };
  const roomsFor = (purposes: readonly Purpose[]): (readonly [DeckDraft, Room])[] =>
    purposes.flatMap((purpose) =>
      drafts.flatMap((draft) =>
        draft.rooms.filter((room) => room.purpose === purpose).map((room) => [draft, room] as const),
      ),
    );
  for (const place of roomsFor(["berths", "quarters", "guns", "mess", "stores"])) sling(...place);
  for (const [draft, room] of roomsFor(["quarters", "stores", "mess", "workshop", "officers", "hold"])) {
    if (unberthed <= 0) return;
    const gear = draft.clear(room, LOOSE);
    sling(draft, room);
    for (const { id, facing, ...rect } of gear) draft.furnish(id, rect, facing);
  }
}
