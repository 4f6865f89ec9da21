/** Packs on disk, and the files of the ships and scenarios that carry them. */

import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { isMap, isSeq, parseDocument, type YAMLMap } from "yaml";
import { peek } from "../../core/fields.ts";
import { kindOfFile } from "../../core/file-kinds.ts";
import { spelled, unknownWord } from "../../core/ids.ts";
import { InputError } from "../../core/input-error.ts";
import type { Pack } from "../../core/packs.ts";
import { formatOf, type TextFormat, tidy, writeData, YAML_STYLE } from "../../documents/data-text.ts";
import { readJson } from "../../documents/json.ts";
import { inStyleOf, withUnixLines } from "../../documents/line-ends.ts";
import { parsePack, type SystemPack } from "../../documents/pack-text.ts";
import { reviseShip, stamp } from "../../documents/revise.ts";
import { parseScenario } from "../../documents/scenario-text.ts";
import { parseShip, shipData, writeShip } from "../../documents/ship-text.ts";
import { findPair } from "../../documents/yaml.ts";
import { packNamed, relaid, shipWithPack } from "../../registry/house-rules.ts";
import type { Ship } from "../../registry/systems.ts";
import { shipsIn } from "../battle/scenario-files.ts";
import { Refusal } from "../exit.ts";
import { readText } from "../files.ts";
import { exampleIds, packageFile } from "../package-files.ts";

export function examplePackFile(given: string): string {
  const ids = exampleIds("packs");
  const id = spelled(given, ids);
  if (id === undefined) throw new InputError(unknownWord("example pack", given, ids));
  return packageFile(`examples/packs/${id}.yaml`);
}

/** A file, or failing that an example's id. */
export function loadPack(given: string): SystemPack {
  const file = existsSync(given) || /[./\\]/.test(given) ? given : examplePackFile(given);
  return parsePack(readText(file), file);
}

/** The file of a ship or a scenario. */
export interface Carrier {
  readonly file: string;
  readonly text: string;
  readonly system: string;
  readonly isScenario: boolean;
  /** Those written at the top of the file. */
  readonly packs?: readonly Pack[];
  /** As they would fight. */
  readonly ships: readonly Ship[];
}

function shipCarrier(text: string, file: string): Carrier {
  const ship = parseShip(text, file);
  return { file, text, system: ship.system, isScenario: false, packs: ship.packs, ships: [ship] };
}

function scenarioCarrier(text: string, file: string): Carrier {
  const { system, packs, battle } = parseScenario(text, file, shipsIn(dirname(file)));
  return { file, text, system, isScenario: true, packs, ships: battle.map(({ ship }) => ship as Ship) };
}

const CARRIERS = new Map([
  ["ship", shipCarrier],
  ["scenario", scenarioCarrier],
]);

/** A file of any other kind is refused by the ship's reader, which says what it is. */
function parseCarrier(text: string, file: string): Carrier {
  return (CARRIERS.get(kindOfFile(readJson(text, file))) ?? shipCarrier)(text, file);
}

export function loadCarrier(file: string): Carrier {
  return parseCarrier(readText(file), file);
}

/** False for the other things that lie in a folder of ships: packs, briefs, battles and campaigns. */
export function isCarrier(file: string): boolean {
  return CARRIERS.has(kindOfFile(readJson(readText(file), file)));
}

/** The ships of a scenario that are written in place with packs of their own, by their place in `battle`. */
function shipsInPlace({ text, file }: Carrier, name: string): number[] {
  const entries = [peek(readJson(text, file), "battle")].flat();
  const carries = (entry: unknown): boolean =>
    [peek(peek(entry, "ship"), "packs")].flat().some((pack) => String(peek(pack, "name")).trim() === name);
  return entries.flatMap((entry, index) => (carries(entry) ? index : []));
}

/** Whether the pack is written in this very file, and not only in one that it names. */
export function carries(carrier: Carrier, name: string): boolean {
  return packNamed(carrier, name) !== undefined || (carrier.isScenario && shipsInPlace(carrier, name).length > 0);
}

/** Ships that are named by their path stay so, and their files are left alone. */
function scenarioText(carrier: Carrier, format: TextFormat, name: string, pack?: Pack, onTop = true): string {
  const document = parseDocument(withUnixLines(carrier.text), { merge: true });
  const write = (map: YAMLMap, field: string, value: unknown): void => {
    const key = findPair(map, field)?.key ?? field;
    if (value === undefined) map.delete(key);
    else map.set(key, tidy(document.createNode(value, { aliasDuplicateObjects: false })));
  };
  const top = document.contents as YAMLMap;
  if (onTop) write(top, "packs", relaid(carrier, name, pack));
  const battle = findPair(top, "battle")?.value;
  for (const index of shipsInPlace(carrier, name)) {
    const entry = isSeq(battle) ? battle.items[index] : battle;
    if (isMap(entry)) write(entry, "ship", shipData(shipWithPack(carrier.ships[index] as Ship, name, pack)));
  }
  stamp(document);
  return inStyleOf(
    carrier.text,
    format === "json" ? writeData(document.toJS(), format) : document.toString(YAML_STYLE),
  );
}

export interface Relaying {
  readonly name: string;
  /** Left out to take the pack away. */
  readonly pack?: Pack;
  /** Only bring up to date the copies that are there. */
  readonly updateOnly?: boolean;
  readonly output?: string;
}

/** What the file would become. Nothing is written. */
export function relay(carrier: Carrier, { name, pack, updateOnly, output = carrier.file }: Relaying): Carrier {
  const { file, text, isScenario, ships } = carrier;
  const format = formatOf(output);
  try {
    if (isScenario) {
      const onTop = !updateOnly || packNamed(carrier, name) !== undefined;
      return parseCarrier(scenarioText(carrier, format, name, pack, onTop), output);
    }
    const ship = shipWithPack(ships[0] as Ship, name, pack);
    return parseCarrier(formatOf(file) === "json" ? writeShip(ship, format) : reviseShip(text, ship, format), output);
  } catch (error) {
    throw error instanceof InputError ? new Refusal(`${file} cannot be changed. ${error.message}`) : error;
  }
}
