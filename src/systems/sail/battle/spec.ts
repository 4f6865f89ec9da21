/** A ship as she fights: every number comes from her sheet or the tables, once. */

import type * as z from "zod";
import { readNumbers } from "../../../battle/house-numbers.ts";
import { NotReady } from "../../../battle/rules.ts";
import { meanOf, parseDice } from "../../../core/dice-notation.ts";
import { ruleNumber } from "../../../core/numbers.ts";
import { fromStat } from "../../../core/origin.ts";
import type { Sheet } from "../../../core/sheet.ts";
import { trace } from "../../../core/trace.ts";
import type { Armament } from "../../../ship/condition.ts";
import { BATTLE_NUMBERS } from "../data/battle-numbers.ts";
import { RULEBOOK } from "../data/rulebook.ts";
import { TEST } from "../data/rulings.ts";
import type { Battery } from "../design/batteries.ts";
import { BATTERIES, batteriesOf, seaPosts } from "../design/batteries.ts";
import { evaluateSail, valueOn } from "../design/evaluate.ts";
import type { Gun } from "../design/guns.ts";
import { armamentOf, gunName, gunsOf } from "../design/guns.ts";
import { sailProfile } from "../design/profile.ts";
import { addOversize } from "../design/quote.ts";
import type { SailShip } from "../design/ship.ts";
import type { SailStat } from "../design/stats.ts";
import { STATS } from "../design/stats.ts";
import type { GunSpec, SeaNumbers, SeaSpec } from "./state.ts";
import { isComplete, NUMBERS_STATE } from "./state.ts";

export const WAY_A_KNOT = 100;

/** One point of a modifier is 5%. */
const SHARE_A_POINT = 0.05;
const LEAST_SHARE = 0.25;
const MEAN_D6 = 3.5;

type House = Pick<SailShip, "fillIns" | "packs">;

export function numbersUnder(house: House): z.output<typeof NUMBERS_STATE> {
  const ids = BATTLE_NUMBERS.map(({ id }) => id);
  return readNumbers(NUMBERS_STATE, RULEBOOK.catalog(house).numbers, ids);
}

/** Throws NotReady if fill-ins are off and no pack makes up for them. */
export function seaNumbers(house: House): SeaNumbers {
  const numbers = numbersUnder(house);
  if (isComplete(numbers)) return numbers;
  throw new NotReady(
    "Every rule of a battle at sea is a fill-in, and those are off. Turn them on, give the numbers in a pack, or fight under other rules.",
  );
}

/** A house rule of 0 for so many to a point gives no points. */
export function per(amount: number, each: number): number {
  return each === 0 ? 0 : amount / each;
}

function statOf(sheet: Sheet, id: SailStat): number {
  const value = valueOn(sheet, id);
  if (value !== null) return value;
  throw new NotReady(`${sheet.name} cannot fight while her ${STATS[id].label} is unknown. Give "${id}" in her file.`);
}

/** A weapon with dice of its own does their average, through the dice that its whole battery rolls. */
function powerOf({ damage, pounds }: Gun, numbers: SeaNumbers): number {
  if (damage !== undefined) return Math.round(meanOf(parseDice(damage)) - MEAN_D6 * numbers["shot-dice"]);
  return numbers["shot-base"] + Math.floor(per(pounds, numbers["pounds-a-point"]));
}

function gunSpecs(ship: SailShip, sheet: Sheet, numbers: SeaNumbers): GunSpec[] {
  const guns = gunsOf(ship);
  const batteries = batteriesOf(guns);
  const armament = armamentOf(ship);
  const proofOf = ({ pounds }: Gun): number | null =>
    addOversize(trace(statOf(sheet, "shipwright"), "Shipwright", fromStat("shipwright")), ship, pounds).number;
  return guns.map((gun, index) => ({
    id: (armament[index] as Armament).id,
    name: gunName(gun),
    pounds: gun.pounds,
    battery: batteries[index] as Battery,
    power: powerOf(gun, numbers),
    range: gun.hexes ?? numbers["gun-hexes"] + Math.floor(per(gun.pounds, numbers["pounds-a-hex"])),
    hands: numbers["gun-crew"] + Math.ceil(per(gun.pounds, numbers["pounds-a-hand"])),
    roundOnly: gun.damage !== undefined,
    proof: gun.untested ? proofOf(gun) : null,
  }));
}

function heaviestFirst(guns: readonly GunSpec[], battery: Battery): number[] {
  const hers = [...guns.entries()].filter(([, gun]) => gun.battery === battery);
  return hers.sort(([, one], [, other]) => other.power - one.power).map(([index]) => index);
}

/** Throws NotReady if a number is unknown. */
export function seaSpec(ship: SailShip): SeaSpec {
  // Whether the battle may use fill-ins is the scenario's to say.
  const numbers = seaNumbers({ packs: ship.packs });
  const sheet = evaluateSail(ship);
  const hull = statOf(sheet, "hull");
  const shiphandling = statOf(sheet, "shiphandling");
  const lengthFeet = valueOn(sheet, "lengthFeet") ?? sailProfile(ship).lengthFeet;
  const turnKnots = numbers["turn-knots"] + per(lengthFeet, numbers["turn-feet"]);
  const guns = gunSpecs(ship, sheet, numbers);
  const atSea = ruleNumber(RULEBOOK.catalog(ship).numbers, "at-sea").value;
  return {
    hitPoints: Math.max(0, statOf(sheet, "structure")),
    armorClass: numbers["ship-armor"],
    threshold: hull,
    initiative: Math.round(shiphandling),
    crew: Math.max(0, statOf(sheet, "crew") - (ship.condition?.wounded ?? 0)),
    morale: 0,
    dread: 0,
    ownPosts: seaPosts(gunsOf(ship)),
    knots: Math.max(0, statOf(sheet, "speedKnots")),
    shiphandling: Math.round(shiphandling),
    shipwright: (valueOn(sheet, "shipwright") ?? numbers["carpenter-skill"]) + atSea,
    test: String(ship.rulings[TEST]),
    lengthFeet,
    draftFeet: valueOn(sheet, "draftFeet"),
    faceCost: Math.max(1, Math.round(WAY_A_KNOT * turnKnots * Math.max(LEAST_SHARE, 1 - SHARE_A_POINT * shiphandling))),
    cover: (valueOn(sheet, "smallArmsHull") ?? hull) - hull,
    fireFighting: 0,
    guns,
    batteries: Object.fromEntries(
      BATTERIES.map((battery) => [battery, heaviestFirst(guns, battery)]),
    ) as SeaSpec["batteries"],
  };
}
