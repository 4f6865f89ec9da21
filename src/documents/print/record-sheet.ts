/** The record sheet of a ship of any system, as a PDF. */
import { grouped } from "../../core/grouped.ts";
import { InputError } from "../../core/input-error.ts";
import { showNumber } from "../../core/wording.ts";
import type { Chart } from "../../decks/ship-plan.ts";
import { toughnessOf } from "../../registry/conversion.ts";
import { profileOf } from "../../registry/ships.ts";
import type { Ship } from "../../registry/systems.ts";
import { postCards } from "../record/posts.ts";
import { houseRulesOf, type List, type Pair, recordOf, type ShipRecord } from "../record/record.ts";
import { cardRows } from "./cards.ts";
import { boxValue, damageTrack, stationTrack } from "./damage-track.ts";
import { Flow, MARGIN, type Strip } from "./flow.ts";
import { headline, masthead } from "./masthead.ts";
import { type PrintStyle, writePdf } from "./pdf.ts";
import { plates } from "./plates.ts";
import { dottedLine, heading, namedParagraph, type Printer, paragraph, rule, subheading, table } from "./strips.ts";
import { ASIDE, BODY, COLOURS, FACES, type Face, RUBRIC, STRONG, Typesetter } from "./type.ts";

const HEADING_ROOM = 36;

interface FlowingPrinter extends Printer {
  readonly flow: Flow;
}

function section(printer: FlowingPrinter, title: string, strips: readonly Strip[], columns = 1, aside?: string): void {
  printer.flow.pour(strips, columns, heading(printer, title, printer.flow.width, aside ? [[aside, ASIDE]] : undefined));
}

/** Pictures and cards are worth a longer gap than text, to stay on one page if they take no more than `share` of it. */
function spread(printer: FlowingPrinter, title: string, strips: readonly Strip[], aside: string, share = 0.5): void {
  printer.flow.pour(strips, 1, heading(printer, title, printer.flow.width, [[aside, ASIDE]]), share);
}

function printProse(printer: FlowingPrinter, title: string, passages: readonly Pair[]): void {
  const width = printer.flow.columnWidth(2);
  const strips = passages.flatMap((passage) => namedParagraph(printer, passage, width));
  section(printer, title, strips, 2);
}

function printStats(printer: FlowingPrinter, { groups }: ShipRecord): void {
  const count = Math.min(groups.length, 3);
  const width = printer.flow.columnWidth(count);
  const strips = groups.flatMap(([title, stats]) => {
    const lines = stats.flatMap((stat) => dottedLine(printer, stat, width));
    return [
      subheading(printer, title, width),
      ...lines.map((line, index) => ({ ...line, keep: index < lines.length - 1 })),
    ];
  });
  printer.flow.pour(strips, count);
}

/** A long table of two short columns runs in three, to spare the page. */
function printList(printer: FlowingPrinter, list: List): void {
  const isSlim = list.columns.length === 2 && list.rows.every((row) => row.join("").length < 30);
  const count = isSlim && list.rows.length > 3 ? (list.rows.length > 8 ? 3 : 2) : 1;
  section(printer, list.title, table(printer, list, printer.flow.columnWidth(count)), count);
}

function printDamage(printer: FlowingPrinter, ship: Ship, { sheet, lists }: ShipRecord): void {
  const most = toughnessOf(ship, sheet);
  const stations = lists.find(({ id }) => id === "stations");
  if (most === null && stations) {
    const names = grouped(stations.rows, ([name = ""]) => name).flatMap(([name, rows]) =>
      rows.map(([, at]) => (rows.length > 1 ? `${name} (${at})` : name)),
    );
    section(printer, "Damage track", stationTrack(printer, names, printer.flow.columnWidth(2)), 2);
    return;
  }
  const lost = ship.damage ? `; ${showNumber(ship.damage)} lost so far` : "";
  const aside = most === null ? "" : `${showNumber(most)} in all, ${showNumber(boxValue(most))} a box${lost}`;
  section(printer, "Damage track", damageTrack(printer, most, ship.damage ?? 0, printer.flow.width), 1, aside);
}

function printBill(printer: FlowingPrinter, { bill }: ShipRecord): void {
  const width = printer.flow.columnWidth(2);
  const lines = bill.flatMap((line, index) =>
    dottedLine(printer, line, width, index === bill.length - 1 ? STRONG : BODY),
  );
  const strips = lines.map((line, index) => (index === lines.length - 2 ? { ...line, keep: true } : line));
  section(printer, "Bill", strips, 2);
}

/** A ship whose plan is refused still has her sheet, which says why the plan is missing. */
function printDecks(printer: FlowingPrinter, chartOf: () => Chart, style: PrintStyle): void {
  const { width, left, height } = printer.flow;
  const room = { width, left: left - HEADING_ROOM, height: height - HEADING_ROOM };
  try {
    const chart = chartOf();
    const aside = `One square is 5 feet${chart.plan.estimated ? "; length and beam are estimated" : ""}`;
    spread(printer, "Deck plans", plates(printer, chart, style, room), aside);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    section(printer, "Deck plans", paragraph(printer, [[`Left out. ${error.message}`, ASIDE]], width));
  }
}

function printCards(printer: FlowingPrinter, record: ShipRecord): void {
  const cards = postCards(record);
  const officers = cards.filter(({ duty }) => duty);
  const gunners = cards.filter(({ duty }) => !duty);
  const strips = [
    ...cardRows(printer, officers, 2, printer.flow.width),
    ...cardRows(printer, gunners, 3, printer.flow.width),
  ];
  // The sheet ends on them, so a row that spilled over would have a page to itself.
  spread(printer, "Crew posts", strips, "Cut these out, and give each player one", 1);
}

function printFeet({ type, pdf, flow }: FlowingPrinter, { name, marks }: ShipRecord): void {
  const { count } = pdf.bufferedPageRange();
  const y = MARGIN.top + flow.height + 14;
  const small = { ...ASIDE, size: 8 };
  for (let index = 0; index < count; index++) {
    pdf.switchToPage(index);
    rule(pdf, MARGIN.side, y, flow.width, COLOURS.rule);
    type.draw(type.shortened(name, { ...BODY, size: 8.5, colour: COLOURS.red }, 115), MARGIN.side, y + 12);
    type.draw([[marks.legend().join("     "), small]], MARGIN.side + flow.width / 2, y + 12, 0.5);
    type.draw([[`Keelson · ${index + 1} of ${count}`, { ...RUBRIC, size: 8.5 }]], MARGIN.side + flow.width, y + 12, 1);
  }
}

export async function recordSheet(
  ship: Ship,
  chartOf: () => Chart,
  style: PrintStyle,
  font: (face: Face) => Promise<Uint8Array>,
): Promise<Uint8Array> {
  const record = recordOf(ship);
  const fonts = await Promise.all(FACES.map(async (face) => [face, await font(face)] as const));
  return writePdf(record.name, await font("400Regular"), (pdf) => {
    for (const [face, bytes] of fonts) pdf.registerFont(face, bytes as Buffer);
    const flow = new Flow(pdf, style.paper);
    const printer = { pdf, flow, type: new Typesetter(pdf), wash: style.ink ? "#fff" : "#f5eedd" };
    const notes = [ship.notes, houseRulesOf(ship)].filter(Boolean).join("\n");

    const likeness = style.pictures?.[ship.picture ?? ""] ?? profileOf(ship);
    flow.pour([masthead(printer, record, likeness, flow.width), headline(printer, record.headline, flow.width)]);
    printStats(printer, record);
    printProse(printer, "Cautions", record.cautions);
    printDamage(printer, ship, record);
    for (const list of record.lists) printList(printer, list.id === "posts" ? { ...list, title: "Muster" } : list);
    printProse(printer, "Traits", record.traits);
    printBill(printer, record);
    const noteColumns = notes.length > 400 ? 2 : 1;
    section(
      printer,
      "Notes",
      notes ? paragraph(printer, [[notes, BODY]], flow.columnWidth(noteColumns)) : [],
      noteColumns,
    );
    printDecks(printer, chartOf, style);
    printCards(printer, record);
    printFeet(printer, record);
  });
}
