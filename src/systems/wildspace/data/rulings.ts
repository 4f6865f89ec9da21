import type { Reading } from "../../../core/rulebook.ts";
import type { Ruling } from "../../../core/rulings.ts";

export const FREE_PIVOT = "wildspace.free-pivot";
export const ARCHING_MINIMUM = "wildspace.arching-minimum";
export const TAKEOFF_TABLE = "wildspace.takeoff-table";

export const RULINGS: readonly Ruling[] = [
  {
    id: FREE_PIVOT,
    name: "The free last face",
    question:
      "Every ship that moved may change one face at the end, but class G can hardly turn. Does it get that face?",
    choices: [
      { value: "all", label: "Every class does" },
      { value: "not-g", label: "Every class but G" },
    ],
  },
  {
    id: ARCHING_MINIMUM,
    name: "Arching fire",
    question: "Catapults cannot hit within 100 feet, which the rules also call the same hex. How near can they hit?",
    choices: [
      { value: 1, label: "The next hex" },
      { value: 2, label: "Two hexes away" },
    ],
  },
  {
    id: TAKEOFF_TABLE,
    name: "Take-off times",
    question: "The rules print two take-off tables that disagree. Which holds?",
    choices: [
      { value: "eleven-row", label: "The one with a row for planets under size A" },
      { value: "ten-row", label: "The one that starts at size A" },
    ],
  },
];

// biome-ignore format: one reading a line
export const READINGS: readonly Reading[] = [
  { topic: "A ton", text: "100 cubic yards. The rules' square yards are a slip." },
  { topic: "Damage threshold", text: "The table wins over the example, so 300 hit points give 15. Damage equal to the threshold applies in full." },
  { topic: "Maneuverability", text: "The designer picks A to F, or takes the suggested class. Short of the minimum crew, the ship is one class worse." },
  { topic: "Speed", text: "It is 0 with nobody aboard or nobody at the helm, and the ship then adds no reaction modifier." },
  { topic: "Helms", text: "Too small a helm is an error. A ship may carry a spare. Changing helm or operator ends the turn's movement." },
  { topic: "Small craft", text: "Under 10 tons the crew is 1 unless given, and air and crowding are reckoned for a capacity of 1." },
  { topic: "Weapon space", text: "Light and medium weapons and rams take 1 ton, and heavy ones 2. Greek fire, the sweeper and the cannon are medium. One light or medium weapon, not a ram, is free. A ram cannot be stowed." },
  { topic: "Initiative", text: "d20 + reaction modifier, once a battle. Ships that tie roll again among themselves." },
  { topic: "Turning", text: "Once in each hex, and a ship that stays in a hex may turn there again next round. Class F must have gone forward since its turn began or it last turned. Class G turns one face on 1 to 3 of a d10, and a failure uses up that hex's turn." },
  { topic: "The last face", text: "A ship that moved a hex may change one face for free, which ends its movement. It may still fire." },
  { topic: "Sharing a hex", text: "Ships may enter and pass through each other's hexes. An asteroid's hex cannot be entered, and blocks shots that pass through it." },
  { topic: "Arcs", text: "Face is the 60° wedge around the weapon's facing, and Face ±1 is 180°. A hex centre on the edge is inside. In the ship's own hex every arc bears. Rotating a weapon uses up its shot." },
  { topic: "Attacks", text: "Each weapon fires once a round, at any point in the move, while anyone is aboard. A 1 misses, and the critical range hits. A critical rolls on the chart even when the threshold stops its damage." },
  { topic: "Volatile", text: "Against a ship with such a weapon, installed or stowed, a hit that passes the threshold is critical on one number lower. Any critical on it also starts a fire of level 1d10." },
  { topic: "Anti-personnel", text: "One roll is compared with the ship's Armor Class for the crew, and with each character's own on the chosen deck. It never harms the hull, and is critical only against characters." },
  { topic: "Ramming", text: "A ram faces bow or stern and strikes only that way, for the rammer's tons × the hexes just moved in a straight line. A hit ends the rammer's movement." },
  { topic: "Escape", text: "Any asteroid, any Huge or larger enemy creature, and any ship or wreck of 5 tons or more prevents it within 25 hexes. Ships of its own side do not." },
  { topic: "Pursuit", text: "A ship may follow one that escaped this round or last, even when that escape ended the battle." },
  { topic: "Hidden ships", text: "Other sides cannot target a hidden ship. It is revealed when it attacks." },
];
