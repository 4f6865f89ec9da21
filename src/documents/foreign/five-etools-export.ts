/** A ship as a 5etools homebrew file that holds one SPELLJAMMER vehicle. */
import { toId } from "../../core/ids.ts";
import { exact } from "../../core/trace.ts";
import { oneLine, showNumber } from "../../core/wording.ts";
import type { Weapon } from "../../systems/astral/design/weapons.ts";
import type { Pair } from "../record/record.ts";
import { COPPER_A_GOLD, fromFiveEtools } from "./five-etools-import.ts";
import { OWN, remainderFlags } from "./remainder.ts";
import type { StatBlock } from "./stat-block.ts";
import { FEET_A_ROUND_PER_MPH } from "./vehicle.ts";
import { attackName, attackSentence, workSentence } from "./weapon-sentences.ts";

/** 5etools puts names and prose into its page as HTML, once it has expanded their tags. It takes no tab or line end. */
function escaped(text: string): string {
  return text.replace(/[\t\r\n]+/g, " ").replace(/[<>{}]|&(?=#?\w+;)/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function paragraphsOf(text = ""): string[] {
  return text.split(/\n+/).filter(Boolean).map(escaped);
}

function inCopper(gold: number | undefined): number | undefined {
  return gold === undefined ? undefined : exact(gold * COPPER_A_GOLD);
}

/** The schema takes only whole numbers in most places. The remainder keeps any fraction. */
function rounded(value: number | undefined): number | undefined {
  return value === undefined ? undefined : Math.round(value);
}

function stationOf(weapon: Weapon, name: string): object {
  const attack = attackSentence(weapon, escaped);
  return {
    name: escaped(oneLine(name)),
    count: weapon.count > 1 ? weapon.count : undefined,
    crew: weapon.crew,
    ac: weapon.armorClass,
    hp: weapon.hitPoints,
    costs: weapon.price === undefined ? undefined : [{ cost: inCopper(weapon.price) }],
    entries: [workSentence(weapon), ...paragraphsOf(weapon.text)].filter(Boolean),
    action: attack ? [{ name: attackName(weapon), entries: [attack] }] : undefined,
  };
}

/** The schema refuses two entries that are alike, so a repeated one takes its number aboard. */
function stationsOf(weapons: readonly Weapon[]): object[] {
  const seen = new Set<string>();
  return weapons.map((weapon) => {
    const station = stationOf(weapon, weapon.name);
    const written = JSON.stringify(station);
    if (seen.has(written)) return stationOf(weapon, `${weapon.name} (no. ${weapon.first})`);
    seen.add(written);
    return station;
  });
}

/** In whole miles and halves, since 5etools reads no decimals there. */
function paceOf(speedFeet: number): string | number {
  const halves = Math.round((2 * speedFeet) / FEET_A_ROUND_PER_MPH);
  return halves % 2 === 0 ? halves / 2 : `${(halves - 1) / 2 || ""}½`;
}

/** Each ship is a source of her own, so that loading one never replaces another. Its id must be plain ASCII. */
function sourceOf(name: string): { json: string } & Record<string, string> {
  const id = toId(name);
  const ascii = id.replace(/[^a-z0-9-]/gu, (letter) => (letter.codePointAt(0) ?? 0).toString(36));
  const full = `Keelson: ${oneLine(name.replace(/[^\p{L}\p{N}]/gu, " ")) || "a ship"}`;
  return { json: `Keelson-${ascii || "ship"}`, abbreviation: "KEEL", full, version: "1.0.0" };
}

function vehicleOf({ ship, weapons, afloat, traits, remarks }: StatBlock, source: string): object {
  const { armorClass, hitPoints, speedFeet, lengthFeet, beamFeet } = ship;
  const mode = afloat ? "swim" : "fly";
  const feet = (side: number | undefined): string => (side === undefined ? "—" : `${showNumber(side)} ft.`);
  const entryOf = ([name, text]: Pair): object => ({
    type: "entries",
    name: escaped(oneLine(name)),
    entries: paragraphsOf(text),
  });
  const entries = [...traits, ...remarks].map(entryOf);
  const hull = {
    ac: rounded(armorClass),
    acFrom: ship.finish && [ship.finish],
    hp: rounded(hitPoints),
    dt: rounded(ship.damageThreshold),
  };
  return {
    name: escaped(oneLine(ship.name)),
    source,
    vehicleType: "SPELLJAMMER",
    dimensions: (lengthFeet ?? beamFeet) === undefined ? undefined : [feet(lengthFeet), feet(beamFeet)],
    terrain: [afloat ? "sea" : "space"],
    capCrew: rounded(ship.crew),
    capCargo: ship.cargoTons,
    cost: inCopper(ship.cost),
    pace: speedFeet === undefined ? undefined : { [mode]: paceOf(speedFeet) },
    speed: speedFeet === undefined ? undefined : { [mode]: rounded(speedFeet) },
    // The schema has no hull without both of these.
    hull: armorClass === undefined || hitPoints === undefined ? undefined : hull,
    weapon: weapons.length > 0 ? stationsOf(weapons) : undefined,
    fluff: entries.length > 0 ? { entries } : undefined,
  };
}

export function toFiveEtools(block: StatBlock): string {
  const source = sourceOf(block.ship.name);
  const vehicle = vehicleOf(block, source.json);
  const seconds = Math.floor(Date.now() / 1000);
  const file = {
    _meta: { sources: [source], dateAdded: seconds, dateLastModified: seconds, edition: "classic" },
    vehicle: [{ ...vehicle, foundryFlags: remainderFlags(block, fromFiveEtools({ ...vehicle, foundryFlags: OWN })) }],
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}
