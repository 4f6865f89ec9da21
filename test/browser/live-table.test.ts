import { once } from "node:events";
import { connect } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { example, KEELSON, serve } from "../cli/keelson.ts";
import { seriousFaults, useApp } from "./app.ts";
import { PLAN, piece, pointOn, says } from "./decks.ts";
import { heading, usePhones } from "./post.ts";
import { begin, button, choose, expectChip, fillOrder, pointOf, post, press, stored, told } from "./table.ts";
import { throttledTab } from "./throttled.ts";

const open = useApp();
const openPhone = usePhones();

const LINE_DOWN = /ERR_|WebSocket/;

/** 300 hit points, AC 15, threshold 15 and speed 4. Red's ballista is +6, 3d10. Blue lies two hexes ahead. */
function scenario({ blue = "", posts = "{}", dice = "typed" } = {}) {
  const hull = `tons: 30, material: thick-wood, maneuverability: C, helm: {id: major, slot: 4}, plan: ${PLAN}`;
  const fighter = "armorClass: 14, hitPoints: 40, actions: [{id: sabre, toHit: 5, damage: 1d8+3, reach: 5}]";
  return `
keelson: 1
system: wildspace
name: Ambush
sides: [{id: party, players: true, dice: ${dice}}, {id: navy, dice: ${dice}}]
battle:
  - {id: red, side: party, at: [0, 1], facing: 0, initiative: 20, posts: ${posts}, ship: {${hull}, crew: 8, weapons: [medium-ballista]}}
  - {id: blue, side: navy, at: [0, -1], facing: 3, initiative: 10, ship: {${hull}, crew: 1}, ${blue}}
characters:
  - {id: mara, aboard: red, square: [4, 4], initiative: 19, creature: {${fighter}}}
  - {id: orc, aboard: blue, square: [4, 0], initiative: 5, creature: {${fighter}}}
`;
}

/** The test stays on this machine, so the table listens nowhere else. */
async function invite(gm) {
  await gm.evaluate(() => (localStorage["keelson-live-where"] ??= '{"address":"127.0.0.1"}'));
  await press(gm, "Invite players");
  return gm.getByLabel("Invitation", { exact: true }).inputValue();
}

async function join(gm, link, name, options = {}) {
  const phone = await openPhone(link, options, LINE_DOWN);
  await phone.getByLabel("Your name").fill(name);
  await button(phone, "Ask to join").tap();
  await heading(phone, "Waiting to be let in").waitFor();
  await press(gm.getByRole("group", { name }), "Let in");
  await gm.getByRole("listitem", { name }).getByText("connected").waitFor();
  return phone;
}

async function roll(scope, faces) {
  await scope.getByRole("textbox").fill(faces);
  await scope.getByRole("textbox").press("Enter");
}

async function isListening(link) {
  const socket = connect(Number(new URL(link).port), "127.0.0.1");
  return once(socket, "connect").then(
    () => Boolean(socket.destroy()),
    () => false,
  );
}

test("a GM and three phones play from the invitation through gunnery to boarding", async () => {
  const gm = await open("#/table");
  await begin(gm, scenario());
  const link = await invite(gm);
  const [ann, bo, cy] = [await join(gm, link, "Ann"), await join(gm, link, "Bo"), await join(gm, link, "<i>Cy")];
  expect(await ann.evaluate(() => isSecureContext)).toBe(false);
  for (const [name, label] of [
    ["Ann", "Red: Helm"],
    ["Ann", "Red: Captain"],
    ["Bo", "Red: 1. Medium ballista"],
    ["<i>Cy", "Mara"],
  ])
    await gm.getByLabel(`Give ${name}`).selectOption({ label });
  expect(await seriousFaults(gm)).toEqual([]);
  await press(gm, "Back to the battle");

  await button(bo, "Fire at Blue").tap();
  await roll(post(bo, "Dice"), "12");
  await gm.getByRole("group", { name: "Bo's order" }).getByText("waits for their 3d10").waitFor();
  await ann.touchscreen.tap(...(await pointOf(ann, [0, -1])));
  await button(ann, "Move here").tap();
  await told(gm, "to [0, -1]");
  await roll(post(bo, "Dice"), "8 9 10");
  await expectChip(gm, "Blue", "273 / 300");
  await button(bo, "Done").tap();

  await button(ann, "Captain").tap();
  await button(ann, "Grapple Blue").tap();
  await roll(post(ann, "Dice"), "20");
  await roll(gm.getByRole("group", { name: "Ann's order" }).filter({ hasText: "your 1d20" }), "1");
  await told(gm, "the fight spreads to their decks");
  await button(ann, "Done").tap();

  await heading(cy, "Red squad 1's turn").waitFor();
  await choose(gm, "GM", "Any other ruling");
  await gm.getByRole("dialog").getByLabel("Ruling", { exact: true }).selectOption({ label: "Give it the turn" });
  await fillOrder(gm, { Who: "Mara" });
  await heading(cy, "Your turn").waitFor();
  await piece(cy, "orc").waitFor();
  await cy.touchscreen.tap(...(await pointOn(cy, [5, 5])));
  await says(cy, /^Walk/);
  await cy.touchscreen.tap(...(await pointOn(cy, [5, 5])));
  await cy.getByText("30 ft left").waitFor({ state: "detached" });
  await button(cy, /Orc/).tap();
  await roll(post(cy, "Dice"), "15");
  await post(cy, "Dice").getByText("1d8").first().waitFor();
  await roll(post(cy, "Dice"), "6");
  await told(gm, "Orc takes 9");
  await ann
    .getByText(/Orc takes 9/)
    .first()
    .waitFor();

  await press(gm, "Players: 3 of 3");
  await press(gm, "Remove Bo, and revoke their link");
  await heading(bo, "You have no seat at this table").waitFor();
  await press(gm, "Close the table");
  await expect.poll(() => isListening(link)).toBe(false);
  expect(await invite(gm)).toBe(link);
  await button(gm, "Back to the battle").click();
  await button(gm, "Players: 2 of 2").waitFor();
});

test("a reload of the GM's tab and a restart of the server resume by themselves, and only one tab hosts", async () => {
  let server = await serve();
  onTestFinished(() => server.stop());
  const gm = await open(`${server.address}#/table`, {}, LINE_DOWN);
  await begin(gm, scenario({ posts: "{helm: Ann}", dice: "rolled" }));
  const ann = await join(gm, await invite(gm), "Ann");
  await press(gm, "Back to the battle");
  await stored(gm);
  await gm.reload();
  await button(gm, "Players: 1 of 1").waitFor();

  server.stop();
  await ann.getByText("The table cannot be reached").waitFor();
  await gm.getByText("Keelson's server does not answer").waitFor();
  await button(ann, "Done").tap();
  server = await serve(KEELSON, "--port", new URL(server.address).port);
  await gm.getByText("The players are done").waitFor();

  const other = await gm.context().newPage();
  await other.goto(gm.url());
  await invite(other);
  await gm.getByText("Another tab now hosts the live table").waitFor();
  await button(ann, "Not done yet").tap();
  // The tab that no longer hosts still leaves her post to her.
  await gm.getByText("Waiting for Ann.").waitFor();
  await other.close();
  await ann.getByText("The GM's device is away or asleep").waitFor();
});

test("with the browser's throttling on, a tab in the background saves, answers and plays its captains", async () => {
  const server = await serve(KEELSON, "--public", "--address", "127.0.0.1");
  onTestFinished(server.stop);
  const { page: gm, putInBackground } = await throttledTab();
  await gm.goto(`${server.address}#/table`);
  const posts = "{helm: Ann, weapon-1: Ann}";
  await begin(gm, scenario({ posts, dice: "rolled", blue: "captain: {auto: true}" }).replace(/characters:.*/s, ""));
  const ann = await join(gm, await invite(gm), "Ann");
  await press(gm, "Back to the battle");
  // Beyond the browser's own slowing, no timer or frame of the page's ever comes.
  await gm.evaluate(() => Object.assign(window, { setTimeout: () => 0, requestAnimationFrame: () => 0 }) && null);
  const takeHold = await putInBackground();
  for (const round of [2, 3]) {
    await button(ann, "Done").tap();
    await ann.locator(".seat-turn").getByText(`Round ${round}`).waitFor();
    await heading(ann, "Your turn").waitFor();
  }
  const again = await takeHold();
  await again.reload();
  await told(again, "Round 3");
});

test("captains play on while the GM looks elsewhere, and the players follow to another battle only when brought", async () => {
  const gm = await open("#/table");
  const ships = (posts) =>
    scenario({ posts, dice: "rolled", blue: "captain: {auto: true}" }).replace(/characters:.*/s, "");
  await begin(gm, ships("{helm: Ann, weapon-1: Ann}"));
  const link = await invite(gm);
  const ann = await join(gm, link, "Ann");
  await press(gm, "Back to the battle");
  await gm.evaluate(() => location.assign("#/table"));
  await button(gm, "More for Ambush").waitFor();
  await button(ann, "Done").tap();
  await ann.locator(".seat-turn").getByText("Round 2").waitFor();

  const bo = await openPhone(link);
  await bo.getByLabel("Your name").fill("Bo");
  await button(bo, "Ask to join").tap();
  await gm.getByText("Bo asks to join.").waitFor();

  await gm
    .locator(".table-entry")
    .filter({ hasText: "Round 2" })
    .getByRole("button", { name: "More for Ambush" })
    .click();
  await gm.getByRole("menuitem", { name: "Delete" }).click();
  await heading(ann, "You are in, Ann").waitFor();
  await begin(gm, ships("{}").replace("Ambush", "Revenge"));
  await heading(ann, "You are in, Ann").waitFor();
  await press(gm, "Bring the players here");
  await heading(ann, "Your turn").waitFor();
  await ann.locator(".seat-turn").getByText("Round 1").waitFor();

  await ann.close();
  await gm.getByRole("listitem", { name: "Ann" }).getByText("away").waitFor();
  await press(gm, "Back to the battle");
  await gm.getByText("Waiting for Ann (away).").waitFor();
  await gm.setViewportSize({ width: 360, height: 640 });
  const { x, width } = await button(gm, "More").boundingBox();
  expect(x + width).toBeLessThanOrEqual(360);
});

test("a static site says that it has no live table, and how to get one", async () => {
  const gm = await open("#/table");
  await gm.route("**/live.json", (route) => route.fulfill({ path: example("../dist/web/live.json") }));
  await begin(gm, scenario());
  await press(gm, "Invite players");
  await gm.getByText("This site has no live table").waitFor();
  await gm.getByText("keelson serve --public").waitFor();
});

test("a phone shows the campaign's chart, ship and purse, without the hidden place", async () => {
  const gm = await open("#/logbook");
  await press(gm, "Start a logbook");
  await press(gm, "Add a ship");
  await fillOrder(gm, { Ship: "Kestrel" }, "Enter it in the log");
  await press(gm, "Chart a star system");
  await stored(gm);
  const known = await gm.locator(".voyage-place[data-hidden=false]").allInnerTexts();
  await choose(gm, "Battle", "Set up a battle");
  await fillOrder(gm, { Against: "Red Gannet" }, "Take them to the Table");
  await press(gm, "Roll initiative");
  const phone = await join(gm, await invite(gm), "Ann");
  await button(phone, "Log").tap();
  await button(phone, "The chart and the purse").tap();
  await phone.getByText("Purse: 0 gp").waitFor();
  await phone.getByText(`In port at ${known[0]}`).waitFor();
  expect(await phone.locator(".voyage-place").allInnerTexts()).toEqual(known);
  expect(await seriousFaults(phone)).toEqual([]);
});
