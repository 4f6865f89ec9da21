/** What a pack does to the rules, how two versions of it differ, and where two packs disagree. */

import type { Shape } from "./fields.ts";
import type { Finding } from "./findings.ts";
import type { Pack, PackEntry } from "./packs.ts";
import type { Rulebook } from "./rulebook.ts";
import type { Choice, Ruling } from "./rulings.ts";
import { capitalised, listed, showNumber, titleOf } from "./wording.ts";

/** One thing before and after, in words. Either is left out where there is no such thing. */
export interface Difference {
  readonly label: string;
  readonly was?: string;
  readonly now?: string;
}

/** What a pack says of one entry of a table. */
export interface EntryChange {
  readonly table: string;
  readonly id: string;
  readonly name: string;
  readonly isNew: boolean;
  readonly fields: readonly Difference[];
}

const MOST_CLASHES_NAMED = 3;

/** `armorClass` becomes "Armor class". */
export function fieldLabel(field: string): string {
  return titleOf(field.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`));
}

export function showSetting(value: unknown): string | undefined {
  if (value === undefined) return undefined;
  if (Array.isArray(value)) return value.map(String).map(fieldLabel).join(", ") || "none";
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "number" ? showNumber(value) : String(value);
}

export function showDifference({ label, was = "none", now = "none" }: Difference): string {
  return `${label}: ${was} → ${now}`;
}

/** For two things that have each been put into words, label by label. */
export function differencesOf(before: ReadonlyMap<string, string>, after: ReadonlyMap<string, string>): Difference[] {
  return [...new Set([...before.keys(), ...after.keys()])]
    .map((label) => ({ label, was: before.get(label), now: after.get(label) }))
    .filter(({ was, now }) => was !== now);
}

function showChoice({ choices }: Ruling, choice: Choice): string {
  return choices.find(({ value }) => value === choice)?.label ?? String(choice);
}

/** Each ruling that a pack makes, against the usual one. */
export function rulingChanges({ rulings }: Rulebook, pack: Pack): Difference[] {
  return rulings.flatMap((ruling) => {
    const choice = pack.rulings?.[ruling.id];
    return choice === undefined
      ? []
      : [{ label: ruling.name, was: ruling.choices[0].label, now: showChoice(ruling, choice) }];
  });
}

function entriesOf({ tables }: Pack): [table: string, entry: PackEntry<Shape>][] {
  return Object.entries(tables).flatMap(([table, entries = []]) =>
    entries.map((entry): [string, PackEntry<Shape>] => [table, entry]),
  );
}

/** Each entry that a pack gives, against the built-in tables. */
export function entryChanges(rulebook: Rulebook, pack: Pack): EntryChange[] {
  return entriesOf(pack).map(([table, { id, ...given }]) => {
    const builtIn = rulebook.catalog()[table]?.find(id);
    const fields = Object.entries(given)
      .filter(([field]) => builtIn || field !== "name")
      .map(([field, value]) => ({
        label: fieldLabel(field),
        was: showSetting(builtIn?.[field]),
        now: showSetting(value),
      }));
    return { table, id, name: builtIn?.name ?? given.name ?? titleOf(id), isNew: !builtIn, fields };
  });
}

/** Everything that a pack sets, by what it is a setting of. */
function settingsOf(rulebook: Rulebook, pack: Pack): Map<string, string> {
  const settings = new Map(rulingChanges(rulebook, pack).map(({ label, now = "" }) => [`the ruling "${label}"`, now]));
  for (const [table, { id, ...given }] of entriesOf(pack)) {
    for (const [field, value] of Object.entries(given))
      settings.set(
        `${fieldLabel(field).toLowerCase()} of the ${rulebook.tables[table]?.kind} ${id.replaceAll("-", " ")}`,
        showSetting(value) ?? "",
      );
  }
  return settings;
}

/** How a later version of a pack differs from an earlier one. */
export function packDifferences(rulebook: Rulebook, before: Pack, after: Pack): Difference[] {
  return differencesOf(settingsOf(rulebook, before), settingsOf(rulebook, after)).map(({ label, was, now }) => ({
    label: capitalised(label),
    was: was ?? "not set",
    now: now ?? "not set",
  }));
}

/** A warning for each pack that sets something differently from the last pack before it to set it. */
export function clashesOf(rulebook: Rulebook, packs: readonly Pack[] = []): Finding[] {
  if (packs.length < 2) return [];
  const holding = new Map<string, { pack: Pack; value: string }>();
  return packs.flatMap((pack, index) => {
    const beaten = new Map<Pack, string[]>();
    for (const [setting, value] of settingsOf(rulebook, pack)) {
      const held = holding.get(setting);
      holding.set(setting, { pack, value });
      if (!held || held.value === value) continue;
      const points = beaten.get(held.pack) ?? [];
      points.push(`${setting} (${held.value} or ${value})`);
      beaten.set(held.pack, points);
    }
    return [...beaten].map(([earlier, points]): Finding => {
      const more = points.length - MOST_CLASHES_NAMED;
      const named = listed([...points.slice(0, MOST_CLASHES_NAMED), ...(more > 0 ? [`${more} more`] : [])]);
      const [rivals, winner] =
        earlier.name === pack.name
          ? [`Two versions of "${pack.name}"`, "The later one wins"]
          : [`"${earlier.name}" and "${pack.name}"`, `"${pack.name}" comes later, so it wins`];
      return {
        id: "pack-clash",
        severity: "warning",
        message: `${rivals} clash over ${named}. ${winner}.`,
        cause: ["packs", index],
      };
    });
  });
}
