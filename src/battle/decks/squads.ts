/** A ship's unnamed hands, who fight on deck in squads. */

import { parseDice, showDice } from "../../core/dice-notation.ts";
import { memoryOf, onceEach } from "../../core/remember.ts";
import type { Creature } from "../../creature/creature.ts";
import { cloneCharacter } from "../clone.ts";
import { enlistCharacters } from "../creatures/enlist.ts";
import { handsOf, handsStatBlock, NO_PROWESS } from "../hands.ts";
import type { BattleHooks, Prowess } from "../hooks.ts";
import type { Battle, Character, Vessel } from "../state.ts";
import { inCommonShape, interned } from "../unit-fields.ts";
import { findUnit } from "../units.ts";
import { hitPointsEach, isSquad, membersOf } from "./members.ts";

type Hooks = BattleHooks<Battle>;

const MOST_SQUADS = 6;
const USUAL_SQUAD = 5;

/** A point of toughness is this many hit points. */
const HIT_POINTS_A_POINT = 2;

function withProwess(hand: Creature, { attack, power, defense, toughness }: Prowess): Creature {
  const { hitPoints = 1, armorClass = 10, level: _level, damage: _damage, dead: _dead, ...rest } = hand;
  const actions = hand.actions.map((action) => {
    if (action.toHit === undefined || action.damage === undefined) return action;
    const dice = parseDice(action.damage);
    return { ...action, toHit: action.toHit + attack, damage: showDice({ ...dice, bonus: dice.bonus + power }) };
  });
  return {
    ...rest,
    actions,
    armorClass: armorClass + defense,
    hitPoints: Math.max(1, hitPoints + HIT_POINTS_A_POINT * toughness),
  };
}

/** Squads of one size and stat block are alike, and a simulation musters the same ones in every run. */
const modelsOf = onceEach((_: Creature) => memoryOf<Character>(500));

function modelSquad(ship: Vessel, members: number, hooks: Hooks): Character {
  const hand = handsStatBlock(ship);
  const prowess = hooks.prowessOf?.(ship) ?? NO_PROWESS;
  const { attack, power, defense, toughness } = prowess;
  return modelsOf(hand)(`${members} ${attack} ${power} ${defense} ${toughness} ${hooks.feetPerUnit}`, () => {
    const creature = withProwess(hand, prowess);
    const entry = { id: "squad", creature, hitPoints: members * (creature.hitPoints ?? 1) };
    return enlistCharacters(entry, [], hooks.feetPerUnit)[0] as Character;
  });
}

function newSquad(battle: Battle, ship: Vessel, members: number, hooks: Hooks): Character {
  let number = 1;
  while (findUnit(battle, `${ship.id.slice(0, 40)}-squad-${number}`)) number++;
  const model = modelSquad(ship, members, hooks);
  const group = `${ship.id.slice(0, 40)}-squad`;
  return Object.assign(cloneCharacter(model), {
    id: interned(`${group}-${number}`),
    name: `${ship.name} squad ${number}`,
    side: ship.side,
    aboard: ship.id,
    members,
    spec: inCommonShape({ ...model.spec, role: "squad", size: "medium", group, home: ship.id }),
  });
}

function squadsOf({ units }: Battle, { id }: Vessel): Character[] {
  return units.filter((unit): unit is Character => isSquad(unit) && unit.spec.home === id && unit.members > 0);
}

/** Adds to the battle, and gives, squads of those of her hands who are in none. */
export function formSquads(battle: Battle, ship: Vessel, hooks: Hooks): Character[] {
  const loose = Math.floor(handsOf(ship) - ship.inSquads);
  if (loose < 1) return [];
  const count = Math.min(MOST_SQUADS, Math.ceil(loose / USUAL_SQUAD));
  ship.inSquads += loose;
  return Array.from({ length: count }, (_, index) => {
    const squad = newSquad(battle, ship, Math.floor((loose + count - 1 - index) / count), hooks);
    battle.units.push(squad);
    return squad;
  });
}

/** Her hands go back to being only a number. */
export function standDown(battle: Battle, ship: Vessel): void {
  for (const squad of squadsOf(battle, ship)) Object.assign(squad, { status: "gone", members: 0, square: null });
  ship.inSquads = ship.away = 0;
}

/** A squad's losses are its ship's. */
export function countLosses(squad: Character, home: Vessel): void {
  const lost = squad.members === 0 ? 0 : squad.members - membersOf(squad);
  squad.members -= lost;
  home.inSquads -= lost;
  home.crew -= lost;
}

/** Hands that a ship has lost in some other way come out of her squads, first those that are aboard her. */
export function trimSquads(battle: Battle, ship: Vessel): void {
  const squads = squadsOf(battle, ship).sort(
    (one, other) => Number(one.aboard === ship.id) - Number(other.aboard === ship.id),
  );
  for (const squad of squads.reverse()) {
    const lost = Math.min(squad.members, Math.ceil(ship.inSquads - handsOf(ship)));
    if (lost <= 0) return;
    squad.members -= lost;
    ship.inSquads -= lost;
    squad.hitPoints = Math.min(squad.hitPoints, squad.members * hitPointsEach(squad));
    if (squad.members === 0) squad.status = "down";
  }
}
