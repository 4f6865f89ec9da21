/** The live table of this tab. It goes on whichever screen the GM is looking at. */
import { liveQuery } from "dexie";
import { create } from "zustand";
import type { Knock } from "../../live/door.ts";
import type { Guest } from "../../live/guests.ts";
import { showLink } from "../../live/link.ts";
import { LiveHost } from "../../live/live-host.ts";
import { type About, type FromHost, PATHS, type ToHost } from "../../live/protocol.ts";
import { tableIdOf } from "../../live/relay.ts";
import { messageOf, toast } from "../kit/toast.ts";
import { readRecord } from "../storage/records.ts";
import { battleHref } from "../table/stored/battles.ts";
import { keepOpen, release } from "../table/stored/open-battle.ts";
import type { StoredBattle } from "../table/stored/stored-battle.ts";
import { LIVE_PACE } from "./captains-pace.ts";
import { hostedBattle } from "./hosted-battle.ts";
import { setHostedHere, showAsHosted } from "./hosted-here.ts";
import { keepGuests, keepWhere, rememberedGuests, rememberedWhere, type Where } from "./remembered.ts";
import { drawInWorker, openLine } from "./workers.ts";

export interface Session {
  /** `none`: this site has no live table. `replaced`: another tab has taken it over. */
  readonly line: "closed" | "connecting" | "open" | "down" | "replaced" | "failed" | "none";
  readonly reason?: string;
  readonly live?: LiveHost;
  /** The id of the battle that the players are shown. */
  readonly battle?: string;
  readonly about?: Exclude<About, false>;
  readonly where: Where;
  readonly guests: readonly (Guest & { readonly isConnected: boolean })[];
  readonly knocks: readonly Knock[];
}

const CLOSED: Session = { line: "closed", where: {}, guests: [], knocks: [] };

export const useSession = create<Session>(() => CLOSED);

let say: ((message: FromHost) => void) | undefined;
let stopTending: (() => void)[] = [];
let letSleep: (() => void) | undefined;

/** Keeps the players' battle going, whichever screen is open. With none, they wait for the next. */
function show(battle: StoredBattle | undefined): void {
  for (const end of stopTending) end();
  stopTending = battle
    ? [
        battle.follow(),
        battle.host.runCaptains(LIVE_PACE),
        withdrawOnceDeleted(battle.id),
        showLogbookOf(battle),
        showAsHosted(battle.id),
      ]
    : [];
  if (!battle) release();
  useSession.setState({ battle: battle?.id });
  void useSession.getState().live?.show(battle && hostedBattle(battle));
}

/** A campaign's rules are fetched only for a battle that has one. */
function showLogbookOf({ host }: StoredBattle): () => void {
  const { campaign } = host.table.record.scenario;
  const { live } = useSession.getState();
  const ended = new AbortController();
  if (campaign !== undefined)
    void import("./followed-campaign.ts").then(({ followCampaign }) =>
      followCampaign(campaign, ended.signal, (logbook) => void live?.showLogbook(logbook)),
    );
  return () => {
    ended.abort();
    void live?.showLogbook(undefined);
  };
}

function withdrawOnceDeleted(id: string): () => void {
  const watch = liveQuery(() => readRecord(id)).subscribe((record) => (!record || record.binned) && show(undefined));
  return () => watch.unsubscribe();
}

/** The battle's own screen shows who is knocking. */
function tellOfKnocks(knocks: readonly Knock[]): void {
  const { battle, knocks: known } = useSession.getState();
  const href = battle === undefined ? undefined : battleHref(battle);
  if (href === location.hash) return;
  const action = href === undefined ? undefined : { label: "To the battle", run: () => location.assign(href) };
  for (const { id, name } of knocks) if (!known.some((it) => it.id === id)) toast(`${name} asks to join.`, action);
}

function stop(after: Partial<Session>): void {
  show(undefined);
  say = undefined;
  letSleep?.();
  setHostedHere(undefined);
  useSession.setState({ ...CLOSED, ...after }, true);
}

function moveTo(change: Where): void {
  const where = { ...useSession.getState().where, ...change };
  keepWhere(where);
  useSession.setState({ where });
}

function hear(live: LiveHost, message: ToHost): void {
  if (live !== useSession.getState().live) return;
  live.hear(message);
  if (message.kind === "replaced") stop({ line: "replaced" });
  if (message.kind === "failed") useSession.setState({ line: "failed", reason: message.reason });
  if (message.kind === "open" || message.kind === "down") useSession.setState({ line: message.kind });
  if (message.kind === "open") moveTo({ port: message.port });
}

function claim(): void {
  const { live, where } = useSession.getState();
  if (!live) return;
  const { address, port } = where;
  live.hear({ kind: "down" });
  useSession.setState({ line: "connecting" });
  say = openLine({ secret: live.door.list.secret, address, port }, (message) => hear(live, message));
}

function start(about: Session["about"]): void {
  const live: LiveHost = new LiveHost({
    guests: rememberedGuests(),
    keep: (guests) => live === useSession.getState().live && keepGuests(guests),
    say: (message) => live === useSession.getState().live && say?.(message),
    draw: drawInWorker,
  });
  const { door } = live;
  const atTheDoor = (): Pick<Session, "guests" | "knocks"> => ({
    guests: door.list.guests.map((guest) => ({ ...guest, isConnected: door.isConnected(guest) })),
    knocks: door.knocks,
  });
  live.listen((pointer) => {
    if (pointer || live !== useSession.getState().live) return;
    tellOfKnocks(door.knocks);
    useSession.setState(atTheDoor());
  });
  const where = rememberedWhere();
  const addresses = about?.kind === "home" ? about.addresses : [where.address];
  const address = addresses.includes(where.address) ? where.address : addresses[0];
  useSession.setState({ live, about, where: { ...where, address }, ...atTheDoor() });
  // A browser does not freeze or discard a tab that holds a lock. A page on plain http can have none.
  const held = new Promise<void>((resolve) => {
    letSleep = resolve;
  });
  void navigator.locks?.request("keelson-live-table", { mode: "shared" }, () => held);
}

async function askAbout(): Promise<About> {
  return (await fetch(PATHS.about)).json().catch(() => false);
}

/** Opens the table if it is closed, and shows the players this battle. One that is resumed waits for its server. */
export async function hostBattle(id: string, isResumed = false): Promise<void> {
  try {
    const about = useSession.getState().about ?? (await askAbout());
    if (about === false && !isResumed) return stop({ line: "none" });
    const isNew = !useSession.getState().live;
    if (isNew) start(about || undefined);
    show(await keepOpen(id));
    setHostedHere(id);
    if (isNew) claim();
  } catch (error) {
    say?.({ kind: "close" });
    stop({ line: "failed", reason: messageOf(error) });
  }
}

export function closeTable(): void {
  say?.({ kind: "close" });
  stop({});
}

export function listenAt(address: string): void {
  moveTo({ address });
  claim();
}

export function setPublicAddress(publicAddress: string | undefined): void {
  moveTo({ publicAddress });
}

/** With no key, the invitation. */
export function linkIn({ live, where }: Session, key: string | undefined = live?.door.list.invitation): string {
  if (!live || !key) return "";
  const own = where.port === undefined ? new URL(".", location.href).href : `http://${where.address}:${where.port}/`;
  return showLink({ base: where.publicAddress ?? own, table: tableIdOf(live.door.list.secret), key });
}
