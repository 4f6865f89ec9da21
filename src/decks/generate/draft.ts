import { Floor } from "../../geometry/floor.ts";
import { besideLine, type Line, type Rect, type Square, squaresOf } from "../../geometry/squares.ts";
import type { Facing, Furniture, FurnitureId, PlacedWeapon, Stairs } from "../../plan/plan.ts";

export type Purpose =
  | "open"
  | "passage"
  | "guns"
  | "helm"
  | "captain"
  | "quarters"
  | "berths"
  | "galley"
  | "mess"
  | "hold"
  | "stores"
  | "officers"
  | "magazine"
  | "workshop";

export interface Room {
  purpose: Purpose;
  readonly squares: readonly Square[];
}

/** One deck while it is being generated. */
export class DeckDraft {
  readonly halves: readonly number[];
  readonly keel: number;
  readonly floor: Floor;
  readonly rooms: Room[] = [];
  readonly walls: Line[] = [];
  readonly doors: Line[] = [];
  readonly stairs: Stairs[] = [];
  readonly furniture: Furniture[] = [];
  readonly weapons: PlacedWeapon[] = [];
  readonly #roomOf: (Room | undefined)[] = [];
  readonly #taken: Uint8Array;

  constructor(halves: readonly number[], keel: number) {
    this.halves = halves;
    this.keel = keel;
    this.floor = new Floor(halves.map((_, x) => this.column(x)));
    this.#taken = new Uint8Array(this.floor.filled.length);
  }

  column(x: number): Rect {
    const half = this.halves[x] ?? 0;
    return { x, y: 0 - half, w: 1, h: this.keel + 2 * half };
  }

  /** The squares of the columns from `from` up to `to` whose row passes `within`. */
  addRoom(purpose: Purpose, from: number, to: number, within: (y: number) => boolean = () => true): Room {
    const columns = Array.from({ length: to - from }, (_, step) => squaresOf(this.column(from + step)));
    const room = { purpose, squares: columns.flat().filter(([, y]) => within(y)) };
    for (const square of room.squares) this.#roomOf[this.floor.cell(...square)] = room;
    this.rooms.push(room);
    return room;
  }

  addDoor(door: Line): void {
    this.doors.push(door);
    this.take(besideLine(door));
  }

  roomAt(x: number, y: number): Room | undefined {
    return this.#roomOf[this.floor.cell(x, y)];
  }

  /** Empty, and wholly within one room. */
  isFree(rect: Rect): boolean {
    const room = this.roomAt(rect.x, rect.y);
    return room !== undefined && this.floor.every(rect, (cell) => !this.#taken[cell] && this.#roomOf[cell] === room);
  }

  take(rect: Rect): void {
    for (const square of squaresOf(rect)) this.#taken[this.floor.cell(...square)] = 1;
  }

  /** Takes those kinds of furniture out of a room, and gives them back. */
  clear(room: Room, ids: readonly FurnitureId[]): Furniture[] {
    const cleared: Furniture[] = [];
    for (const piece of this.furniture.splice(0))
      (ids.includes(piece.id) && this.roomAt(piece.x, piece.y) === room ? cleared : this.furniture).push(piece);
    for (const square of cleared.flatMap(squaresOf)) this.#taken[this.floor.cell(...square)] = 0;
    return cleared;
  }

  /** Places it if there is room. */
  furnish(id: FurnitureId, rect: Rect, facing?: Facing): boolean {
    if (!this.isFree(rect)) return false;
    this.take(rect);
    this.furniture.push(facing && facing !== "fore" ? { id, ...rect, facing } : { id, ...rect });
    return true;
  }
}
