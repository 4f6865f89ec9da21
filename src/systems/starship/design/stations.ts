/** Stations: their least sizes, their equipment, and the weapons in their bays. */
import type { Catalog, Entry } from "../../../core/catalog.ts";
import type { Finding } from "../../../core/findings.ts";
import { counted } from "../../../core/wording.ts";
import { FEET_A_SQUARE, showSize } from "../../../geometry/squares.ts";
import type { Fault } from "../../../plan/findings.ts";
import type { Station } from "../../../plan/plan.ts";
import type { StationKind, SurveyedDeck } from "../../../plan/survey.ts";
import { totalCount } from "../../../ship/ship-file.ts";
import type { StarshipTables } from "../data/tables.ts";
import type { Size } from "./engine.ts";

export type StationEntry = Entry<StarshipTables["stations"]["shape"]>;

export interface StationRules {
  readonly catalog: Catalog<StarshipTables>;
  readonly engine: Size;
}

/** In squares, the longer side first. Undefined when no table gives it. */
export function leastSquares(entry: StationEntry, engine: Size): readonly [number, number] | undefined {
  const { longFeet, shortFeet } = entry.role === "engine" ? engine : entry;
  if (longFeet === undefined || shortFeet === undefined) return undefined;
  const squares = (feet: number): number => Math.ceil(feet / FEET_A_SQUARE);
  return [squares(Math.max(longFeet, shortFeet)), squares(Math.min(longFeet, shortFeet))];
}

export function stationKind({ catalog, engine }: StationRules, { id }: Station): StationKind {
  const entry = catalog.stations.get(id);
  const [long, short] = leastSquares(entry, engine) ?? [0, 0];
  const equipment = { squares: Math.floor((long * short) / 2), flanking: entry.flanking };
  return { name: entry.name, look: entry.look, equipment };
}

type Complaint = readonly [id: string, severity: Finding["severity"], words: string];

function sizeComplaints(station: Station, entry: StationEntry, engine: Size): Complaint[] {
  const least = leastSquares(entry, engine);
  if (!least) return [["unknown-size", "note", "has no least size in any table, so ask the GM"]];
  const { w, h } = station;
  if (Math.max(w, h) >= least[0] && Math.min(w, h) >= least[1]) return [];
  const [id, why] = entry.role === "engine" ? ["engine-too-small", " in a ship this size"] : ["station-too-small", ""];
  return [[id, "error", `is ${showSize(w, h)}, but must be at least ${showSize(...least)}${why}`]];
}

function weaponComplaints({ weapons = [] }: Station, entry: StationEntry, { catalog }: StationRules): Complaint[] {
  const unsuited = weapons.map(({ id }) => catalog.weapons.get(id)).filter(({ bay }) => bay !== entry.bay);
  const count = totalCount(weapons);
  return [
    ...unsuited.map(
      ({ name, bay }): Complaint => [
        "wrong-bay",
        "error",
        `cannot hold the ${name.toLowerCase()}, which is for ${bay} bays`,
      ],
    ),
    ...(entry.bay && count > 1
      ? [["bay-overfull", "error", `holds ${count} weapons, but a bay takes only one`] as const]
      : []),
  ];
}

function equipmentComplaints({ equipment }: Station, surveyed: SurveyedDeck["stations"][number]): Complaint[] {
  const needed = surveyed.kind.equipment.squares;
  const placed = new Set(surveyed.equipment.map(String)).size;
  if (!equipment || (placed === needed && equipment.length === needed)) return [];
  const words = `needs equipment on ${counted(needed, "square")} of its own space, but has ${placed} there`;
  return [
    [
      "equipment-misplaced",
      "warning",
      equipment.length > placed ? `${words} and ${equipment.length - placed} astray` : words,
    ],
  ];
}

export function stationFaults(rules: StationRules, { deck, stations }: SurveyedDeck): Fault[] {
  return stations.flatMap((surveyed, index) => {
    const station = deck.stations[index] as Station;
    const entry = rules.catalog.stations.get(station.id);
    const { x, y, w, h } = station;
    return [
      ...sizeComplaints(station, entry, rules.engine),
      ...weaponComplaints(station, entry, rules),
      ...equipmentComplaints(station, surveyed),
    ].map(([id, severity, words]) => ({
      id,
      severity,
      message: `The ${entry.name.toLowerCase()} at ${x}, ${y} ${words}.`,
      cause: ["stations", index],
      areas: [{ x, y, w, h }],
    }));
  });
}

export function missingStations({ catalog }: StationRules, stations: readonly Station[]): Finding[] {
  return (["helm", "engine"] as const)
    .filter((role) => !stations.some(({ id }) => catalog.stations.get(id).role === role))
    .map((role) => ({
      id: `no-${role}`,
      severity: "error",
      message: `The ship has no ${role}, and cannot fly without one.`,
      cause: ["stations"],
      fix: { label: `Install the ${role}` },
    }));
}
