/** Plain SVG shapes in fixed colours, which a page and a PDF draw alike. */

import type { Point } from "../../geometry/outline.ts";

export const INK = "#33261b";
/** Thin lines in the open are this mid tone, which shows on paper and on the night sky. */
export const ROPE = "#8f7a5a";
export const BRASS = "#dcae4e";
export const LAMPLIGHT = "#ffe29a";
export const TIMBER = "#8a5c34";
export const IRON = "#7d8794";

function rounded(value: number): number {
  return Math.round(value * 10) / 10;
}

/** Path data, with numbers and points written short. */
export function d(words: TemplateStringsArray, ...values: readonly (number | Point)[]): string {
  return String.raw(words, ...values.map((value) => [value].flat().map(rounded).join(" ")));
}

export function inked(path: string, fill: string, width = 1, opacity = 1): string {
  return `<path d="${path}" fill="${fill}" fill-opacity="${opacity}" stroke="${INK}" stroke-width="${width}"/>`;
}

export function wash(path: string, fill: string, opacity: number): string {
  return `<path d="${path}" fill="${fill}" fill-opacity="${opacity}"/>`;
}

export function line(path: string, colour = INK, width = 0.7, opacity = 1): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${rounded(width)}" stroke-opacity="${opacity}"/>`;
}

/** A pole with an inked edge. */
export function spar(path: string, width: number, colour = TIMBER): string {
  return line(path, INK, width + 1.2) + line(path, colour, width);
}

export function oval([x, y]: Point, across: number, down = across): string {
  return d`M${[x - across, y]}a${[across, down]} 0 1 0 ${2 * across} 0a${[across, down]} 0 1 0 ${-2 * across} 0Z`;
}

export function between([x, y]: Point, [toX, toY]: Point, share: number): Point {
  return [x + (toX - x) * share, y + (toY - y) * share];
}

/** A leaf, feather or wing from root to tip. `fullness` is its width as a share of its length. */
export function blade(root: Point, tip: Point, fullness: number): string {
  const across = (tip[1] - root[1]) * fullness;
  const down = (root[0] - tip[0]) * fullness;
  const side = (share: number, by: number): Point => {
    const [x, y] = between(root, tip, share);
    return [x + across * by, y + down * by];
  };
  return d`M${root}C${side(0.3, 0.5)} ${side(0.95, 0.9)} ${tip}C${side(0.85, -0.7)} ${side(0.3, -0.4)} ${root}Z`;
}

/** Cloth stretched over ribs that spread from one root. */
export function fan(root: Point, tips: readonly Point[], cloth: string): string {
  const edge = tips.map((tip, index) => {
    const last = tips[index - 1];
    return last ? d`Q${between(between(last, tip, 0.5), root, 0.16)} ${tip}` : d`L${tip}`;
  });
  const ribs = tips.map((tip) => d`M${root}L${tip}`).join("");
  return inked(`${d`M${root}`}${edge.join("")}Z`, cloth, 0.9) + line(ribs, INK, 0.7, 0.7);
}

/** `count` things, each drawn at its share of the way along, from just over 0 to just under 1. */
export function repeat(count: number, draw: (share: number, index: number) => string): string {
  return Array.from({ length: count }, (_, index) => draw((index + 0.5) / count, index)).join("");
}

/** A number from 0 to 1 that looks random, and is always the same for one index. */
export function scatter(index: number): number {
  return (Math.imul(Math.imul(index + 7, 0x9e3779b1) >>> 9, Math.imul(index + 3, 0x85ebca6b) >>> 11) >>> 8) / 2 ** 24;
}

export function placed([x, y]: Point, scale: number, drawing: string, mirrored = false): string {
  const size = scale.toFixed(2);
  return `<g transform="translate(${d`${[x, y]}`}) scale(${mirrored ? "-" : ""}${size} ${size})">${drawing}</g>`;
}
