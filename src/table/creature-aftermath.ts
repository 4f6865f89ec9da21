/** What a battle did to each creature that has a home to go to: a ship's company, a campaign's party or the Fleet. */
import { companyEntries } from "../battle/creatures/enlist.ts";
import type { CharacterEntry, ShipEntry } from "../battle/scenario.ts";
import type { Battle, Character } from "../battle/state.ts";
import { findUnit } from "../battle/units.ts";
import { type Company, livingIn } from "../creature/company.ts";
import { peopleOf, withPeople } from "../creature/company-wounds.ts";
import type { Creature } from "../creature/creature.ts";
import { showChange, wounded, woundsBetween } from "../creature/wound-changes.ts";
import type { Wounds } from "../creature/wounds.ts";
import { applyChanges } from "../journal/diff.ts";
import { BATTLES_REMEMBERED } from "../ship/condition-fields.ts";
import { isAddition } from "./commands.ts";
import { isAmong, markOf } from "./identity.ts";
import type { BattleRecord } from "./record.ts";
import type { Table } from "./table.ts";

export interface CreatureReport {
  readonly unit: Character;
  /** Which creature of the Fleet or a campaign it is. */
  readonly mustered: string;
  readonly change: Wounds;
}

export interface MemberReport {
  readonly identity: string;
  readonly change: Wounds;
  /** What the battle added to her crew for this one: −1 for one who fell. */
  readonly crew: number;
}

/** The first state that has this ship or creature in it. */
export function stateOnJoining({ start, journal }: BattleRecord, id: string): Battle {
  let battle = start;
  for (let step = 0; !findUnit(battle, id); step++)
    battle = applyChanges(battle, (journal[step] as BattleRecord["journal"][number]).changes);
  return battle;
}

/** A monster that ends a battle with no hit points is dead. A character may be only dying, or stable. */
export function endsDead({ status, hitPoints, spec }: Character): boolean {
  return status === "dead" || (hitPoints === 0 && spec.creature.level === undefined);
}

function woundsIn(unit: Character): Wounds {
  const { spec, hitPoints, slots, spent } = unit;
  const { spellSlots = [] } = spec.creature;
  return {
    damage: Math.round(spec.hitPoints - hitPoints),
    spentSlots: spellSlots.map((most, index) => most - (slots[index] ?? 0)),
    spentUses: Object.fromEntries(spent.map((id) => [id, spent.filter((other) => other === id).length])),
    dead: endsDead(unit),
  };
}

/** Undefined if it took no part. */
function beforeAndAfter({ record, state }: Table, id: string): [Character, Character] | undefined {
  const after = findUnit(state, id);
  return after?.kind === "character" ? [findUnit(stateOnJoining(record, id), id) as Character, after] : undefined;
}

function characterEntries({ scenario, journal, position }: BattleRecord): CharacterEntry[] {
  const added = journal.slice(0, position).flatMap(({ commands }) => commands.filter(isAddition));
  return [...(scenario.characters ?? []), ...added.flatMap(({ entry }) => ("ship" in entry ? [] : entry))];
}

/** One that is in a battle twice is the first. Several from one entry are only copies, and have no home. */
export function creatureReportsOf(table: Table): CreatureReport[] {
  const reports = new Map<string, CreatureReport>();
  for (const { id, mustered, count } of characterEntries(table.record)) {
    if (mustered === undefined || reports.has(mustered)) continue;
    const [before, unit] = beforeAndAfter(table, count === 1 ? `${id}-1` : id) ?? [];
    if (before && unit)
      reports.set(mustered, { unit, mustered, change: woundsBetween(woundsIn(before), woundsIn(unit)) });
  }
  return [...reports.values()];
}

export function memberReportsOf(table: Table, entry: ShipEntry): MemberReport[] {
  const { company } = entry.ship;
  const living = peopleOf(company).filter(({ creature }) => !creature.dead);
  const ids = companyEntries({ ...entry, ship: { ...entry.ship, company: livingIn(company) } }).flatMap(
    ({ id, count }) => (count === undefined ? id : Array.from({ length: count }, (_, nth) => `${id}-${nth + 1}`)),
  );
  return living.flatMap(({ identity }, index) => {
    const [before, after] = beforeAndAfter(table, ids[index] ?? "") ?? [];
    if (!before || !after) return [];
    const change = woundsBetween(woundsIn(before), woundsIn(after));
    return { identity, change, crew: Number(after.counted) - Number(before.counted) };
  });
}

/**
 * A company as it is now, with what changed in a battle. A battle takes everyone who falls off her crew, and `crew`
 * corrects that: only those who die, and were not dead already, are lost to her.
 */
export function companyBroughtHome(
  company: Company,
  reports: readonly MemberReport[],
): { company: Company; crew: number } {
  let crew = 0;
  const after = withPeople(company, ({ identity, creature }) => {
    const report = reports.find((other) => other.identity === identity);
    if (!report) return creature;
    crew -= report.crew + Number(report.change.dead && !creature.dead);
    return wounded(creature, report.change);
  });
  return { company: after, crew };
}

/** A sentence for each of a company to whom something has happened. */
export function companyNews(before: Company | undefined, after: Company | undefined): string[] {
  const earlier = new Map(peopleOf(before).map(({ identity, creature }) => [identity, creature]));
  return peopleOf(after).flatMap(({ name, identity, creature }) => {
    const words = showChange(earlier.get(identity) ?? creature, creature);
    return words ? `${name} ${words}.` : [];
  });
}

export function hasKeptWounds({ battles = [] }: Creature, record: BattleRecord): boolean {
  return isAmong(record, battles);
}

/** For a creature of no campaign, whose own file must remember the battle. */
export function withWoundsKept(creature: Creature, { change }: CreatureReport, record: BattleRecord): Creature {
  return {
    ...wounded(creature, change),
    battles: [...(creature.battles ?? []), markOf(record)].slice(-BATTLES_REMEMBERED),
  };
}
