/** What a battle leaves for the GM to decide: a ship in the enemy's hands, and people who ended it far from their own. */

import { isSquad } from "../battle/decks/members.ts";
import type { Character, Vessel } from "../battle/state.ts";
import { findUnit } from "../battle/units.ts";
import { counted, listed } from "../core/wording.ts";
import { endsDead, stateOnJoining } from "../table/creature-aftermath.ts";
import type { Table } from "../table/table.ts";
import { shipDeed } from "../upkeep/deed.ts";
import type { ShipDraft } from "../upkeep/draft.ts";
import { refusal } from "../upkeep/refusal.ts";
import { isBeaten } from "../upkeep/state.ts";

export function askIfLost(her: ShipDraft, { state }: Table, { status, side }: Vessel): void {
  if (!isBeaten(status)) return;
  if (side === state.winner) her.warn(`She ended the battle ${status}, though her side won.`);
  else {
    her.record.beaten = status;
    her.warn(`She ended the battle ${status}. Take her out of the fleet, or say that she is got back.`);
  }
}

export const REGAIN = shipDeed({
  id: "regain",
  name: "She is got back",
  about: "keep a ship that ended a battle captured, surrendered or wrecked",
  params: {},
  whyNot: ({ name, record }) => (record.beaten ? undefined : refusal("no-need", `${name} has not been lost.`)),
  act(her): void {
    her.record.beaten = undefined;
    her.tell(`${her.name} is got back.`);
  },
});

function isAlive(unit: Character): boolean {
  return unit.spec.role === "squad" ? unit.members > 0 : !endsDead(unit);
}

function sailedIn({ record }: Table, unit: Character, ship: Vessel): boolean {
  if (unit.spec.home !== null || unit.side !== ship.side) return unit.spec.home === ship.id;
  return (findUnit(stateOnJoining(record, unit.id), unit.id) as Character).aboard === ship.id;
}

/** A friend's deck is safe. So is anywhere after a victory, but for a ship that has got away. */
function isOutOfReach({ state }: Table, { aboard, side }: Character): boolean {
  const ship = aboard === null ? undefined : findUnit(state, aboard);
  if (ship?.side === side && !isBeaten(ship.status)) return false;
  return side !== state.winner || ship?.status === "gone";
}

function namesOf(people: readonly Character[]): string {
  const hands = people.reduce((sum, unit) => sum + (isSquad(unit) ? unit.members : 0), 0);
  const names = people.filter((unit) => !isSquad(unit)).map(({ name }) => name);
  return listed(hands > 0 ? [...names, counted(hands, "hand")] : names);
}

export function askIfLeftBehind(her: ShipDraft, table: Table, ship: Vessel): void {
  const { state, rules } = table;
  const away = state.units
    .filter((unit) => unit.kind === "character")
    .filter((unit) => unit.aboard !== ship.id && isAlive(unit) && sailedIn(table, unit, ship))
    .filter((unit) => isOutOfReach(table, unit));
  const groups = [...new Set(away.map(({ aboard }) => aboard))].map((deck) => {
    const place = deck === null ? "overboard" : `aboard ${findUnit(state, deck)?.name}`;
    return `${namesOf(away.filter(({ aboard }) => aboard === deck))} ${place}`;
  });
  // A boarding party that is only a number is counted in her condition, and not in her crew.
  const boarders = ship.side === state.winner ? 0 : (rules.conditionOf(state, ship).crew ?? ship.crew) - ship.crew;
  if (boarders > 0) groups.push(`${counted(boarders, "hand")} on an enemy's deck`);
  if (groups.length > 0)
    her.ask(
      `The battle left ${groups.join(", and ")}. They are taken to have got away: if not, overrule them or her crew.`,
    );
}
