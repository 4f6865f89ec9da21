/** Who may sit at a GM's table. The host keeps this beside its battles: it is in no journal, backup or export. */
import * as z from "zod";
import { hasPlayers } from "../battle/decks/seen.ts";
import type { Command } from "../battle/order.ts";
import { playerAt, postsSeen } from "../battle/posts.ts";
import type { Battle } from "../battle/state.ts";
import { unitOf } from "../battle/units.ts";
import { read } from "../core/fields.ts";
import { InputError } from "../core/input-error.ts";
import { KEY, newKey } from "../core/secret.ts";
import { isSameName } from "../table/seats.ts";
import type { Table } from "../table/table.ts";
import { LIVE_LIMITS } from "./protocol.ts";

const key = z.string().regex(KEY, "This is no key.");

const guestField = z.strictObject({
  name: z.string(),
  key,
  watches: z.boolean(),
  /** The posts that they last held, by the name of the ship or character, and the id of that battle. */
  holds: z.array(z.strictObject({ unit: z.string(), post: z.string() })).optional(),
  holdsIn: z.string().optional(),
});

const guestListField = z.strictObject({
  /** Whoever holds it is the table's host. */
  secret: key,
  /** The key of the link that anyone may knock with. */
  invitation: key,
  guests: z.array(guestField).max(LIVE_LIMITS.seats),
});

export type Guest = z.output<typeof guestField>;
export type GuestList = z.output<typeof guestListField>;

export function newGuestList(): GuestList {
  return { secret: newKey(), invitation: newKey(), guests: [] };
}

/** Throws an InputError. */
export function readGuestList(data: unknown): GuestList {
  return read(guestListField, data);
}

/** One line of visible text. Marks that turn the writing round could pass one name off as another. */
export function cleanName(typed: string): string {
  const visible = typed.replace(/\s+/g, " ").replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069\u200b\u200e\u200f]/gu, "");
  return [...visible.trim()].slice(0, LIVE_LIMITS.nameLength).join("").trim();
}

export function guestNamed({ guests }: GuestList, name: string): Guest | undefined {
  return guests.find((guest) => isSameName(guest.name, name));
}

export function withoutGuest(list: GuestList, name: string): GuestList {
  return { ...list, guests: list.guests.filter((guest) => !isSameName(guest.name, name)) };
}

/** One of the same name keeps their posts, and their old key no longer works. Throws an InputError. */
export function withGuest(list: GuestList, guest: Guest): GuestList {
  const earlier = guestNamed(list, guest.name);
  if (!guest.name.trim()) throw new InputError("A seat needs a name.");
  if (!earlier && list.guests.length >= LIVE_LIMITS.seats)
    throw new InputError(`The limit is ${LIVE_LIMITS.seats} seats a table.`);
  const replaced = list.guests.map((other) => (other === earlier ? { ...other, ...guest, name: other.name } : other));
  return { ...list, guests: earlier ? replaced : [...list.guests, guest] };
}

export function playersIn({ guests }: GuestList): string[] {
  return guests.filter(({ watches }) => !watches).map(({ name }) => name);
}

export function postsOf({ units }: Battle, name: string): { id: string; unit: string; post: string }[] {
  return units.flatMap(({ id, name: unit, posts }) =>
    posts.filter(({ player }) => isSameName(player, name)).map(({ post }) => ({ id, unit, post })),
  );
}

/** One who has had no post in this battle is still remembered by their last. */
export function withPostsRemembered(list: GuestList, { state, record }: Table): GuestList {
  const guests = list.guests.map((guest) => {
    const holds = postsOf(state, guest.name).map(({ unit, post }) => ({ unit, post }));
    return holds.length > 0 || guest.holdsIn === record.id ? { ...guest, holds, holdsIn: record.id } : guest;
  });
  return JSON.stringify(guests) === JSON.stringify(list.guests) ? list : { ...list, guests };
}

/** The GM's orders that give the guests of an earlier battle their posts again, on the players' side if there is one, where they are free. */
export function ordersForOldPosts({ guests }: GuestList, table: Table): Command[] {
  const { state, record } = table;
  const { ships } = table.view("gm");
  const sides = state.sides.filter(({ players }) => players || !hasPlayers(state)).map(({ id }) => id);
  const returning = guests.filter(({ name, holdsIn }) => holdsIn !== record.id && postsOf(state, name).length === 0);
  return returning.flatMap(({ name: player, holds = [] }) =>
    holds.flatMap(({ unit: name, post }) => {
      const unit = state.units.find((it) => it.name === name && sides.includes(it.side));
      const posts = postsSeen(ships.find(({ id }) => id === unit?.id));
      const isFree = unit && posts.some(({ id }) => id === post) && playerAt(unit, post) === null;
      return isFree ? [{ do: "gm-post", id: unit.id, post, player }] : [];
    }),
  );
}

/** Where no side is the players', they would be told no more of their own characters than of an enemy's. */
export function ordersForTheirSide({ state, seated }: Table): Command[] {
  if (hasPlayers(state)) return [];
  const held = seated.flatMap((name) => postsOf(state, name));
  const sides = new Set(held.map(({ id }) => unitOf(state, id).side));
  return sides.size === 1 ? [...sides].map((side) => ({ do: "gm-players", side })) : [];
}
