/** The guns aboard after every refit, and their classes. */

import { toId } from "../../../core/ids.ts";
import { showNumber } from "../../../core/wording.ts";
import type { Armament } from "../../../ship/condition.ts";
import { RULEBOOK } from "../data/rulebook.ts";
import type { Position, Rule } from "../data/tables.ts";
import type { Job, OwnNumbers, SailShip } from "./ship.ts";

export interface Gun extends OwnNumbers {
  readonly pounds: number;
  readonly position: Position;
  /** Heavier than the ship is built for, and not yet fired. */
  readonly untested: boolean;
}

const LIGHT_GUN = 9;

export function gunClass(ship: SailShip, pounds: number): Rule<"guns"> & { readonly rank: number } {
  const { all } = RULEBOOK.catalog(ship).guns;
  const fits = all.findIndex(({ upToPounds }) => pounds <= upToPounds);
  const rank = fits < 0 ? all.length - 1 : fits;
  return { ...(all[rank] as Rule<"guns">), rank };
}

export function usualGun({ usualGun: stated, guns }: SailShip): number {
  return stated ?? (guns.length > 0 ? Math.max(...guns.map(({ pounds }) => pounds)) : LIGHT_GUN);
}

export function classesAboveUsual(ship: SailShip, pounds: number): number {
  return Math.max(0, gunClass(ship, pounds).rank - gunClass(ship, usualGun(ship)).rank);
}

/** The poundage of the lightest guns. */
export function lightest(guns: readonly Gun[], count: number): number[] {
  return guns
    .map(({ pounds }) => pounds)
    .sort((one, other) => one - other)
    .slice(0, count);
}

/** Takes one gun of this poundage, from the broadside if there is one there. Says whether there was any. */
export function takeGun(guns: Gun[], pounds: number): boolean {
  const onBroadside = guns.findLastIndex((gun) => gun.pounds === pounds && gun.position === "broadside");
  const index = onBroadside < 0 ? guns.findLastIndex((gun) => gun.pounds === pounds) : onBroadside;
  if (index >= 0) guns.splice(index, 1);
  return index >= 0;
}

/** How many guns the price `by` gives up. */
export function gunsGivenUp(ship: SailShip, by: string | undefined): number {
  return by === undefined ? 0 : (RULEBOOK.catalog(ship).sacrifices.get(by).guns ?? 0);
}

/** Changes `guns` by what one job did to them. */
export function rearm(ship: SailShip, guns: Gun[], job: Job): void {
  if (job.id === "first-firing") {
    const index = guns.findIndex(({ untested, pounds }) => untested && pounds === job.pounds);
    const fired = guns[index];
    if (fired) guns.splice(index, 1, ...(job.success ? [{ ...fired, untested: false }] : []));
    return;
  }
  if (!job.success) return;
  const position = RULEBOOK.catalog(ship).refits.find(job.id)?.guns;
  if (position) {
    const pounds = job.pounds ?? usualGun(ship);
    const untested = position === "broadside" && classesAboveUsual(ship, pounds) > 0;
    guns.push(...Array<Gun>(job.count ?? 1).fill({ pounds, position, untested }));
  }
  const givenUp = gunsGivenUp(ship, job.by);
  for (const pounds of job.remove ?? (givenUp ? lightest(guns, givenUp) : [])) takeGun(guns, pounds);
}

export function startingGuns({ guns }: SailShip): Gun[] {
  return guns.flatMap(({ pounds, count, position = "broadside", ...own }) =>
    Array<Gun>(count).fill({ ...own, pounds, position, untested: false }),
  );
}

export function gunsOf(ship: SailShip): Gun[] {
  const guns = startingGuns(ship);
  for (const job of ship.refits) rearm(ship, guns, job);
  return guns;
}

export function gunName({ name, pounds }: Gun): string {
  return name || `${showNumber(pounds)}-pounder`;
}

export function armamentOf(ship: SailShip): Armament[] {
  return gunsOf(ship).map((gun) => ({
    id: toId(gun.name || `${gun.pounds}-pounder`),
    name: gunName(gun),
    mount: gun.position,
    kind: "shot",
  }));
}
