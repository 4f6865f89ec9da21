import type { Rows } from "./tables.ts";

const metal = { class: "metal", maneuverability: -1, slots: 2, finish: "metal" } as const;
const stone = { class: "stone", maneuverability: -2, slots: 2, finish: "stone" } as const;
const gilt = { ...metal, finish: "gold" } as const;
const gem = { ...stone, finish: "crystal" } as const;

// biome-ignore format: one row of the table a line
export const MATERIALS: Rows<"materials"> = [
  { id: "wood", price: 1_350, armorBonus: 7, hardness: 5, class: "wood", slots: 3, finish: "wood" },
  { id: "bone", price: 1_000, armorBonus: 5, hardness: 4, finish: "bone" },
  { id: "ceramic", price: 750, armorBonus: 6, hardness: 3, finish: "bone" },
  { id: "crystal", price: 5_000, armorBonus: 7, hardness: 7, finish: "crystal" },
  { id: "earthen", aliases: ["earth"], price: 1_100, armorBonus: 2, hardness: 5, class: "earth", maneuverability: -2, finish: "stone" },
  { id: "glass", price: 5_000, armorBonus: 1, hardness: 1, finish: "crystal" },
  { id: "glassteel", price: 8_000, armorBonus: 10, hardness: 10, finish: "crystal" },
  { id: "leather", price: 300, armorBonus: 2, hardness: 2, maneuverability: -1, finish: "hide" },
  { id: "mercane-composite", price: 2_250, armorBonus: 13, hardness: 8, finish: "bone" },
  { id: "metal", price: 2_500, armorBonus: 10, hardness: 10, ...metal },
  { id: "bronze", aliases: ["brass", "bronze/brass"], price: 2_250, armorBonus: 9, hardness: 9, ...gilt },
  { id: "nephelium", aliases: ["metal-nephelium"], price: 4_000, armorBonus: 10, hardness: 10, ...metal },
  { id: "copper", price: 2_500, armorBonus: 8, hardness: 9, ...gilt },
  { id: "silver", price: 4_000, armorBonus: 8, hardness: 8, ...metal },
  { id: "electrum", price: 20_000, armorBonus: 7, hardness: 7, ...gilt },
  { id: "gold", price: 40_000, armorBonus: 6, hardness: 6, ...gilt },
  { id: "platinum", price: 160_000, armorBonus: 10, hardness: 10, ...metal },
  { id: "mithral", price: 640_000, armorBonus: 11, hardness: 15, ...metal, slots: 1 },
  { id: "adamantite", price: 1_250_000, armorBonus: 12, hardness: 20, ...metal, slots: 1 },
  { id: "stone", price: 2_000, armorBonus: 8, hardness: 8, ...stone },
  { id: "ornamental-stones", aliases: ["ornamental", "ornamental stone"], price: 2_500, armorBonus: 6, hardness: 6, ...gem },
  { id: "semi-precious-stones", name: "Semi-precious stones", aliases: ["semi-precious", "semi-precious stone"], price: 5_000, armorBonus: 7, hardness: 7, ...gem },
  { id: "fancy-stones", aliases: ["fancy", "fancy stone"], price: 10_000, armorBonus: 8, hardness: 8, ...gem },
  { id: "precious-stones", aliases: ["precious stone"], price: 50_000, armorBonus: 8, hardness: 8, ...gem },
  { id: "gem-stones", aliases: ["gem stone"], price: 100_000, armorBonus: 8, hardness: 8, ...gem },
  { id: "jewel", aliases: ["jewels", "jewel (gem stones)"], price: 500_000, armorBonus: 8, hardness: 8, ...gem },
];
