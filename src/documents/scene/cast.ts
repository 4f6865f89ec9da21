/** The ships and creatures of a scene, as they stand in the battle. */
import { isSquad, membersOf } from "../../battle/decks/members.ts";
import { handsOf, handsStatBlock } from "../../battle/hands.ts";
import type { Battle, Character, Unit } from "../../battle/state.ts";
import { isPlayers } from "../../battle/units.ts";
import { grouped } from "../../core/grouped.ts";
import { spellingKey } from "../../core/ids.ts";
import { counted, listed, oneLine, showNumber } from "../../core/wording.ts";
import type { Creature } from "../../creature/creature.ts";
import type { Rect } from "../../geometry/squares.ts";
import type { Ship } from "../../registry/systems.ts";
import { entryOf } from "../../table/designs.ts";
import type { Table } from "../../table/table.ts";
import { type Audience, type Berth, stateFor } from "./berths.ts";

function isDisguised({ record }: Table, { id }: Unit): boolean {
  const { name, ship } = entryOf(record, id) ?? {};
  return name !== undefined && spellingKey(name) !== spellingKey(ship?.name ?? "");
}

function hidesNumbers({ hiddenHitPoints, hiddenWeapons }: Unit): boolean {
  return hiddenHitPoints || hiddenWeapons;
}

function aboard({ units }: Battle, berths: readonly Berth[]): Character[] {
  return units.filter(
    (unit): unit is Character =>
      unit.kind === "character" &&
      !["dead", "gone"].includes(unit.status) &&
      berths.some(({ ship }) => ship.id === unit.aboard),
  );
}

function peopleIn(table: Table, berths: readonly Berth[], audience: Audience): Character[] {
  return aboard(stateFor(table, audience), berths).filter(({ hidden }) => !hidden || audience === "secrets");
}

/** A stat block or a design tells hit points and weapons, so one that hides either has no actor. */
function mayBeTold(table: Table, unit: Unit, audience: Audience): boolean {
  if (audience === "secrets") return true;
  return !hidesNumbers(unit) && !isDisguised(table, unit) && (audience === "gm" || isPlayers(table.state, unit));
}

/** Several of a kind share one unhurt actor, from which each token is made. */
function creatureFor([first, ...more]: readonly Character[]): Creature {
  const { name, hitPoints, slots, spec } = first as Character;
  const { creature, armorClass, size } = spec;
  const sound = { ...creature, armorClass, size, hitPoints: spec.hitPoints };
  if (more.length > 0) return { ...sound, name: name.replace(/ \d+$/, "") };
  const spentSlots = creature.spellSlots?.map((most, index) => most - (slots[index] ?? 0));
  return { ...sound, name, spentSlots, damage: Math.round(spec.hitPoints - hitPoints) || undefined };
}

export function castOf(
  table: Table,
  berths: readonly Berth[],
  audience: Audience,
): { ships: Ship[]; creatures: Creature[] } {
  const vessels = berths.map(({ ship }) => ship).filter((ship) => mayBeTold(table, ship, audience));
  const ships = vessels.map(({ id, name, hitPoints, spec }): Ship => {
    const damage = Math.round(spec.hitPoints - hitPoints) || undefined;
    // Her company are actors of their own, and some may be hidden.
    return { ...(entryOf(table.record, id)?.ship as Ship), name, damage, company: undefined };
  });
  const hands = new Set(vessels.filter((ship) => handsOf(ship) >= 1).map(handsStatBlock));
  const named = peopleIn(table, berths, audience).filter((unit) => !isSquad(unit) && mayBeTold(table, unit, audience));
  const kinds = grouped(named, ({ id, spec }) => spec.group ?? id).map(([, units]) => creatureFor(units));
  return { ships, creatures: [...kinds, ...hands] };
}

/** A Universal VTT file has no place for tokens, so this says where to put them. */
export function placesOf(table: Table, berths: readonly Berth[], audience: Audience, frame: Rect): string {
  const lines = peopleIn(table, berths, audience).map((unit) => {
    const { ship, at } = berths.find((berth) => berth.ship.id === unit.aboard) as Berth;
    const { name, square, level, hitPoints, spec } = unit;
    const column = square && square[0] + at[0] - frame.x + 1;
    const row = square && square[1] + at[1] - frame.y + 1;
    const where = square ? `deck ${level + 1}, column ${column}, row ${row}` : "with no square";
    const wounds = `${showNumber(Math.round(hitPoints))} of ${counted(spec.hitPoints, "hit point")}`;
    const strength = isSquad(unit) ? counted(membersOf(unit), "hand") : mayBeTold(table, unit, audience) && wounds;
    return `${oneLine(name)}: ${[`aboard ${oneLine(ship.name)}`, where, strength].filter(Boolean).join(", ")}.\n`;
  });
  return `Columns and rows count from 1, at the top left of the map.\n\n${lines.join("")}`;
}

/** What the GM has hidden of this scene, in words. Undefined if nothing is. */
export function secretsIn(table: Table, berths: readonly Berth[]): string | undefined {
  const people = aboard(table.state, berths).filter((unit) => !isSquad(unit));
  const hidden = people.filter((unit) => unit.hidden).length;
  const untold = [...berths.map(({ ship }) => ship), ...people].filter(
    (unit) => !unit.hidden && !mayBeTold(table, unit, "gm"),
  ).length;
  const parts = [
    hidden > 0 && counted(hidden, "hidden creature"),
    untold > 0 && `${counted(untold, "actor")} with hidden weapons, hit points or name`,
  ].filter((part) => part !== false);
  return parts.length > 0 ? listed(parts) : undefined;
}
