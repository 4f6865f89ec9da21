import { textMap } from "../../../battle/hexes/text-map.ts";
import { activeUnit, shipsOf } from "../../../battle/units.ts";
import type { BatteryView, BattleView, ShipView, Viewer, WeaponView } from "../../../battle/view.ts";
import { battleView, seesWeapons } from "../../../battle/view.ts";
import { showDice } from "../../../core/dice-notation.ts";
import { grouped } from "../../../core/grouped.ts";
import { counted, showNumber } from "../../../core/wording.ts";
import { COMPASS } from "../../../geometry/hex.ts";
import type { Battery } from "../design/batteries.ts";
import { BATTERIES, BATTERY_NAMES, BATTERY_POSTS } from "../design/batteries.ts";
import type { Heading } from "./bearings.ts";
import { pointOfSail } from "./bearings.ts";
import { rangeOf } from "./gunnery.ts";
import { areFast, canvasPercent, isAground, riggingLeft, wayLeft, whyHeld } from "./handling.ts";
import { isDismasted } from "./rigging.ts";
import { gunsWorked, isLoaded, isSound } from "./salvo.ts";
import { WAY_A_KNOT } from "./spec.ts";
import type { Canvas, GunSpec, SeaBattle, SeaShip, Shoal } from "./state.ts";

export interface SeaBatteryView extends BatteryView {
  readonly battery: Battery;
  readonly state: "ready" | "reloading" | "wrecked";
  readonly range: number;
}

export interface SeaShipView extends ShipView {
  readonly facing: number;
  /** How many sound guns each battery has. Null if the GM hides them. */
  readonly guns: Readonly<Record<Battery, number>> | null;
  readonly batteries: readonly SeaBatteryView[];
  /** Where each battery that is reloading fired from. */
  readonly smoke: readonly (Heading & { readonly battery: Battery })[];
  readonly canvas: Canvas;
  readonly pointOfSail: string;
  /** Under her present canvas and rigging, and what is left of this turn's, which is null unless it is her turn. */
  readonly knots: number;
  readonly knotsLeft: number | null;
  readonly draftFeet: number | null;
  /** Steps lost, and the share that still draws. */
  readonly rigging: number;
  readonly riggingLeft: number;
  readonly fire: number;
  readonly aground: boolean;
  readonly grappledWith: readonly string[];
}

export interface SeaView extends BattleView<SeaShipView> {
  /** The face that it blows from. */
  readonly wind: number;
  readonly shoals: readonly Shoal[];
}

function showGun({ rules }: SeaBattle, { power, range }: GunSpec): string {
  return `${showDice({ count: rules.numbers["shot-dice"], sides: 6, bonus: power })}, range ${range}`;
}

function soundIn(ship: SeaShip, battery: Battery): GunSpec[] {
  return ship.spec.batteries[battery].flatMap((index) => (isSound(ship, index) ? (ship.spec.guns[index] ?? []) : []));
}

function batteryView(battle: SeaBattle, ship: SeaShip, battery: Battery): SeaBatteryView {
  const sound = soundIn(ship, battery);
  const worked = gunsWorked(battle.rules.numbers, ship, battery).length;
  const kinds = grouped(sound, (gun) => `${gun.name} (${showGun(battle, gun)})`).map(
    ([kind, alike]) => `${alike.length} × ${kind}`,
  );
  return {
    id: BATTERY_POSTS[battery],
    battery,
    name: BATTERY_NAMES[battery],
    summary: [...kinds, ...(worked < sound.length ? [`hands for ${worked}`] : [])].join(", "),
    state: sound.length === 0 ? "wrecked" : isLoaded(ship, battery) ? "ready" : "reloading",
    range: rangeOf(ship, battery),
  };
}

function gunViews(battle: SeaBattle, ship: SeaShip): WeaponView[] {
  return ship.spec.guns.map((gun, index) => ({
    number: index + 1,
    name: gun.name,
    summary: `${gun.battery}, ${showGun(battle, gun)}`,
    state: !isSound(ship, index) ? "wrecked" : isLoaded(ship, gun.battery) ? "ready" : "reloading",
  }));
}

function notesAtSea(battle: SeaBattle, ship: SeaShip, fast: readonly SeaShip[]): string[] {
  if (ship.status !== "fighting") return [];
  const notes = [
    ship.fire > 0 && `on fire (level ${ship.fire})`,
    ...fast.map(({ name }) => `grappled with ${name}`),
    isAground(battle, ship) && "aground",
    ship.rigging > 0 && (isDismasted(battle, ship) ? "dismasted" : `rigging torn (${ship.rigging})`),
    ship.canvas !== "plain" && `under ${ship.canvas} sail`,
  ];
  return notes.filter((note) => note !== false);
}

export function seaView(battle: SeaBattle, viewer: Viewer): SeaView {
  const { numbers } = battle.rules;
  const ships = shipsOf(battle);
  const view = battleView(battle, viewer, (ship, shared): SeaShipView => {
    const isArmed = seesWeapons(viewer, ship);
    const fast = ships.filter((other) => areFast(ship, other));
    const counts = BATTERIES.map((battery) => [battery, soundIn(ship, battery).length]);
    const left = whyHeld(battle, ship) ? 0 : wayLeft(battle, ship);
    return {
      ...shared,
      notes: [...shared.notes, ...notesAtSea(battle, ship, fast)],
      weapons: isArmed ? gunViews(battle, ship) : null,
      guns: isArmed ? Object.fromEntries(counts) : null,
      batteries: BATTERIES.filter((battery) => ship.spec.batteries[battery].length > 0).map((battery) =>
        batteryView(battle, ship, battery),
      ),
      smoke: ship.fired.map(({ battery, at, facing }) => ({ battery, at, facing })),
      healthName: "Structure",
      facing: ship.facing,
      canvas: ship.canvas,
      pointOfSail: pointOfSail(battle.wind, ship.facing),
      knots: Math.round(ship.spec.knots * canvasPercent(numbers, ship.canvas) * riggingLeft(numbers, ship)) / 100,
      knotsLeft: ship === activeUnit(battle) ? left / WAY_A_KNOT : null,
      draftFeet: ship.spec.draftFeet,
      rigging: ship.rigging,
      riggingLeft: riggingLeft(numbers, ship),
      fire: ship.fire,
      aground: isAground(battle, ship),
      grappledWith: fast.map(({ id }) => id),
    };
  });
  return { ...view, wind: battle.wind, shoals: battle.shoals };
}

/** Among shoals, the map shows about a turn's sailing around the ships. */
const HEXES_OF_SEA_ROOM = 4;

function showSailing({ pointOfSail: point, knots, knotsLeft }: SeaShipView): string {
  return `${point}, ${counted(knots, "knot")}${knotsLeft === null ? "" : `, ${showNumber(knotsLeft)} of way left`}`;
}

export function seaPicture(view: SeaView): string[] {
  const terrain = grouped(view.shoals, ({ feet }) => String(feet)).map(([feet, shoals]) => ({
    hexes: shoals.map(({ at }) => at),
    mark: feet === "0" ? "#" : `~${Math.min(99, Math.floor(Number(feet)))}`,
    name: feet === "0" ? "land" : `${counted(Number(feet), "foot", "feet")} of water`,
  }));
  const map = textMap(view, terrain, showSailing, terrain.length > 0 ? HEXES_OF_SEA_ROOM : 0);
  return [`The wind blows from the ${COMPASS[view.wind]}.`, "", ...map];
}
