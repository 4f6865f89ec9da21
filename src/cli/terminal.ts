/** Text on its way to the terminal. Colour appears only there, and never when NO_COLOR is set. */
import { stripVTControlCharacters, styleText } from "node:util";

type Style = "bold" | "dim" | "red" | "green" | "yellow" | "cyan" | "strikethrough";

const COLOURED = process.stdout.isTTY && process.stdout.hasColors();
const WIDTH = Math.max(40, Math.min(process.stdout.columns || 100, 120));

export function paint(style: Style, text: string): string {
  return COLOURED ? styleText(style, text) : text;
}

export function print(lines: string | readonly string[]): void {
  process.stdout.write(`${typeof lines === "string" ? lines : lines.join("\n")}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

/** For everything that is not the command's result. */
export function warn(message: string): void {
  process.stderr.write(`${message}\n`);
}

export function heading(title: string): string[] {
  return ["", paint("bold", paint("cyan", title))];
}

function widthOf(text: string): number {
  return [...stripVTControlCharacters(text)].length;
}

/** Breaks text between words. `lead` starts the first line, and later lines are indented as far. */
export function wrapped(text: string, lead = ""): string[] {
  const indent = widthOf(lead);
  const room = Math.max(WIDTH - indent, 30);
  const lines = text.split("\n").flatMap((paragraph) =>
    paragraph.split(" ").reduce<string[]>((done, word) => {
      const line = done.at(-1);
      if (line !== undefined && widthOf(line) + widthOf(word) < room) done[done.length - 1] = `${line} ${word}`;
      else done.push(word);
      return done;
    }, []),
  );
  return lines.map((line, index) => ((index === 0 ? lead : " ".repeat(indent)) + line).trimEnd());
}

/** Rows set in columns, the last of which wraps. `right` lists the columns of numbers. */
export function columns(rows: readonly (readonly string[])[], right: readonly number[] = []): string[] {
  const widths: number[] = [];
  for (const row of rows)
    for (const [index, cell] of row.entries()) widths[index] = Math.max(widths[index] ?? 0, widthOf(cell));
  return rows.flatMap((row) => {
    const cells = row.map((cell, index) => {
      const gap = " ".repeat((widths[index] ?? 0) - widthOf(cell));
      return right.includes(index) ? gap + cell : cell + gap;
    });
    const lead = ["", ...cells.slice(0, -1), ""].join("  ");
    return right.includes(row.length - 1) ? [lead + cells.at(-1)] : wrapped(row.at(-1) ?? "", lead);
  });
}

/** A table with a dimmed row of headings. */
export function table(headings: readonly string[], rows: readonly (readonly string[])[]): string[] {
  return columns([headings.map((title) => paint("dim", title)), ...rows]);
}
