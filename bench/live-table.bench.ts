/** The live table, on loopback, with the built command line as its host and its server. */
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { launchBrowser } from "../scripts/launch-browser.ts";
import { newKey } from "../src/core/secret.ts";
import { writeBattle } from "../src/documents/battle-text.ts";
import { parseScenario } from "../src/documents/scenario-text.ts";
import { claimTable } from "../src/live/claim.ts";
import { readLink } from "../src/live/link.ts";
import { PATHS, type ToSeat } from "../src/live/protocol.ts";
import { tableIdOf } from "../src/live/relay.ts";
import { SeatClient } from "../src/live/seat-client.ts";
import { type Connection, connect } from "../src/live/socket.ts";
import { Table } from "../src/table/table.ts";
import { median, REPORT_PEAK, type Result, showMs } from "./measure.ts";

const KEELSON = resolve("dist/cli/keelson.js");
const POSTS = ["helm", "captain", "lookout", "damage-control", "weapon-1", "weapon-2"];
const PRESSES = 40;
const TABLES = 200;
const SECONDS = 20;

/** It is given six messages, passes one to each seat, and does nothing else. */
const BARE_RELAY = `
  const http = require("node:http").createServer().listen(0, "127.0.0.1", () => console.log(http.address().port));
  const io = new (require("socket.io").Server)(http);
  io.on("connection", (socket) => socket.on("message", (six) => [...io.sockets.sockets.values()].forEach((to, seat) => to.send(six[seat]))));`;

async function started(...words: string[]): Promise<[ChildProcess, string]> {
  const program = spawn(process.execPath, words, { stdio: ["ignore", "pipe", "inherit", "pipe"] });
  return [program, String((await once(program.stdout as Readable, "data"))[0])];
}

function battleFile(folder: string): string {
  const posts = JSON.stringify(Object.fromEntries(POSTS.map((post) => [post, post])));
  const scenario = `
    keelson: 1
    system: wildspace
    sides: [{id: party, players: true}]
    battle:
      - {id: red, side: party, ship: kestrel, at: [0, 0], facing: 0, initiative: 90, posts: ${posts}}
      - {id: blue, side: navy, ship: kestrel, at: [0, -3], facing: 3, initiative: 1}`;
  const kestrel = { text: readFileSync("examples/wildspace/kestrel.yaml", "utf8"), file: "kestrel.yaml" };
  const table = Table.setUp(
    parseScenario(scenario, "bench.yaml", () => kestrel),
    1,
  );
  table.begin([]);
  writeFileSync(join(folder, "fight.json"), writeBattle(table.record));
  return join(folder, "fight.json");
}

/** Counts arrivals, and tells when each of six has had one. */
function arrivals(): { note(seat: number): void; all(): Promise<void> } {
  const waiting = new Set<number>();
  let done = (): void => {};
  return {
    note: (seat) => void (waiting.delete(seat) && waiting.size === 0 && done()),
    all(): Promise<void> {
      for (const seat of POSTS.keys()) waiting.add(seat);
      return new Promise((resolve) => {
        done = resolve;
      });
    },
  };
}

/** Gives the result, and what an order brought to each seat. */
async function pressToPhones(file: string, links: readonly string[]): Promise<[Result, ToSeat[]]> {
  const [relay, port] = await started("-e", BARE_RELAY);
  const own = arrivals();
  const bare = arrivals();
  const latest: ToSeat[] = [];
  let brought: ToSeat[] = [];
  const lines: Connection<unknown>[] = [];
  const clients = links.map(readLink).map(({ base, table, key }, seat) => {
    const client = new SeatClient({ key, device: newKey() }, (text) => line.say(text));
    function hear(message: ToSeat): void {
      client.hear(message);
      if (message.kind === "edits") latest[seat] = message;
      if (message.kind === "edits" || message.kind === "screen") own.note(seat);
    }
    const line = connect(new URL(PATHS.seat, base), () => ({ table }), { hear, lost: () => client.lost() });
    const ears = { hear: () => bare.note(seat), lost(): void {} };
    lines.push(
      connect(new URL(`http://127.0.0.1:${port.trim()}/socket.io/`), () => ({}), ears),
      line,
    );
    return client;
  });
  await own.all();
  const timed = async (press: () => unknown, arrived: Promise<void>): Promise<number> => {
    const start = performance.now();
    await Promise.all([press(), arrived]);
    return performance.now() - start;
  };
  const samples: [number, number][] = [];
  for (let press = 0; press < PRESSES; press++) {
    await sleep(250);
    const commands = [{ do: "forward", hexes: 1 }];
    const ours = await timed(() => clients[0]?.submit({ kind: "orders", commands }), own.all());
    brought = [...latest];
    await sleep(250);
    samples.push([ours, await timed(() => lines[0]?.say(brought), bare.all())]);
    const undone = own.all();
    const [undo] = await started(KEELSON, "battle", "undo", file);
    await Promise.all([undone, undo.exitCode ?? once(undo, "exit")]);
  }
  for (const line of lines) line.close();
  relay.kill();
  const ours = median(samples.map(([ms]) => ms));
  const theirs = median(samples.map(([, ms]) => ms));
  const figure = `${showMs(ours)} against ${showMs(theirs)} (${JSON.stringify(brought).length} bytes in all)`;
  const measure = "From a press to six phones' new snapshot, saving included, against a bare Socket.IO relay";
  return [{ measure, figure, target: "5 times, or 50 ms", met: ours <= Math.max(5 * theirs, 50) }, brought];
}

async function firstLoad(link: string): Promise<Result> {
  const browser = await launchBrowser();
  const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
  await page.goto(link);
  await page.locator(".map-world[transform]").waitFor();
  await page.waitForLoadState("networkidle");
  const bytes = Number(
    await page.evaluate("performance.getEntries().reduce((sum, it) => sum + (it.encodedBodySize ?? 0), 0)"),
  );
  await browser.close();
  const measure = "The Post screen's first load, with its fonts and the hex map";
  return { measure, figure: `${Math.round(bytes / 1000)} kB`, target: "under 300 kB", met: bytes < 300_000 };
}

/** Each host answers an order as a real one would, with the `edits` of each seat, but plays no battle. */
function busyTable(
  base: string,
  edits: readonly ToSeat[],
  onEdits: () => void,
): { order(turn: number): void; close(): void } {
  const secret = newKey();
  const present = new Set<string>();
  const host = claimTable(base, { secret }, (heard) => {
    if (heard.kind !== "said") return;
    present.add(heard.from);
    if (heard.text !== "hello")
      for (const [seat, to] of [...present].entries()) host.say({ kind: "tell", to, message: edits[seat] as ToSeat });
    host.say({ kind: "tell", to: heard.from, message: { kind: "unchanged" } });
  });
  const seats = POSTS.map(() => {
    function hear(message: ToSeat): void {
      if (message.kind === "host") seat.say("hello");
      if (message.kind === "edits") onEdits();
    }
    const seat = connect(new URL(PATHS.seat, base), () => ({ table: tableIdOf(secret) }), { hear, lost() {} });
    return seat;
  });
  return {
    order(turn): void {
      seats[turn % seats.length]?.say("an order".padEnd(250));
      for (const [index, seat] of seats.entries()) if (index % 3 === turn % 3) seat.say("hello");
    },
    close(): void {
      for (const line of [host, ...seats]) line.close();
    },
  };
}

async function publicServer(edits: readonly ToSeat[]): Promise<Result> {
  const words = [KEELSON, "serve", "--public", "--address", "127.0.0.1", "--port", "0"];
  const [server, greeting] = await started("--import", REPORT_PEAK, ...words);
  const base = /http:\S+/.exec(greeting)?.[0] ?? "";
  let delivered = 0;
  const tables: ReturnType<typeof busyTable>[] = [];
  while (tables.push(busyTable(base, edits, () => delivered++)) < TABLES) await sleep(20);
  await sleep(3_000);
  const start = performance.now();
  for (let order = 0; order < TABLES * SECONDS; order++) {
    const early = start + (1000 * order) / TABLES - performance.now();
    if (early > 0) await sleep(early);
    tables[order % TABLES]?.order(Math.floor(order / TABLES));
  }
  await sleep(1_000);
  const share = delivered / (TABLES * SECONDS * POSTS.length);
  for (const table of tables) table.close();
  server.kill();
  const megabytes = (Number.parseInt(String((await once(server.stdio[3] as Readable, "data"))[0]), 10) * 1024) / 1e6;
  return {
    measure: `A public server with ${TABLES} tables of six, each table giving an order a second for ${SECONDS} s`,
    figure: `${Math.round(megabytes)} MB, with ${Math.floor(100 * share)}% of the snapshots delivered`,
    target: "all of them, in 300 MB",
    met: share === 1 && megabytes <= 300,
  };
}

export default async function run(): Promise<Result[]> {
  const folder = mkdtempSync(join(tmpdir(), "keelson-"));
  const file = battleFile(folder);
  const [host, ready] = await started(KEELSON, "battle", "host", file, "--port", "0", "--json");
  const links = Object.values<string>(JSON.parse(ready).seats);
  const [press, edits] = await pressToPhones(file, links);
  const load = await firstLoad(links[0] as string);
  host.kill();
  await once(host, "exit");
  rmSync(folder, { recursive: true });
  return [press, await publicServer(edits), load];
}
