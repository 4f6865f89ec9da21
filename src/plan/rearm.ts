/** Brings the weapons on a plan into line with the ship's, and leaves the rest of the drawing alone. */

import { grouped } from "../core/grouped.ts";
import { besideLine, overlapOf, type Rect, rectOf, squaresOf } from "../geometry/squares.ts";
import type { Mount } from "../ship/profile.ts";
import { footprintOf, mountKey, placedWeapon } from "./mounts.ts";
import type { PlacedWeapon } from "./plan.ts";
import { type Survey, type SurveyedDeck, squareCount } from "./survey.ts";

const NOWHERE: Rect = { x: 0, y: 0, w: 0, h: 0 };

/** A deck while its weapons are being changed. */
interface Rearming extends Pick<SurveyedDeck, "floor"> {
  readonly weapons: PlacedWeapon[];
  /** For each cell, whether it holds something, or is needed to get through a door or down the stairs. */
  readonly taken: Uint8Array;
}

interface Spot {
  readonly deck: Rearming;
  readonly rect: Rect;
}

function take({ floor, taken }: Rearming, rect: Rect): void {
  for (const square of squaresOf(overlapOf(rect, floor.box) ?? NOWHERE)) taken[floor.cell(...square)] = 1;
}

function isFree({ deck: { floor, taken }, rect }: Spot): boolean {
  return floor.every(rect, (cell) => floor.filled[cell] === 1 && !taken[cell]) && !floor.isDivided(rect);
}

function startRearming(
  { deck, floor, gangways }: SurveyedDeck,
  above: SurveyedDeck | undefined,
  weapons: PlacedWeapon[],
): Rearming {
  const stairs = [...deck.stairs, ...(above?.deck.stairs ?? [])].map(({ x, y }) => rectOf([x, y]));
  const doorways = [...floor.edges(deck.doors), ...gangways].map(besideLine);
  const rearming = { floor, weapons, taken: new Uint8Array(floor.filled.length) };
  for (const rect of [...deck.furniture, ...weapons, ...stairs, ...doorways]) take(rearming, rect);
  return rearming;
}

/** Worst first: the best is on the side that the weapon fires over, on the highest deck, and furthest that way. */
function spotsFor(decks: readonly Rearming[], bearing: number, side: number): Spot[] {
  const dx = Math.cos((bearing * Math.PI) / 180);
  const dy = Math.sin((bearing * Math.PI) / 180);
  const step = Math.abs(dy) > 0.6 ? { x: 0, y: Math.sign(dy) } : { x: Math.sign(dx), y: 0 };
  const spots = decks.flatMap((deck, depth) => {
    const { floor } = deck;
    const squares = floor.rects().flatMap(squaresOf);
    return squares.map(([x, y]) => {
      const along = (2 * (x - floor.box.x) + side) / floor.box.w - 1;
      const across = (2 * (y - floor.box.y) + side) / floor.box.h - 1;
      const beyond = { x: x + step.x, y: y + step.y, w: side, h: side };
      const isAtSide = !floor.every(beyond, (cell) => floor.filled[cell] === 1) && along * dx + across * dy >= 0;
      // A broad engine throws high, so it needs the open deck more than the side.
      const rank = side > 1 ? 2 * depth + Number(!isAtSide) : depth + (isAtSide ? 0 : decks.length);
      return { deck, rect: { x, y, w: side, h: side }, rank, off: Math.hypot(along - dx, across - dy) };
    });
  });
  return spots.sort((one, other) => other.rank - one.rank || other.off - one.off);
}

/** Gives back those for which there is no room. */
function stand(decks: readonly Rearming[], mounts: readonly Mount[], side: number): Mount[] {
  return grouped(mounts, ({ bearing }) => String(bearing)).flatMap(([bearing, battery]) => {
    const spots = spotsFor(decks, Number(bearing), side);
    return battery.filter((mount) => {
      let spot = spots.pop();
      while (spot && !isFree(spot)) spot = spots.pop();
      if (!spot) return true;
      take(spot.deck, spot.rect);
      spot.deck.weapons.push(placedWeapon(mount, spot.rect));
      return false;
    });
  });
}

/** The weapons of each deck, or undefined if there is no room for them all. */
export function rearmed(survey: Survey, mounts: readonly Mount[]): PlacedWeapon[][] | undefined {
  const waiting = new Map(grouped(mounts, mountKey));
  const claim = (weapon: PlacedWeapon): Mount | undefined => waiting.get(mountKey(weapon))?.pop();
  const unchanged = new Set(survey.flatMap(({ deck }) => deck.weapons.filter(claim)));
  const decks = survey.map((surveyed, index) => {
    const weapons = surveyed.deck.weapons.flatMap((weapon) => {
      if (unchanged.has(weapon)) return weapon;
      // One that has only gained or lost a turret stays where it stands.
      const mount = claim({ ...weapon, turret: !weapon.turret });
      return mount ? placedWeapon(mount, weapon) : [];
    });
    return startRearming(surveyed, survey[index - 1], weapons);
  });
  const missing = [...waiting.values()].flat();
  const isBroad = (mount: Mount): boolean => footprintOf(mount, squareCount(survey), mounts.length) > 1;
  const cramped = stand(decks, missing.filter(isBroad), 2);
  const homeless = stand(decks, [...cramped, ...missing.filter((mount) => !isBroad(mount))], 1);
  return homeless.length > 0 ? undefined : decks.map(({ weapons }) => weapons);
}
