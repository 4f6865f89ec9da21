/** The signs that tell a reader, away from the app, which numbers are not the rules' own. */
import { type Figure, showFigure } from "../../core/figure.ts";
import { type Origin, SOURCES, type Source } from "../../core/origin.ts";
import type { Step } from "../../core/trace.ts";

export const MARKS: readonly (readonly [Source, string])[] = [
  ["fill-in", "†"],
  ["assumed", "~"],
  ["pack", "‡"],
  ["override", "!"],
];

export function countingSteps({ steps }: Figure): Step[] {
  return steps.filter(({ mark }) => mark !== "overridden" && mark !== "ignored");
}

/** Hands out signs and remembers them, so that the legend explains those that were used and no others. */
export class Marks {
  readonly #used = new Set<Source>();

  of(origins: readonly Origin[]): string {
    for (const { source } of origins) this.#used.add(source);
    return MARKS.map(([marked, sign]) => (origins.some(({ source }) => source === marked) ? sign : "")).join("");
  }

  show(cell: string | Figure): string {
    return typeof cell === "string" ? cell : showFigure(cell) + this.of(countingSteps(cell));
  }

  /** "† Keelson's fill-in", and so on. */
  legend(): string[] {
    return MARKS.filter(([source]) => this.#used.has(source)).map(
      ([source, sign]) => `${sign} ${SOURCES[source].name}`,
    );
  }
}
