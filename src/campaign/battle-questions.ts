/** What a battle leaves for the GM to decide: a ship in the enemy's hands, and people who ended it far from their own. */

import { isSquad } from "../battle/decks/members.ts";
import type { Character, Vessel } from "../battle/state.ts";
import { findUnit } from "../battle/units.ts";
import { counted, listed } from "../core/wording.ts";
import { stateOnJoining } from "../table/creature-aftermath.ts";
import type { Table } from "../table/table.ts";
import type { ShipDraft } from "../upkeep/draft.ts";
import { BEATEN } from "./prizes.ts";

export function askIfLost(her: ShipDraft, { state }: Table, { status, side }: Vessel): void {
  if (!BEATEN.includes(status)) return;
  if (side === state.winner) her.warn(`She ended the battle ${status}, though her side won.`);
  else {
    const text = `She ended the battle ${status}, and her side did not win. Take her out of the fleet, unless she is got back.`;
    her.tell(text, { warns: true, asks: true, mayBeLost: true });
  }
}

/** A monster with no hit points is dead, and so is a squad. */
function isAlive({ status, hitPoints, members, spec }: Character): boolean {
  if (spec.role === "squad") return members > 0;
  return status !== "dead" && (hitPoints > 0 || spec.creature.level !== undefined);
}

function sailedIn({ record }: Table, unit: Character, ship: Vessel): boolean {
  if (unit.spec.home !== null || unit.side !== ship.side) return unit.spec.home === ship.id;
  return (findUnit(stateOnJoining(record, unit.id), unit.id) as Character).aboard === ship.id;
}

/** A friend's deck is safe. So is anywhere after a victory, but for a ship that has got away. */
function isOutOfReach({ state }: Table, { aboard, side }: Character): boolean {
  const ship = aboard === null ? undefined : findUnit(state, aboard);
  if (ship?.side === side && !BEATEN.includes(ship.status)) return false;
  return side !== state.winner || ship?.status === "gone";
}

export function askIfLeftBehind(her: ShipDraft, table: Table, ship: Vessel): void {
  const { state, rules } = table;
  const away = state.units
    .filter((unit) => unit.kind === "character")
    .filter((unit) => unit.aboard !== ship.id && isAlive(unit) && sailedIn(table, unit, ship))
    .filter((unit) => isOutOfReach(table, unit));
  // A boarding party that is only a number is counted in her condition, and not in her crew.
  const boarders = ship.side === state.winner ? 0 : (rules.conditionOf(state, ship).crew ?? ship.crew) - ship.crew;
  const hands = away.reduce((sum, unit) => sum + (isSquad(unit) ? unit.members : 0), boarders);
  const names = away.filter((unit) => !isSquad(unit)).map(({ name }) => name);
  if (hands > 0) names.push(counted(hands, "hand"));
  if (names.length > 0)
    her.ask(
      `The battle left ${listed(names)} away from her, and they are taken to have got back. Overrule that if not.`,
    );
}
