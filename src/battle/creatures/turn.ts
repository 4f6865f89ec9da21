/** What happens to a creature as its turn begins and ends, and after every order. */
import type { Dice } from "../../core/dice.ts";
import { actionName } from "../../creature/action.ts";
import { USUAL_REACH } from "../../creature/terms.ts";
import { settlePost } from "../crew-actions/working.ts";
import { countDeathSaves, setHitPoints } from "../damage.ts";
import { sufferWhereItStands } from "../decks/havoc.ts";
import { speedOf } from "../decks/paths.ts";
import { type Log, line, veiled } from "../log.ts";
import { savingThrow } from "../saving-throws.ts";
import type { Battle, Character, Unit } from "../state.ts";
import { findUnit, isPlayers, shipOf } from "../units.ts";
import { hasCondition, isIncapacitated, isRooted } from "./conditions.ts";
import { endConcentration, lift } from "./harm.ts";
import { feetApart, type Hooks, longestReach } from "./reach.ts";

type Held = Character["conditions"][number];

const DEATH_SAVE_DC = 10;
const CONCENTRATION_DC = 10;
/** Without squares, a grapple breaks when the two are this far apart. */
const LONGEST_HOLD_FEET = 100;

export function readyCreature(unit: Character): void {
  unit.moved = unit.usedBonus = unit.dodging = unit.disengaged = unit.reacted = false;
  unit.walked = unit.dashes = 0;
  unit.deeds = [];
  unit.legendaryLeft = unit.spec.creature.legendaryActions ?? 0;
}

export function rollDeathSave(battle: Battle, unit: Character, dice: Dice, log?: Log): void {
  const roll = dice.roll(1, 20, `${unit.name}'s death save`, unit.side);
  if (roll === 20) setHitPoints(unit, 1);
  else if (roll >= DEATH_SAVE_DC) countDeathSaves(unit, 1, 0);
  else countDeathSaves(unit, 0, roll === 1 ? 2 : 1);
  const { passed, failed } = unit.deathSaves;
  const outcomes: Partial<Record<Unit["status"], string>> = {
    fighting: "wakes with 1 hit point",
    down: "is stable",
    dead: "dies",
  };
  const outcome = outcomes[unit.status] ?? `has passed ${passed} and failed ${failed}`;
  log?.push(line(battle, "effect", `${unit.name} rolls ${roll} on a death save, and ${outcome}.`, unit));
}

function rollRecharges(battle: Battle, unit: Character, dice: Dice, log?: Log): void {
  for (const action of unit.spec.creature.actions) {
    if (action.recharge === undefined || action.as !== undefined || !unit.spent.includes(action.id)) continue;
    const roll = dice.roll(1, 6, `recharging ${actionName(action)}`, unit.side);
    if (roll >= action.recharge) unit.spent = unit.spent.filter((id) => id !== action.id);
    const text = `${unit.name}'s ${actionName(action)} ${roll >= action.recharge ? "recharges" : "does not recharge"} (${roll}).`;
    log?.push(veiled(line(battle, "effect", text, unit), isPlayers(battle, unit) ? undefined : null));
  }
}

export function beginCreatureTurn(battle: Battle, unit: Character, dice: Dice, log?: Log): void {
  for (const other of battle.units) {
    if (other.kind === "ship" || other.conditions.length === 0) continue;
    const ends = ({ source, until, lastRound }: Held): boolean =>
      (other === unit && until === "target-turn-start") ||
      (source === unit.id &&
        (until === "source-turn-start" || battle.round >= (lastRound ?? Number.POSITIVE_INFINITY)));
    lift(battle, other, ends, log);
  }
  if (unit.square !== null) sufferWhereItStands(battle, unit, dice, log);
  if (unit.status === "dying") rollDeathSave(battle, unit, dice, log);
  if (unit.status !== "fighting") return;
  if (unit.spent.length > 0) rollRecharges(battle, unit, dice, log);
  // Standing up takes half its speed, which on a ship's deck is always worth it.
  if (!hasCondition(unit, ["prone"]) || isRooted(unit)) return;
  lift(battle, unit, ({ id, until }) => id === "prone" && until === null, log);
  unit.walked = speedOf(unit) / 2;
}

function repeatSaves(battle: Battle, unit: Character, hooks: Hooks, dice: Dice, log?: Log): void {
  const repeated = unit.conditions.filter(({ until, save }) => until === "saved" && save);
  // Conditions that came together end on one save.
  const causeOf = ({ source, save }: Held): string => JSON.stringify([source, save]);
  for (const [cause, { save }] of new Map(repeated.map((held) => [causeOf(held), held])))
    if (save && savingThrow(battle, hooks, unit, save, dice, log))
      lift(battle, unit, (held) => repeated.includes(held) && causeOf(held) === cause, log);
}

export function endCreatureTurn(battle: Battle, unit: Character, hooks: Hooks, dice: Dice, log?: Log): void {
  unit.helped = false;
  for (const other of battle.units) {
    if (other.kind === "ship" || other.conditions.length === 0) continue;
    const isDue = ({ source, until }: Held): boolean =>
      (other === unit && until === "target-turn-end") || (source === unit.id && until === "source-turn-end");
    const hasRunOut = ({ lastRound }: Held): boolean =>
      other === unit && lastRound !== null && battle.round > lastRound;
    lift(battle, other, (held) => (isDue(held) && !held.isNew) || hasRunOut(held), log);
    for (const held of other.conditions) if (isDue(held)) held.isNew = false;
  }
  if (unit.status === "fighting") repeatSaves(battle, unit, hooks, dice, log);
}

function keepConcentration(battle: Battle, unit: Character, hooks: Hooks, dice: Dice, log?: Log): void {
  const blows = unit.shaken;
  unit.shaken = [];
  const holds = (damage: number): boolean =>
    savingThrow(
      battle,
      hooks,
      unit,
      { ability: "con", dc: Math.max(CONCENTRATION_DC, Math.floor(damage / 2)) },
      dice,
      log,
    );
  if (isIncapacitated(unit) || unit.status !== "fighting" || !blows.every(holds)) endConcentration(battle, unit, log);
}

/** A grapple needs its grappler, and a condition that waits for its source's turn would otherwise wait for ever. */
function hasLostItsSource(battle: Battle, unit: Character, held: Held, hooks: Hooks): boolean {
  const source = held.source === null ? undefined : findUnit(battle, held.source);
  if (!source) return false;
  const isOut = source.status !== "fighting" && source.status !== "dying";
  if (held.until === "source-turn-start" || held.until === "source-turn-end") return isOut;
  const isGripped =
    held.id === "grappled" ||
    (held.escape !== null && unit.conditions.some((other) => other.id === "grappled" && other.source === held.source));
  if (!isGripped || isOut || isIncapacitated(source)) return isGripped;
  const reaches =
    source.kind === "character" && source.square
      ? source.spec.creature.actions.map((action) => ((action.conditions ?? action.onHit) ? longestReach(action) : 0))
      : [LONGEST_HOLD_FEET];
  return feetApart(battle, source, unit, hooks) > Math.max(USUAL_REACH, ...reaches);
}

/** After every order. Whoever has fallen leaves their post, and no longer counts among their ship's crew. */
export function settleCreatures(battle: Battle, hooks: Hooks, dice: Dice, log?: Log): void {
  for (const unit of battle.units) {
    if (unit.kind === "ship") continue;
    if (unit.concentrating !== null) keepConcentration(battle, unit, hooks, dice, log);
    if (unit.conditions.length > 0) lift(battle, unit, (held) => hasLostItsSource(battle, unit, held, hooks), log);
    if (unit.aboard !== null) settlePost(unit, shipOf(battle, unit.aboard));
    const home =
      unit.spec.home !== null &&
      unit.spec.role !== "squad" &&
      unit.counted !== unit.hitPoints > 0 &&
      findUnit(battle, unit.spec.home);
    if (home && home.kind === "ship") {
      unit.counted = !unit.counted;
      home.named += unit.counted ? 1 : -1;
      home.crew = Math.max(0, home.crew + (unit.counted ? 1 : -1));
    }
  }
}
