/** A tally in the words and rates that a GM wants. */

import { DRAWS, type Draw } from "../battle/captain/referee.ts";
import { type Battle, partyOf } from "../battle/state.ts";
import { counted, listed, titleOf } from "../core/wording.ts";
import { type People, peopleIn } from "./people.ts";
import { DRAW_IDS, type Tally } from "./tally.ts";

/** A share of the runs, with the range in which the true one lies 19 times in 20. */
export interface Rate {
  readonly rate: number;
  readonly low: number;
  readonly high: number;
}

export interface Summary extends People {
  readonly runs: number;
  readonly wins: Readonly<Record<string, number>>;
  /** For each side, the runs in which all its ships got clear. Each is also a win for a side that kept the field. */
  readonly escapes: Readonly<Record<string, number>>;
  readonly draws: number;
  readonly meanRounds: number;
  readonly commands: number;
  readonly medianRounds: number;
  readonly winRates: Readonly<Record<string, Rate>>;
  readonly drawCauses: Readonly<Partial<Record<Draw, number>>>;
  /** How many battles lasted 0, 1, 2… rounds. */
  readonly lengths: readonly number[];
  /** For each side, how many battles left it 0%, up to 10%, up to 20%… of its hit points, in ships that fight on or got away. */
  readonly hitPointsLeft: Readonly<Record<string, readonly number[]>>;
  /** The side that the verdict is about. */
  readonly party: string;
  /** What a sentence calls it. */
  readonly partyName: string;
  /** Null for a fight that is mostly drawn, for a chase, or where a reassuring word would rest on what was not played. */
  readonly difficulty: Difficulty | null;
  readonly verdict: string;
  /** The runs in which enemies fought on a deck, and who won those. */
  readonly boarding: { readonly runs: number; readonly wins: Readonly<Record<string, number>> };
}

export const Z_95 = 1.959964;

// biome-ignore format: one line
const DIFFICULTIES = [[0.99, "trivial"], [0.95, "easy"], [0.85, "medium"], [0.7, "hard"], [0.3, "deadly"], [0, "hopeless"]] as const;
export type Difficulty = (typeof DIFFICULTIES)[number][1];
const REASSURING: readonly Difficulty[] = ["trivial", "easy", "medium"];

export function difficultyOf(wins: number, runs: number): Difficulty {
  return DIFFICULTIES.find(([least]) => 100 * wins >= Math.round(100 * least) * runs)?.[1] ?? "hopeless";
}

/** Wilson's interval, which holds for few runs and for rates near 0 or 1. It is so many standard errors wide each way. */
export function rateOf(wins: number, runs: number, errors: number = Z_95): Rate {
  if (runs === 0) return { rate: 0, low: 0, high: 1 };
  const square = errors ** 2;
  const centre = (wins + square / 2) / (runs + square);
  const half = (errors / (runs + square)) * Math.sqrt((wins * (runs - wins)) / runs + square / 4);
  return { rate: wins / runs, low: wins === 0 ? 0 : centre - half, high: wins === runs ? 1 : centre + half };
}

function medianOf({ lengths, runs }: Tally): number {
  let seen = 0;
  const middle = lengths.findIndex((battles) => {
    seen += battles;
    return 2 * seen >= runs;
  });
  return Math.max(0, middle);
}

function verdictOf(
  tally: Tally,
  draws: number,
  partyName: string,
  side: number,
  doubts: readonly string[],
): Pick<Summary, "difficulty" | "verdict"> {
  const wins = tally.wins[side] ?? 0;
  const escapes = tally.escapes[side] ?? 0;
  if (tally.runs === 0) return { difficulty: null, verdict: "No battle was played." };
  const percent = (part: number): string => {
    const whole = Math.round((100 * part) / tally.runs);
    return whole === 0 && part > 0 ? "under 1%" : whole === 100 && part < tally.runs ? "over 99%" : `${whole}%`;
  };
  const cause = DRAWS[DRAW_IDS[tally.draws.indexOf(Math.max(...tally.draws))] as Draw];
  if (2 * draws > tally.runs) return { difficulty: null, verdict: `A draw in ${percent(draws)} of battles: ${cause}.` };
  const difficulty = difficultyOf(wins, tally.runs);
  const length = counted(medianOf(tally), "round");
  const drawn = 20 * draws >= tally.runs ? ` ${percent(draws)} are drawn: ${cause}.` : "";
  const clear = 20 * escapes >= tally.runs ? ` and gets clear in ${percent(escapes)}` : "";
  const outcome = `${partyName} wins ${percent(wins)}${clear}, in about ${length}`;
  // A fight that cannot be won is not hopeless for a side that has a fair chance of running from it.
  if (difficulty === "hopeless" && escapes > wins && difficultyOf(wins + escapes, tally.runs) !== "hopeless")
    return { difficulty: null, verdict: `Chase: ${outcome}.${drawn}` };
  if (doubts.length > 0 && REASSURING.includes(difficulty))
    return { difficulty: null, verdict: `No verdict: ${outcome}, but ${listed(doubts)}.${drawn}` };
  return { difficulty, verdict: `${titleOf(difficulty)}: ${outcome}.${drawn}` };
}

export function summarise(tally: Tally, start: Battle): Summary {
  const { sides } = start;
  const { runs, commands, lengths } = tally;
  const bySide = <Value>(each: (index: number) => Value): Record<string, Value> =>
    Object.fromEntries(sides.map(({ id }, index) => [id, each(index)]));
  const draws = tally.draws.reduce((sum, each) => sum + each);
  const party = partyOf(sides);
  const partyName = party.players ? "the party" : party.id;
  const people = peopleIn(start, tally, party.id);
  return {
    runs,
    wins: bySide((index) => tally.wins[index] ?? 0),
    escapes: bySide((index) => tally.escapes[index] ?? 0),
    draws,
    meanRounds: runs > 0 ? tally.rounds / runs : 0,
    commands,
    medianRounds: medianOf(tally),
    winRates: bySide((index) => rateOf(tally.wins[index] ?? 0, runs)),
    drawCauses: Object.fromEntries(
      DRAW_IDS.flatMap((id, index) => (tally.draws[index] ? [[id, tally.draws[index]]] : [])),
    ),
    lengths: [...lengths],
    hitPointsLeft: bySide((index) => [...(tally.left[index] ?? [])]),
    party: party.id,
    partyName,
    ...verdictOf(tally, draws, partyName, sides.indexOf(party), people.doubts),
    boarding: { runs: tally.boarded, wins: bySide((index) => tally.boardingWins[index] ?? 0) },
    ...people,
  };
}
