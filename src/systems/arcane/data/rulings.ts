import type { Reading } from "../../../core/rulebook.ts";
import type { Ruling } from "../../../core/rulings.ts";

export const SIZE_IN_AC = "arcane.size-in-ac";
export const PLATING_BONUS = "arcane.plating-bonus";
export const HIT_DICE = "arcane.hit-dice";
export const MIXED_HULL = "arcane.mixed-hull";

export const RULINGS: readonly Ruling[] = [
  {
    id: SIZE_IN_AC,
    name: "Size in Armor Class",
    question: "The rules list a size modifier but no formula for Armor Class. Does the modifier count?",
    choices: [
      { value: true, label: "Size counts, so big ships are easy to hit" },
      { value: false, label: "Leave size out" },
    ],
  },
  {
    id: PLATING_BONUS,
    name: "Plating's bonus",
    question: "The rule for Plating gives +3 Armor Class, but its example gains only 2. Which holds?",
    choices: [
      { value: 3, label: "+3, as the rule says" },
      { value: 2, label: "+2, as the example shows" },
    ],
  },
  {
    id: HIT_DICE,
    name: "Hit Dice",
    question: "A ship has a d10 of hit points for each ton. Are they rolled?",
    choices: [
      { value: "average", label: "5½ a die" },
      { value: "maximum", label: "10 a die" },
      { value: "rolled", label: "Rolled once and kept" },
    ],
  },
  {
    id: MIXED_HULL,
    name: "Mixed hulls",
    question: "The rules allow a hull of several materials but give it no numbers. What are its armor and hardness?",
    choices: [
      { value: "average", label: "The average by share, rounded down" },
      { value: "weakest", label: "Those of the weakest material" },
      { value: "main", label: "Those of the largest share" },
    ],
  },
];

// biome-ignore format: one reading a line
export const READINGS: readonly Reading[] = [
  { topic: "Tonnage", text: "It goes in quarter tons from ¼. A hull that falls between two sizes takes the larger, except that anything under 1 ton is huge." },
  { topic: "Ship types", text: "The guide names two rows Fleet Flagship. The one for 60 to 80 tons is read as Large Warship." },
  { topic: "The cube", text: "3 × ∛(100 × tons) feet, to the nearest 5, which gives every row of the printed table." },
  { topic: "Dimensions", text: "Those you leave out are worked out from the volume: a hull about half as tall as its cube and four times as long as it is wide. Going more than a tenth past the volume is a warning, since the printed cubes are themselves rounded up." },
  { topic: "Paid tonnage", text: "It replaces the real tonnage in the hull's price and in modification slots, and nowhere else." },
  { topic: "Mixed hulls", text: "Each material is paid for by its share. The largest share decides slots, maneuverability and what cultures make of it." },
  { topic: "Classes of material", text: "Bronze, metal, nephelium and the precious metals are metal. Stone and the six grades of gem are stone. Bone, ceramic, crystal, glass, glassteel and mercane composite are neither." },
  { topic: "Armor Class", text: "10 + the material's bonus + the size modifier + modifications." },
  { topic: "Hit points", text: "A die a ton, or two with Thicken Hull, rounded down once after multiplying, plus the size bonus and modifications." },
  { topic: "Thickness", text: "Thicken Hull doubles it, though the text then repeats the ordinary figures. A hull cannot be both thickened and gutted." },
  { topic: "Maneuverability", text: "Every step is added, and the result is held between clumsy and perfect once, at the end. Sailing below minimum crew costs one class." },
  { topic: "Minimum crew", text: "Sail hands rounded up, plus captain, helmsman, navigator and officers. Up to 5 tons one person holds the three posts. A minimum in the file wins, because the text's own ships do not follow its formula." },
  { topic: "Too many weapons to man", text: "A warning and not an error, since the text's Clipper is built that way." },
  { topic: "Air", text: "Four months is 120 days with the ship full, and in proportion otherwise. Freshen Air takes the people it serves off the count." },
  { topic: "Weapon space", text: "A bombard is light, since 26 fit the 65-ton Clipper. An Improved Ram changes a ram and takes no more room. A dual turret holds two like weapons for the price of one turret." },
  { topic: "Helms", text: "A minor helm moves 50 tons and a major one 100. Too small a helm is an error, and none is a warning." },
  { topic: "Repeats", text: "Each takes a slot. A modification that cannot be repeated has its effect and price once." },
  { topic: "Prerequisites", text: "One that is missing is an error, but the modification keeps its effect and its slot. One that belongs to the story is a note for the GM." },
  { topic: "Prices", text: "A modification with no price costs only its slot. A figurehead costs the least in its range until you say otherwise." },
  { topic: "Hide Plating", text: "The creature's Armor Class is compared with the ship's from everything else. Until you give it, the hides are taken to be tough enough. Magic strengthening costs what the GM says." },
  { topic: "Scores not yet rolled", text: "A living, awakened or ghostly ship has the average of the dice, rounded down, until you roll or type its scores." },
  { topic: "Cultures", text: "They apply only when the file names one. Their modifications, and whatever those need, are added if missing and take slots and money as usual. Their flat bonuses are free." },
  { topic: "Shipwright's DC", text: "20 with a helm, a hull not all of wood, or anything fitted for maneuverability beyond plain sails; 25 for any form but a galleon's." },
  { topic: "Shakedown", text: "The plus die less the minus die, once for maneuverability and once for Armor Class. The surcharge for a superior design is paid once, even if both are superior." },
];
