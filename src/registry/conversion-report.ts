/** What a conversion changed. Numbers are read off the two sheets, so that nothing in between can hide a change. */

import { showFigure } from "../core/figure.ts";
import { grouped } from "../core/grouped.ts";
import type { Sheet, Stat } from "../core/sheet.ts";
import { counted, listed, showNumber } from "../core/wording.ts";
import { directionOf } from "../plan/mounts.ts";
import type { Arm, Report, Summary } from "../ship/summary.ts";

/** A ship under one system's rules. */
export interface Reading {
  readonly sheet: Sheet;
  /** The usual id of each stat that this system calls something else. */
  readonly usualIds: Readonly<Record<string, string>>;
  readonly summary: Summary;
  /** Her crew, after any losses. */
  readonly aboard: number | null;
  /** Null where the system does not size a ship by volume. */
  readonly tons: number | null;
}

function knownStats({ sheet, usualIds }: Reading): Map<string, Stat> {
  const known = Object.entries(sheet.stats).filter(([, { value }]) => value !== null);
  return new Map(known.map(([id, stat]) => [usualIds[id] ?? id, stat]));
}

/** A line for each of the sheet's headings. */
function byHeading(stats: readonly Stat[], words: string): string[] {
  return grouped(stats, ({ group }) => group).map(
    ([group, members]) =>
      `${group}, ${words}: ${members.map((stat) => `${stat.label} ${showFigure(stat)}`).join("; ")}.`,
  );
}

function compareStats(before: Reading, after: Reading, { lost, assumed }: Report): void {
  const was = knownStats(before);
  const now = knownStats(after);
  for (const [id, old] of was) {
    const stat = now.get(id);
    if (!stat || showFigure(stat) === showFigure(old)) continue;
    const renamed = stat.label === old.label ? "" : ` (${stat.label})`;
    lost.push(`${old.label} was ${showFigure(old)}, and is now ${showFigure(stat)}${renamed}.`);
  }
  const onlyIn = (one: typeof was, other: typeof was): Stat[] =>
    [...one].flatMap(([id, stat]) => (other.has(id) ? [] : stat));
  lost.push(...byHeading(onlyIn(was, now), "not on the new sheet"));
  assumed.push(...byHeading(onlyIn(now, was), "new on this sheet"));
}

function compareHulls(before: Reading, after: Reading, { lost, assumed }: Report): void {
  if (before.tons !== after.tons) {
    const [was, now] = [before.tons, after.tons].map((tons) => (tons === null ? undefined : counted(tons, "ton")));
    if (was)
      lost.push(now ? `Her size was ${was}, and is now ${now}.` : `Her size: ${was}, which these rules do not count.`);
    else assumed.push(`A size of ${now}.`);
  }
  const parts = [
    { part: "hull", was: before.summary.material, now: after.summary.material },
    { part: "helm", was: before.summary.helm?.name, now: after.summary.helm?.name },
  ];
  for (const { part, was, now } of parts) {
    if (!was || was.toLowerCase() === now?.toLowerCase()) continue;
    lost.push(now ? `Her ${part}: ${was} becomes ${now}.` : `Her ${part}: ${was}, which these rules do not name.`);
  }
}

function compareCrews({ aboard: was }: Reading, { aboard: now }: Reading, { lost }: Report): void {
  if (was !== null && now !== null && now < was)
    lost.push(`${showNumber(was - now)} of her crew of ${showNumber(was)}, who are left off for want of room.`);
}

function tallied(lines: readonly string[]): string[] {
  return grouped(lines, (line) => line).map(([line, all]) =>
    all.length > 1 ? `${line} (${all.length} of them).` : `${line}.`,
  );
}

function compareWeapon(was: Arm, now: Arm, facings: boolean, { lost, assumed }: Report): void {
  const { name } = was;
  if (name.toLowerCase() !== now.name.toLowerCase()) assumed.push(`${name} becomes ${now.name}`);
  if (was.numbers === undefined && now.numbers !== undefined) assumed.push(`${name} fights with ${now.numbers}`);
  else if (was.numbers !== now.numbers)
    lost.push(`${name} had ${was.numbers}, and now has ${now.numbers ?? "no numbers"}`);
  if (facings && was.bearing !== now.bearing)
    lost.push(`${name} bore ${directionOf(was.bearing)}, and now bears ${directionOf(now.bearing)}`);
  if (facings && was.turret && !now.turret) lost.push(`The turret of ${name}`);
}

function compareWeapons(before: Summary, after: Summary, report: Report): void {
  const each: Report = { lost: [], assumed: [] };
  // Rams and the rest each keep their order, and those that do not fit are left off the end.
  for (const isRam of [true, false]) {
    const isOfKind = ({ ram }: Arm): boolean => Boolean(ram) === isRam;
    const now = after.weapons.filter(isOfKind);
    for (const [index, was] of before.weapons.filter(isOfKind).entries()) {
      const same = now[index];
      if (same) compareWeapon(was, same, !before.allRound && !after.allRound, each);
      else each.lost.push(`${was.name}, for which there is no room or no rule`);
    }
  }
  report.lost.push(...tallied(each.lost));
  report.assumed.push(...tallied(each.assumed));
}

export function reportChanges(before: Reading, after: Reading, report: Report): void {
  compareCrews(before, after, report);
  compareHulls(before, after, report);
  compareWeapons(before.summary, after.summary, report);
  const idle = before.summary.features.filter(({ id }) => !after.summary.features.some((kept) => kept.id === id));
  if (idle.length > 0) report.lost.push(`${listed(idle.map(({ name }) => name))}, for which there is no rule here.`);
  compareStats(before, after, report);
}
