import type { Reading } from "../../../core/rulebook.ts";
import type { Ruling } from "../../../core/rulings.ts";

export const TEST = "sail.test";
export const HULL_POINTS = "sail.hull-points";
export const FAILURE = "sail.failure";

export const RULINGS: readonly Ruling[] = [
  {
    id: TEST,
    name: "The Shipwright test",
    question: "The rules give modifiers but not the roll. How is a test made?",
    choices: [
      { value: "d20-under", label: "A d20 at or under skill + modifiers" },
      { value: "d100-under", label: "A d100 at or under five times that" },
      { value: "d20-over", label: "A d20 + skill + modifiers against the GM's DC" },
    ],
  },
  {
    id: HULL_POINTS,
    name: "Hull Points",
    question:
      "Two refits cost “Hull Points”, but a ship has Hull (its armor) and Structure (what damage removes). Which is meant?",
    choices: [
      { value: "structure", label: "Structure" },
      { value: "hull", label: "Hull" },
    ],
  },
  {
    id: FAILURE,
    name: "A failed test",
    question: "A failure means either an accident or that the job is impossible. Which?",
    choices: [
      { value: "accident", label: "An accident: time and supplies are spent, and 1d6 crew are hurt" },
      { value: "impossible", label: "It cannot be done: only time is spent" },
    ],
  },
];

// biome-ignore format: one reading a line
export const READINGS: readonly Reading[] = [
  { topic: "Modifiers", text: "One point is 5%, so More Sail's −10% is −2. Under `d20-over` the DC is 21 unless the GM gives another, which leaves the chances as they are. No face succeeds or fails by itself." },
  { topic: "Percentages", text: "Always of the ship's starting value, and kept exact, so five steps of 5% make 25%." },
  { topic: "Where", text: "Copper Bottom needs a drydock. Anything else can be done at sea for −4, and Hidden Cargo Space's −4 is that same penalty." },
  { topic: "Too few supplies", text: "A refit is refused if even its lowest roll could not be paid. If the roll is more than is aboard, the supplies run out and the refit fails with nobody hurt." },
  { topic: "Aft and chase guns", text: "−10 for each gun in that position after the first, counting those already there. They do not slow the ship and are never oversized." },
  { topic: "Lighten Hull", text: "Failed attempts double the penalty too. The guns removed are the two lightest unless you pick others, and removing them gives back no speed beyond the refit's own knot." },
  { topic: "More Cannon", text: "Weight adds up over all refits, and each whole 1 costs half a knot. A gun between two classes is in the heavier." },
  { topic: "Oversized guns", text: "Each is tested when first fired, at −2 for each class above the usual gun. One that breaks free is lost." },
  { topic: "Once only", text: "Bulwarks, Copper Bottom and Reinforced Hull. Supplies by length or by starting Structure round up." },
  { topic: "Searching", text: "The searcher and the builder each roll, and the wider margin wins. A tie leaves the hold hidden." },
];
