/** What sets one ship apart: legs, a figurehead, leaves, a ghost's wake. */
import type { Hull } from "./forms/hull.ts";
import type { Frame } from "./frame.ts";
import { BRASS, between, blade, d, IRON, inked, line, oval, placed, repeat, scatter, spar } from "./pen.ts";

const FIGUREHEAD =
  inked(blade([3, -6], [-9, -19], 0.4), "#f6e3ae", 0.6) +
  inked("M-6 12Q-2 0 3 -8L8 -7Q10 -1 4 3Q0 7 -6 12Z", BRASS, 0.7) +
  spar("M6 -6L14 -10", 1, BRASS) +
  inked(oval([7, -11], 2.7), BRASS, 0.7);
const LEG =
  spar("M0 -8L9 8L3 21", 2.4, IRON) + inked(oval([9, 8], 2.4), BRASS, 0.7) + inked("M-4 24Q3 17 10 24Z", IRON, 0.8);

export function marksBehind(frame: Frame): string {
  const legs = placed(frame.at(0.38, 1), frame.scale, LEG, true) + placed(frame.at(0.7, 1), frame.scale, LEG);
  const wake = repeat(6, (share, index) =>
    line(
      d`M${frame.at(0.25 + share * 0.45, 0.3 + share)}q-25 14 -50 4t${-30 - scatter(index) * 25} 2`,
      "#7fc4b4",
      5 - share * 3,
      0.4,
    ),
  );
  return (frame.has("ghostly") ? wake : "") + (frame.has("legs") ? legs : "");
}

function vine(frame: Frame, { side: [from, to] }: Hull): string {
  return repeat(7, (share, index) => {
    const [x, y] = frame.at(between(from, to, share)[0], 0.05 + scatter(index) * 0.1);
    const leaves = repeat(3, (turn) =>
      inked(
        blade([0, 0], [turn * 22 - 13, Math.abs(turn - 0.5) * 12 - 11], 0.42),
        turn === 0.5 ? "#9cc262" : "#6a9c4a",
        0.5,
      ),
    );
    return placed([x, y], frame.scale, line("M0 0q-6 6 -2 10t-3 7", "#4d7a3a", 1.1) + leaves, index % 2 === 0);
  });
}

export function marksBefore(frame: Frame, hull: Hull): string {
  return (
    (frame.has("living") ? vine(frame, hull) : "") +
    (frame.has("figurehead") ? placed(frame.at(...hull.prow), frame.scale, FIGUREHEAD) : "")
  );
}
