/** Damage by its type, and the conditions that come with it. */

import type { Dice } from "../../core/dice.ts";
import { type DiceExpression, parseDice } from "../../core/dice-notation.ts";
import { memoryOf } from "../../core/remember.ts";
import { showNumber } from "../../core/wording.ts";
import type { Action, Effect, Inflicted } from "../../creature/action.ts";
import type { Creature, Defence } from "../../creature/creature.ts";
import { type DamageType, SIZES } from "../../creature/terms.ts";
import { rollDamage, strike, wound } from "../damage.ts";
import { isSquad, lossToAll, lossToOne } from "../decks/members.ts";
import { type Log, line, veiled } from "../log.ts";
import type { Battle, Character, Unit } from "../state.ts";
import { activeUnit } from "../units.ts";
import { hasCondition } from "./conditions.ts";

export interface Lot {
  readonly amount: number;
  readonly type?: DamageType;
}

export interface Blow {
  readonly lots: readonly Lot[];
  readonly magical?: boolean;
  readonly halved?: boolean;
  readonly critical?: boolean;
  /** Whom of a squad it strikes. If left out, it comes off the squad's hit points as it is. */
  readonly on?: "one" | "all";
  /** There is room in it for no more of a squad than these. */
  readonly most?: number;
}

/** What stands between a type of damage and its target. */
export interface Guard {
  readonly immune: boolean;
  readonly resistant: boolean;
  readonly vulnerable: boolean;
}

const parsed = memoryOf<DiceExpression>(10_000);

/** A stat block keeps its dice as text, and a simulation rolls the same few many times. */
export function diceOf(notation: string): DiceExpression {
  return parsed(notation, () => parseDice(notation));
}

export function isMagical({ magical, spell }: Action): boolean {
  return magical ?? spell !== undefined;
}

export function partsOf({ damage, type, plus = [] }: Effect): { damage: string; type?: DamageType }[] {
  return damage === undefined ? [] : [{ damage, type }, ...plus];
}

export function rollLots(effect: Effect, critical: boolean, dice: Dice, roller: string): Lot[] {
  return partsOf(effect).map(({ damage, type }) => ({
    amount: rollDamage(diceOf(damage), critical, dice, roller),
    type,
  }));
}

export function guardIn(creature: Creature, type: DamageType | undefined, magical = false): Guard {
  const covers = (defences: readonly Defence[] = []): boolean =>
    defences.some(({ id, nonmagical }) => id === type && !(nonmagical && magical));
  const { immunities, resistances, vulnerabilities } = creature;
  return { immune: covers(immunities), resistant: covers(resistances), vulnerable: covers(vulnerabilities) };
}

export function guardOf(unit: Unit, type: DamageType | undefined, magical = false): Guard {
  if (unit.kind === "ship")
    return { immune: type === "poison" || type === "psychic", resistant: false, vulnerable: false };
  const guard = guardIn(unit.spec.creature, type, magical);
  return hasCondition(unit, ["petrified"]) ? { ...guard, resistant: true } : guard;
}

/** A save comes first, then resistance, and each rounds down. */
export function afterGuard(amount: number, { immune, resistant, vulnerable }: Guard, halved = false): number {
  const saved = halved ? Math.floor(amount / 2) : amount;
  return immune ? 0 : (resistant ? Math.floor(saved / 2) : saved) * (vulnerable ? 2 : 1);
}

function guardInWords(unit: Unit, { immune, resistant, vulnerable }: Guard, type = "all"): string | undefined {
  if (immune)
    return unit.kind === "ship" ? `Ships are immune to ${type} damage.` : `${unit.name} is immune to ${type} damage.`;
  if (resistant === vulnerable) return undefined;
  return `${unit.name} ${resistant ? "resists" : "is vulnerable to"} ${type} damage.`;
}

function woundOneHand(battle: Battle, squad: Character, damage: number, log?: Log): void {
  const loss = lossToOne(squad, damage);
  if (log && loss < damage) {
    const text = `One blow fells only one hand, so ${showNumber(damage - loss)} of its ${showNumber(damage)} damage is wasted.`;
    log.push(veiled(line(battle, "damage", text, squad), squad.hiddenHitPoints ? null : undefined));
  }
  wound(battle, squad, loss, log);
}

export function deal(battle: Battle, unit: Unit, { lots, magical, halved, critical, on, most }: Blow, log?: Log): void {
  let total = 0;
  let isFelt = false;
  for (const { amount, type } of lots) {
    const guard = guardOf(unit, type, magical);
    total += afterGuard(amount, guard, halved);
    isFelt ||= !guard.immune;
    const words = log && guardInWords(unit, guard, type);
    if (words) log.push(line(battle, "damage", words, unit));
  }
  if (!isFelt) return;
  if (unit.kind === "ship") strike(battle, unit, total, log);
  else if (on === "one" && isSquad(unit)) woundOneHand(battle, unit, total, log);
  else if (on && isSquad(unit)) wound(battle, unit, lossToAll(unit, total, most), log);
  else wound(battle, unit, total, log, critical);
}

/** A squad of more than one. Only an area gives it a condition. */
export function isCrowd(unit: Unit): boolean {
  return unit.kind === "character" && unit.members > 1;
}

/** What a condition comes from, and the save that may be repeated against it. */
export interface Cause extends Pick<Action, "save" | "dc" | "concentration"> {
  readonly source: Character | null;
  readonly magical?: boolean;
}

export function inflict(battle: Battle, target: Unit, inflicted: Inflicted, cause: Cause, log?: Log): void {
  if (target.kind === "ship" || target.hitPoints === 0) return;
  const { id, until = null, rounds, escape: escapeDc = null, largest = "gargantuan" } = inflicted;
  const { creature, size } = target.spec;
  if (creature.conditionImmunities?.includes(id) || SIZES.indexOf(size) > SIZES.indexOf(largest)) {
    log?.push(line(battle, "effect", `${target.name} cannot be ${id} by that.`, target));
    return;
  }
  const { source, save, dc, concentration = false, magical = false } = cause;
  target.conditions = target.conditions.filter((held) => held.id !== id || held.source !== (source?.id ?? null));
  target.conditions.push({
    id,
    source: source?.id ?? null,
    until,
    isNew: activeUnit(battle) === (until === "source-turn-end" ? source : target),
    lastRound: rounds === undefined ? null : battle.round + rounds,
    save: save && dc !== undefined ? { ability: save, dc, magical } : null,
    escape: escapeDc,
    concentration,
  });
  log?.push(line(battle, "effect", `${target.name} is ${id}.`, target));
}

/** Takes away the conditions that `ends` picks. */
export function lift(
  battle: Battle,
  unit: Character,
  ends: (held: Character["conditions"][number]) => boolean,
  log?: Log,
): void {
  const ending = unit.conditions.filter(ends);
  if (ending.length === 0) return;
  unit.conditions = unit.conditions.filter((held) => !ending.includes(held));
  for (const id of new Set(ending.map((held) => held.id)))
    if (unit.hitPoints > 0 && !hasCondition(unit, [id]))
      log?.push(line(battle, "effect", `${unit.name} is no longer ${id}.`, unit));
}

export function endConcentration(battle: Battle, caster: Character, log?: Log): void {
  if (caster.concentrating === null) return;
  log?.push(line(battle, "effect", `${caster.name}'s ${caster.concentrating} ends.`, caster));
  caster.concentrating = null;
  for (const unit of battle.units)
    if (unit.kind === "character") lift(battle, unit, (held) => held.concentration && held.source === caster.id, log);
}
