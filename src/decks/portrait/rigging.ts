import type { Point } from "../../geometry/outline.ts";
import { type Hull, onDeck } from "./forms/hull.ts";
import type { Frame } from "./frame.ts";
import { between, d, INK, inked, line, placed, ROPE, repeat, spar, wash } from "./pen.ts";

const STAR = "M0 -16L2.5 -6L8 -8L6 -2.5L15 0L6 2.5L8 8L2.5 6L0 16L-2.5 6L-8 8L-6 2.5L-15 0L-6 -2.5L-8 -8L-2.5 -6Z";

/** How far the tallest mast stands above the deck. */
export function mastHeight({ profile, length }: Frame): number {
  return profile.rigging === "none"
    ? 0
    : Math.min(158, (24 + length * 0.33) * (profile.rigging === "topped-out" ? 1.12 : 1));
}

/** A square sail, full of wind, hanging from a yard whose middle is at `[x, y]`. */
function squareSail(frame: Frame, [x, y]: Point, half: number, drop: number): string {
  const { sail, trim, shade } = frame.palette;
  const belly = drop * 0.3;
  const head = (share: number): Point =>
    between([x - half * 0.82, y + half * 0.1], [x + half * 0.82, y - half * 0.1], share);
  const foot = (share: number): Point => {
    const [footX, footY] = between(
      [x - half + 3, y + drop + half * 0.08],
      [x + half + 3, y + drop - half * 0.1],
      share,
    );
    return [footX, footY - Math.sin(share * Math.PI) * drop * 0.16];
  };
  const bulge = (share: number): Point => {
    const [midX, midY] = between(head(share), foot(share), 0.5);
    return [midX + belly * (0.7 + share * 0.5), midY];
  };
  const ragged = frame.has("ghostly");
  const cloth = (from: number, to: number): string => {
    const hem = repeat(8, (_, index) => {
      const [hemX, hemY] = foot(to - ((to - from) * (index + 1)) / 8);
      return d`L${[hemX, hemY - (ragged && to - from === 1 && index % 2 === 0 ? drop * (0.14 + 0.07 * (index % 3)) : 0)]}`;
    });
    return `${d`M${head(from)}L${head(to)}Q${bulge(to)} ${foot(to)}`}${hem}${d`Q${bulge(from)} ${head(from)}Z`}`;
  };
  const seams = repeat(5, (share) => d`M${head(share)}Q${bulge(share)} ${foot(share)}`);
  const [middleX, middleY] = between(head(0.5), foot(0.5), 0.52);
  const device = placed([middleX + belly * 0.48, middleY], drop / 50, wash(STAR, trim, 0.85));
  // Plain canvas for a single deck, stripes for two, and a star for a great ship.
  const liveries = ["", wash(cloth(0.3, 0.42) + cloth(0.58, 0.7), trim, 0.7), device];
  const livery = liveries[Math.min(frame.profile.decks, 3) - 1] ?? "";
  const paint = ragged
    ? ""
    : wash(cloth(0, 0.3), shade, 0.12) + wash(cloth(0, 0.12), shade, 0.12) + (drop > 30 ? livery : "");
  return (
    inked(cloth(0, 1), sail, 0.9) + paint + line(seams, shade, 0.5, 0.3) + spar(d`M${head(-0.08)}L${head(1.08)}`, 1.3)
  );
}

function mast(frame: Frame, [x, deck]: Point, height: number, half: number): string {
  const top = -height;
  const tiers =
    frame.profile.rigging === "topped-out" ? [0.36, 0.26, 0.17] : frame.length < 200 ? [0.74] : [0.45, 0.32];
  const room = Math.min(deck, 0) - top;
  let y = Math.min(deck, 0) - room * 0.13;
  const sails = tiers.map((share, tier) => {
    y -= room * share;
    return squareSail(frame, [x, y], half * (1 - tier * 0.21), room * share - 3);
  });
  const shrouds = repeat(4, (share) => d`M${[x, top * 0.6]}L${[x - 4 - share * half * 0.8, Math.max(deck, 0) + 6]}`);
  const pennant = d`M${[x, top]}c7 -4 11 3 25 -1c-12 8 -17 2 -25 7Z`;
  return (
    line(shrouds, ROPE, 0.7) +
    spar(d`M${[x, deck + 8]}V${top - 2}`, 2.2 * frame.scale) +
    sails.join("") +
    inked(pennant, frame.palette.trim, 0.6)
  );
}

/** Where along the hull each mast stands, and its share of the tallest's height. */
function mastPlaces(length: number, isGalleon: boolean): { x: number; share: number }[] {
  if (length < 215) return [{ x: 0.5, share: 1 }];
  if (length < 285 || !isGalleon)
    return [
      { x: 0.39, share: 1 },
      { x: 0.64, share: 0.86 },
    ];
  return [
    { x: 0.25, share: 0.8 },
    { x: 0.48, share: 1 },
    { x: 0.71, share: 0.87 },
  ];
}

export function rigging(frame: Frame, hull: Hull): string {
  const height = mastHeight(frame);
  if (height === 0) return "";
  const { length, profile, palette } = frame;
  const isGalleon = profile.form === "galleon" && !frame.isBoat;
  const masts = mastPlaces(length, isGalleon).map(({ x, share }) => ({
    foot: onDeck(frame, hull, x),
    tall: height * share,
  }));
  const heads = masts.map(({ foot, tall }): Point => [foot[0], 8 - tall]);
  const bow = isGalleon ? frame.at(1.09, -0.7) : onDeck(frame, hull, (hull.deck.at(-1) as Point)[0]);
  const stays = `${d`M${frame.at(...hull.deck[0])}`}${[...heads, bow].map((point) => d`L${point}`).join("")}`;
  const peak = between(heads.at(-1) as Point, bow, 0.22);
  const tack = between(heads.at(-1) as Point, bow, 0.92);
  const clew: Point = [peak[0] + (tack[0] - peak[0]) * 0.3, tack[1] - 2];
  const jib =
    inked(
      d`M${peak}L${tack}Q${between(clew, between(peak, tack, 0.8), 0.5)} ${clew}Q${between(clew, between(peak, tack, 0.3), 0.7)} ${peak}Z`,
      palette.sail,
      0.9,
    ) + line(d`M${clew}L${frame.at(0.8, 0)}`, INK, 0.4, 0.5);
  const half = length * (masts.length === 1 ? 0.19 : 0.112);
  return (
    line(stays, ROPE, 0.7) +
    (isGalleon ? jib : "") +
    masts.map(({ foot, tall }) => mast(frame, foot, tall, (half * tall) / height)).join("")
  );
}
