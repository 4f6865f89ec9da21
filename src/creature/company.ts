/** A ship's company: her named creatures at their posts, and a stat block for her unnamed hands. */
import { type Field, fields, listOf, newId, text, whole } from "../core/fields.ts";
import type { Creature } from "./creature.ts";
import { type CreatureRef, creatureOf, creatureRefField } from "./reference.ts";

const MOST_MEMBERS = 100;

export interface Member {
  readonly creature: CreatureRef;
  /** Its creature's, if left out. */
  readonly name?: string;
  /** `helm`, `captain`, `lookout`, `damage-control` or `weapon-N`. */
  readonly post?: string;
  readonly count?: number;
  /** Who gives its orders. */
  readonly player?: string;
}

export interface Company {
  readonly hands?: CreatureRef;
  /** They count within the sheet's crew. */
  readonly members?: readonly Member[];
}

export function headcountOf({ members = [] }: Company = {}): number {
  return members.reduce((sum, { count = 1 }) => sum + count, 0);
}

/** Without its dead. */
export function livingIn(company: Company = {}): Company {
  return {
    ...company,
    members: company.members?.filter(({ creature }) => typeof creature === "string" || !creature.dead),
  };
}

export function isPlayed({ level }: Creature, player?: string | null): boolean {
  return level !== undefined || Boolean(player);
}

/** A player's character at the helm draws no wage. */
export function hasUnpaidHelm(company: Company | undefined): boolean {
  const holder = livingIn(company).members?.find(({ post }) => post === "helm");
  return holder !== undefined && isPlayed(creatureOf(holder.creature), holder.player);
}

export function memberName({ name, creature }: Member): string {
  return name || creatureOf(creature).name;
}

export function companyField(): Field<Company> {
  const member = fields({
    creature: creatureRefField(),
    name: text().optional(),
    post: newId().optional(),
    count: whole({ min: 1, max: MOST_MEMBERS }).optional(),
    player: text(80).optional(),
  });
  return fields({ hands: creatureRefField().optional(), members: listOf(member, MOST_MEMBERS).optional() }).refine(
    (company) => headcountOf(company) <= MOST_MEMBERS,
    `The limit is ${MOST_MEMBERS} named creatures a ship.`,
  );
}
