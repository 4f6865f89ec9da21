/** Goods, regions, encounters and upgrades. No rule text has any, so all are fill-ins, under a pack of the campaign's own. */

import type { Catalog } from "../core/catalog.ts";
import { diceField } from "../core/dice-notation.ts";
import { amount, listOf, newId, oneOf, text, whole } from "../core/fields.ts";
import type { Pack } from "../core/packs.ts";
import { Rulebook } from "../core/rulebook.ts";
import { titleOf } from "../core/wording.ts";
import { FOES } from "./foe-ids.ts";

export const ENCOUNTER_KINDS = ["sail", "creature", "derelict", "hazard", "weather"] as const;
export const RAISED = ["armorClass", "hitPoints", "damageThreshold", "speedFeet", "berths", "cargoTons"] as const;

const TABLES = {
  goods: { kind: "good", shape: { price: whole({ max: 1_000_000 }) }, columns: { price: "Usual price a ton" } },
  regions: { kind: "region", shape: { chance: amount({ max: 100 }) }, columns: { chance: "Percent a day" } },
  encounters: {
    kind: "encounter",
    shape: {
      kind: oneOf("kind of encounter", ENCOUNTER_KINDS),
      regions: listOf(newId(), 100),
      weight: whole({ max: 1000 }),
      text: text(1000),
      foe: oneOf("foe", FOES).optional(),
      /** A hazard's percent of her hit points, weather's days lost, or a derelict's tons of cargo. */
      roll: diceField().optional(),
    },
    refers: { regions: "regions" },
    columns: { kind: "Kind", regions: "Regions", weight: "Weight", roll: "Roll" },
  },
  /** For ships that are only a stat block. One raises a number, or mounts a weapon, or else whichever weapon is asked for. */
  upgrades: {
    kind: "upgrade",
    shape: {
      price: amount().optional(),
      days: whole(),
      most: whole(),
      raises: oneOf("number", RAISED).optional(),
      by: whole().optional(),
      weapon: newId().optional(),
    },
    columns: { price: "Price", days: "Days", most: "Limit" },
  },
} as const;

export type VoyageTables = typeof TABLES;
export type VoyagePack = Pack<VoyageTables>;
export type VoyageCatalog = Catalog<VoyageTables>;

/** For each kind of chart, the region about its ports and the one beyond. */
export const USUAL_REGIONS = {
  space: { settled: "trade-lanes", wild: "deep-void" },
  sea: { settled: "home-waters", wild: "open-sea" },
} as const;

const SPACE = Object.values(USUAL_REGIONS.space);
const SEA = Object.values(USUAL_REGIONS.sea);
const SETTLED = [USUAL_REGIONS.space.settled, USUAL_REGIONS.sea.settled];
const WILD = [USUAL_REGIONS.space.wild, USUAL_REGIONS.sea.wild];
const ANYWHERE = [...SPACE, ...SEA];

export const VOYAGE_RULEBOOK: Rulebook<VoyageTables> = new Rulebook({
  tables: TABLES,
  rulings: [],
  text: {},
  fillIns: {
    goods: [
      { id: "grain", price: 20 },
      { id: "timber", price: 35 },
      { id: "salt", price: 60 },
      { id: "iron", price: 100 },
      { id: "wine", price: 160 },
      { id: "cloth", price: 220 },
      { id: "glassware", price: 300 },
      { id: "spices", price: 400 },
    ],
    upgrades: [
      { id: "ballista", weapon: "ballista", price: 500, days: 3, most: 2 },
      { id: "mangonel", weapon: "mangonel", price: 1000, days: 5, most: 2 },
      { id: "own-weapon", days: 5, most: 2 },
      { id: "armor", raises: "armorClass", by: 1, price: 4000, days: 14, most: 2 },
      { id: "hull", raises: "hitPoints", by: 25, price: 2500, days: 10, most: 4 },
      { id: "speed", raises: "speedFeet", by: 5, price: 3000, days: 7, most: 2 },
      { id: "berths", raises: "berths", by: 4, price: 500, days: 5, most: 3 },
    ],
    regions: [
      { id: "trade-lanes", chance: 7 },
      { id: "deep-void", chance: 12 },
      { id: "home-waters", chance: 7 },
      { id: "open-sea", chance: 12 },
    ],
    // biome-ignore format: one encounter a line
    encounters: [
      { id: "raider", kind: "sail", foe: "pirates", regions: ANYWHERE, weight: 4, text: "A sail with no colours alters course to cross her bow." },
      { id: "patrol", kind: "sail", foe: "navy", regions: SETTLED, weight: 3, text: "A warship signals her to heave to and be searched." },
      { id: "trader", kind: "sail", foe: "merchants", regions: SETTLED, weight: 4, text: "A deep-laden trader sheers off, and runs out her weapons." },
      { id: "slaver", kind: "sail", foe: "slavers", regions: WILD, weight: 2, text: "A ship with barred ports has been matching her course since the morning watch." },
      { id: "dead-ship", kind: "sail", foe: "undead", regions: WILD, weight: 1, text: "A ship in rags is coming about, though her crew are long dead." },
      { id: "hunter", kind: "creature", foe: "creatures", regions: WILD, weight: 3, text: "Something alive is following her wake, and gaining." },
      { id: "hulk", kind: "derelict", roll: "1d4", regions: ANYWHERE, weight: 2, text: "A hulk drifts across her course, with its hatches still battened." },
      { id: "gravel", kind: "hazard", roll: "2d4", regions: SPACE, weight: 2, text: "A comet's trail of gravel lies dead ahead." },
      { id: "reef", kind: "hazard", roll: "2d4", regions: SEA, weight: 2, text: "Breakers ahead, where the chart shows deep water." },
      { id: "dust", kind: "weather", roll: "1d3", regions: SPACE, weight: 3, text: "A cloud of dust puts out the stars, and she must feel her way." },
      { id: "gale", kind: "weather", roll: "1d3", regions: SEA, weight: 3, text: "The glass is falling, and a gale is making up." },
    ],
  },
});

export function voyageCatalog({ tables }: { readonly tables?: VoyagePack }): VoyageCatalog {
  return VOYAGE_RULEBOOK.catalog({ packs: tables && [tables] });
}

/** A good as a sentence names it, by the campaign's own tables if it has any. */
export function showGood(good: string, tables: VoyagePack | undefined): string {
  return (voyageCatalog({ tables }).goods.find(good)?.name ?? titleOf(good)).toLowerCase();
}

/** Every table's rows, as a pack would give them. */
export function voyageRows(state: { readonly tables?: VoyagePack }): Record<string, object[]> {
  const bare = ({ origins: _origins, ...row }: { origins: unknown }): object => row;
  return Object.fromEntries(Object.entries(voyageCatalog(state)).map(([name, { all }]) => [name, all.map(bare)]));
}
