import { amount, type Field, keyed, oneOf } from "./fields.ts";
import { type Figure, figure, type Measure } from "./figure.ts";
import { bySeverity, type Finding, fixBySetting } from "./findings.ts";
import { type Origin, OVERRIDE, RULING } from "./origin.ts";
import type { Trace } from "./trace.ts";

export interface StatInfo extends Measure {
  /** The heading it stands under on the sheet. */
  readonly group: string;
  /** Which way is an improvement, where one is. */
  readonly better?: "higher" | "lower";
  /** It can fall below 0, and so can an override of it. Signed stats always can. */
  readonly negative?: boolean;
  /** It counts people or things, so it has no fractions. */
  readonly whole?: boolean;
}

export type Stat = StatInfo & Figure;
export type Overrides = Readonly<Partial<Record<string, number | string>>>;

/** An effect that is not a number. */
export interface Trait extends Origin {
  readonly name: string;
  readonly text: string;
}

/** A list on the sheet, such as its weapons. A row's first cell names it. */
export interface SheetTable {
  readonly id: string;
  readonly title: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly (string | Figure)[])[];
  /** A table to look things up in, whose rows are no parts of the ship. */
  readonly isReference?: boolean;
}

/** Everything that the rules say about one design. */
export interface Sheet {
  readonly name: string;
  readonly system: string;
  /** No finding is an error. */
  readonly legal: boolean;
  /** In the order they are shown. A stat that does not concern this design is left out. */
  readonly stats: Readonly<Record<string, Stat>>;
  /** Errors first, then warnings, then notes. */
  readonly findings: readonly Finding[];
  readonly traits: readonly Trait[];
  readonly tables: readonly SheetTable[];
}

/** The `overrides` of a file: the GM's own value for any of these stats. */
export function overridesField(stats: Readonly<Record<string, StatInfo>>): Field<Overrides> {
  const anyNumber = amount({ min: -1e12 });
  const fromZero = amount();
  return keyed("stat", Object.keys(stats), (id): Field<number | string> => {
    const { ladder, label, negative, signed } = stats[id] as StatInfo;
    if (ladder) return oneOf(label.toLowerCase(), ladder);
    return negative || signed ? anyNumber : fromZero;
  });
}

/** Collects a sheet while a rule system works through a design. */
export class SheetWriter<StatId extends string> {
  readonly #infos: Readonly<Record<StatId, StatInfo>>;
  readonly #overrides: Overrides;
  readonly #stats = new Map<string, Stat>();
  readonly #findings: Finding[] = [];
  readonly #traits: Trait[] = [];
  readonly #tables: SheetTable[] = [];

  constructor(infos: Readonly<Record<StatId, StatInfo>>, overrides: Overrides = {}) {
    this.#infos = infos;
    this.#overrides = overrides;
  }

  /** Records a stat and gives the number (or rung) that later rules must use, which is the GM's if overridden. */
  stat(id: StatId, traced: Trace, note?: string): number | null {
    const info = this.#infos[id];
    const override = this.#overrides[id];
    if (override !== undefined) {
      traced.set(info.ladder ? info.ladder.indexOf(String(override)) : override, "Set by the GM", OVERRIDE);
      if (info.whole && !Number.isInteger(override)) this.#refuseFraction(id, traced);
    }
    const { group, better, negative } = info;
    const shown = figure(info, traced, override === undefined ? note : undefined);
    this.#stats.set(id, Object.assign(shown, { group, better, negative }));
    return traced.number;
  }

  /** As `stat`, for one that no design can leave unknown. */
  known(id: StatId, traced: Trace, note?: string): number {
    const value = this.stat(id, traced, note);
    if (value === null) throw new Error(`The stat ${id} must always be known.`);
    return value;
  }

  finding(finding: Finding): void {
    this.#findings.push(finding);
  }

  trait(name: string, text: string, origin: Origin): void {
    this.#traits.push({ name, text, ...origin });
  }

  table(table: SheetTable): void {
    if (table.rows.length > 0) this.#tables.push(table);
  }

  finish({ name, system }: Pick<Sheet, "name" | "system">): Sheet {
    this.#noteIdleOverrides();
    const stats: Record<string, Stat> = {};
    for (const id in this.#infos) {
      const stat = this.#stats.get(id);
      if (stat) stats[id] = stat;
    }
    const findings = bySeverity(this.#findings);
    const legal = findings[0]?.severity !== "error";
    return { name, system, legal, stats, findings, traits: this.#traits, tables: this.#tables };
  }

  #refuseFraction(id: StatId, traced: Trace): void {
    const message = `${this.#infos[id].label} must be a whole number, and is overridden to ${traced.value}.`;
    const rounded = traced.roundUp(1, "Rounded up to a whole number", RULING).value;
    const cause = ["overrides", id];
    const fix = fixBySetting(`Make it ${rounded}`, cause, rounded);
    this.finding({ id: "fractional-override", severity: "error", message, cause, fix });
  }

  #noteIdleOverrides(): void {
    for (const id in this.#overrides) {
      if (this.#stats.has(id)) continue;
      this.finding({
        id: "idle-override",
        severity: "note",
        message: `${this.#infos[id as StatId].label} is overridden, but this design has no such number.`,
        cause: ["overrides", id],
        fix: fixBySetting("Remove the override", ["overrides", id]),
      });
    }
  }
}
