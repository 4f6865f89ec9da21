import { expect, test } from "vitest";
import { pictureFrom } from "../../src/documents/pictures/picture.ts";
import { HALVES, hueOf, pixelsIn } from "../pictures.ts";
import { AS_USERS_HAVE_IT, expectSoundScreen, seriousFaults, useApp } from "./app.ts";
import { hoverSquare, isOnDecks, PLAN, piece, pointOn, pressSquare, says } from "./decks.ts";
import { openFiles, soon } from "./shipyard.ts";
import { begin, choose, drag, fillOrder, post, press, stored, told } from "./table.ts";

const open = useApp();
const openWithPixels = useApp(AS_USERS_HAVE_IT);

const SABRE = "{id: sabre, toHit: 5, damage: 1d8+3, reach: 5}";
const BLAST = "{id: blast, save: dex, dc: 30, damage: 5, range: 60, area: {sphere: 5}}";

/** Blue's squares are five rows down the shared grid from Red's. Ann acts, then Bo, the orc, the lurker and the ships. */
function boarding({ plan = PLAN, foe = "" } = {}) {
  const ship = (decks) =>
    `{armorClass: 15, hitPoints: 200, damageThreshold: 10, speedFeet: 40, crew: 0, plan: ${decks}}`;
  const fighter = `{armorClass: 14, hitPoints: 40, actions: [${SABRE}, ${BLAST}]}`;
  return `
keelson: 1
system: astral
name: Boarding
rulings: {astral.initiative: individual}
sides: [{id: party, players: true}, {id: foe, ${foe}}]
battle:
  - {id: red, side: party, at: [0, 0], initiative: 2, ship: ${ship(PLAN.replace("Strongroom", "Cabin"))}}
  - {id: blue, side: foe, at: [5, 0], initiative: 1, ship: ${ship(plan)}}
characters:
  - {id: ann, aboard: red, square: [4, 4], initiative: 20, creature: ${fighter}}
  - {id: bo, aboard: red, square: [2, 2], initiative: 19, creature: ${fighter}}
  - {id: orc, aboard: blue, square: [3, 0], initiative: 10, creature: ${fighter}}
  - {id: lurker, aboard: blue, square: [10, 2], initiative: 9, creature: ${fighter}}
`;
}

async function playerView(page) {
  await stored(page);
  const [players] = await Promise.all([page.context().waitForEvent("page"), press(page, "Player view")]);
  await piece(players, "ann").waitFor();
  return players;
}

async function openBluesDoor(page) {
  await page.locator('[data-door^="blue"]').click();
  await press(page, "Open it as the GM");
}

test("a fight is played by keys alone, and each square is told", async () => {
  const page = await open();
  await begin(page, boarding());
  await page.getByRole("application", { name: /^Decks/ }).focus();
  await page.keyboard.press("n");
  await says(page, "Orc: Foe, 40 / 40 hp, AC 14. 60% · 4.7 dmg. Blue 3, 0");
  await page.keyboard.press("Enter");
  await post(page, "On the decks")
    .getByRole("button", { name: /^Attack 60%/ })
    .waitFor();
  await page.keyboard.press("Enter");
  await told(page, "Ann attacks Orc with Sabre");
  await page.keyboard.press("Escape");
  for (const key of ["ArrowUp", "ArrowUp", "ArrowUp"]) await page.keyboard.press(key);
  await says(page, "Walk 10 ft, which draws an attack. Red 3, 2");
  await page.keyboard.press("Enter");
  await told(page, "Ann leaves Orc's reach");
  await page.locator(".turn-head").getByText("20 ft left").waitFor();

  await press(page, "End turn");
  await page.getByRole("button", { name: "Blast", exact: true }).press("Enter");
  await page.keyboard.press("ArrowRight");
  await says(page, "Catches Ann, Bo and Red's hull");
  expect(await piece(page, "ann").getAttribute("data-caught")).toBe("friend-caught");
  await page.keyboard.press("Escape");
  await says(page, /^Ann: Party/);
});

test("the board follows the turn down the stairs and out to the ships, and one press switches it", async () => {
  const page = await open();
  await begin(page, boarding());
  await press(page, "Ships");
  expect(await isOnDecks(page)).toBe(false);
  await press(page, "End turn");
  await pressSquare(page, [1, 1]);
  await press(page, "Go down");
  await post(page, "On the decks").getByRole("button", { name: "Go up" }).waitFor();
  const reds = page.getByRole("group", { name: "Red's decks" });
  await reds.getByRole("button", { name: "Hold 1 of Party", pressed: true }).waitFor();
  expect([await piece(page, "ann").count(), await piece(page, "orc").count()]).toEqual([0, 1]);
  await press(page, "End turn");
  await piece(page, "ann").waitFor();
  await press(page, "End turn");
  await press(page, "End turn");
  await page.getByRole("button", { name: "Ships", pressed: true }).waitFor();
  await press(page, "Decks");
  expect(await isOnDecks(page)).toBe(true);
});

test("while captains play a deck fight, the board stays on the decks", async () => {
  const page = await open();
  await begin(page, boarding({ foe: "captain: {auto: true}" }).replace("initiative: 2, ship", "initiative: 30, ship"));
  await press(page, "End turn");
  await piece(page, "ann").waitFor();
  await page.locator(".stage-bar").evaluate((bar) => {
    new MutationObserver(() => (window.shown = [...(window.shown ?? []), bar.dataset.decks])).observe(bar, {
      attributes: true,
    });
  });
  await press(page, "End turn");
  await press(page, "End turn");
  await told(page, "Blue's turn");
  await page.locator(".turn-head").getByText("Round 2").waitFor();
  // Once, for the GM's own ship.
  expect(await page.evaluate(() => window.shown)).toEqual(["false"]);
});

test("the GM drags a token, or moves it from its card, and is told of a square that is taken", async () => {
  const page = await open();
  await begin(page, boarding());
  await drag(page, piece(page, "orc"), await pointOn(page, [6, 8]));
  await told(page, "The GM puts Orc at square 6, 3");
  await piece(page, "lurker").click();
  await press(post(page, "About Lurker"), "Move");
  await pressSquare(page, [2, 2]);
  await page.getByRole("alert").getByText("There is no room for it there.").waitFor();
  await pressSquare(page, [5, 1]);
  await hoverSquare(page, [5, 1]);
  await says(page, /^Lurker: .*Red 5, 1/);
});

test("nothing behind a shut door is in the players' page until it opens, and a replay shows the same", async () => {
  const page = await open();
  await begin(page, boarding());
  const players = await playerView(page);
  const secrets = /lurker|strongroom/i;
  expect(await page.content()).toMatch(secrets);
  expect(await players.content()).not.toMatch(secrets);
  expect(await players.locator(".deck-unknown").count()).toBe(1);
  expect(await seriousFaults(players)).toEqual([]);

  await drag(page, piece(page, "bo"), await pointOn(page, [7, 7]));
  await openBluesDoor(page);
  await piece(players, "lurker").waitFor();
  await players.getByText("Strongroom").waitFor();
  await stored(page);
  await choose(page, "More", "Replay step by step");
  await piece(page, "lurker").waitFor();
  await page.getByLabel("As the players saw it").check();
  await page.locator(".deck-unknown").waitFor();
  expect(await page.locator(".desk").innerHTML()).not.toMatch(secrets);
});

/** Blue's top deck has a picture over those squares, whose left half is red and right half blue. */
async function withPicture(squares) {
  const page = await openWithPixels();
  const { name } = pictureFrom(HALVES.png);
  const plan = PLAN.replace("weather: true,", `weather: true, deckPicture: {file: ${name}, ${squares}},`);
  await begin(page, boarding({ plan }));
  await stored(page);
  const battle = page.url();
  await page.getByRole("link", { name: "Back" }).click();
  await openFiles(page, { "deck.png": HALVES.png });
  await page.getByText("has its picture").waitFor();
  await page.goto(battle);
  return page;
}

test("the margin of a deck's picture does not cover the ship beside her", async () => {
  const page = await withPicture("x: -2, y: -3, w: 16, h: 11");
  const hueOn = async (square) => {
    const [x, y] = await pointOn(page, square);
    return hueOf(pixelsIn(await page.screenshot({ clip: { x, y, width: 1, height: 1 } })).at(0, 0));
  };
  await soon(() => hueOn([9, 6])).toBe("blue");
  expect(await hueOn([12, 9])).toBe("blue");
  expect(await hueOn([9, 3])).not.toBe("blue");
});

test("the players get a deck's picture with the rooms that they have not seen cut out of it", async () => {
  const page = await withPicture("x: 0, y: 0, w: 12, h: 5");
  const huesIn = async (view) => {
    const link = await view.locator(".map-ground image").last().getAttribute("href");
    const copy = await view.context().newPage();
    const { at } = pixelsIn(await (await copy.goto(link)).body());
    await copy.close();
    // Of its 32 columns, the last 10 lie over the cabin.
    return [4, 18, 28].map((x) => hueOf(at(x, 8)));
  };
  expect(await huesIn(page)).toEqual(["red", "blue", "blue"]);
  const players = await playerView(page);
  expect(await huesIn(players)).toEqual(["red", "blue", "clear"]);
  await drag(page, piece(page, "bo"), await pointOn(page, [7, 7]));
  await openBluesDoor(page);
  await soon(() => huesIn(players)).toEqual(["red", "blue", "blue"]);
});

test("on a phone, a first tap shows the way and a second walks it", async () => {
  const page = await open("", { viewport: { width: 360, height: 740 }, hasTouch: true });
  await begin(page, boarding());
  const goal = await pointOn(page, [4, 5]);
  await page.touchscreen.tap(...goal);

  await says(page, "Walk 5 ft");
  await page.locator(".turn-head").getByText("30 ft left").waitFor();
  await expectSoundScreen(page);
  await page.touchscreen.tap(...goal);
  await told(page, "Ann crosses to Blue, at square 4, 0");
});

test("set-up can start far ships touching, and the Lab says that they do", async () => {
  const page = await open();
  await openFiles(page, { "far.yaml": boarding().replace("at: [5, 0]", "at: [500, 0]") });
  await page.getByLabel("Start with the ships touching").check();
  await stored(page);
  await page.getByText("Is this fight fair?").click();
  await page.getByText("Its ships start touching.").waitFor();
  await page.goBack();
  await press(page, "Roll initiative");
  await told(page, "Red and Blue lie together");
});

test("the ready boarding action has its crews fight by a roll, and is settled by simulation", async () => {
  const page = await open("#/table");
  await press(page, "Play Boarding Action");
  await press(page, "Decks");
  await piece(page, "grin-squad-1").waitFor();
  await choose(page, "GM", "How the crews fight…");
  await fillOrder(page, { "Unnamed hands fight by": "Roll" });
  await piece(page, "grin-squad-1").waitFor({ state: "detached" });
  await press(page, "Undo");
  await choose(page, "GM", "Settle it by simulation…");
  await press(page, "To the end of the battle");
  await page.getByRole("heading", { name: /^(Victory to|Nobody wins)/ }).waitFor();
});

test("a mutiny is set up aboard one ship, with no complaint", async () => {
  const page = await open();
  await openFiles(page, {
    "alone.yaml":
      "{keelson: 1, system: astral, name: Alone, sides: [{id: party, players: true}], battle: [{id: heron, side: party, ship: heron}]}",
  });
  await press(page, "Add from the Fleet or bestiary");
  await press(page, /Corsair Captain/);
  await fillOrder(page, { Side: "Mutineers, or a stowaway" }, "Add to the battle");
  expect(await page.locator(".refusal, .concern").count()).toBe(0);
  await press(page, "Roll initiative");
  await told(page, "A fight breaks out aboard Heron");
  await press(page, "Decks");
  await piece(page, "corsair-captain").waitFor();
});
