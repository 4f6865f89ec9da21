/** A ship's company on her sheet, whatever her system. */

import { type Post, postsFor } from "../battle/posts.ts";
import { type Finding, fixBySetting } from "../core/findings.ts";
import { unknownWord } from "../core/ids.ts";
import type { SheetTable } from "../core/sheet.ts";
import { counted, listed, showNumber } from "../core/wording.ts";
import { headcountOf, livingIn, type Member, memberName } from "../creature/company.ts";
import { type CreatureRef, creatureOf } from "../creature/reference.ts";
import { showWounds } from "../creature/wounds.ts";
import { weaponServedAt, withGunnersMoved } from "../ship/company-posts.ts";
import { type Pairing, pairedByKind } from "../ship/condition-transfer.ts";
import { postMeant } from "../ship/own-posts.ts";
import { conditionOf, makeupOf } from "./condition.ts";
import type { Ship } from "./systems.ts";

export function postsOf(ship: Ship): Post[] {
  const { weapons, posts } = makeupOf(ship);
  return postsFor(
    weapons.map(({ name }) => name),
    posts,
  );
}

/** "Helm", or "Weapon 2. Heavy catapult". */
export function showPost(ship: Ship, given: string): string {
  const post = postMeant(makeupOf(ship).posts, given);
  const name = postsOf(ship).find(({ id }) => id === post)?.name;
  if (name === undefined) return post;
  return weaponServedAt(post) === undefined ? name : `Weapon ${name}`;
}

/** The first of the living who claims it. */
export function holderOf(ship: Ship, post: string): Member | undefined {
  const { posts } = makeupOf(ship);
  return livingIn(ship.company).members?.find((member) => member.post && postMeant(posts, member.post) === post);
}

/** For two designs of one system. */
function weaponsPaired(before: Ship, after: Ship): Pairing {
  return pairedByKind(makeupOf(before), makeupOf(after), conditionOf(before));
}

/** `after` is `before` with another design. Its gunners keep to their weapons. */
export function withGunnersFollowing<Own extends Ship>(before: Ship, after: Own): Own {
  const hasGunners = after.company?.members?.some(({ post }) => weaponServedAt(post) !== undefined);
  const kindsOf = (ship: Ship): string =>
    makeupOf(ship)
      .weapons.map(({ id }) => id)
      .join();
  if (!hasGunners || kindsOf(before) === kindsOf(after)) return after;
  return withGunnersMoved(after, weaponsPaired(before, after));
}

function postFindings(ship: Ship, member: Member, index: number): Finding[] {
  if (member.post === undefined || creatureOf(member.creature).dead) return [];
  const post = postMeant(makeupOf(ship).posts, member.post);
  const name = memberName(member);
  const cause = ["company", "members", index, "post"];
  const fix = fixBySetting(`Leave ${name} without a post`, cause);
  const ids = postsOf(ship).map(({ id }) => id);
  if (!ids.includes(post)) {
    const weapon = weaponServedAt(post);
    if (weapon === undefined)
      return [{ id: "no-such-post", severity: "error", message: unknownWord("post", post, ids), cause, fix }];
    const message = `${name} is posted to weapon ${weapon + 1}, and she has ${counted(makeupOf(ship).weapons.length, "weapon")}.`;
    return [{ id: "no-such-post", severity: "warning", message, cause, fix }];
  }
  const holder = holderOf(ship, post);
  if (!holder || ship.company?.members?.indexOf(holder) === index) return [];
  const message = `${name} and ${memberName(holder)} have the same post, ${showPost(ship, post)}. Only ${memberName(holder)} works it.`;
  return [{ id: "post-held-twice", severity: "warning", message, cause, fix }];
}

export function companyFindings(ship: Ship): Finding[] {
  if (!ship.company) return [];
  const findings = (ship.company.members ?? []).flatMap((member, index) => postFindings(ship, member, index));
  const named = headcountOf(livingIn(ship.company));
  const { crew } = conditionOf(ship);
  if (crew === null || named <= crew) return findings;
  const message = `Her company names ${showNumber(named)}, and her crew is ${showNumber(crew)}. The last ${showNumber(named - crew)} will stay out of a battle.`;
  return [...findings, { id: "company-too-large", severity: "warning", message, cause: ["company", "members"] }];
}

function cellsOf(ref: CreatureRef): string[] {
  const creature = creatureOf(ref);
  const { name, armorClass, hitPoints } = creature;
  return [name, String(armorClass ?? ""), showWounds(creature) || String(hitPoints ?? "")];
}

export function companyTables(ship: Ship): SheetTable[] {
  const { hands, members = [] } = ship.company ?? {};
  const rows = members.map((member) => {
    const { count = 1, post, player, creature } = member;
    const name = `${memberName(member)}${count > 1 ? ` × ${count}` : ""}${player ? ` (${player})` : ""}`;
    return [name, post === undefined ? "" : showPost(ship, post), ...cellsOf(creature)];
  });
  if (hands) rows.push(["Her other hands", "", ...cellsOf(hands)]);
  const columns = ["Name", "Post", "Stat block", "Armor Class", "Hit points"];
  return rows.length > 0 ? [{ id: "company", title: "Company", columns, rows }] : [];
}

/** A sentence, for a format that has no table for them. Empty if she names nobody. */
export function companyInWords(ship: Ship): string {
  const named = (livingIn(ship.company).members ?? []).map((member) => {
    const { count = 1, post } = member;
    return `${memberName(member)}${count > 1 ? ` × ${count}` : ""}${post ? ` (${showPost(ship, post)})` : ""}`;
  });
  return named.length > 0 ? `${listed(named)}.` : "";
}
