/** The stored ships and scenarios that carry a pack, and what its present version would make of them. */
import { isRecord, peek } from "../../core/fields.ts";
import type { Pack } from "../../core/packs.ts";
import type { SystemPack } from "../../documents/pack-text.ts";
import { isOutOfStep, packNamed, scenarioWithPack, shipWithPack } from "../../registry/house-rules.ts";
import type { Ship } from "../../registry/systems.ts";
import { causeOf } from "../kit/refusal-words.ts";
import { hrefTo } from "../shell/route.ts";
import { loadShip, SHIP, saveShip } from "../ships/stored.ts";
import { database, type StoredRecord } from "../storage/database.ts";
import { saveRecord } from "../storage/records.ts";
import { type Draft, finished } from "../table/set-up/draft.ts";
import { contentsOf, loadScenario, SCENARIO, scenarioHref } from "../table/stored/scenarios.ts";

export interface Carrier {
  readonly id: string;
  readonly name: string;
  readonly href: string;
  /** Her own version of the pack, if it differs. */
  readonly old?: Pack;
  /** Each of its ships, as she is and as she would be. */
  readonly ships: readonly (readonly [Ship, Ship])[];
  readonly accept?: () => Promise<unknown>;
  /** Why the present version cannot be laid on it. */
  readonly refusal?: string;
}

type Outlook = Pick<Carrier, "old" | "ships" | "accept">;

/** Looks without reading the document, so that a fleet of thousands is quickly searched. */
function mentions(document: unknown, name: string): boolean {
  const listOf = (field: string): unknown[] => [peek(document, field) ?? []].flat();
  return (
    listOf("packs").some((pack) => isRecord(pack) && pack.name === name) ||
    listOf("battle").some((entry) => mentions(peek(entry, "ship"), name))
  );
}

function recordsWith({ system, pack }: SystemPack): Promise<StoredRecord[]> {
  return database.records
    .where("kind")
    .anyOf(SHIP, SCENARIO)
    .filter(({ binned, document }) => !binned && peek(document, "system") === system && mentions(document, pack.name))
    .sortBy("name");
}

async function shipOutlook({ id, revision }: StoredRecord, pack: Pack): Promise<Outlook> {
  const { ship } = await loadShip(id);
  if (!isOutOfStep(ship, pack)) return { ships: [] };
  const after = shipWithPack(ship, pack.name, pack);
  return { old: packNamed(ship, pack.name), ships: [[ship, after]], accept: () => saveShip(id, revision, after) };
}

/** A scenario in which only some ships carry the pack does not take it up for all. */
function updated(draft: Draft, name: string, pack: Pack): Draft {
  const after = scenarioWithPack(draft, name, pack);
  return packNamed(draft, name) ? after : { ...after, packs: draft.packs };
}

function shipsOf(draft: Draft): Ship[] {
  return draft.battle.length > 0 ? finished(draft).battle.map(({ ship }) => ship as Ship) : [];
}

async function scenarioOutlook({ id, revision }: StoredRecord, pack: Pack): Promise<Outlook> {
  const { draft } = await loadScenario(id);
  const stale = [draft, ...draft.battle.map(({ ship }) => ship)].find((each) => isOutOfStep(each, pack));
  if (!stale) return { ships: [] };
  const after = updated(draft, pack.name, pack);
  const would = shipsOf(after);
  return {
    old: packNamed(stale, pack.name),
    ships: shipsOf(draft).map((ship, index) => [ship, would[index] as Ship]),
    accept: () => saveRecord(id, revision, contentsOf(after)),
  };
}

export async function carriersOf(given: SystemPack): Promise<Carrier[]> {
  const carriers = (await recordsWith(given)).map(async (record): Promise<Carrier> => {
    const { id, name, kind } = record;
    const about = { id, name, href: kind === SHIP ? hrefTo("ship", id) : scenarioHref(id) };
    try {
      return { ...about, ...(await (kind === SHIP ? shipOutlook : scenarioOutlook)(record, given.pack)) };
    } catch (error) {
      return { ...about, ships: [], refusal: causeOf(error) };
    }
  });
  return await Promise.all(carriers);
}

/** Gives each copy the pack's new name, and changes nothing else in it. */
export async function renameInCarriers(old: SystemPack, name: string): Promise<void> {
  const renamed = <Holder extends { packs?: readonly Pack[] }>(holder: Holder): Holder => ({
    ...holder,
    packs: holder.packs?.map((pack) => (pack.name === old.pack.name ? { ...pack, name } : pack)),
  });
  for (const { id, kind, revision } of await recordsWith(old)) {
    if (kind === SHIP) await saveShip(id, revision, renamed((await loadShip(id)).ship));
    else {
      const draft = renamed((await loadScenario(id)).draft);
      const battle = draft.battle.map((entry) => ({ ...entry, ship: renamed(entry.ship) }));
      await saveRecord(id, revision, contentsOf({ ...draft, battle }));
    }
  }
}
