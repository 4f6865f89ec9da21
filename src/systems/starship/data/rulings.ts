import type { Reading } from "../../../core/rulebook.ts";
import type { Ruling } from "../../../core/rulings.ts";

export const DOOR_COST = "starship.door-cost";
export const REFUND = "starship.refund";

export const RULINGS: readonly Ruling[] = [
  {
    id: DOOR_COST,
    name: "Passing a door",
    question: "The rules leave it to the GM what it takes to pass a door. What does it cost?",
    choices: [
      { value: "5-feet", label: "5 more feet of movement" },
      { value: "free", label: "Nothing" },
      { value: "bonus-action", label: "A bonus action" },
      { value: "action", label: "An action" },
    ],
  },
  {
    id: REFUND,
    name: "Refund for dismantling",
    question: "Dismantling a station refunds half to three quarters of its price. How much?",
    choices: [
      { value: 0.5, label: "Half" },
      { value: 0.75, label: "Three quarters" },
    ],
    range: { min: 0.5, max: 0.75 },
  },
];

export const READINGS: readonly Reading[] = [
  {
    topic: "Extending",
    text: 'Each new square costs 20 credits, so 40 × 20 to 50 × 20 ft costs 160. The example\'s "40 gold" is a slip. Squares cut away refund nothing.',
  },
  { topic: "Labour", text: "A mechanic prices it, so it is a line of the bill that you type." },
  {
    topic: "Engine",
    text: "At least a fifth of each side of the rectangle around the chassis, rounded up to 5 ft. Like any station, it may lie either way round.",
  },
  {
    topic: "Equipment",
    text: "Half the station's minimum area, rounded down to whole squares; the example's quarter is a slip. Nobody can stand there.",
  },
  { topic: "One piece", text: "Squares join along a side or one above another. Touching at a corner is not enough." },
  {
    topic: "Walls and doors",
    text: "They lie on the lines between squares and cost nothing. A door needs no wall under it. Furniture is free too, and does not slow anyone.",
  },
  { topic: "Rooms", text: "The spaces that are sealed off when every door is shut, counted deck by deck." },
  {
    topic: "Decks",
    text: "Every square of every deck is paid for. The engine follows the rectangle around all decks, seen from above.",
  },
  {
    topic: "Changing a station",
    text: "One that is moved, resized or replaced is dismantled and installed anew. A weapon moves between bays for nothing, and refunds like a station.",
  },
];
