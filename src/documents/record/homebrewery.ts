/** A ship as Homebrewery V3 Markdown, in her own system's numbers. */

import { oneLine } from "../../core/wording.ts";
import type { Ship } from "../../registry/systems.ts";
import { houseRulesOf, type List, type Pair, recordOf } from "./record.ts";

/** Homebrewery cuts off what overruns a page, so pages are broken by a cautious guess at how many lines they hold. */
const LINES_A_PAGE = 88;
const LETTERS_A_LINE = 52;

interface Passage {
  readonly markdown: string;
  readonly lines: number;
}

/** Entities, because Homebrewery finds its blocks, variables and `\page` before it heeds a backslash. */
function escaped(text: string): string {
  return oneLine(text).replace(/[\\`*_{}[\]<>#|$^~&@]|:(?! )|(?<=:):/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function passage(markdown: string, shown: string, extra = 0.5): Passage {
  return { markdown, lines: Math.ceil(shown.length / LETTERS_A_LINE) + extra };
}

function definitions(pairs: readonly Pair[]): Passage {
  const rows = pairs.map(([label, value]) => `**${escaped(label)}** :: ${escaped(value)}`);
  return { markdown: `___\n${rows.join("\n")}`, lines: rows.length + 1 };
}

/** A long text becomes several paragraphs, so that a page can break inside it. */
function paragraphs([name, text]: Pair): Passage[] {
  const parts = oneLine(text).match(/.{1,1200}(?: |$)|.{1,1200}/gu) ?? [""];
  return parts.map((part, index) =>
    passage(`***${escaped(name)}${index > 0 ? ", continued" : ""}.*** ${escaped(part)}\n:`, name + part),
  );
}

function headed(title: string, [first, ...rest]: readonly Passage[]): Passage[] {
  return first ? [{ markdown: `### ${escaped(title)}\n${first.markdown}`, lines: first.lines + 3 }, ...rest] : [];
}

/** A stat block's column is too narrow for a table, so each row is a paragraph, as a monster's actions are. */
function rowsOf({ columns, rows }: List): Passage[] {
  return rows.flatMap(([name = "", ...cells]) => {
    const details = cells.map((cell, index) => cell && (cells.length > 1 ? `${columns[index + 1]}: ${cell}` : cell));
    return paragraphs([name, details.filter(Boolean).join("; ")]);
  });
}

function paged(passages: readonly Passage[]): string {
  const pages: string[][] = [];
  let room = 0;
  for (const { markdown, lines } of passages) {
    if (lines > room) {
      pages.push([]);
      room = LINES_A_PAGE;
    }
    pages.at(-1)?.push(markdown);
    room -= lines;
  }
  return pages.map((page) => `{{monster,frame,wide\n${page.join("\n").replace(/\n:$/, "")}\n}}\n`).join("\n\\page\n\n");
}

export function toHomebrewery(ship: Ship): string {
  const { name, about, rules, groups, lists, traits, cautions, marks } = recordOf(ship);
  const remarks: Pair[] = [
    ...cautions,
    ["Notes", ship.notes ?? ""],
    ["House rules", houseRulesOf(ship)],
    ["Marks", marks.legend().join(", ")],
  ];
  return paged([
    passage(`## ${escaped(name)}\n*${escaped(`${about}, ${rules}`)}*`, name + name + about, 3),
    ...groups.map(([, stats]) => definitions(stats)),
    ...lists.flatMap((list) => headed(list.title, rowsOf(list))),
    ...headed("Traits", traits.flatMap(paragraphs)),
    ...headed("Remarks", remarks.filter(([, text]) => text !== "").flatMap(paragraphs)),
  ]);
}
