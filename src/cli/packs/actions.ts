/** What the `pack` commands do. */

import { existsSync } from "node:fs";
import { oneOf, read } from "../../core/fields.ts";
import type { Finding } from "../../core/findings.ts";
import { spelled, unknownWord } from "../../core/ids.ts";
import { InputError } from "../../core/input-error.ts";
import {
  clashesOf,
  type Difference,
  entryChanges,
  packDifferences,
  rulingChanges,
  showDifference,
} from "../../core/pack-changes.ts";
import type { TableInfo } from "../../core/packs.ts";
import { counted, titleOf } from "../../core/wording.ts";
import { formatOf } from "../../documents/data-text.ts";
import { packFields } from "../../documents/pack-fields.ts";
import { newPack, packData, readPack, type SystemPack, writePack } from "../../documents/pack-text.ts";
import { isOutOfStep, partDifferences, statDifferences } from "../../registry/house-rules.ts";
import { evaluateShip } from "../../registry/ships.ts";
import { type Ship, SYSTEMS, systemOf, USUAL_SYSTEM } from "../../registry/systems.ts";
import { EXIT, Refusal } from "../exit.ts";
import type { Destination } from "../files.ts";
import { createFile, readText, replaceFile, saveChange, titleOfFile } from "../files.ts";
import { columns, heading, paint, print, printJson, warn, wrapped } from "../terminal.ts";
import {
  type Carrier,
  carries,
  examplePackFile,
  isCarrier,
  loadCarrier,
  loadPack,
  type Relaying,
  relay,
} from "./pack-files.ts";

interface Options extends Destination {
  readonly system?: string;
  readonly example?: string;
  readonly name?: string;
  readonly preview?: boolean;
  readonly accept?: boolean;
  readonly json?: boolean;
}

function startingText(file: string, { system = USUAL_SYSTEM, example, name }: Options): string {
  const format = formatOf(file);
  if (example !== undefined) {
    const source = examplePackFile(example);
    if (format === "yaml" && name === undefined) return readText(source);
    const pack = loadPack(source);
    return writePack(readPack({ ...packData(pack), name: name ?? pack.pack.name }), format);
  }
  const text = writePack(newPack(system, name ?? (titleOfFile(file) || "House rules")), format);
  const tables = Object.keys(systemOf(system).rulebook.tables).join(", ");
  const help = `# Tables: ${tables}.\n# For their fields, run: keelson pack fields --system ${system}\n`;
  return format === "yaml" ? text.replace(/tables: \{\}\n$/, `${help}tables:\n`) : text;
}

export async function startPack(file: string, options: Options): Promise<void> {
  await createFile(file, startingText(file, options), options.force);
  print(`Wrote ${file}. Edit it, then run: keelson pack check ${file}`);
}

export function listFields(only: string | undefined, { system = "", json }: Options): void {
  const { tables } = systemOf(system).rulebook;
  const names = only === undefined ? Object.keys(tables) : [read(oneOf("table", Object.keys(tables)), only)];
  const found = names.map((table) => {
    const info = tables[table] as TableInfo;
    return { table, closed: info.closed ?? false, fields: packFields(info) };
  });
  const lines = found.flatMap(({ table, closed, fields }) => [
    ...heading(closed ? `${table} (takes changes, but no new entries)` : table),
    ...columns(
      fields.map(({ name, required, kind, choices, refers, about }) => [
        name,
        required && !closed ? "needed" : "",
        [`${refers ? `ids of ${refers}` : kind}${choices ? `: ${choices.join(", ")}` : ""}.`, about].join(" "),
      ]),
    ),
  ]);
  if (json) printJson(found);
  else print(lines.slice(1));
}

function packLines({ system, pack }: SystemPack): string[] {
  const { name, rulebook } = systemOf(system);
  const rows = [
    ...entryChanges(rulebook, pack).map(({ table, name, isNew, fields }) => [
      `${isNew ? "New" : "Changed"} ${rulebook.tables[table]?.kind}`,
      name,
      fields.map((field) => (isNew ? `${field.label}: ${field.now}` : showDifference(field))).join("; "),
    ]),
    ...rulingChanges(rulebook, pack).map(({ label, now = "" }) => ["Ruling", label, now]),
  ];
  return [
    ...heading(`${pack.name} (${name} rules)`),
    ...(pack.notes ? wrapped(pack.notes, "  ") : []),
    ...(rows.length > 0 ? columns(rows) : ["  It changes nothing yet."]),
  ];
}

export function checkPacks(given: readonly string[], { json }: Options): void {
  const packs = given.map(loadPack);
  const clashes = SYSTEMS.flatMap(({ id, rulebook }) =>
    clashesOf(
      rulebook,
      packs.flatMap(({ system, pack }) => (system === id ? pack : [])),
    ),
  ).map(({ message }) => message);
  if (json) printJson({ packs: packs.map(packData), clashes });
  else print([...packs.flatMap(packLines), ...clashes.flatMap((clash) => ["", ...wrapped(clash, "Clash: ")])].slice(1));
}

interface ShipChange {
  readonly name: string;
  readonly changes: readonly Difference[];
  /** Errors and warnings that she did not have before. */
  readonly findings: readonly Finding[];
}

function shipChanges(before: Carrier, after: Carrier): ShipChange[] {
  return before.ships.map((ship, index) => {
    const was = evaluateShip(ship);
    const now = evaluateShip(after.ships[index] as Ship);
    const isNew = ({ severity, message }: Finding): boolean =>
      severity !== "note" && !was.findings.some((old) => old.message === message);
    const changes = [...statDifferences(was, now), ...partDifferences(was, now)];
    return { name: ship.name, changes, findings: now.findings.filter(isNew) };
  });
}

function changeLines(ships: readonly ShipChange[]): string[] {
  return ships.flatMap(({ name, changes, findings }) => [
    `  ${paint("bold", name)}${changes.length === 0 ? ": no number on her sheet changes." : ""}`,
    ...changes.flatMap((change) => wrapped(showDifference(change), "    ")),
    ...findings.flatMap(({ severity, message }) => wrapped(message, `    ${titleOf(severity)}: `)),
  ]);
}

async function changeFile(
  before: Carrier,
  relaying: Relaying,
  { output, force, preview, json }: Options,
): Promise<void> {
  const after = relay(before, { ...relaying, output });
  const ships = shipChanges(before, after);
  if (!preview) await saveChange(before.file, after.text, { output, force });
  const outcome = `${after.file} is now ${relaying.pack ? "under" : "without"} "${relaying.name}".`;
  if (json) printJson({ file: after.file, written: !preview, ships });
  else print([...changeLines(ships), preview ? "Nothing was written." : outcome]);
}

export function applyPack(given: string, file: string, options: Options): Promise<void> {
  const { system, pack } = loadPack(given);
  const carrier = loadCarrier(file);
  if (system !== carrier.system)
    throw new Refusal(`"${pack.name}" is for the ${system} rules, but ${file} is under the ${carrier.system} rules.`);
  return changeFile(carrier, { name: pack.name, pack }, options);
}

export function removePack(given: string, file: string, options: Options): Promise<void> {
  const carrier = loadCarrier(file);
  const carried = [carrier, ...carrier.ships].flatMap(({ packs = [] }) => packs.map(({ name }) => name));
  const names = [...new Set(carried)].filter((name) => carries(carrier, name));
  const typed = !names.includes(given) && existsSync(given) ? loadPack(given).pack.name : given;
  const name = names.includes(typed) ? typed : spelled(typed, names);
  if (name === undefined)
    throw new InputError(names.length > 0 ? unknownWord("pack", typed, names) : "It carries no packs.", file);
  return changeFile(carrier, { name }, options);
}

interface Update {
  readonly file: string;
  /** How the pack differs from the copy in the file. */
  readonly rules: readonly Difference[];
  readonly ships: readonly ShipChange[];
  readonly text?: string;
  readonly refusal?: string;
}

function updateOf(carrier: Carrier, { system, pack }: SystemPack): Update[] {
  const { file } = carrier;
  const stale = [carrier, ...carrier.ships].find((each) => isOutOfStep(each, pack));
  const old = stale?.packs?.find(({ name }) => name === pack.name);
  if (carrier.system !== system || !old || !carries(carrier, pack.name)) return [];
  const rules = packDifferences(systemOf(system).rulebook, old, pack);
  try {
    const after = relay(carrier, { name: pack.name, pack, updateOnly: true });
    return after.text === carrier.text ? [] : [{ file, rules, ships: shipChanges(carrier, after), text: after.text }];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return [{ file, rules, ships: [], refusal: error.message }];
  }
}

/** Every file is read, and every change worked out, before any is written. */
export async function updatePack(given: string, files: readonly string[], { accept, json }: Options): Promise<void> {
  const pack = loadPack(given);
  const updates = [...new Set(files)].filter(isCarrier).flatMap((file) => updateOf(loadCarrier(file), pack));
  const refusals = updates.flatMap(({ refusal }) => refusal ?? []);
  const written = Boolean(accept) && refusals.length === 0;
  for (const { file, text } of written ? updates : []) await replaceFile(file, text as string);

  const lines = updates.flatMap(({ file, rules, ships }) => [
    paint("cyan", file),
    ...rules.flatMap((rule) => wrapped(showDifference(rule), "  ")),
    ...changeLines(ships),
    "",
  ]);
  const count = counted(updates.length, "file");
  const advice = refusals.length > 0 ? "Nothing was written." : `Add --accept to change ${count}.`;
  const outcome = written ? `Changed ${count}.` : advice;
  if (json) printJson({ written, files: updates.map(({ text: _text, ...update }) => update) });
  else print(updates.length > 0 ? [...lines, outcome] : `No file carries another version of "${pack.pack.name}".`);
  for (const refusal of refusals) warn(refusal);
  if (refusals.length > 0) process.exitCode = EXIT.againstTheRules;
}
