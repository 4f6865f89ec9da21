import { showsHitPoints } from "../../../battle/damage.ts";
import { activeUnit, hasOperator, shipOf } from "../../../battle/units.ts";
import {
  type BattleView,
  battleView,
  type ShipView,
  seesWeapons,
  type UnitView,
  type Viewer,
  type WeaponView,
} from "../../../battle/view.ts";
import { showDice } from "../../../core/dice-notation.ts";
import { counted, showNumber, showSigned } from "../../../core/wording.ts";
import { feetBetween } from "../../../geometry/plane.ts";
import { casterNote, castingNotes } from "./casting.ts";
import { showNeeds } from "./gunnery.ts";
import { actionsAt, actionsNeeded, isDestroyed } from "./hands.ts";
import { feetLeft, holds, speedOf, touchingFeet } from "./movement.ts";
import type { Obstacle, OpenBattle, OpenShip, WeaponSpec, WeaponState } from "./state.ts";

/** `reachAt(weapon, feet)` tells whether it reaches. */
export interface OpenWeaponView
  extends WeaponView,
    Pick<WeaponSpec, "kind" | "range" | "longRange" | "minimumRange" | "load" | "aim" | "fire" | "armorClass"> {
  /** The actions that it still needs, firing included. */
  readonly needs: number;
  /** The actions that its crew have left. Null unless it is this ship's turn. */
  readonly actions: number | null;
  readonly destroyed: boolean;
  /** Null if it has none of its own, or the viewer may not know. */
  readonly hitPoints: number | null;
  readonly maxHitPoints: number | null;
}

export interface OpenShipView extends ShipView<OpenWeaponView> {
  readonly speed: number;
  /** Null unless it is this ship's turn. */
  readonly speedLeft: number | null;
  readonly readied: number;
  readonly boarders: readonly { readonly from: string; readonly count: number }[];
  readonly holding: readonly string[];
}

export interface OpenView extends BattleView<OpenShipView> {
  readonly obstacles: readonly Obstacle[];
  /** Within this many feet, ships are alongside. */
  readonly touchingFeet: number;
}

function summaryOf({ kind, toHit, damage, range, longRange, minimumRange, grapples }: WeaponSpec): string {
  if (kind === "text") return "run by the GM";
  const reach =
    kind === "ram" ? "on a crash" : `${showNumber(range)}${longRange > range ? `/${showNumber(longRange)}` : ""} ft`;
  return [
    showSigned(toHit),
    damage.map(showDice).join(" + "),
    reach,
    minimumRange > 0 && `not within ${minimumRange}`,
    grapples && "grapples",
  ]
    .filter(Boolean)
    .join(", ");
}

function weaponViews(ship: OpenShip, acting: boolean, numbers: boolean): OpenWeaponView[] {
  return ship.spec.weapons.map((spec, index) => {
    const weapon = ship.weapons[index] as WeaponState;
    const { name, kind, range, longRange, minimumRange, load, aim, fire, armorClass } = spec;
    const destroyed = isDestroyed(spec, weapon);
    const most = numbers ? spec.hitPoints : null;
    return {
      number: index + 1,
      name,
      kind,
      range,
      longRange,
      minimumRange,
      load,
      aim,
      fire,
      armorClass,
      destroyed,
      summary: summaryOf(spec),
      state: destroyed ? "destroyed" : kind === "shot" ? `needs ${showNeeds(spec, weapon)}` : "ready",
      needs: actionsNeeded(spec, weapon),
      actions: acting ? actionsAt(ship, spec, weapon) : null,
      hitPoints: most === null ? null : most - weapon.damage,
      maxHitPoints: most,
    };
  });
}

export function openView(battle: OpenBattle, viewer: Viewer): OpenView {
  const view = battleView(battle, viewer, (ship, shared): OpenShipView => {
    const acting = ship === activeUnit(battle);
    const boarders = ship.boarders;
    const held = battle.units.filter((unit) => holds(ship, unit));
    const notes = [
      ...held.map(({ name }) => `grappling ${name}`),
      ...battle.units.filter((unit) => holds(unit, ship)).map(({ name }) => `grappled by ${name}`),
      ...boarders.map(({ from, count }) => `${counted(count, "boarder")} from ${shipOf(battle, from).name} aboard`),
      ...(ship.status === "fighting" && !ship.decks?.helmTaken && !hasOperator(battle, ship)
        ? ["nobody at the helm"]
        : []),
      ...castingNotes(ship),
      ...(acting && ship.readied > 0 ? [`${counted(ship.readied, "boarder")} readied`] : []),
    ];
    return {
      ...shared,
      notes: [...shared.notes, ...notes],
      weapons: seesWeapons(viewer, ship)
        ? weaponViews(ship, acting, viewer === "gm" || showsHitPoints(battle, ship))
        : null,
      speed: speedOf(battle, ship),
      speedLeft: acting ? feetLeft(battle, ship) : null,
      readied: acting ? ship.readied : 0,
      boarders,
      holding: held.map(({ id }) => id),
    };
  });
  const characters = view.characters.map((unit) => {
    const note = casterNote(battle, unit.id);
    return note ? { ...unit, notes: [...unit.notes, note] } : unit;
  });
  return { ...view, characters, obstacles: battle.rules.obstacles, touchingFeet: touchingFeet(battle) };
}

/** How many rounds until two are alongside if both close at full speed. Null if neither can move. */
export function roundsToMeet(
  view: OpenView,
  one: OpenShipView,
  other: Pick<UnitView, "at"> & { readonly speed?: number },
): number | null {
  const gap = feetBetween(one.at, other.at) - view.touchingFeet;
  const closing = one.speed + (other.speed ?? 0);
  return gap <= 0 ? 0 : closing > 0 ? Math.ceil(gap / closing) : null;
}
