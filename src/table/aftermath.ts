/** What a battle did to each ship, and the one way in which that goes home to her, at the Table or in a campaign. */

import type { ShipEntry } from "../battle/scenario.ts";
import type { Vessel } from "../battle/state.ts";
import { findUnit, shipsOf } from "../battle/units.ts";
import { counted, listed, showNumber } from "../core/wording.ts";
import { battleRulesOf } from "../registry/battles.ts";
import { conditionOf, makeupOf, withCondition } from "../registry/condition.ts";
import type { Ship } from "../registry/systems.ts";
import { type Condition, isHurt, withStored } from "../ship/condition.ts";
import { type ConditionChange, changeBetween, changed } from "../ship/condition-change.ts";
import { BATTLES_REMEMBERED, EFFECTS } from "../ship/condition-fields.ts";
import { pairedByKind, pairedByOrder, scaledDamage } from "../ship/condition-transfer.ts";
import { companyBroughtHome, type MemberReport, memberReportsOf, stateOnJoining } from "./creature-aftermath.ts";
import { entryOf } from "./designs.ts";
import { entryShip } from "./entries.ts";
import { isAmong, markOf } from "./identity.ts";
import type { BattleRecord } from "./record.ts";
import type { Table } from "./table.ts";

export interface Harm {
  /** The ship as she fought, in whose hit points and weapons the change is counted. */
  readonly fought: Ship;
  readonly change: ConditionChange;
  /** Those of her company who took part. */
  readonly members?: readonly MemberReport[];
  /** As she ended it. */
  readonly vessel?: Vessel;
}

export interface ShipReport extends Harm {
  readonly vessel: Vessel;
  /** Which ship of a fleet she is. Of several copies of one ship, only one has this. */
  readonly mustered: string | undefined;
}

/** Where one ship is in a battle twice, she is the one on the players' side, or else the first. */
function trueOnes({ record, state }: Table): Set<ShipEntry> {
  const entries = shipsOf(state).flatMap(({ id }) => entryOf(record, id) ?? []);
  const isOurs = ({ id, side = id }: ShipEntry): boolean => state.sides.some((it) => it.players && it.id === side);
  const byRank = [...entries.filter(isOurs), ...entries.filter((entry) => !isOurs(entry))];
  return new Set(new Map(byRank.toReversed().map((entry) => [entry.mustered, entry])).values());
}

export function reportsOf(table: Table): ShipReport[] {
  const { rules, record, state } = table;
  const genuine = trueOnes(table);
  return shipsOf(state).flatMap((vessel) => {
    const entry = entryOf(record, vessel.id);
    if (!entry) return [];
    const battle = stateOnJoining(record, vessel.id);
    const ship = findUnit(battle, vessel.id) as Vessel;
    const change = changeBetween(rules.conditionOf(battle, ship), rules.conditionOf(state, vessel));
    return {
      vessel,
      fought: entry.ship as Ship,
      change,
      members: memberReportsOf(table, entry),
      mustered: genuine.has(entry) ? entry.mustered : undefined,
    };
  });
}

/** Scaling there and back must not shift the damage of a ship that was untouched, or heal one that was hit. */
function damageAtHome(own: number, scaled: number, change = 0): number {
  if (change === 0) return own;
  return change > 0 ? Math.max(own, scaled) : Math.min(own, scaled);
}

function withHarm(ship: Ship, { fought, change }: Harm): Ship {
  const { system } = fought;
  const isConverted = system !== ship.system;
  const fighter = isConverted ? entryShip({ system }, ship) : ship;
  const makeup = makeupOf(fighter);
  const before = conditionOf(fighter);
  const inFighter = pairedByKind(makeup, makeupOf(fought), before);
  const hits = (change.weapons ?? []).flatMap((hit) => {
    const index = inFighter[hit.index];
    return index === undefined ? [] : { ...hit, index };
  });
  // The battle may have been set up from another conversion of her than today's.
  const { damage = 0 } = change;
  const points = isConverted
    ? scaledDamage(Math.abs(damage), makeupOf(fought).toughness, makeup.toughness)
    : Math.abs(damage);
  const after = changed(before, { ...change, damage: Math.sign(damage) * points, weapons: hits }, makeup);
  if (!isConverted) return withCondition(ship, after);

  const own = conditionOf(ship);
  const atHome = pairedByOrder(makeupOf(ship), makeup);
  const weapons = [...own.weapons];
  for (const { index } of hits) {
    const place = atHome[index];
    const state = after.weapons[index];
    if (place !== undefined && state) weapons[place] = state.wrecked ? { wrecked: true, damage: 0 } : state;
  }
  const scaled = scaledDamage(after.damage, makeup.toughness, makeupOf(ship).toughness);
  const rest = changed(own, { ...change, damage: 0, weapons: [] }, makeupOf(ship));
  return withCondition(ship, { ...rest, weapons, damage: damageAtHome(own.damage, scaled, change.damage) });
}

/** The ship as she is now, with what changed in a battle. Whatever has happened to her since she was mustered stands. */
export function broughtHome(ship: Ship, harm: Harm): Ship {
  const { fought, vessel } = harm;
  const home = withLosses(ship, harm);
  if (!vessel || fought.system !== ship.system) return home;
  return (battleRulesOf(ship.system).withHistory?.(home, vessel) as Ship | undefined) ?? home;
}

function withLosses(ship: Ship, { fought, change, members = [] }: Harm): Ship {
  if (!ship.company) return withHarm(ship, { fought, change });
  const { company, crew } = companyBroughtHome(ship.company, members);
  return withHarm({ ...ship, company }, { fought, change: { ...change, crew: (change.crew ?? 0) + crew } });
}

export function hasKept({ condition }: Ship, record: BattleRecord): boolean {
  return isAmong(record, condition?.battles ?? []);
}

/** For a ship of no campaign, whose own file must remember the battle. */
export function kept(ship: Ship, record: BattleRecord): Ship {
  return withStored(ship, { battles: [...(ship.condition?.battles ?? []), markOf(record)].slice(-BATTLES_REMEMBERED) });
}

function moreOrLess(count: number, more: (count: number) => string, less: (count: number) => string): string[] {
  return count === 0 ? [] : [count > 0 ? more(count) : less(-count)];
}

/** "with 20 more damage and 1 weapon wrecked", or "as she went in". */
export function differenceInWords(before: Condition, after: Condition): string {
  const { damage, weapons, effects, crew } = changeBetween(before, after);
  const wrecked = weapons.filter((weapon) => weapon.wrecked).length;
  const damaged = weapons.filter(({ index, damage = 0 }) => damage > 0 && !after.weapons[index]?.wrecked).length;
  const mended = weapons.filter(({ index, damage = 0, wrecked }) => {
    const state = after.weapons[index];
    return wrecked === false || (damage < 0 && !wrecked) || (state && !isHurt(state));
  }).length;
  const criticals = EFFECTS.reduce((sum, effect) => sum + (effects[effect] ?? 0), 0);
  const parts = [
    ...moreOrLess(
      damage,
      (n) => `${showNumber(n)} ${before.damage > 0 ? "more " : ""}damage`,
      (n) => `${showNumber(n)} less damage`,
    ),
    ...moreOrLess(
      -crew,
      (n) => `${showNumber(n)} of her crew lost`,
      (n) => `${showNumber(n)} more crew`,
    ),
    ...(wrecked > 0 ? [`${counted(wrecked, "weapon")} wrecked`] : []),
    ...(damaged > 0 ? [`${counted(damaged, "weapon")} damaged`] : []),
    ...(mended > 0 ? [`${counted(mended, "weapon")} mended`] : []),
    ...moreOrLess(
      criticals,
      (n) => counted(n, "critical effect"),
      (n) => `${counted(n, "critical effect")} mended`,
    ),
    ...(after.fire > 0 ? [`a fire of level ${after.fire} still burning`] : []),
    ...(after.fire === 0 && before.fire > 0 ? ["her fire out"] : []),
  ];
  return parts.length > 0 ? `with ${listed(parts)}` : "as she went in";
}
