/** Prints the tables of docs/sea-battles.md and docs/developers/battles.md. Give the number of runs, or it is 4,000. */

import { showChance, showTenths } from "../src/core/wording.ts";
import { loadAbilities } from "../src/registry/abilities.ts";
import { BRIG, FRIGATE, outcomesOf, refitTrials, STRANGERS, seaChase, seaDuel } from "./sea-trials.ts";

await loadAbilities();
const runs = Number(process.argv[2] ?? 4_000);

function row(...cells: readonly string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

for (const trial of refitTrials()) {
  const show = trial.measure === "handsLost" ? showTenths : showChance;
  row(
    trial.refit,
    trial.test,
    ...[trial.without, trial.with].map((each) => show(outcomesOf(each, runs)[trial.measure])),
  );
}

const mirror = outcomesOf(seaDuel(BRIG, BRIG), runs);
console.log();
row("Two brigs", `${showChance(mirror.won)} to ${showChance(mirror.lost)}, in ${showTenths(mirror.rounds)} rounds`);
row("A frigate beats a brig", showChance(outcomesOf(seaDuel(FRIGATE, BRIG), runs).won));
for (const speedKnots of [11, 12, 13])
  row(
    `A brig of ${speedKnots} knots gets clear of her`,
    showChance(outcomesOf(seaChase({ ...BRIG, speedKnots }, FRIGATE), runs).escaped),
  );
for (const [name, ship] of Object.entries(STRANGERS))
  row(
    `A captain beats random orders in the same ${name}`,
    showChance(outcomesOf(seaDuel(ship, ship), runs / 4, true).won),
  );
