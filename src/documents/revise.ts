/** Changes a file in place, keeping the user's comments, order and spelling wherever nothing changed. */

import { type Document, isMap, isNode, isScalar, isSeq, type Node, parseDocument, visit } from "yaml";
import { isRecord, peek } from "../core/fields.ts";
import { FORMAT_VERSION } from "../core/migrations.ts";
import { same } from "../core/same.ts";
import type { Creature } from "../creature/creature.ts";
import type { Ship } from "../registry/systems.ts";
import { creatureData, parseCreature } from "./creature-text.ts";
import { type TextFormat, tidy, writeData, YAML_STYLE } from "./data-text.ts";
import { inStyleOf, withUnixLines } from "./line-ends.ts";
import { packData, parsePack, type SystemPack } from "./pack-text.ts";
import { parseShip, shipData } from "./ship-text.ts";
import { findPair } from "./yaml.ts";

/** Aliases are written out, or a change to what they stand for would change every one of them. */
function documentOf(text: string): Document {
  const document: Document = parseDocument(withUnixLines(text), { merge: true });
  const values: unknown[] = [];
  visit(document, { Alias: (_key, alias) => void values.push(alias.toJS(document)) });
  visit(document, { Alias: (_key, alias) => freshNode(document, alias, values.shift()) as Node });
  return document;
}

function freshNode(document: Document, old: unknown, value: unknown): unknown {
  const node = tidy(document.createNode(value, { aliasDuplicateObjects: false }));
  if (isScalar(old) && isMap(node)) node.flow = true;
  if (isNode(old))
    Object.assign(node, { comment: old.comment, commentBefore: old.commentBefore, spaceBefore: old.spaceBefore });
  return node;
}

function revised(document: Document, node: unknown, before: unknown, after: unknown): unknown {
  if (node !== undefined && same(before, after)) return node;
  if (isMap(node) && isRecord(before) && isRecord(after)) {
    for (const name of new Set([...Object.keys(before), ...Object.keys(after)])) {
      if (same(before[name], after[name])) continue;
      const pair = findPair(node, name);
      if (after[name] === undefined) node.items = node.items.filter((item) => item !== pair);
      else if (pair) pair.value = revised(document, pair.value, before[name], after[name]);
      else node.add(document.createPair(name, freshNode(document, undefined, after[name])));
    }
    return node;
  }
  if (isSeq(node) && Array.isArray(before) && Array.isArray(after)) {
    const spare = before.map((value, index) => ({ value, item: node.items[index] }));
    const kept = after.map((value) => {
      const index = spare.findIndex((old) => same(old.value, value));
      return index < 0 ? undefined : spare.splice(index, 1)[0];
    });
    node.items = after.map((value, index) => {
      const old = kept[index] ?? spare.shift();
      return revised(document, old?.item, old?.value, value);
    });
    return node;
  }
  return freshNode(document, node, after);
}

/** What is written into a file is in today's format, so every version line in it must say so. */
export function stamp(document: Document): void {
  visit(document, {
    Map(_key, map): void {
      const line = findPair(map, "keelson");
      if (line && isScalar(line.value)) line.value = freshNode(document, line.value, FORMAT_VERSION);
    },
  });
}

/** `text` was read as `before`. */
function revise(text: string, before: unknown, after: unknown, format: TextFormat): string {
  if (format === "json") return inStyleOf(text, writeData(after, format));
  const document = documentOf(text);
  revised(document, document.contents, before, after);
  stamp(document);
  return inStyleOf(text, document.toString(YAML_STYLE));
}

function readsAs(text: string, data: unknown): boolean {
  try {
    return same(shipData(parseShip(text)), data);
  } catch {
    return false;
  }
}

/** `text` is a ship's file, and `after` what that ship has become. */
export function reviseShip(text: string, after: Ship, format: TextFormat): string {
  const data = shipData(after);
  if (format === "json") return revise(text, undefined, data, format);
  const typed = documentOf(text).toJS();
  const before = shipData(parseShip(text));
  // A saved file records every ruling, so those it left unsaid are written as if they had changed.
  if (peek(typed, "rulings") === undefined) delete before.rulings;
  const revision = revise(text, before, data, format);
  // A migration may have moved fields that have not changed since, and then the file must follow it.
  const isCurrent = peek(typed, "keelson") === FORMAT_VERSION;
  return isCurrent || readsAs(revision, data) ? revision : revise(text, typed, data, format);
}

/** `text` is a creature's file, and `after` what that creature has become. */
export function reviseCreature(text: string, after: Creature, format: TextFormat): string {
  return revise(text, creatureData(parseCreature(text)), creatureData(after), format);
}

/** `text` is a pack's file, and `after` what that pack has become. */
export function revisePack(text: string, after: SystemPack, format: TextFormat = "yaml"): string {
  return revise(text, packData(parsePack(text)), packData(after), format);
}

/** `text` is a scenario's file, which was read as `before`. A ship that has not changed stays a path. */
export function reviseScenario(text: string, before: unknown, after: unknown, format: TextFormat): string {
  const revision = revise(text, before, after, "yaml");
  return format === "json" ? revise(text, undefined, documentOf(revision).toJS(), format) : revision;
}
