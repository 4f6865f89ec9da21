/** The few SVG shapes that browsers, resvg and the PDF writer all draw alike. Lengths are in squares. */
import type { Line, Rect } from "../../geometry/squares.ts";

export function n(value: number): number {
  return Math.round(value * 1000) / 1000;
}

export function escaped(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, " ").replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** Centred on x, y. */
export function box(x: number, y: number, w: number, h: number, fill: string, round = 0.04): string {
  return `<rect x="${n(x - w / 2)}" y="${n(y - h / 2)}" width="${n(w)}" height="${n(h)}" rx="${round}" fill="${fill}"/>`;
}

export function disc(x: number, y: number, radius: number, fill: string): string {
  return `<circle cx="${n(x)}" cy="${n(y)}" r="${n(radius)}" fill="${fill}"/>`;
}

export function shape(d: string, fill = "none", more = ""): string {
  return d ? `<path d="${d}" fill="${fill}"${more}/>` : "";
}

export function stroke(d: string, colour: string, width: number, more = ""): string {
  return shape(d, "none", ` stroke="${colour}" stroke-width="${width}"${more}`);
}

export function rectsPath(rects: readonly Rect[]): string {
  return rects.map(({ x, y, w, h }) => `M${x} ${y}h${w}v${h}h${-w}z`).join("");
}

export function linesPath(lines: readonly Line[]): string {
  return lines.map(([x1, y1, x2, y2]) => `M${n(x1)} ${n(y1)}L${n(x2)} ${n(y2)}`).join("");
}

export function placed({ x, y, w, h }: Rect, degrees: number, body: string, scale = 1): string {
  return `<g transform="translate(${x + w / 2} ${y + h / 2}) rotate(${degrees}) scale(${n(scale)})">${body}</g>`;
}
