/** A battle in words, and as the JSON of `--json`. */

import type { LogLine } from "../../battle/log.ts";
import { showCommand } from "../../battle/phrases.ts";
import type { BattleRules } from "../../battle/rules.ts";
import { sideName } from "../../battle/units.ts";
import type { BattleView, CharacterView, ShipView, UnitView } from "../../battle/view.ts";
import { showCrew } from "../../battle/view-words.ts";
import { toId } from "../../core/ids.ts";
import { listed, showNumber } from "../../core/wording.ts";
import { actionInWords } from "../../creature/action-words.ts";
import { FILL_IN_MARK } from "../../documents/listing.ts";
import { UNNAMED } from "../../ship/ship-file.ts";
import { designOf } from "../../table/designs.ts";
import type { BattleRecord } from "../../table/record.ts";
import type { Snapshot } from "../../table/snapshot.ts";
import { columns, heading, paint, wrapped } from "../terminal.ts";
import { decksJson, fightLines } from "./deck-report.ts";

/** Plain text with no wrapping, so that it pastes well. */
export function logLines(log: readonly LogLine[]): string[] {
  const lines = log.flatMap(({ kind, text, fillIn, answers = [] }) => {
    if (kind === "round") return ["", paint("bold", `== ${text} ==`)];
    if (kind === "turn" || kind === "end") return [paint("bold", text)];
    return [
      `- ${kind === "ask" ? paint("yellow", text) : text}${fillIn ? ` ${FILL_IN_MARK}` : ""}`,
      ...answers.map(({ label, command }) => `    ${label}: "${command}"`),
    ];
  });
  if (log.some(({ fillIn }) => fillIn)) lines.push(paint("dim", `${FILL_IN_MARK} Keelson's fill-in`));
  return lines[0] === "" ? lines.slice(1) : lines;
}

function healthOf({ hitPoints, maxHitPoints, condition, status }: UnitView): string {
  if (status !== "fighting") return status;
  return hitPoints === null ? (condition ?? "?") : `${showNumber(hitPoints)}/${showNumber(maxHitPoints ?? 0)} hp`;
}

/** The id that commands take, with the name that the log uses. Only the GM is told which design a ship is. */
function callSign({ id, name }: UnitView, record: BattleRecord | undefined): string {
  const design = record && designOf(record, id)?.name;
  const names = new Set([name, design ?? name].filter((it) => toId(it) !== id && it !== UNNAMED));
  return names.size > 0 ? `${id} (${[...names].join(", ")})` : id;
}

function whereAboard({ square, level, deck }: CharacterView): string {
  return square ? `${square.join(" ")}${level > 0 ? ` deck ${level + 1}` : ""}` : deck;
}

/** A ship's crew, or where a creature is. */
function ownFacts(unit: ShipView | CharacterView): string[] {
  if ("crew" in unit) return [showCrew(unit).toLowerCase()];
  return unit.aboard === null ? [] : [`aboard ${unit.aboard} (${whereAboard(unit)})`];
}

function unitRow(unit: ShipView | CharacterView, called: string, view: BattleView): string[] {
  const threshold = unit.threshold ? [`threshold ${unit.threshold}`] : [];
  const hidden = unit.hidden.map((secret) => (secret === "ship" ? "hidden" : `${secret.replace("-", " ")} hidden`));
  const facts = [`AC ${unit.armorClass}`, ...threshold, ...ownFacts(unit), ...unit.notes, ...hidden];
  return [
    `${unit.id === view.active ? ">" : " "} ${called}`,
    sideName(view, unit.side),
    healthOf(unit),
    facts.join(", "),
  ];
}

export function verdictOf(view: BattleView): string {
  const { round, active, over, winner } = view;
  if (over) return `Round ${round}. The battle is over: ${winner === null ? "nobody" : sideName(view, winner)} won.`;
  return active === null ? `Round ${round}.` : `Round ${round}, ${active} to act.`;
}

function waitingLines({ orders }: BattleRules, record: BattleRecord | undefined): string[] {
  if (!record?.waiting) return [];
  const { commands, request } = record.waiting;
  const typed = commands.map((command) => showCommand(orders, command)).join("; ");
  const hint = 'Finish it with "keelson battle do FILE --dice …", or undo it.';
  return ["", ...wrapped(`"${typed}" is waiting for ${request.count}d${request.sides} (${request.purpose}). ${hint}`)];
}

/** Where the players of a live table stand in this turn. */
export function turnLines({ pending, awaited, dropped, done, waitingFor }: Snapshot): string[] {
  const waits = pending.map(({ player, typed, awaited: asked }) => {
    const die = asked ?? awaited;
    return `${player}'s "${typed}" is waiting for ${die ? `${die.count}d${die.sides} (${die.purpose})` : "the GM's die"}.`;
  });
  return [
    ...(dropped ? [dropped] : []),
    ...waits,
    ...(done.length > 0 ? [`Done for this turn: ${listed(done)}.`] : []),
    ...(waitingFor.length > 0 ? [`Still to act: ${listed(waitingFor)}.`] : []),
  ];
}

/** `record` is given for the GM alone. */
export function battleLines(snapshot: Snapshot, rules: BattleRules, record?: BattleRecord): string[] {
  const { name, view, duties } = snapshot;
  const place = ({ id }: UnitView): number => (view.order.includes(id) ? view.order.indexOf(id) : view.order.length);
  const units = [...view.ships, ...view.characters].sort((one, other) => place(one) - place(other));
  const ship = view.over ? undefined : view.ships.find(({ id }) => id === view.active);
  const { actions = [], traits = [] } = (!view.over && view.characters.find(({ id }) => id === view.active)) || {};
  const posts = duties
    .filter(({ player, options }) => player || options.length > 0)
    .map(({ id, player, holder, options }) => [
      player || holder ? `${id} (${[holder, player].filter(Boolean).join(", ")})` : id,
      options.map(({ typed }) => typed).join(" | ") || "nothing to do now",
    ]);
  const section = (title: string, rows: string[][]): string[] =>
    rows.length > 0 ? [...heading(title), ...columns(rows)] : [];
  return [
    ...(name === null ? [] : [paint("bold", name)]),
    verdictOf(view),
    ...turnLines(snapshot),
    "",
    ...rules.picture(view),
    ...fightLines(view),
    ...section(
      "Turn order",
      units.map((unit) => unitRow(unit, callSign(unit, record), view)),
    ),
    ...section(
      `Weapons of ${view.active}`,
      ship?.batteries?.map(({ name, state, summary }) => [name, state, summary]) ??
        (ship?.weapons ?? []).map(({ number, name, state, summary }) => [`${number}`, name, state, summary]),
    ),
    ...section(`Actions of ${view.active}`, [
      ...actions.map(({ id, summary, text, usesLeft }) => [
        id,
        `${actionInWords({ summary, text })}${usesLeft === null ? "" : ` (${usesLeft} left)`}`,
      ]),
      ...traits.map(({ name, text }) => [name, text]),
    ]),
    ...section("Legal commands", posts),
    ...waitingLines(rules, record),
  ];
}

export function battleJson({ view, duties, awaited, pending, dropped, done }: Snapshot): object {
  const byId = (units: readonly UnitView[]): object => Object.fromEntries(units.map((unit) => [unit.id, unit]));
  return {
    ...view,
    ships: byId(view.ships),
    characters: byId(view.characters.filter(({ members }) => members === null)),
    squads: byId(view.characters.filter(({ members }) => members !== null)),
    decks: decksJson(view),
    commands: duties.flatMap(({ options }) => options.map(({ typed }) => typed)),
    waiting: awaited,
    pending,
    dropped,
    done,
  };
}
