import type { Rows } from "./tables.ts";

export const MATERIALS: Rows<"materials"> = [
  { id: "cloth", armorClass: 11, finish: "hide" },
  { id: "leather", armorClass: 12, finish: "hide" },
  { id: "crystal", armorClass: 13, finish: "crystal" },
  { id: "ceramic", armorClass: 13, finish: "bone" },
  { id: "thin-wood", armorClass: 14, finish: "wood" },
  { id: "thick-wood", armorClass: 15, finish: "wood" },
  { id: "bone", armorClass: 15, finish: "bone" },
  { id: "stone", armorClass: 17, finish: "stone" },
  { id: "metal", armorClass: 19, finish: "metal" },
];

export const THRESHOLDS: Rows<"thresholds"> = [
  { id: "from-1", fromHitPoints: 0, threshold: 0 },
  { id: "from-100", fromHitPoints: 100, threshold: 10 },
  { id: "from-300", fromHitPoints: 300, threshold: 15 },
  { id: "from-500", fromHitPoints: 500, threshold: 20 },
  { id: "from-1000", fromHitPoints: 1000, threshold: 25 },
  { id: "from-1500", fromHitPoints: 1500, threshold: 30 },
];

export const CLASSES: Rows<"classes"> = [
  { id: "a", turnAllowance: 3, reaction: 8, turnsFree: true },
  { id: "b", turnAllowance: 2, reaction: 6 },
  { id: "c", turnAllowance: 2, reaction: 4 },
  { id: "d", turnAllowance: 1, reaction: 2 },
  { id: "e", turnAllowance: 1, reaction: 0 },
  { id: "f", turnAllowance: 1, reaction: -2, advancesFirst: true },
  { id: "g", turnAllowance: 0, reaction: -4, turnsOn: 3 },
];

const NEEDS_A_SLOT = "Its operator must have a spell slot unspent, and can cast nothing but cantrips.";

export const HELMS: Rows<"helms"> = [
  { id: "minor", name: "Minor helm", ratedBy: "slot", times: 2, over: 3, tons: 50, trait: NEEDS_A_SLOT },
  { id: "major", name: "Major helm", ratedBy: "slot", tons: 100, trait: NEEDS_A_SLOT },
  { id: "lifejammer", aliases: ["lifejammer helm"], ratedBy: "level", over: 3, toll: "1d8" },
  { id: "space-engine", times: 1, shortRange: true },
  { id: "series", name: "Series helm", ratedBy: "operators", mostOperators: 5, recalibrates: true },
];

export const ANCESTRIES: Rows<"ancestries"> = [
  { id: "giff", attack: 1, power: 1, defense: 2, toughness: 2, morale: 1, traits: ["martial", "stalwart"] },
  {
    id: "hadowzee",
    aliases: ["hadozee"],
    attack: 2,
    power: 1,
    defense: 0,
    toughness: 0,
    morale: 1,
    traits: ["amphibious", "frenzy"],
  },
  { id: "hurwaeti", attack: 0, power: 0, defense: 2, toughness: 0, morale: 2, traits: ["eternal", "courageous"] },
];

export const PLANETS: Rows<"planets"> = [
  { id: "under-a", name: "Under A", elevenRow: 1, tenRow: 1 },
  { id: "a", elevenRow: 10, tenRow: 1 },
  { id: "b", elevenRow: 20, tenRow: 10 },
  { id: "c", elevenRow: 20, tenRow: 20 },
  { id: "d", elevenRow: 30, tenRow: 20 },
  { id: "e", elevenRow: 40, tenRow: 30 },
  { id: "f", elevenRow: 60, tenRow: 40 },
  { id: "g", elevenRow: 120, tenRow: 60 },
  { id: "h", elevenRow: 240, tenRow: 120 },
  { id: "i", elevenRow: 480, tenRow: 480 },
  { id: "j", elevenRow: 960, tenRow: 960 },
];

export const WEATHER: Rows<"weather"> = [
  { id: "becalmed", times: 1 },
  { id: "light-breeze", times: 1 },
  { id: "favorable", times: 1 },
  { id: "strong-winds", times: 2 },
  { id: "rain-snow", name: "Rain or snow", aliases: ["rain", "snow"], times: 2 },
  { id: "storm", times: 4 },
  { id: "gale", times: 4 },
];
