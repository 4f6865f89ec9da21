/** What 5etools keeps beside a stat block: its lair, its description and its other versions. */

import { listed } from "../../../core/wording.ts";
import { type EntryList, entryList, lookUp } from "../five-etools-copy.ts";
import type { ForeignFile } from "../foreign-file.ts";
import { at, listAt, textAt } from "../loose.ts";
import { proseOf, untagged } from "../tagged-text.ts";
import type { NamedText } from "./stat-traits.ts";

export interface Lore {
  readonly traits: readonly NamedText[];
  readonly remarks: readonly string[];
}

const LAIR_PARTS = {
  lairActions: "Lair actions",
  regionalEffects: "Regional effects",
  mythicEncounter: "Mythic encounter",
};

/** A copy has its original's lair only if it asks for it. */
function lairNamedBy(entry: unknown, monster: unknown): unknown {
  const keepsIt = ["legendaryGroup", "*"].some((field) => at(entry, `_copy._preserve.${field}`));
  return at(keepsIt ? monster : entry, "legendaryGroup");
}

function versionNames(version: unknown): string[] {
  const pattern = textAt(version, "_abstract.name");
  if (!pattern) return [textAt(version, "name")];
  return listAt(version, "_implementations").map((each) =>
    pattern.replace(/\{\{(\w{1,50})\}\}/g, (_, name: string) => textAt(each, `_variables.${name}`)),
  );
}

/** What `files` say of a monster, given its entry, and the same with all that it copies written in. */
export function loreIn(files: readonly ForeignFile[]): (entry: unknown, monster: unknown) => Lore {
  const listOf = (field: string): EntryList => entryList(files.flatMap(({ data }) => listAt(data, field)));
  const lairs = listOf("legendaryGroup");
  const descriptions = listOf("monsterFluff");
  return (entry, monster) => {
    const lairName = lairNamedBy(entry, monster);
    const lair = lairName ? lookUp(lairs, lairName) : undefined;
    const named = at(entry, "fluff._monsterFluff") ?? at(entry, "fluff._appendMonsterFluff");
    const description = [at(entry, "fluff.entries"), at(lookUp(descriptions, named ?? entry), "entries")];
    const versions = listAt(entry, "_versions").flatMap(versionNames).map(untagged).filter(Boolean);
    const remarks = [];
    if (lairName && !lair)
      remarks.push("Its lair is described in another file, such as legendarygroups.json. Add that to keep it as text.");
    if (versions.length > 0) remarks.push(`This is its plain form. Its other versions are ${listed(versions)}.`);
    return {
      traits: [
        ...Object.entries(LAIR_PARTS).map(([field, name]): NamedText => [name, proseOf(at(lair, field))]),
        ["Description", proseOf(description)],
      ],
      remarks,
    };
  };
}
