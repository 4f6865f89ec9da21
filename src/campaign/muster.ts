/** A battle starts from the fleet as it is now, with the party who are aboard. */

import { FORMAT_VERSION } from "../core/migrations.ts";
import { battleRulesOf, systemsFor } from "../registry/battles.ts";
import type { Conversion } from "../registry/conversion.ts";
import type { Ship } from "../registry/systems.ts";
import { postAfter } from "../ship/company-posts.ts";
import { pairedByOrder } from "../ship/condition-transfer.ts";
import { usualPost } from "../ship/own-posts.ts";
import type { ShipFile } from "../ship/ship-file.ts";
import { entryShip } from "../table/entries.ts";
import type { Draft, ShipDraft } from "../upkeep/draft.ts";
import { freeId } from "../upkeep/enrol.ts";
import { whyNotBuilt } from "../upkeep/jobs.ts";
import { partyAboard } from "../upkeep/party.ts";
import { type Refusal, refusal, refuseIf } from "../upkeep/refusal.ts";
import type { FleetShip, PartyMember } from "../upkeep/state.ts";
import { packsFor, rulesOf, rulingsFor } from "./lookup.ts";

export const OUR_SIDE = "party";
const SIDES = [OUR_SIDE, "enemy"] as const;

export interface Muster {
  /** The data of a scenario's file. */
  readonly scenario: Record<string, unknown>;
  readonly conversions: readonly { readonly original: Ship; readonly conversion: Conversion }[];
}

/** A later ship or character may be given the id of one that has left, but never their number. */
export function identityOf({ id, number }: FleetShip | PartyMember): string {
  return `${id}/${number}`;
}

export function whyNotMuster(her: ShipDraft): Refusal | undefined {
  return (
    whyNotBuilt(her) ?? (her.isWreck ? refusal("wrecked", `${her.name} is a wreck, and cannot fight.`) : undefined)
  );
}

/** The rules that all of them are built under, if those have battles. Otherwise the first that do. */
export function systemForMuster(ours: readonly ShipDraft[]): string {
  const fighting = systemsFor(ours.map(({ ship }) => ship as Ship));
  return fighting.find((system) => ours.every(({ ship }) => ship.system === system)) ?? (fighting[0] as string);
}

export function muster(
  { state, lookup }: Draft,
  system: string,
  ours: readonly ShipDraft[],
  enemies: readonly Ship[],
): Muster {
  for (const her of ours) refuseIf(whyNotMuster(her));
  const conversions: Muster["conversions"][number][] = [];
  const taken = new Set(Object.keys(state.fleet));
  const names = new Set<string>();

  function entry(id: string, original: ShipFile, side: 0 | 1, index: number): { readonly ship: ShipFile } {
    const onConverted = (_read: Ship, conversion: Conversion): unknown =>
      conversions.push({ original: original as Ship, conversion });
    const ship = entryShip({ system }, original, { onConverted });
    taken.add(id);
    // A namesake goes by her id, so that the log tells the two apart.
    const who = { id, ...(!names.has(original.name) && { name: original.name }), side: SIDES[side] };
    names.add(original.name);
    return { ...who, ...battleRulesOf(system).placement(side, index), ship };
  }
  function ourEntry(her: ShipDraft, index: number): { readonly ship: ShipFile; readonly mustered: string } {
    const { ship, ...placed } = entry(her.record.id, her.ship, 0, index);
    const isStopped = rulesOf(her.ship).travel?.whyStopped?.(her) !== undefined;
    return {
      ...placed,
      mustered: identityOf(her.record),
      ship: (isStopped && rulesOf(ship).unpowered?.(ship)) || ship,
    };
  }

  function partyEntries(her: ShipDraft, fighter: ShipFile): object[] {
    const pairing = pairedByOrder(her.makeup, lookup.makeupOf(fighter));
    return partyAboard(her).map((member) => {
      const { creature, player } = member;
      const id = freeId(member.id, (other) => taken.has(other));
      taken.add(id);
      const held = member.post ?? undefined;
      const post = fighter.system === her.ship.system ? held : postAfter(usualPost(her.makeup.posts, held), pairing);
      const duties = { ...(post && { post }), ...(post === "helm" && { deck: "below" }), ...(player && { player }) };
      return { id, name: creature.name, aboard: her.record.id, ...duties, mustered: identityOf(member), creature };
    });
  }

  const ourEntries = ours.map(ourEntry);
  const characters = ours.flatMap((her, index) => partyEntries(her, ourEntries[index]?.ship ?? her.ship));
  const theirEntries = enemies.map((ship, index) => {
    const id = freeId(ship.name, (other) => taken.has(other));
    return entry(id, ship, 1, index);
  });
  const packs = packsFor(state, system);
  const scenario = {
    keelson: FORMAT_VERSION,
    system,
    name: `${state.name.slice(0, 150)}, day ${state.day}`,
    campaign: state.id,
    crewActions: true,
    morale: true,
    sides: [{ id: OUR_SIDE, players: true }],
    rulings: rulingsFor(state, system),
    ...(packs.length > 0 && { packs }),
    battle: [...ourEntries, ...theirEntries],
    ...(characters.length > 0 && { characters }),
  };
  return { scenario, conversions };
}
