/** What `keelson odds` does. */
import { diceOdds } from "../../analysis/dice-odds.ts";
import { systemToFight } from "../../analysis/even-fight.ts";
import { type ShipOdds, shipOdds } from "../../analysis/ship-odds.ts";
import { parseDice } from "../../core/dice-notation.ts";
import { chanceThat } from "../../core/distribution.ts";
import { spelled } from "../../core/ids.ts";
import { InputError } from "../../core/input-error.ts";
import { counted, showChance, showNumber, showTenths, titleOf } from "../../core/wording.ts";
import { type Ship, SYSTEMS } from "../../registry/systems.ts";
import type { RollOdds } from "../../ship/system.ts";
import { reportRefitOdds } from "../systems/sail/refit-odds.ts";
import { columns, heading, paint, print, printJson, table } from "../terminal.ts";
import { bars, histogram } from "./bars.ts";
import { loadShipOrExample, tellConversions, whenReady } from "./lab-ships.ts";

interface Options {
  readonly json?: boolean;
  readonly system?: Ship["system"];
  readonly advantage?: boolean;
  readonly disadvantage?: boolean;
  readonly atLeast?: number;
  readonly refit?: string;
  readonly at?: string;
  readonly set?: Record<string, string>;
}

/** Dice with a slip in them match too, so that the error is about dice. */
const MEANT_AS_DICE = /^[\s(+−–-]*(?:\d|d\s*[\d%]|$)/i;

function reportDice(typed: string, { json, atLeast }: Options): void {
  const odds = diceOdds(parseDice(typed));
  const chance = atLeast === undefined ? undefined : chanceThat(odds, (total) => total >= atLeast);
  const range = `${showNumber(odds.min)} to ${showNumber(odds.max)}`;
  if (json) printJson({ ...odds, atLeast: chance });
  else
    print([
      `${odds.dice} gives ${range}, and ${showNumber(odds.mean)} on average.`,
      ...(chance === undefined ? [] : [`The chance of ${atLeast} or more is ${showChance(chance)}.`]),
      "",
      ...histogram(odds.min, odds.chances),
    ]);
}

function reportRoll({ subject, chances, conclusion, figures }: RollOdds, { json }: Options): void {
  const rows = Object.entries(chances).map(([outcome, chance]): [string, number] => [titleOf(outcome), chance]);
  if (json) printJson(figures);
  else print([`${subject}:`, ...bars(rows), conclusion]);
}

function weaponLines({ weapons }: ShipOdds): string[] {
  const rows: { first: number; last: number; cells: string[] }[] = [];
  for (const [index, { name, hit, critical, meanDamage }] of weapons.entries()) {
    const numbers =
      hit === null ? ["", "", ""] : [showChance(hit), showChance(critical ?? 0), showTenths(meanDamage ?? 0)];
    const cells = [name, ...numbers];
    const above = rows.at(-1);
    if (above && String(above.cells) === String(cells)) above.last++;
    else rows.push({ first: index + 1, last: index + 1, cells });
  }
  if (rows.length === 0) return ["  It has no weapons."];
  return table(
    ["No.", "Weapon", "Hits", "Critical", "Damage a shot"],
    rows.map(({ first, last, cells }) => [last > first ? `${first}–${last}` : `${first}`, ...cells]),
  );
}

function broadsideLines({ broadside, roundsToDestroy: rounds }: ShipOdds): string[] {
  const { meanDamage, meanDamageARound, chances } = broadside;
  const unending = meanDamageARound === 0 ? "Never, by gunfire" : "Unknown, or too many to work out";
  return columns([
    ["Every weapon once", `${showTenths(meanDamage)} damage on average`],
    ...(chances ? [["No damage at all", showChance(chanceThat(chances, (damage) => damage === 0))]] : []),
    ["Each round", `${showTenths(meanDamageARound)} damage on average`],
    [
      "Rounds to destroy",
      rounds
        ? `${showTenths(rounds.mean)} on average, and half the time ${counted(rounds.median, "round")} or fewer`
        : unending,
    ],
  ]);
}

function collisionLines({ collisions }: ShipOdds): string[] {
  if (collisions.length === 0) return [];
  const rows = collisions.map((it) => [
    it.name,
    showChance(it.hit),
    showTenths(it.meanDamage),
    showTenths(it.meanRecoil),
  ]);
  return [...heading("Ramming and crashing"), ...table(["", "Hits", "Damage a try", "To itself"], rows)];
}

function reportShips(files: readonly [string, string], options: Options): void {
  const attacker = loadShipOrExample(files[0]);
  const defender = loadShipOrExample(files[1]);
  const { system = systemToFight(attacker, defender), advantage = false, disadvantage = false } = options;
  const odds = shipOdds(attacker, defender, { system, edge: Number(advantage) - Number(disadvantage) });
  tellConversions([attacker, defender], system);
  if (options.json) printJson(odds);
  else
    print([
      paint("bold", `${attacker.name} against ${defender.name}, under the ${system} rules`),
      ...heading("Weapons"),
      ...weaponLines(odds),
      ...heading("Broadside"),
      ...broadsideLines(odds),
      ...collisionLines(odds),
    ]);
}

/** What each option is for. One that does not fit the question would otherwise be passed over, and the answer mislead. */
const USES = {
  system: { flag: "--system", question: "two ships" },
  advantage: { flag: "--advantage", question: "two ships" },
  disadvantage: { flag: "--disadvantage", question: "two ships" },
  atLeast: { flag: "--at-least", question: "dice" },
  refit: { flag: "--refit", question: "one ship's refit" },
  at: { flag: "--at", question: "one ship's refit" },
  set: { flag: "--set", question: "one ship's refit" },
} as const;

function refuseStrayOptions(options: Options, asked?: (typeof USES)[keyof typeof USES]["question"]): void {
  for (const [name, { flag, question }] of Object.entries(USES))
    if (name in options && question !== asked) throw new InputError(`${flag} is only for the odds of ${question}.`);
}

export async function reportOdds(first: string, second: string | undefined, options: Options): Promise<void> {
  const roll = SYSTEMS.flatMap(({ rolls = [] }) => rolls).find(({ id, odds }) => odds && spelled(first, [id]));
  if (second !== undefined) {
    refuseStrayOptions(options, "two ships");
    await whenReady(() => reportShips([first, second], options));
  } else if (options.refit !== undefined) {
    refuseStrayOptions(options, "one ship's refit");
    await reportRefitOdds(loadShipOrExample(first), first, options);
  } else if (roll?.odds) {
    refuseStrayOptions(options);
    reportRoll(roll.odds(), options);
  } else if (MEANT_AS_DICE.test(first)) {
    refuseStrayOptions(options, "dice");
    reportDice(first, options);
  } else throw new InputError('Give two ships, dice such as "3d10+2", "shakedown", or a sail ship and --refit.');
}
