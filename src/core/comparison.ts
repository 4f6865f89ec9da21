import type { Sheet, Stat, StatInfo } from "./sheet.ts";

/** One stat across several sheets. */
export interface ComparedStat {
  readonly id: string;
  readonly info: StatInfo;
  /** In the order of the sheets; undefined where a sheet has no such stat. */
  readonly stats: readonly (Stat | undefined)[];
  readonly differs: boolean;
  /** For each sheet, whether it is the best. Never true where the stat has no better way or all are alike. */
  readonly best: readonly boolean[];
}

/** A stat as a number that can be ranked, if it can. */
function rankOf(stat: Stat | undefined): number | undefined {
  if (!stat?.better || stat.value === null) return undefined;
  const { value, ladder, better } = stat;
  const height = typeof value === "number" ? value : (ladder?.indexOf(value) ?? Number.POSITIVE_INFINITY);
  return better === "higher" ? height : -height;
}

/** Lines sheets up stat by stat. Comparing a sheet with itself after an edit shows what the edit changes. */
export function compareSheets(sheets: readonly Sheet[]): ComparedStat[] {
  const infos = new Map<string, StatInfo>();
  for (const sheet of sheets)
    for (const [id, stat] of Object.entries(sheet.stats)) if (!infos.has(id)) infos.set(id, stat);
  const groups = [...new Set([...infos.values()].map(({ group }) => group))];
  // The same name means different things under different rules, so only ships of one system are ranked.
  const alike = sheets.every(({ system }) => system === sheets[0]?.system);

  return [...infos]
    .sort(([, one], [, other]) => groups.indexOf(one.group) - groups.indexOf(other.group))
    .map(([id, info]) => {
      const stats = sheets.map((sheet) => sheet.stats[id]);
      const ranks = stats.map(rankOf);
      const ranked = ranks.filter((rank) => rank !== undefined);
      const top = alike && new Set(ranked).size > 1 ? Math.max(...ranked) : Number.NaN;
      const differs = new Set(stats.map((stat) => stat?.value)).size > 1;
      return { id, info, stats, differs, best: ranks.map((rank) => rank === top) };
    });
}

/** Things in the order given, under the headings of their groups. */
export function grouped<Item>(items: readonly Item[], groupOf: (item: Item) => string): [string, Item[]][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) groups.set(groupOf(item), [...(groups.get(groupOf(item)) ?? []), item]);
  return [...groups];
}
