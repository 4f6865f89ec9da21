/** Hosts a GM's battles for phones. It uses no timer, so it answers as well from a tab in the background. */

import type { Command } from "../battle/order.ts";
import { refusal } from "../battle/refusal.ts";
import { InputError } from "../core/input-error.ts";
import type { Host } from "../table/host.ts";
import type { Reply } from "../table/requests.ts";
import { GM_SEAT } from "../table/seats.ts";
import { refused } from "../table/table.ts";
import type { PlayersLogbook } from "../upkeep/marks.ts";
import { allowance, type Clock, REAL_CLOCK } from "./allowance.ts";
import { answer } from "./answers.ts";
import { Door } from "./door.ts";
import {
  type Guest,
  type GuestList,
  ordersForOldPosts,
  ordersForTheirSide,
  playersIn,
  withPostsRemembered,
} from "./guests.ts";
import { type Draw, drawnOnce } from "./pictures.ts";
import {
  type FromHost,
  type FromSeat,
  LIVE_LIMITS,
  type Place,
  type Pointer,
  PROTOCOL,
  type Submission,
  type ToHost,
} from "./protocol.ts";
import { TOO_FAST } from "./relay.ts";
import { namesSecret, screenOf } from "./screen.ts";
import { readFromSeat } from "./seat-messages.ts";
import { take } from "./submissions.ts";
import { Visitor } from "./visitor.ts";

/** Runs `work` on the battle as it now stands, and resolves once all is saved. If it rejects, nothing has changed. */
export type HostedBattle = <Result>(work: (host: Host) => Result) => Promise<Result>;

export interface HostOptions {
  readonly guests: GuestList;
  /** Stores the list whenever it changes. */
  keep(guests: GuestList): void;
  say(message: FromHost): void;
  readonly draw: Draw;
  /** For tests, which must be the same each time. */
  readonly now?: Clock;
  readonly diceKey?: () => string;
}

const NO_BATTLE = refused(refusal("not-now", "The GM has no battle open."));
const UNSAVED = refused(refusal("not-now", "The GM's device could not take that order, so nothing was done."));

function giveAsGm(host: Host, commands: readonly Command[]): void {
  if (commands.length > 0) host.submit(GM_SEAT, { kind: "orders", commands });
}

export class LiveHost {
  readonly door: Door;
  readonly #options: HostOptions;
  readonly #draw: Draw;
  readonly #listeners = new Set<(pointer?: Pointer) => void>();
  readonly #allowances = new Map<string, () => boolean>();
  #battle: HostedBattle | undefined;
  #logbook: PlayersLogbook | undefined;
  #held: { readonly host: Host; release(): void } | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #isRefreshDue = false;
  #isTaking = false;
  #owesOldPosts = false;

  constructor(options: HostOptions) {
    this.#options = options;
    this.#draw = drawnOnce(options.draw);
    this.door = new Door(options.guests, (isListNew) => {
      if (isListNew) options.keep(this.door.list);
      void this.refresh();
      this.#notify();
    });
  }

  /** Tells of each change at the door, and of each pointer, until the function that it gives is called. */
  listen(listener: (pointer?: Pointer) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Puts a battle on the table, or none. */
  show(battle: HostedBattle | undefined): Promise<unknown> {
    this.#battle = battle;
    return this.refresh();
  }

  /** Shows the players a campaign beside the battle, or none. */
  showLogbook(logbook: PlayersLogbook | undefined): Promise<unknown> {
    this.#logbook = logbook;
    return this.refresh();
  }

  point(place: Place, by: string | null = null): void {
    // Only the GM's is held back, or a player could try names to learn what is hidden.
    const table = by === null ? this.#held?.host.table : undefined;
    if (table && namesSecret(table, place)) return;
    for (const visitor of this.door.visitors.values()) if (visitor.key) visitor.tell({ kind: "pointer", by, place });
    this.#notify({ by, place });
  }

  hear(message: ToHost): void {
    const { visitors } = this.door;
    if (message.kind === "said") {
      const visitor = visitors.get(message.from) ?? new Visitor(message.from, this.#options.say);
      visitors.set(visitor.id, visitor);
      this.#read(visitor, message.text);
      return;
    }
    if (message.kind === "left") visitors.delete(message.from);
    // After a break in the line, every seat says hello again.
    else if (message.kind !== "open") visitors.clear();
    this.#notify();
  }

  /** Takes the requests that wait, and once they are saved brings every screen up to date. One follows another. */
  refresh(): Promise<unknown> {
    if (this.#isRefreshDue) return this.#queue;
    this.#isRefreshDue = true;
    this.#queue = this.#queue.then(() => this.#play()).catch((error) => console.error(error));
    return this.#queue;
  }

  async #play(): Promise<void> {
    const battle = this.#battle;
    const asking = [...this.door.visitors.values()].filter(({ unanswered }) => unanswered);
    const answerAll = (reply: Reply): Reply[] => asking.map(() => reply);
    this.#isRefreshDue = false;
    if (!battle) this.#hold(undefined);
    const replies = battle
      ? await battle((host) => this.#takeAll(host, asking)).catch(() => answerAll(UNSAVED))
      : answerAll(NO_BATTLE);
    if (replies[0] !== UNSAVED) this.#showAll();
    for (const [index, visitor] of asking.entries()) {
      const reply = replies[index];
      if (!reply) continue;
      visitor.answered = { number: (visitor.unanswered as Submission).number, reply };
      visitor.unanswered = undefined;
      visitor.tell({ kind: "reply", ...visitor.answered });
    }
  }

  /** The screens are about to be drawn, so these changes need not ask for that again. */
  #takeAll(host: Host, asking: readonly Visitor[]): (Reply | undefined)[] {
    this.#isTaking = true;
    try {
      this.#hold(host);
      return asking.map((visitor) => {
        const guest = this.door.guestAt(visitor);
        return guest && take(host, guest, visitor.unanswered as Submission, this.door.list.secret);
      });
    } finally {
      this.#isTaking = false;
    }
  }

  #hold(host: Host | undefined): void {
    if (host !== this.#held?.host) {
      this.#held?.release();
      this.#held = host && this.#adopt(host);
    }
    if (!host) return;
    const { table } = host;
    const players = playersIn(this.door.list);
    if (String(players) !== String(table.seated)) host.seat(players);
    // No step can be played while one waits for a die, as typed initiative does. Nor may one throw away a redo.
    if (table.record.waiting || table.canRedo) return;
    if (this.#owesOldPosts) giveAsGm(host, ordersForOldPosts(this.door.list, table));
    this.#owesOldPosts = false;
    giveAsGm(host, ordersForTheirSide(table));
  }

  #adopt(host: Host): { host: Host; release(): void } {
    host.rollInSecret(this.#options.diceKey?.());
    this.#owesOldPosts = true;
    const stop = host.listen(() => this.#isTaking || void this.refresh());
    const release = (): void => {
      stop();
      host.unseat();
    };
    return { host, release };
  }

  #showAll(): void {
    const { door } = this;
    const logbook = this.#logbook;
    const host = this.#held?.host;
    if (host) door.list = withPostsRemembered(door.list, host.table);
    for (const guest of door.list.guests) {
      const seated = [...door.visitors.values()].filter(({ key }) => key === guest.key);
      const screen = seated.length > 0 && screenOf(host, guest, door.list.secret);
      if (screen) for (const visitor of seated) visitor.show(logbook ? { ...screen, logbook } : screen);
    }
  }

  #read(visitor: Visitor, text: string): void {
    const guest = this.door.guestAt(visitor);
    try {
      if (guest && !this.#allowanceOf(guest)()) throw new InputError(TOO_FAST);
      const message = readFromSeat(text);
      if (message.kind === "other-protocol")
        visitor.sendAway(message.protocol < PROTOCOL ? "outdated" : "host-outdated");
      else if (message.kind === "hello") this.door.greet(visitor, message);
      else if (guest) this.#serve(visitor, guest, message);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      visitor.tell({ kind: "complaint", reason: error.message });
    }
  }

  /** The relay counts each connection, and a seat may have several. */
  #allowanceOf({ key }: Guest): () => boolean {
    const found = this.#allowances.get(key);
    const isAllowed = found ?? allowance(LIVE_LIMITS.seatMessagesPerSecond, this.#options.now ?? REAL_CLOCK);
    this.#allowances.set(key, isAllowed);
    return isAllowed;
  }

  #serve(visitor: Visitor, guest: Guest, message: Exclude<FromSeat, { kind: "hello" }>): void {
    const { answered, unanswered } = visitor;
    if (message.kind === "ask") answer({ visitor, guest, host: this.#held?.host, draw: this.#draw }, message);
    else if (message.kind === "point") {
      if (!guest.watches) this.point(message.place, guest.name);
    } else if (answered && message.number <= answered.number) visitor.tell({ kind: "reply", ...answered });
    else if (!unanswered) {
      visitor.unanswered = message;
      void this.refresh();
    }
  }

  #notify(pointer?: Pointer): void {
    for (const listener of this.#listeners) listener(pointer);
  }
}
