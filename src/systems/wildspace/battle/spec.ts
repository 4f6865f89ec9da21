/** A design as it fights: every number comes from its sheet or its tables, once. */

import { NotReady } from "../../../battle/rules.ts";
import { typeOfDamage } from "../../../battle/weapon-hit.ts";
import { parseDice } from "../../../core/dice-notation.ts";
import type { Sheet } from "../../../core/sheet.ts";
import { ARCHING_MINIMUM, FREE_PIVOT } from "../data/rulings.ts";
import { aboardOf } from "../design/crew.ts";
import { Design, type Row } from "../design/design.ts";
import { evaluateWildspace } from "../design/evaluate.ts";
import { helmSpeed, ratingOf } from "../design/helm.ts";
import { classAt } from "../design/maneuverability.ts";
import type { HelmEntry, WildspaceShip } from "../design/ship.ts";
import { CLASS_LADDER, type ManeuverClass, type WildspaceStat } from "../design/stats.ts";
import type { ClassSpec, HelmSpec, ShipSpec, WeaponSpec } from "./state.ts";

const HIGHEST_RATINGS = { slot: 9, level: 30, operators: 5 } as const;
const FASTEST = 1_000;

type Bonus<Table extends "features" | "traits"> = {
  [Name in keyof Row<Table>]-?: Row<Table>[Name] extends number | undefined ? Name : never;
}[keyof Row<Table>];

export function featureTotal({ features }: Design, bonus: Bonus<"features">): number {
  return features.reduce((sum, feature) => sum + (feature[bonus] ?? 0), 0);
}

function statOf({ name, stats }: Sheet, id: WildspaceStat): number {
  const { value = null, label = id, ladder } = stats[id] ?? {};
  if (value === null) {
    const hint = id === "speed" ? "Give its helm a slot, level or operators" : "Give it in the ship's file";
    throw new NotReady(`${name} cannot fight while its ${label.toLowerCase()} is unknown. ${hint}.`);
  }
  return ladder ? CLASS_LADDER.indexOf(value as ManeuverClass) : Number(value);
}

function weaponSpecs(design: Design): WeaponSpec[] {
  const { ship, catalog } = design;
  const recoilTaken = Math.max(0, 1 - featureTotal(design, "recoilSavedPercent") / 100);
  return ship.weapons.flatMap(({ id, name, count, turret = false }) => {
    const row = catalog.weapons.get(id);
    return Array<WeaponSpec>(count).fill({
      id,
      name: name || row.name,
      range: row.range,
      minRange: row.arching ? Number(ship.rulings[ARCHING_MINIMUM]) : 0,
      arc: row.arc,
      toHit: row.toHit ?? 0,
      damage: parseDice(row.damage ?? "0"),
      critical: row.critical ?? 20,
      antiPersonnel: row.antiPersonnel ?? false,
      mounted: row.mounted ?? false,
      turret,
      fire: row.fire ?? (row.incendiary ? null : 0),
      ram: row.ram ?? null,
      recoil: row.recoil === undefined ? null : row.recoil * recoilTaken,
      chartRolls: row.chartRolls ?? 1,
      lodges: row.lodges ?? false,
      ...typeOfDamage(row.damageType),
    });
  });
}

/** The GM's overrides of turn allowance and reaction hold for the class that the ship starts in. */
function classSpecs(design: Design, startingRung: number): ClassSpec[] {
  const { rulings, overrides } = design.ship;
  return CLASS_LADDER.map((letter, rung) => {
    const row = classAt(design, rung);
    const own = rung === startingRung ? overrides : undefined;
    return {
      turnAllowance: Math.min(3, Math.floor(Number(own?.turnAllowance ?? row.turnAllowance))),
      reaction: Number(own?.reactionModifier ?? row.reaction),
      turnsFree: row.turnsFree ?? false,
      advancesFirst: row.advancesFirst ?? false,
      turnsOn: row.turnsOn ?? 0,
      pivots: letter !== "G" || rulings[FREE_PIVOT] !== "not-g",
    };
  });
}

function wholeSpeed(speed: number): number {
  return Math.min(FASTEST, Math.max(0, Math.floor(speed)));
}

function helmSpecs(design: Design, fitted: HelmEntry | undefined): HelmSpec[] {
  const row = fitted && design.catalog.helms.find(fitted.id);
  if (!row) return [];
  const speedAt = (rating: number | undefined): number => {
    const speed = helmSpeed(row, rating).number;
    return speed ? wholeSpeed(speed + featureTotal(design, "speed")) : 0;
  };
  const highest = row.mostOperators ?? (row.ratedBy ? HIGHEST_RATINGS[row.ratedBy] : 1);
  return [
    {
      name: row.name,
      speed: speedAt(ratingOf(row, fitted)),
      speeds: Array.from({ length: highest + 1 }, (_, rating) => (rating === 0 ? 0 : speedAt(rating))),
      takesSlots: row.ratedBy === "slot",
      recalibrates: row.recalibrates ?? false,
      shortRange: row.shortRange ?? false,
    },
  ];
}

function crewSpec(design: Design): Pick<ShipSpec, "fighters" | "morale"> {
  const { ship, catalog } = design;
  const folk = ship.ancestry === undefined ? undefined : catalog.ancestries.get(ship.ancestry);
  const trait = (bonus: Bonus<"traits">): number =>
    (folk?.traits ?? []).reduce((sum, id) => sum + (catalog.traits.find(id)?.[bonus] ?? 0), 0);
  return {
    morale: (folk?.morale ?? 0) + trait("morale") + featureTotal(design, "morale"),
    fighters: {
      attack: folk?.attack ?? 0,
      defense: folk?.defense ?? 0,
      power: (folk?.power ?? 0) + trait("power"),
      toughness: (folk?.toughness ?? 0) + trait("toughness"),
      boarding: trait("boarding"),
      repelling: trait("repelling"),
      bloodied: trait("bloodied"),
    },
  };
}

/** `speed` is what its first helm gives while anyone is aboard. Throws NotReady if a number is unknown. */
export function fightingSpec(ship: WildspaceShip): { spec: ShipSpec; speed: number } {
  const design = new Design(ship);
  const sheet = evaluateWildspace(ship);
  const stat = (id: WildspaceStat): number => statOf(sheet, id);
  const crew = Math.max(0, aboardOf(ship, stat("crew")) - (ship.condition?.wounded ?? 0));
  const crewMin = stat("crewMin");
  const startingRung = stat("maneuverability");
  const helms = [...helmSpecs(design, ship.helm), ...helmSpecs(design, ship.spareHelm)];
  const unmanned = crew === 0 && ship.overrides?.speed === undefined && design.catalog.helms.find(ship.helm.id);
  const builtAsG = ship.maneuverability === "G" && ship.overrides?.maneuverability === undefined;
  const spec: ShipSpec = {
    hitPoints: stat("hitPoints"),
    armorClass: stat("armorClass"),
    threshold: stat("damageThreshold"),
    initiative: stat("initiative") - stat("reactionModifier"),
    crew,
    dread: featureTotal(design, "dread"),
    ...crewSpec(design),
    tons: ship.tons,
    crewMin,
    rung: startingRung + (crew < crewMin && !builtAsG ? 1 : 0),
    classes: classSpecs(design, startingRung),
    helms,
    weapons: weaponSpecs(design),
    volatile: [...ship.weapons, ...ship.stowed].some(({ id }) => design.catalog.weapons.get(id).volatile),
    bracing: featureTotal(design, "bracing"),
    cover: featureTotal(design, "cover"),
    fireFighting: featureTotal(design, "fireFighting"),
    healing: featureTotal(design, "healing"),
    missPercent: featureTotal(design, "missPercent"),
    burst: featureTotal(design, "burst"),
    spinCost: design.features.find(({ spinCost }) => spinCost !== undefined)?.spinCost ?? null,
  };
  return { spec, speed: unmanned ? (helms[0]?.speed ?? 0) : wholeSpeed(stat("speed")) };
}
