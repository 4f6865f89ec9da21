/** A battle's losses come home to the ships and characters that were mustered for it. */

import * as z from "zod";
import { sideName } from "../battle/units.ts";
import { newId } from "../core/fields.ts";
import { counted } from "../core/wording.ts";
import { wounded } from "../creature/wound-changes.ts";
import type { Ship } from "../registry/systems.ts";
import { broughtHome, differenceInWords, reportsOf, type ShipReport } from "../table/aftermath.ts";
import { companyNews, creatureReportsOf } from "../table/creature-aftermath.ts";
import { isAmong, marksToKeep } from "../table/identity.ts";
import type { Table } from "../table/table.ts";
import { campaignDeed, optional, type Param, positional } from "../upkeep/deed.ts";
import type { Draft, ShipDraft } from "../upkeep/draft.ts";
import { befall } from "../upkeep/party.ts";
import { type Quote, type Refusal, refusal, refuseIf } from "../upkeep/refusal.ts";
import { partyOf } from "../upkeep/state.ts";
import { askIfLeftBehind, askIfLost } from "./battle-questions.ts";
import { isFight } from "./chart/sightings.ts";
import { identityOf } from "./muster.ts";
import { claimPrizes } from "./prizes.ts";

interface Homecoming {
  readonly her: ShipDraft;
  readonly report: ShipReport;
}

/**
 * A scenario that was written by hand names no campaign, so its ships are known by their ids. An enemy may have one of
 * those too, so only one side counts: the one given, or the players', or else that of the first ship to match.
 */
function matchedById(draft: Draft, table: Table, side: string | undefined): Homecoming[] {
  const { ships } = draft;
  const matches = reportsOf(table).flatMap((report) => {
    const her = ships.find(({ record }) => record.id === report.vessel.id);
    return her && report.mustered === undefined ? { her, report } : [];
  });
  const players = table.state.sides.filter((it) => it.players).map(({ id }) => id);
  const ours = side === undefined ? (players.length > 0 ? players : [matches[0]?.report.vessel.side]) : [side];
  return matches.filter(({ report }) => ours.includes(report.vessel.side));
}

function homecomings(draft: Draft, table: Table, side?: string): Homecoming[] {
  if (table.record.scenario.campaign === undefined) return matchedById(draft, table, side);
  const ships = new Map(draft.ships.map((her) => [identityOf(her.record), her]));
  return reportsOf(table).flatMap((report) => {
    const her = ships.get(report.mustered ?? "");
    return her ? { her, report } : [];
  });
}

export function whyNotEnter(draft: Draft, table: Table, side?: string): Refusal | undefined {
  const { scenario } = table.record;
  if ((scenario.campaign ?? draft.state.id) !== draft.state.id)
    return refusal("other-campaign", "That battle was mustered from another campaign.");
  if (isAmong(table.record, draft.state.battles))
    return refusal("already-done", "That battle has been entered already. Undo that entry to enter it again.");
  if (homecomings(draft, table, side).length > 0) return undefined;
  return refusal("no-ship", "No ship of the fleet fought in that battle.");
}

function comeHome(table: Table, { her, report }: Homecoming): void {
  const before = her.condition;
  const { company } = her.ship;
  if (her.record.sighting && isFight(her.record.sighting)) her.record.sighting = undefined;
  her.change(broughtHome(her.ship as Ship, report));
  const { condition } = her;
  her.tell(`${her.name} comes out of the battle ${differenceInWords(before, condition)}.`, { restores: "battle" });
  for (const news of companyNews(company, her.ship.company)) her.tell(news, { restores: "battle" });
  askIfLost(her, table, report.vessel);
  askIfLeftBehind(her, table, report.vessel);
  if (condition.fire > 0)
    her.ask("Fight her fire, or overrule it. Otherwise her crew fight it before the calendar moves on.");
}

/** Only a battle that was mustered from the campaign knows who is who. */
function bringPartyHome(draft: Draft, table: Table): void {
  if (table.record.scenario.campaign === undefined) return;
  const party = new Map(partyOf(draft.state).map((member) => [identityOf(member), member]));
  for (const { mustered, unit, change } of creatureReportsOf(table)) {
    const member = party.get(mustered);
    if (!member) continue;
    befall(draft, member, wounded(member.creature, change), "", { restores: "battle" });
    if (unit.status === "dying" && !member.creature.dead)
      draft.tell(`${member.creature.name} ended it dying, and is taken to have lived. Overrule that if not.`, {
        warns: true,
      });
  }
}

function enterBattle(draft: Draft, table: Table, side: string | undefined): void {
  refuseIf(whyNotEnter(draft, table, side));
  const { record, state } = table;
  draft.state.battles = [...draft.state.battles, ...marksToKeep(record)];
  const result = state.winner ? `won by ${sideName(state, state.winner)}` : "that nobody won";
  draft.tell(
    `${record.scenario.name}: a battle of ${counted(state.round, "round")}, ${state.over ? result : "broken off"}.`,
  );
  const ours = homecomings(draft, table, side);
  for (const homecoming of ours) comeHome(table, homecoming);
  bringPartyHome(draft, table);
  const victors = ours.filter(({ report }) => report.vessel.side === state.winner).map(({ her }) => her);
  claimPrizes(draft, table, victors);
}

const battleParam: Param<Table> = {
  label: "Battle",
  kind: "battle",
  field: z.custom<Table>((given) => given !== undefined, "Choose a battle."),
};

const sideParam: Param<string> = {
  label: "Our side, in a battle that was not mustered",
  kind: "choice",
  field: newId(),
  follows: "battle",
  choices: (_her, { battle }) =>
    (battle as Table | undefined)?.state.sides.map(({ id, name }) => ({ value: id, label: name })) ?? [],
  shown: ({ battle }) => battle !== undefined && (battle as Table).record.scenario.campaign === undefined,
};

export const AFTERMATH = campaignDeed({
  id: "aftermath",
  name: "Enter a battle's losses",
  about: "bring a battle's damage and losses back to the ships and characters that fought in it",
  params: { battle: positional(battleParam), side: optional(sideParam, "the players'") },
  quote(draft, { battle, side }): Quote {
    const trial = draft.trial();
    enterBattle(trial, battle, side);
    return { figures: [], remarks: trial.happenings.map(({ text }) => text) };
  },
  act: (draft, { battle, side }) => enterBattle(draft, battle, side),
});
