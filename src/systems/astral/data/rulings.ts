import type { Reading } from "../../../core/rulebook.ts";
import type { Ruling } from "../../../core/rulings.ts";

export const PARALLEL_REPAIRS = "astral.parallel-repairs";

export const RULINGS: readonly Ruling[] = [
  {
    id: PARALLEL_REPAIRS,
    name: "Repairs side by side",
    question: "A berth mends a hit point a day. Is that for the whole ship, or for the hull and each weapon at once?",
    choices: [
      { value: true, label: "The hull and each weapon mend at once" },
      { value: false, label: "One after another" },
    ],
  },
];

// biome-ignore format: one reading a line
export const READINGS: readonly Reading[] = [
  { topic: "Stat blocks", text: "A number left out of the file is unknown. Armor Class, hit points, threshold, speed and crew must be known before a battle." },
  { topic: "Weapons written in full", text: "Loading and aiming take no actions, firing takes one, and the crew is one for each action, unless the file says otherwise. Without a long range there is none." },
  { topic: "Crew", text: "The captain and the spelljammer come first. The rest man the weapons in number order, and each gives their weapon one action a round." },
  { topic: "Air", text: "It is reckoned for the standard crew, and more or fewer breathers change it in proportion." },
  { topic: "Mending", text: "It works once an hour on each target, however many cast it. The hull and each weapon are separate targets." },
];
