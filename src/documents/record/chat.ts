/** A ship in a few lines of plain text. Her notes stay out of it, since they may hold the GM's secrets. */

import { oneLine } from "../../core/wording.ts";
import type { Ship } from "../../registry/systems.ts";
import { armamentOf, houseRulesOf, type Pair, recordOf } from "./record.ts";

const LOOKALIKES: Readonly<Record<string, string>> = { "*": "∗", _: "ˍ", "`": "ˋ" };

/**
 * Chats have no escape in common. An unseen word joiner breaks up mentions, tags, links and inline rolls, and the signs
 * that format on their own give way to their twins.
 */
function defused(line: string): string {
  return oneLine(line)
    .replace(/[<@[\]{|~](?=\S)/g, "$&\u2060")
    .replace(/[*_`]/g, (sign) => LOOKALIKES[sign] ?? sign);
}

function run(pairs: readonly Pair[]): string {
  return pairs.map(([label, value]) => `${label} ${value}`).join(" · ");
}

function named(title: string, names: readonly string[]): string[] {
  return names.length > 0 ? [`${title}: ${names.join(", ")}`] : [];
}

export function toChat(ship: Ship): string {
  const record = recordOf(ship);
  const { name, about, rules, groups, lists, traits, cautions, marks } = record;
  const fitted = lists.filter(({ id }) => id === "modifications" || id === "stations" || id === "refits");
  // No line starts with the user's words, where a slash would be a command and an equals sign a formula.
  const lines = [
    `Ship: ${name}`,
    `${rules}: ${about}`,
    ...groups.map(([title, stats]) => `${title}: ${run(stats)}`),
    ...armamentOf(record).map((arm) => `• ${arm.name}: ${run(arm.details)}`),
    ...fitted.flatMap(({ title, rows }) => named(title, [...new Set(rows.map(([first = ""]) => first))])),
    ...named(
      "Traits",
      traits.map(([trait]) => trait),
    ),
    ...cautions.map(([kind, message]) => `${kind}: ${message}`),
    houseRulesOf(ship),
    ...named("Marks", marks.legend()),
  ];
  return `${lines.filter(Boolean).map(defused).join("\n")}\n`;
}
