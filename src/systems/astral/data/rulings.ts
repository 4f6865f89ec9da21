import type { Reading } from "../../../core/rulebook.ts";
import type { Ruling } from "../../../core/rulings.ts";

export const PARALLEL_REPAIRS = "astral.parallel-repairs";
export const INITIATIVE = "astral.initiative";
export const MENDING_TIME = "astral.mending-time";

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
  {
    id: INITIATIVE,
    name: "Initiative",
    question: "Does each side roll once for initiative, or each ship and creature for itself?",
    choices: [
      { value: "side", label: "One roll a side" },
      { value: "individual", label: "Each for itself" },
    ],
  },
  {
    id: MENDING_TIME,
    name: "Mending",
    question: "How long does Mending take in a battle?",
    choices: [
      { value: "minute", label: "Ten rounds" },
      { value: "action", label: "One action" },
    ],
  },
];

// biome-ignore format: one reading a line
export const READINGS: readonly Reading[] = [
  { topic: "Stat blocks", text: "A number left out of the file is unknown. Armor Class, hit points, threshold, speed and crew must be known before a battle." },
  { topic: "Weapons written in full", text: "Loading and aiming take no actions, firing takes one, and the crew is one for each action, unless the file says otherwise. Without a long range there is none." },
  { topic: "Crew", text: "The captain and the spelljammer come first. The rest man the weapons in number order, and each gives their weapon one action a round." },
  { topic: "Initiative", text: "On one roll, a side's ships act in the scenario's order, and then its creatures. A ship that rolls for herself adds nothing." },
  { topic: "Attacks", text: "As in 5e: disadvantage beyond normal range, a 20 doubles the dice, a 1 misses, and the hull's threshold applies. A weapon that is shot at has no threshold." },
  { topic: "Loading", text: "Weapons start unloaded. An order to fire that lacks actions spends what there is, and a later one finishes the job, at any target. Crews load only when told to." },
  { topic: "Moving", text: "A ship may split its move around its other orders. An approach never carries it past its target." },
  { topic: "Crashing", text: "Once a turn. A 1 misses, and a 20 hits without doubling. One roll of damage serves both sides, and each applies its own threshold. Anything smaller than Large is swept aside, and neither is hurt." },
  { topic: "Rams", text: "A ship's first working ram replaces the crash's attack and damage, and the ship takes half, rounded down. Against something with no hit points a ram is no help." },
  { topic: "Gravity", text: "After two ships crash, the plane of the one with more hit points left prevails, and named characters on the other's decks fall. With a tie nobody falls. A ship that comes alongside lines its plane up first." },
  { topic: "Boarding", text: "Ships within 5 feet are alongside. A party that was not readied holds its ship there for the rest of the turn. Boarders fight on arriving and again as each turn of the boarded ship begins." },
  { topic: "Air", text: "It is reckoned for the standard crew, and more or fewer breathers change it in proportion." },
  { topic: "Mending", text: "It works once an hour on each target, however many cast it. The hull and each weapon are separate targets." },
];
