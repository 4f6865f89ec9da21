/** A record sheet, and the steps of a number, as text for a terminal. */

import { type Figure, showFigure, showStep, showValue } from "../../core/figure.ts";
import type { Finding, Severity } from "../../core/findings.ts";
import { grouped } from "../../core/grouped.ts";
import { showOrigin } from "../../core/origin.ts";
import type { Sheet, SheetTable, Stat } from "../../core/sheet.ts";
import type { Step } from "../../core/trace.ts";
import { counted } from "../../core/wording.ts";
import { MARKS } from "../../documents/record/marks.ts";
import { type Ship, systemOf } from "../../registry/systems.ts";
import { columns, heading, paint, table, wrapped } from "../terminal.ts";

const COLOURS = { error: "red", warning: "yellow", note: "cyan" } as const satisfies Record<Severity, string>;
const SIGNS = new Map(MARKS);
const LEGEND = "† Keelson's fill-in   ~ assumed   ‡ house rule   ! GM's override";

function marksOf(steps: readonly Step[]): string {
  const marks = new Set(
    steps.filter(({ mark }) => mark !== "overridden" && mark !== "ignored").map(({ source }) => SIGNS.get(source)),
  );
  const text = [...marks].join("");
  return text && ` ${paint("dim", text)}`;
}

function showMarked(shown: Figure): string {
  return showFigure(shown) + marksOf(shown.steps);
}

export function stepLines(shown: Figure): string[] {
  const rows = shown.steps.map((step) => {
    const { change, result } = showStep(step, shown);
    const aside = step.mark === "overridden" || step.mark === "ignored";
    const label = step.mark ? `${aside ? paint("strikethrough", step.label) : step.label} (${step.mark})` : step.label;
    const origin = [showOrigin(step), step.stat && `see ${step.stat}`].filter(Boolean).join("; ");
    return [change, step.mark === "ignored" ? "" : result, `${label}  ${paint("dim", `[${origin}]`)}`];
  });
  return [
    `${paint("bold", shown.label)}: ${paint("bold", showFigure(shown))}`,
    ...columns(rows, [0, 1]),
    ...(shown.note ? ["", ...wrapped(shown.note, "  ")] : []),
  ];
}

export function findingLines({ severity, message, fix }: Finding): string[] {
  const lead = `  ${paint(COLOURS[severity], severity.padEnd(7))}  `;
  return [...wrapped(message, lead), ...(fix ? wrapped(`${paint("dim", "Fix:")} ${fix.label}.`, " ".repeat(11)) : [])];
}

export function verdictOf({ legal, findings }: Sheet): string {
  const count = (severity: Severity): number => findings.filter((finding) => finding.severity === severity).length;
  if (!legal) return paint("red", `Not legal: ${counted(count("error"), "error")}`);
  return paint("green", "Legal") + (count("warning") > 0 ? `, with ${counted(count("warning"), "warning")}` : "");
}

function statLines(stats: readonly Stat[]): string[] {
  const width = Math.max(...stats.map(({ label }) => label.length));
  return grouped(stats, ({ group }) => group).flatMap(([group, members]) => [
    ...heading(group),
    ...members.flatMap((stat) => [
      `  ${stat.label.padEnd(width)}  ${showMarked(stat)}`,
      ...(stat.note ? wrapped(stat.note, " ".repeat(width + 4)).map((line) => paint("dim", line)) : []),
    ]),
  ]);
}

function tableLines({ title, columns: headings, rows }: SheetTable): string[] {
  const cells = rows.map((row) => row.map((cell) => (typeof cell === "string" ? cell : showMarked(cell))));
  return [...heading(title), ...table(headings, cells)];
}

function billLines(bill: Stat): string[] {
  const rows = bill.steps
    .filter(({ mark }) => !mark)
    .map((step) => [showValue(step.amount, bill), step.label + marksOf([step])]);
  return [...heading("Bill"), ...columns([...rows, [paint("bold", showFigure(bill)), paint("bold", "Total")]], [0])];
}

export function sheetLines(ship: Ship, sheet: Sheet): string[] {
  const system = systemOf(ship.system);
  const bill = system.bill === undefined ? undefined : sheet.stats[system.bill];
  const traits = sheet.traits.flatMap(({ name, text, source }) =>
    wrapped(`${paint("bold", `${name}.`)} ${text} ${SIGNS.get(source) ?? ""}`, "  "),
  );
  return [
    paint("bold", sheet.name),
    `${system.name} rules: ${system.describe(ship)}`,
    ...statLines(Object.values(sheet.stats)),
    ...sheet.tables.flatMap(tableLines),
    ...(traits.length > 0 ? [...heading("Traits"), ...traits] : []),
    ...(bill ? billLines(bill) : []),
    ...(ship.notes ? [...heading("Notes"), ...wrapped(ship.notes, "  ")] : []),
    "",
    paint("dim", LEGEND),
    "",
    verdictOf(sheet),
    ...sheet.findings.flatMap(findingLines),
  ];
}
