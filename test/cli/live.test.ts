import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, statSync } from "node:fs";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { setTimeout } from "node:timers/promises";
import { io } from "socket.io-client";
import { expect, onTestFinished, test } from "vitest";
import { newKey } from "../../src/core/secret.ts";
import { claimTable } from "../../src/live/claim.ts";
import { commandLine, KEELSON, serve, workspace } from "./keelson.ts";

/** 300 hit points, AC 15, threshold 15 and speed 4, with a ballista of +6 and 3d10. */
const SHIP =
  "{tons: 30, material: thick-wood, maneuverability: C, helm: {id: major, slot: 4}, weapons: [medium-ballista]}";

function scenario(dice, blue) {
  return `
keelson: 1
system: wildspace
sides: [{id: pirates, players: true, dice: ${dice}}]
battle:
  - {id: red, side: pirates, ship: ${SHIP}, at: [0, 0], facing: 0, initiative: 20, posts: {helm: Ann, weapon-1: Bo}}
  - {id: blue, side: navy, ship: ${SHIP}, at: [0, -4], facing: 3, initiative: 10, ${blue}}
`;
}

function hostable({ dice = "typed", blue = "" } = {}) {
  const folder = workspace({ "scenario.yaml": scenario(dice, blue) });
  folder.run("battle", "new", "scenario.yaml", "-o", "fight.json", "--seed", "1");
  async function host(wanted = "0", ...options) {
    const words = commandLine("battle", "host", "fight.json", "--port", wanted, "--json", ...options);
    const program = spawn(process.execPath, words, { cwd: folder.folder });
    const stop = async () => program.kill("SIGKILL") && (await once(program, "exit"));
    onTestFinished(stop);
    const warnings = [];
    program.stderr.on("data", (text) => warnings.push(String(text)));
    const { seats, watch, port } = JSON.parse(String((await once(program.stdout, "data"))[0]));
    return { ...seats, watch, stop, warnings, port: String(port) };
  }
  return { ...folder, host, shown: (...options) => folder.json("battle", "show", "fight.json", ...options) };
}

function join(link, ...words) {
  return new Promise((resolve) =>
    execFile(process.execPath, commandLine("battle", "join", link, ...words, "--json"), (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stderr, ...JSON.parse(stdout || "{}") }),
    ),
  );
}

function isOpen(port) {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect").then(
    () => Boolean(socket.destroy()),
    () => false,
  );
}

async function statusOf(address, path) {
  const [response] = await once(request(address, { path }).end(), "response");
  return response.resume().statusCode;
}

test("players give their own orders, the GM's reach them, and the same links work after the host is killed", async () => {
  const { host, run, shown, read, path } = hostable();
  const first = await host();
  const { commands, status, stderr, ...seen } = await join(first.Bo);
  const { commands: _all, ...watched } = shown("--players");
  expect([commands, seen]).toEqual([["fire 1 at blue", "end"], watched]);

  const both = await Promise.all([
    join(first.Ann, "forward 1"),
    join(first.Bo, "fire 1 at blue", "--dice", "12,8,9,10"),
  ]);
  expect(both.map((it) => it.status)).toEqual([0, 0]);
  await first.stop();
  expect(shown().ships).toMatchObject({ red: { at: [0, -1] }, blue: { hitPoints: 300 - 27 } });

  const again = await host(first.port);
  expect([again.Ann, again.Bo]).toEqual([first.Ann, first.Bo]);
  expect([(await join(again.Ann, "end")).active, (await join(again.Bo, "end")).active]).toEqual(["red", "blue"]);
  run("battle", "do", "fight.json", "end");
  expect((await join(again.watch)).round).toBe(2);
  run("battle", "undo", "fight.json");
  expect((await join(again.Ann)).round).toBe(1);
  expect(read("fight.json")).not.toContain(again.Ann.slice(-32));
  expect(statSync(path("fight.json.seats")).mode & 0o077).toBe(0);
});

test("a refusal or a link that is not let in exits 1, and changes no file", async () => {
  const { host, read } = hostable({ dice: "rolled" });
  const first = await host();
  await first.stop();
  const { Ann, Bo, watch } = await host(first.port, "--revoke", "bo");
  const before = read("fight.json");
  const refused = [
    [Ann, "fire 1 at blue"],
    [Bo, "fire 1 at blue", "--dice", "20"],
    [Bo, "gm heal red 1"],
    [Bo, "undo"],
    [watch, "end"],
    [first.Bo],
    [Ann.slice(0, -1)],
  ];
  for (const words of refused)
    expect(await join(...words)).toEqual({ status: 1, stderr: expect.stringMatching(/\.\n$/) });
  for (const words of [[Ann, "dance"], ["http://127.0.0.1/"]]) expect((await join(...words)).status).toBe(2);
  expect([Ann, read("fight.json")]).toEqual([first.Ann, before]);
});

test("an order that cannot be saved is refused, and has no effect later", async () => {
  const { host, path, shown } = hostable();
  const { Ann } = await host();
  chmodSync(path("fight.json"), 0o444);
  expect((await join(Ann, "forward 1")).status).toBe(1);
  chmodSync(path("fight.json"), 0o644);
  await join(Ann, "forward 2");
  expect(shown().ships.red.at).toEqual([0, -2]);
});

test("players are shown a campaign's chart and purse as it changes, and no hidden place", async () => {
  const { host, run } = hostable();
  const log = (command, ...words) => run("campaign", command, "log.json", ...words);
  log("new");
  log("new-chart", "--blank");
  log("place", "Home", "--x", "1", "--y", "1");
  log("place", "Den", "--x", "9", "--y", "9", "--hidden", "yes");
  const { Ann } = await host("0", "--campaign", "log.json");
  log("money", "75", "gp");
  const { logbook } = await join(Ann);
  expect(logbook.purse).toEqual([{ currency: "gp", amount: 75 }]);
  expect(logbook.chart.places.map(({ name }) => name)).toEqual(["Home"]);
});

test("the host plays the scenario's computer captains", async () => {
  const { host, run } = hostable({ blue: "captain: {auto: true}" });
  const { Ann } = await host();
  run("battle", "do", "fight.json", "end");
  await expect.poll(async () => (await join(Ann)).round, { timeout: 60_000 }).toBe(2);
});

test("a message past 64 kB ends its own connection, and no other", async () => {
  const { Ann, port } = await hostable().host();
  const socket = io(`http://127.0.0.1:${port}`, {
    path: "/live/seat/",
    auth: { table: "any" },
    transports: ["websocket"],
  });
  onTestFinished(() => socket.close());
  await new Promise((resolve) => socket.on("connect", resolve));
  await new Promise((resolve) => socket.on("disconnect", resolve).send("x".repeat(65_000)));
  expect((await join(Ann, "forward 1")).status).toBe(0);
});

test("a table is joined through a reverse proxy, under a path of its own", async () => {
  const { Ann, port } = await hostable().host("0", "--public-address", "https://table.example.com/game");
  expect(Ann).toMatch(/^https:\/\/table\.example\.com\/game\/post\/#/);
  // It passes no WebSocket, so this is long polling.
  const proxy = createServer((asked, answer) => {
    const { url, method, headers } = asked;
    const passed = request({ host: "127.0.0.1", port, path: url.replace("/game", ""), method, headers }, (response) =>
      response.pipe(answer.writeHead(response.statusCode, response.headers)),
    );
    asked.pipe(passed.on("error", () => answer.destroy()));
  }).on("upgrade", (_asked, socket) => socket.destroy());
  onTestFinished(() => proxy.close());
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const link = Ann.replace("https://table.example.com", `http://127.0.0.1:${proxy.address().port}`);
  expect(await join(link, "forward 1")).toMatchObject({ stderr: "", ships: { red: { at: [0, -1] } } });
});

test("at home a second listener opens only for a host, serves only the players' app, and closes with the table", async () => {
  const { address, stop } = await serve(KEELSON, "--library", workspace({ "otter.yaml": "name: Otter" }).folder);
  onTestFinished(stop);
  let line;
  const { port } = await new Promise((resolve) => {
    line = claimTable(address, { secret: newKey(), address: "127.0.0.1" }, resolve);
  });
  onTestFinished(line.close);
  const players = `http://127.0.0.1:${port}`;
  expect(await statusOf(players, "/post/")).toBe(200);
  const others = [
    "library.json",
    "library/otter.yaml",
    "index.html",
    "post/../web/index.html",
    "post/%2e%2e/cli/keelson.js",
  ];
  for (const path of [...others, "live.json", "live/host/?EIO=4&transport=polling"])
    expect(await statusOf(players, `/${path}`), path).toBeOneOf([400, 404]);
  line.sayLast({ kind: "close" });
  await expect.poll(() => isOpen(port), { timeout: 15_000 }).toBe(false);
  expect(await statusOf(address, "/")).toBe(200);
});

test("another site cannot open a table at home, nor a host have it listen at an address that is not the machine's", async () => {
  const { address, stop } = await serve();
  onTestFinished(stop);
  for (const transport of ["websocket", "polling"]) {
    const options = { path: "/live/host/", transports: [transport], extraHeaders: { Origin: "https://example.com" } };
    const socket = io(address, { ...options, auth: { secret: newKey() }, reconnection: false });
    const first = await new Promise((resolve) =>
      socket.on("connect", () => resolve("in")).on("connect_error", () => resolve("out")),
    );
    socket.close();
    expect(first).toBe("out");
  }
  const heard = await new Promise((resolve) => claimTable(address, { secret: newKey(), address: "nowhere" }, resolve));
  expect(heard.kind).toBe("failed");
});

test("a public server serves both apps under any name, and has no library", async () => {
  const { address, stop } = await serve(KEELSON, "--public", "--address", "127.0.0.1");
  onTestFinished(stop);
  const [response] = await once(request(address, { headers: { Host: "table.example.com" } }).end(), "response");
  expect([response.resume().statusCode, await statusOf(address, "/post/")]).toEqual([200, 200]);
  expect(await (await fetch(`${address}library.json`)).json()).toBeNull();
  expect(workspace().run("serve", "--public", "--library", ".").status).toBe(2);
});

test("the host says when an order waits for a die that only the GM can give", async () => {
  const { host, run } = hostable();
  run("battle", "do", "fight.json", "gm move blue 0 0; gm dice navy typed; gm post captain on red to Ann");
  const { Ann, warnings } = await host();
  await join(Ann, "grapple blue", "--dice", "20");
  await expect.poll(() => warnings.join("")).toMatch(/waits for your 1d20 .*--for\s"Ann"/s);
});

test("a table closes though the server was too busy to hear of it at once", async () => {
  const server = spawn(process.execPath, [KEELSON, "serve", "--port", "0"]);
  onTestFinished(() => server.kill("SIGKILL"));
  const [address] = /http:\S+\//.exec(String((await once(server.stdout, "data"))[0]));
  let line;
  const { port } = await new Promise((resolve) => {
    line = claimTable(address, { secret: newKey(), address: "127.0.0.1" }, resolve);
  });
  server.kill("SIGSTOP");
  line.sayLast({ kind: "close" });
  await setTimeout(200);
  server.kill("SIGCONT");
  await expect.poll(() => isOpen(port), { timeout: 15_000 }).toBe(false);
});
