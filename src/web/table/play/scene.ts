/** A snapshot, arranged for drawing. Nothing is drawn that is not in here. */
import type { LogLine } from "../../../battle/log.ts";
import type { BattleView, CharacterView, ShipView, UnitView } from "../../../battle/view.ts";
import { showNumber } from "../../../core/wording.ts";
import type { Snapshot } from "../../../table/snapshot.ts";

export type Shot = NonNullable<LogLine["shot"]> & { readonly key: string };

/** Hit points lost or, if `change` is above 0, regained. */
export interface Wound {
  readonly key: string;
  readonly id: string;
  readonly change: number;
}

export interface Scene extends Pick<Snapshot, "view" | "looks" | "pictures"> {
  readonly units: readonly (ShipView | CharacterView)[];
  /** A side's place here gives it its colour and its sign. */
  readonly sides: readonly string[];
  /** Those fired since the snapshot before, and the wounds of creatures since then. */
  readonly shots: readonly Shot[];
  readonly wounds: readonly Wound[];
}

function shotsSince(before: Snapshot["log"], { earlier, lines }: Snapshot["log"]): Shot[] {
  const told = before.earlier + before.lines.length;
  return lines.flatMap(({ shot }, index) =>
    shot && earlier + index >= told ? [{ ...shot, key: String(earlier + index) }] : [],
  );
}

function woundsSince(before: BattleView, { characters }: BattleView): Wound[] {
  const had = new Map(before.characters.map(({ id, hitPoints }) => [id, hitPoints]));
  return characters.flatMap(({ id, hitPoints }) => {
    const change = hitPoints === null ? 0 : hitPoints - (had.get(id) ?? hitPoints);
    return change === 0 ? [] : [{ key: `${id} ${hitPoints}`, id, change }];
  });
}

/** The last thing that happened, in whichever turn. An attack is told with all that came of it. */
export function latestIn(lines: readonly LogLine[]): string {
  const events = lines.filter(({ kind }) => kind !== "turn" && kind !== "round");
  const start = events.findLastIndex(({ kind }) => kind !== "damage" && kind !== "effect");
  const told = events.slice(Math.max(0, start));
  return told.map(({ text }) => text).join(" ");
}

export function sceneOf({ view, looks, pictures, log }: Snapshot, before?: Snapshot): Scene {
  return {
    view,
    looks,
    pictures,
    units: [...view.ships, ...view.characters],
    sides: view.sides.map(({ id }) => id),
    wounds: before ? woundsSince(before.view, view) : [],
    shots: before ? shotsSince(before.log, log) : [],
  };
}

export function unitIn({ units }: Scene, id: string | null | undefined): ShipView | CharacterView | undefined {
  return units.find((unit) => unit.id === id);
}

export function sideNameIn({ sides }: BattleView, side: string): string {
  return sides.find(({ id }) => id === side)?.name ?? side;
}

/** Ships, and creatures that are aboard none. */
export function isAfloat(unit: ShipView | CharacterView): boolean {
  return unit.status !== "gone" && !("aboard" in unit && unit.aboard !== null);
}

/** The share of its hit points that it has left, if the viewer may know. */
export function healthOf({ hitPoints, maxHitPoints }: UnitView): number | null {
  return hitPoints === null || !maxHitPoints ? null : hitPoints / maxHitPoints;
}

export function showHealth({ status, hitPoints, maxHitPoints, condition, healthName = "hp" }: UnitView): string {
  if (status !== "fighting") return status;
  return hitPoints === null
    ? (condition ?? "")
    : `${showNumber(hitPoints)} / ${showNumber(maxHitPoints ?? 0)} ${healthName}`;
}
