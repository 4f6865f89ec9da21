/** Weapons where they stand. A picture has room for only so many, so the heaviest are shown. */

import type { Point } from "../../geometry/outline.ts";
import { type Mount, WEAPON_SIZES, type WeaponLook } from "../../ship/profile.ts";
import { type Hull, onDeck } from "./forms/hull.ts";
import type { Frame } from "./frame.ts";
import { BRASS, between, INK, IRON, inked, LAMPLIGHT, line, oval, placed, repeat, spar, TIMBER, wash } from "./pen.ts";

const SCALES = { light: 0.75, medium: 0.92, heavy: 1.1 };
const STAND = spar("M-5 0L0 -7L5 0", 1.4);

/** Each stands on the origin and points right. */
const WEAPONS: Readonly<Record<Exclude<WeaponLook, "ram">, string>> = {
  ballista:
    STAND +
    line("M3 -18L-7 -7L7 -2", IRON, 0.7) +
    spar("M-10 -6L12 -11", 1.8) +
    spar("M3 -18Q11 -11 7 -2", 1.3, BRASS) +
    inked("M12 -13L18 -12.4L13 -9Z", IRON, 0.6),
  catapult:
    spar("M-10 -1H10M5 -1L3 -12L-2 -1", 1.7) +
    spar("M4 -3L-10 -16", 1.4) +
    inked(oval([-11, -19], 2.8), IRON, 0.7) +
    inked("M-16 -19Q-13 -12 -7 -17Z", TIMBER, 0.7),
  jettison:
    STAND +
    inked("M-7 -9L7 -17L11 -8L-5 -4Z", TIMBER, 0.8) +
    inked(oval([11, -15], 1.8) + oval([13, -11], 1.6) + oval([15, -16], 1.2), IRON, 0.5),
  cannon:
    inked("M-8 -9Q-12 -6 -7 -3L12 -8L11 -13Z", "#5d6672", 0.8) +
    line("M8 -12L9 -7.5M-2 -10L-1 -5", BRASS, 1.2) +
    inked(oval([-2, -3], 3.4), TIMBER, 0.8),
  projector:
    STAND +
    inked(oval([-2, -10], 5.5, 4.2), BRASS, 0.8) +
    spar("M3 -11L11 -13", 2, BRASS) +
    inked("M12 -13Q15 -19 21 -16Q18 -10 12 -13Z", "#e9793a", 0.5),
};

const RAM =
  inked("M-6 -7L14 -5L38 0L14 5L-6 7Z", BRASS) +
  wash("M-6 0H38L14 5L-6 7Z", INK, 0.25) +
  line("M8 -5.5V5.5M14 -5V5", INK, 0.8);
const PORTHOLE = inked(oval([0, 0], 2.5), BRASS, 0.6) + wash(oval([0, 0], 1.4), LAMPLIGHT, 1);

function onStand(frame: Frame, foot: Point, { look, size, turret, bearing }: Mount): string {
  if (look === "ram") return "";
  const drum =
    inked("M-11 4V-6H11V4Z", frame.palette.hull, 0.9) +
    wash("M4 4V-6H11V4Z", INK, 0.2) +
    inked("M-12.5 -5V-8H12.5V-5Z", frame.palette.trim, 0.8);
  const drawing = turret ? drum + placed([0, -8], 1, WEAPONS[look]) : WEAPONS[look];
  return placed(foot, frame.scale * SCALES[size], drawing, isAft(bearing));
}

function isAft(bearing: number): boolean {
  return Math.cos((bearing * Math.PI) / 180) < -0.7;
}

function isAbeam({ bearing, turret }: Mount): boolean {
  return !turret && Math.abs(Math.sin((bearing * Math.PI) / 180)) > 0.72;
}

function guns({ profile }: Frame): Mount[] {
  return profile.mounts
    .filter(({ look }) => look !== "ram")
    .sort((one, other) => WEAPON_SIZES.indexOf(other.size) - WEAPON_SIZES.indexOf(one.size));
}

export function deckWeapons(frame: Frame, hull: Hull): string {
  const onTop = guns(frame).filter((mount) => !isAbeam(mount));
  const stern = hull.deck[0][0];
  const bow = (hull.deck.at(-1) as Point)[0];
  const gap = (30 * frame.scale) / frame.length;
  const most = Math.max(1, Math.floor((bow - stern) / gap / 2));
  const battery = (aft: boolean): string[] =>
    onTop
      .filter(({ bearing }) => isAft(bearing) === aft)
      .slice(0, most)
      .map((mount, index) => onStand(frame, onDeck(frame, hull, aft ? stern + index * gap : bow - index * gap), mount));
  return [...battery(true), ...battery(false)].join("");
}

/** A port for each weapon of the stronger broadside, or portholes if there is none. */
export function broadside(frame: Frame, { side: [from, to] }: Hull): string {
  const abeam = guns(frame).filter(isAbeam);
  const starboard = abeam.filter(({ bearing }) => Math.sin((bearing * Math.PI) / 180) > 0).length;
  const room = Math.max(1, Math.floor(((to[0] - from[0]) * frame.length) / (15 * frame.scale)));
  const ports = Math.min(room, Math.max(starboard, abeam.length - starboard));
  const port =
    inked("M-4 -4H4V4H-4Z", INK, 0.6) +
    inked("M-4 -4L-5.5 -7.5H5.5L4 -4Z", frame.palette.trim, 0.7) +
    inked(oval([0.5, 0.3], 2.2), BRASS, 0.5) +
    wash(oval([0.7, 0.3], 0.9), INK, 1);
  return repeat(ports || Math.ceil(room / 2), (share) =>
    placed(frame.at(...between(from, to, share)), frame.scale * 0.9, ports ? port : PORTHOLE),
  );
}

export function rams(frame: Frame, { rams: [stern, bow] }: Hull): string {
  const fitted = frame.profile.mounts.filter(({ look }) => look === "ram");
  const ram = (aft: boolean): string =>
    fitted.some(({ bearing }) => isAft(bearing) === aft)
      ? placed(frame.at(...(aft ? stern : bow)), frame.scale * 1.25, RAM, aft)
      : "";
  return ram(true) + ram(false);
}
