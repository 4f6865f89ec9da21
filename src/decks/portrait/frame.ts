import { clamp } from "../../core/clamp.ts";
import type { Point } from "../../geometry/outline.ts";
import type { Finish, Profile } from "../../ship/profile.ts";
import { d } from "./pen.ts";

export interface Palette {
  readonly hull: string;
  readonly shade: string;
  readonly trim: string;
  readonly sail: string;
}

const PALETTES: Readonly<Record<Finish, Palette>> = {
  wood: { hull: "#c08d55", shade: "#5d3719", trim: "#a8402c", sail: "#f7eed6" },
  metal: { hull: "#a3afba", shade: "#37465a", trim: "#3d6690", sail: "#eeeee6" },
  gold: { hull: "#e2b858", shade: "#80511a", trim: "#7c3560", sail: "#fbf1d8" },
  stone: { hull: "#aaa292", shade: "#4a453f", trim: "#b5622d", sail: "#ebe0c6" },
  crystal: { hull: "#a9dbe0", shade: "#3f6fa6", trim: "#8570c4", sail: "#f1f3fb" },
  bone: { hull: "#eadcb9", shade: "#8b7148", trim: "#b97a2e", sail: "#e9d6b2" },
  hide: { hull: "#ab7450", shade: "#4f2b1a", trim: "#3d7770", sail: "#ecd6a8" },
};
const GHOSTLY: Palette = { hull: "#b4d6c9", shade: "#2f6563", trim: "#5a9490", sail: "#dcf0e6" };
/** Most hulls are of wood or metal, so their paint goes by their beam, which tells the ships of a fleet apart. */
const PAINTS = ["#2f5d8a", "#a8402c", "#2e6f66", "#7c3560"];
const LEAF = { trim: "#5c8c45", sail: "#dbe9b6" };

/** A hull's own measure: x runs from 0 at the stern to 1 at the bow, and y from 0 at the deck to 1 at the keel. */
export class Frame {
  readonly profile: Profile;
  readonly length: number;
  readonly depth: number;
  /** The size of fittings, about 1 on a ship of middling length. */
  readonly scale: number;
  readonly palette: Palette;

  constructor(profile: Profile) {
    const { lengthFeet, decks, deckHeightFeet, marks, finish } = profile;
    const feet = Math.max(1, lengthFeet);
    this.profile = profile;
    // Each doubling adds the same, so that a skiff and a citadel both fit one plate.
    this.length = clamp(130 + 56 * Math.log2(feet / 15), 125, 360);
    this.depth = Math.min(68, this.length * clamp((1.15 * decks * deckHeightFeet) / feet, 0.15, 0.21));
    this.scale = 0.45 + this.length / 480;
    const paint =
      finish === "wood" || finish === "metal" ? PAINTS[Math.round(profile.beamFeet / 5) % PAINTS.length] : undefined;
    this.palette = marks.includes("ghostly")
      ? GHOSTLY
      : { ...PALETTES[finish], ...(paint && { trim: paint }), ...(marks.includes("living") && LEAF) };
  }

  /** Too small for castles and a bowsprit. */
  get isBoat(): boolean {
    return this.profile.lengthFeet < 45 || (this.profile.tons ?? Number.POSITIVE_INFINITY) <= 5;
  }

  has(mark: Profile["marks"][number]): boolean {
    return this.profile.marks.includes(mark);
  }

  at(x: number, y: number): Point {
    return [x * this.length, y * this.depth];
  }

  /** Path data written in the hull's measure, as pairs of absolute coordinates. */
  path(data: string): string {
    return data.replace(/(-?[\d.]+) (-?[\d.]+)/g, (_, x, y) => d`${this.at(Number(x), Number(y))}`);
  }
}
