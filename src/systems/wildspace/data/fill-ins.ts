import type { PackTables } from "../../../core/packs.ts";
import { FILL_IN_NUMBERS } from "./numbers.ts";
import type { Rows, WildspaceTables } from "./tables.ts";

// biome-ignore format: one trait a line
export const TRAITS: Rows<"traits"> = [
  { id: "martial", power: 1, summary: "+1 Power." },
  { id: "stalwart", repelling: 2, summary: "+2 Attack against boarders." },
  { id: "amphibious", boarding: 2, summary: "+2 Attack when crossing to board another ship." },
  { id: "frenzy", bloodied: 2, summary: "+2 Attack once half the crew is lost." },
  { id: "eternal", toughness: 1, summary: "+1 Toughness." },
  { id: "courageous", morale: 2, summary: "+2 Morale." },
];

// biome-ignore format: one feature a line
export const FEATURES: Rows<"features"> = [
  { id: "braced-ram", recoilSavedPercent: 100, summary: "The ship takes no damage from its own ram." },
  { id: "burst-of-speed", burst: 2, summary: "Once in four rounds, +2 speed for a turn in which it holds a straight course." },
  { id: "figurehead", morale: 2, mark: "figurehead", summary: "+2 on morale checks." },
  { id: "ghost-ship", missPercent: 50, mark: "ghostly", summary: "Half the shots that would hit pass through it." },
  { id: "haunted-ship", dread: 2, summary: "Enemy ships have −2 on morale checks." },
  { id: "horn-tubes", initiative: 1, fireFighting: 2, summary: "+1 initiative, and +2 to fight fires." },
  { id: "landing-land", landsOn: "land", mark: "legs", summary: "It can set down on land." },
  { id: "landing-water", landsOn: "water", summary: "It can set down on water." },
  { id: "living-ship", healing: 2, mark: "living", summary: "It regains 2 hit points at the start of its turn." },
  { id: "lucky", rerolls: 1, summary: "Once a battle, its first missed shot is rolled again." },
  { id: "minimize-crew", crewSavedPercent: 50, summary: "It needs half the crew to handle at its full class." },
  { id: "protected-turrets", cover: 4, summary: "Its crew have +4 Armor Class against anti-personnel weapons." },
  { id: "quick-turn", spinCost: 2, summary: "For 2 speed it spins to any heading, but not in a round with a burst of speed." },
  { id: "reinforced-frame", bracing: 4, summary: "+4 against being rammed or sheared." },
  { id: "ship-of-the-line", armorClass: 1, initiative: 1, summary: "+1 Armor Class and +1 initiative." },
  { id: "streamlined", speed: 1, summary: "+1 speed while it is powered." },
];

// No effect takes hit points, so that a critical's damage is always what its dice show.
// biome-ignore format: one effect a line
const CRITICALS: Rows<"criticals"> = [
  { id: "shaken-timbers", faces: 2, effect: "none", summary: "The ship shudders, and holds." },
  { id: "splinters", faces: 2, effect: "crew", amount: 1, summary: "One of the crew is lost, though never the last." },
  { id: "weapon-wrecked", faces: 2, effect: "weapon", summary: "A random weapon is out of action until mended." },
  { id: "rigging-torn", faces: 1, effect: "rigging", amount: 1, summary: "One class worse until mended." },
  { id: "hull-holed", faces: 1, effect: "armor", amount: 1, summary: "−1 Armor Class until mended." },
  { id: "keel-strained", faces: 1, effect: "speed", amount: 1, summary: "−1 speed until mended, to no less than 1." },
  { id: "helm-shock", faces: 1, effect: "helm", summary: "The ship cannot move on its next turn." },
];

/** Keelson's own numbers, for what the text points to but does not hold. */
export const FILL_INS: PackTables<WildspaceTables> = {
  materials: [
    { id: "cloth", price: 100 },
    { id: "leather", price: 150 },
    { id: "crystal", price: 300 },
    { id: "ceramic", price: 250 },
    { id: "thin-wood", price: 300 },
    { id: "thick-wood", price: 400 },
    { id: "bone", price: 450 },
    { id: "stone", price: 600, handling: -1 },
    { id: "metal", price: 1_200, handling: -1 },
  ],
  classes: [
    { id: "a", suggestedFromTons: 0 },
    { id: "b", suggestedFromTons: 10 },
    { id: "c", suggestedFromTons: 25 },
    { id: "d", suggestedFromTons: 45 },
    { id: "e", suggestedFromTons: 70 },
    { id: "f", suggestedFromTons: 100 },
  ],
  helms: [
    { id: "minor", price: 25_000 },
    { id: "major", price: 60_000 },
    { id: "lifejammer", price: 20_000 },
    { id: "space-engine", tons: 30, price: 5_000 },
    { id: "series", tons: 100, price: 45_000 },
  ],
  weapons: [
    { id: "greek-fire-projector", fire: 2 },
    { id: "blunt-ram", recoil: 25, chartRolls: 2 },
    { id: "piercing-ram", recoil: 10, lodges: true },
  ],
  mounts: [
    { id: "light", turretPrice: 500 },
    { id: "medium", turretPrice: 1_000 },
    { id: "heavy", turretPrice: 2_000 },
  ],
  traits: TRAITS,
  criticals: CRITICALS,
  features: FEATURES,
  numbers: FILL_IN_NUMBERS,
};
