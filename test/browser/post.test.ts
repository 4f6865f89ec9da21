import { expect, test } from "vitest";
import { pictureFrom } from "../../src/documents/pictures/picture.ts";
import { example } from "../cli/keelson.ts";
import { HALVES, hueOf, pixelsIn } from "../pictures.ts";
import { expectSoundScreen, seriousFaults } from "./app.ts";
import { PLAN, piece, pointOn, says } from "./decks.ts";
import { expectInView, heading, hosted, usePhones } from "./post.ts";
import { button, fillOrder, pointOf, post, told } from "./table.ts";

const open = usePhones();

const DARK = { colorScheme: "dark" };
const TELEVISION = { viewport: { width: 1280, height: 720 }, isMobile: false, hasTouch: false };
const KESTREL = JSON.stringify(example("wildspace/kestrel.yaml"));
const LINE_DOWN = /ERR_|WebSocket/;

/** Two Kestrels (300 hit points, AC 15, speed 4, ballistas of +6, 3d10 and range 4), five hexes apart. */
const DUEL = `
keelson: 1
system: wildspace
name: Duel
sides: [{id: party, players: true, dice: typed}]
battle:
  - {id: red, side: party, ship: ${KESTREL}, at: [0, 3], facing: 0, initiative: 20, posts: {helm: Ann, weapon-1: <b>Bo}}
  - {id: blue, side: navy, ship: ${KESTREL}, at: [0, -2], facing: 3, initiative: 10}
`;

const PICTURE = pictureFrom(HALVES.png);

/** Blue's squares are five rows down the shared grid from Red's. Her deck is a picture, whose last third is her cabin. */
function boarding(blueAt = 5) {
  const isAlongside = blueAt === 5;
  const ship = (plan) =>
    `{armorClass: 15, hitPoints: 200, damageThreshold: 10, speedFeet: 40, crew: ${isAlongside ? 0 : 3}, plan: ${plan}}`;
  const pictured = PLAN.replace("true,", `true, deckPicture: {file: ${PICTURE.name}, x: 0, y: 0, w: 12, h: 5},`);
  const sabre = "{id: sabre, toHit: 5, damage: 1d8+3, reach: 5}";
  const blast = "{id: blast, save: dex, dc: 30, damage: 5, range: 60, area: {sphere: 5}}";
  const fighter = `armorClass: 14, hitPoints: 40, actions: [${sabre}, ${blast}]`;
  return `
keelson: 1
system: astral
name: Boarding
rulings: {astral.initiative: individual}
sides: [{id: party, players: true}, {id: foe}]
battle:
  - {id: red, side: party, at: [0, 0], initiative: ${isAlongside ? 2 : 30}, ship: ${ship(PLAN)}, posts: {helm: Ann}}
  - {id: blue, side: foe, at: [${blueAt}, 0], initiative: 1, ship: ${ship(pictured)}}
characters:
  - {id: ann, aboard: red, square: [4, 4], initiative: 20, player: Ann, creature: {picture: ${PICTURE.name}, ${fighter}}}
  - {id: orc, aboard: blue, square: [2, 2], initiative: 10, creature: {${fighter}}}
`;
}

function lately(page, text) {
  return page.locator(".turn-latest").filter({ hasText: text });
}

async function tap(page, point) {
  await page.touchscreen.tap(...(await point));
}

test("a helm steers and a gunner fires with typed dice, all in view, and each is told who is awaited", async () => {
  const { seats, watch, gm } = await hosted(DUEL);
  const [ann, bo, television] = await Promise.all([
    open(seats.Ann),
    open(seats["<b>Bo"], DARK),
    open(watch, TELEVISION),
  ]);
  await expectInView(ann, heading(ann, "Your turn"), button(ann, "Red 300 / 300 hp"), button(ann, "Done"));
  expect(await ann.evaluate(() => [isSecureContext, document.title])).toEqual([false, "Your turn · Keelson"]);
  await bo.getByText("No target in reach.").waitFor();

  await tap(ann, pointOf(ann, [-3, 0]));
  await ann.getByRole("alert").getByText("Red cannot get there with 4 points of speed").waitFor();
  await tap(ann, pointOf(ann, [0, 1]));
  await expectInView(ann, button(ann, "Move here"), button(ann, "Face north, for 2"));
  expect(await seriousFaults(ann)).toEqual([]);
  await button(ann, "Move here").tap();
  await expectInView(ann, lately(ann, "to [0, 1]"), ann.getByText("2 of 4 speed left"));

  // +6 hits AC 15 on a 9 or more.
  await expectInView(bo, button(bo, "Fire at Blue"), bo.getByText(/^60% /));
  expect(await seriousFaults(bo)).toEqual([]);
  await button(bo, "Fire at Blue").tap();
  const die = post(bo, "Dice").getByRole("textbox");
  await lately(bo, "Your order: fire 1 at blue.").waitFor();
  await die.fill("21");
  await die.press("Enter");
  await post(bo, "Dice").getByRole("alert").waitFor();
  await die.fill("12");
  await die.press("Enter");
  await expectInView(bo, lately(bo, "12 + 6 = 18"), die, button(bo, "Roll for me"));
  expect(await seriousFaults(bo)).toEqual([]);

  await button(ann, "Point for all to see").tap();
  await tap(ann, pointOf(ann, [0, -2]));
  await Promise.all([bo, television].map((page) => page.locator(".pointer").getByText("Ann").waitFor()));
  await button(ann, "Done").tap();
  await ann.getByText("Waiting for <b>Bo.").waitFor();
  // Clicks, since a second tap in one place so soon is taken for a slip.
  await button(ann, "Not done yet").click();
  await television.getByText("Waiting for Ann and <b>Bo").waitFor();
  await button(ann, "Done").click();

  await die.fill("8 9 10");
  await button(bo, "Use these dice").tap();
  await told(television, /27/);
  await button(bo, "Done").tap();
  // Her other weapons are nobody's, and still have a shot.
  await ann.getByText("Waiting for the GM.").waitFor();
  gm("end");
  await expectInView(ann, heading(ann, "Blue's turn"), ann.getByRole("log"));
  await television.getByRole("heading", { name: "Blue" }).waitFor();
  expect(await television.getByRole("button", { disabled: false }).count()).toBe(0);
  expect(await seriousFaults(television)).toEqual([]);

  await ann.evaluate(() => {
    navigator.vibrate = () => document.body.toggleAttribute("data-buzzed");
  });
  gm("end");
  await ann.locator("body[data-buzzed]").waitFor();
  await button(bo, "Fire at Blue").tap();
  await die.waitFor();
  gm("end");
  await expectInView(bo, bo.getByText(/Your order "fire 1 at blue" was dropped/));
});

test("a character walks a deck, aims an area and is sent only known rooms", async () => {
  const { seats, gm } = await hosted(boarding(), [PICTURE]);
  const ann = await open(seats.Ann);
  await expectInView(ann, piece(ann, "ann"), button(ann, "Ann 40 / 40 hp"), button(ann, "Red 200 / 200 hp"));
  await piece(ann, "ann").locator("image").waitFor();
  await tap(ann, pointOn(ann, [4, 6]));
  await says(ann, "Walk 10 ft");
  await tap(ann, pointOn(ann, [4, 6]));
  await expectInView(ann, ann.getByText("20 ft left"), lately(ann, "Ann"), button(ann, "Dodge"));
  await expectSoundScreen(ann);

  await post(ann, "On the decks").getByRole("button", { name: "Blast" }).tap();
  await tap(ann, pointOn(ann, [2, 7]));
  await says(ann, /^Catches 1 of the enemy/);
  await tap(ann, pointOn(ann, [2, 7]));
  await expectInView(ann, lately(ann, /Orc takes 5/));

  async function cabin() {
    const link = await ann.locator(".map-ground image").last().getAttribute("href");
    return hueOf(pixelsIn(Buffer.from(link.split(",")[1], "base64")).at(28, 8));
  }
  expect(await cabin()).toBe("clear");
  gm("gm place ann 10 2 aboard blue");
  await expect.poll(cabin).toBe("blue");
});

test("on the range line a helm steers by the slider, and points at a ship", async () => {
  const { seats } = await hosted(boarding(200), [PICTURE]);
  const ann = await open(seats.Ann);
  await button(ann, "Point for all to see").tap();
  await button(ann, /^Blue 200 ft/).tap();
  await button(ann, /^Blue 200 ft/)
    .locator(".pointer")
    .waitFor();
  await ann.getByRole("slider").fill("30");
  await expectInView(ann, button(ann, "Approach 30 ft"), button(ann, "Approach Blue"), button(ann, "Done"));
  await button(ann, "Approach 30 ft").tap();
  await expectInView(ann, button(ann, /^Blue 170 ft/));
  expect(await seriousFaults(ann)).toEqual([]);
});

test("a form gives what no button does: a spell on several targets, from a higher slot", async () => {
  const spell = "{id: sear, save: dex, dc: 30, damage: 5, upcast: 2, range: 60, targets: 2, spell: 1}";
  const imp = "  - {id: imp, aboard: blue, square: [3, 2], initiative: 9, creature: {armorClass: 10, hitPoints: 40}}";
  const { seats, folder } = await hosted(
    boarding().replace(/(picture: \S+ )(.*?actions: \[)/, `spellSlots: [1, 1], $2${spell}, `) + imp,
    [PICTURE],
  );
  const ann = await open(seats.Ann);
  folder.run("battle", "do", "fight.json", "gm put ann aboard blue");
  await expectInView(ann, button(ann, "Log"), button(ann, "Another order…"), button(ann, "Done"));
  await button(ann, "Another order…").tap();
  for (const name of ["Orc", "Imp"]) await ann.getByRole("checkbox", { name }).check();
  await fillOrder(ann, { Action: "Sear", "Spell slot": "3" });
  await ann.getByRole("dialog").getByRole("alert").waitFor();
  expect(await seriousFaults(ann)).toEqual([]);
  await fillOrder(ann, { "Spell slot": "2" });
  await ann.getByRole("dialog").waitFor({ state: "detached" });
  const { characters } = JSON.parse(folder.run("battle", "show", "fight.json", "--json").stdout);
  expect([characters.orc.hitPoints, characters.imp.hitPoints]).toEqual([33, 33]);
});

test("while the line is down the last screen stays and says so, and an order that was given meanwhile goes through", async () => {
  const { seats, stop, restart } = await hosted(DUEL);
  const ann = await open(seats.Ann, {}, LINE_DOWN);
  await tap(ann, pointOf(ann, [0, 2]));
  await stop();
  await expectInView(ann, ann.getByText("This resumes by itself"), heading(ann, "Your turn"));
  await button(ann, "Move here").tap();
  await expectInView(ann, ann.getByText("Sending…"));
  await restart();
  await lately(ann, "to [0, 2]").waitFor();
  expect(await ann.getByText(/resumes by itself|Sending/).count()).toBe(0);
});

test("a newcomer gives a name once, and each link that leads nowhere says why", async () => {
  const { seats, folder } = await hosted(DUEL);
  const page = await open(seats.Ann.replace(/#.*/, ""));
  const follow = (key) => page.evaluate((hash) => location.assign(hash), new URL(seats.Ann).hash.replace(/\/.*/, key));
  await heading(page, "Ask the GM for a link").waitFor();
  await follow("");
  await heading(page, "This link is not whole").waitFor();
  await follow("/wrong");
  await heading(page, "You have no seat at this table").waitFor();

  await follow(`/${JSON.parse(folder.read("fight.json.seats")).invitation}`);
  await page.getByLabel("Your name").fill("<i>Cy");
  expect(await seriousFaults(page)).toEqual([]);
  await button(page, "Ask to join").tap();
  await heading(page, "Waiting to be let in").waitFor();
  await page.reload();
  await expectInView(page, heading(page, "Waiting to be let in"), page.getByText("<i>Cy"));

  await page.routeWebSocket(/live/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => server.send(message.replace(/(protocol\\":)\d+/, (_, name) => `${name}0`)));
  });
  await page.reload();
  await expectInView(page, heading(page, "This page is out of date"), button(page, "Reload"));
});
