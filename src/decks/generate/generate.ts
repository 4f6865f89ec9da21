/** Draws up a plan that agrees with a ship's profile. */
import { seededDice } from "../../core/dice.ts";
import { joinedLines, type Line, type Rect, rectOf, type Square } from "../../geometry/squares.ts";
import { type Deck, EMPTY_DECK, type FurnitureId, type Plan, type RoomName } from "../../plan/plan.ts";
import { FORM_TRAITS } from "../../ship/hull-forms.ts";
import type { Profile } from "../../ship/profile.ts";
import { shifted } from "../transform.ts";
import { placeWeapons } from "./battery.ts";
import { DeckDraft } from "./draft.ts";
import { furnish, RECIPES, slingHammocks } from "./furnish.ts";
import { hullOf } from "./hull.ts";
import { divide } from "./rooms.ts";

/** The squares on the keel, nearest first to a point that far along the ship. */
function nearKeel({ halves }: DeckDraft, along: number): Rect[] {
  const off = ({ x }: Rect): number => Math.abs(x - along * (halves.length - 1));
  return halves.map((_, x) => rectOf([x, 0])).sort((one, other) => off(one) - off(other));
}

function joinDecks(upper: DeckDraft, lower: DeckDraft, id: "stairs" | "hatch", along: number): void {
  const spots = nearKeel(upper, along);
  const free = spots.find((spot) => upper.isFree(spot) && lower.isFree(spot));
  // Stairs must go somewhere, even into a doorway.
  const spot = free ?? (upper.stairs.length === 0 ? spots[0] : undefined);
  if (!spot) return;
  upper.stairs.push({ id, x: spot.x, y: spot.y });
  for (const draft of [upper, lower]) draft.take(spot);
}

function fitOnKeel(draft: DeckDraft, id: FurnitureId, along: number): void {
  const suits = ({ x }: Rect): boolean => draft.roomAt(x, 0)?.purpose === "open";
  const spots = nearKeel(draft, along).filter(suits);
  const roomy = spots.slice(0, 5).filter((spot) => draft.isFree({ ...spot, x: spot.x - 1, w: 3 }));
  [...roomy, ...spots].some((spot) => draft.furnish(id, { ...spot, h: draft.keel }));
}

function fitHelm(top: DeckDraft, { steering }: Profile): void {
  if (steering === "wheel") fitOnKeel(top, "wheel", 0);
  else {
    const aft = top.rooms[0]?.squares.toSorted(
      ([x, y], [otherX, otherY]) => x - otherX || Math.abs(y) - Math.abs(otherY),
    );
    // In the smallest helm room, the helm stands in the doorway.
    if (!aft?.some((square) => top.furnish("helm", rectOf(square))))
      top.furniture.push({ id: "helm", ...rectOf([0, 0]) });
  }
}

function fitRigging(top: DeckDraft, { rigging }: Profile, boat: boolean): void {
  const open = top.rooms.find(({ purpose }) => purpose === "open")?.squares ?? [];
  const start = (open[0]?.[0] ?? 0) / top.halves.length;
  const span = top.halves.length * (1 - start);
  const masts = rigging === "none" ? 0 : Math.max(1, Math.min(rigging === "sails" ? 3 : 4, Math.floor(span / 7)));
  for (let mast = 0; mast < masts; mast++) fitOnKeel(top, "mast", start + ((1 - start) * (mast + 0.6)) / (masts + 0.5));
  if (boat) for (const along of [0.3, 0.7]) fitOnKeel(top, "bench", along);
  else if (span > 12) {
    const cargoHatch = ({ x }: Rect): Rect => ({ x, y: -1, w: 2, h: top.keel + 2 });
    const clear = (spot: Rect): boolean =>
      (top.halves[spot.x] ?? 0) > 1 &&
      top.roomAt(spot.x, 0)?.purpose === "open" &&
      top.isFree({ ...spot, x: spot.x - 1, w: 4 });
    nearKeel(top, 0.45).some((spot) => clear(spot) && top.furnish("grating", cargoHatch(spot)));
    fitOnKeel(top, "capstan", 0.85);
    stowBoats(top);
  }
}

/** Beside the keel, where the deck is broad enough to work the guns outboard of them. */
function stowBoats(top: DeckDraft): void {
  const berths = (x: number): Rect[] => [-2, top.keel + 1].map((y) => ({ x, y, w: 3, h: 1 }));
  const suits = ({ x }: Rect): boolean =>
    [x, x + 2].every((column) => (top.halves[column] ?? 0) >= 4 && top.roomAt(column, 0)?.purpose === "open") &&
    !top.furniture.some((piece) => piece.id === "mast" && piece.x >= x - 1 && piece.x <= x + 3) &&
    berths(x).every((berth) => top.isFree({ ...berth, x: x - 1, w: 5 }));
  const spot = nearKeel(top, 0.58).find(suits);
  for (const berth of spot ? berths(spot.x) : []) top.furnish("boat", berth);
}

function gangways(top: DeckDraft): Line[] {
  const sides = ({ x }: Rect): [Square, Square] => {
    const { y, h } = top.column(x);
    return [
      [x, y],
      [x, y + h - 1],
    ];
  };
  const level = ({ x }: Rect): boolean => top.halves[x - 1] === top.halves[x] && top.halves[x + 1] === top.halves[x];
  const open = nearKeel(top, 0.55).filter(({ x }) => top.roomAt(x, 0)?.purpose === "open");
  const clear = open.filter((spot) => sides(spot).every((square) => top.isFree(rectOf(square))));
  const [[x, port], [, starboard]] = sides(clear.find(level) ?? clear[0] ?? (open[0] as Rect));
  for (const y of [port, starboard]) top.take(rectOf([x, y]));
  return [
    [x, port, x + 1, port],
    [x, starboard + 1, x + 1, starboard + 1],
  ];
}

function namesOf({ rooms }: DeckDraft): RoomName[] {
  return rooms.flatMap(({ purpose, squares }) => {
    const { name } = RECIPES[purpose];
    const [x, y] = squares[Math.floor(squares.length / 2)] ?? [0, 0];
    return name ? [{ name, x, y }] : [];
  });
}

function deckName(draft: DeckDraft, index: number, count: number): string {
  if (index === 0) return "Main deck";
  if (index === count - 1) return count === 2 ? "Lower deck" : "Orlop";
  const kind = draft.rooms[0]?.purpose === "guns" ? "Gun deck" : "Middle deck";
  return count > 3 ? `${kind} ${index}` : kind;
}

export function generatePlan(profile: Profile, seed = 1): Plan {
  const dice = seededDice(seed);
  const { boat, keel, decks: sections } = hullOf(profile, dice);
  const drafts = sections.map((halves) => new DeckDraft(halves, keel));
  const [top] = drafts as [DeckDraft];
  if (boat) top.addRoom("open", 0, top.halves.length);
  else divide(drafts, profile, dice);
  fitHelm(top, profile);
  const pairs = drafts.slice(1).map((lower, index) => [drafts[index] as DeckDraft, lower] as const);
  for (const pair of pairs) joinDecks(...pair, "stairs", 0.22 + dice.roll(1, 20, "stairs") / 100);
  // A ship keeps its gangways amidships, while in a boat the weapons have first pick.
  const kept = boat ? undefined : gangways(top);
  placeWeapons(drafts, profile.mounts);
  for (const pair of pairs) joinDecks(...pair, "hatch", 0.62 + dice.roll(1, 14, "hatch") / 100);
  const entrances = kept ?? gangways(top);
  fitRigging(top, profile, boat);
  const homely = FORM_TRAITS[profile.form].homely && !profile.marks.includes("ghostly");
  for (const draft of drafts)
    if (draft.floor.count > 12) for (const room of draft.rooms) furnish(draft, room, homely, dice);
  slingHammocks(drafts, profile.crew);

  const decks = drafts.map((draft, index): Deck => {
    const { floor, walls, doors, stairs, furniture, weapons } = draft;
    return {
      deckName: boat ? "Open boat" : deckName(draft, index, drafts.length),
      ...EMPTY_DECK,
      ...(index === 0 && { weather: true, entrances }),
      chassis: floor.rects(),
      walls: joinedLines(walls),
      doors,
      stairs,
      rooms: namesOf(draft),
      furniture,
      weapons,
    };
  });
  const estimated = profile.estimated && profile.tons === null;
  return {
    seed,
    form: profile.form,
    ...(estimated && { estimated }),
    decks: decks.map((deck) => shifted(deck, 0, -top.floor.box.y - 1)),
  };
}
