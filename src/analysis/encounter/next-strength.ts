/** Which strength of an enemy to try next, from how the party fared against those tried so far. */
import { clamp } from "../../core/clamp.ts";

export interface Score {
  readonly strength: number;
  readonly wins: number;
  readonly runs: number;
}

const WEAKEST = 0.1;
/** A smaller step changes the odds by less than a trial can show. */
const FINEST_STEP = 0.02;

function logOdds(rate: number): number {
  const within = clamp(rate, 0.02, 0.98);
  return Math.log(within / (1 - within));
}

/** Where a straight line through the log odds meets the rate wanted. Longer and closer trials pull it harder. */
function crossing(scores: readonly Score[], winRate: number): number | undefined {
  const points = scores.map(({ strength, wins, runs }) => {
    const rate = (wins + 0.5) / (runs + 1);
    return { x: strength, y: logOdds(rate) - logOdds(winRate), weight: runs * rate * (1 - rate) };
  });
  const total = points.reduce((sum, { weight }) => sum + weight, 0);
  const meanOf = (value: (point: { x: number; y: number }) => number): number =>
    points.reduce((sum, point) => sum + point.weight * value(point), 0) / total;
  const middle = meanOf(({ x }) => x);
  const slope = meanOf(({ x, y }) => (x - middle) * y) / meanOf(({ x }) => (x - middle) ** 2);
  return points.length > 1 && slope < 0 ? middle - meanOf(({ y }) => y) / slope : undefined;
}

function between(easy: Score, hard: Score, scores: readonly Score[], winRate: number): number | undefined {
  const gap = hard.strength - easy.strength;
  const least = easy.strength + FINEST_STEP;
  const most = hard.strength - FINEST_STEP;
  if (least > most) return undefined;
  // The odds change smoothly only among enemies with the same number of ships.
  const ships = Math.ceil(hard.strength);
  const alike = scores.filter(({ strength }) => Math.ceil(strength) === ships);
  const fitted = ships - 1 <= easy.strength ? crossing(alike, winRate) : undefined;
  const rough = clamp(crossing([easy, hard], winRate) ?? 0, easy.strength + gap / 4, hard.strength - gap / 4);
  return clamp(fitted ?? rough, least, most);
}

/** Nothing, if no strength from the weakest to `most` is left that could give `winRate`. */
export function nextStrength(scores: readonly Score[], winRate: number, most: number): number | undefined {
  const easy = scores.findLast(({ wins, runs }) => wins > winRate * runs);
  const hard = scores.findLast(({ wins, runs }) => wins <= winRate * runs);
  if (easy && hard) return between(easy, hard, scores, winRate);
  if (easy) return easy.strength < most ? Math.min(most, 2 * easy.strength) : undefined;
  if (hard) return hard.strength > WEAKEST ? Math.max(WEAKEST, hard.strength / 2.2) : undefined;
  return 1;
}
