import { expect, test } from "vitest";
import { AS_USERS_HAVE_IT, seriousFaults, useApp } from "./app.ts";
import { hoverSquare, PLAN, piece, pressSquare, says } from "./decks.ts";
import { openFiles } from "./shipyard.ts";
import {
  choose,
  endTurnsUntil,
  expectChip,
  fillOrder,
  post,
  press,
  pressHex,
  stored,
  told,
  typeDice,
} from "./table.ts";

const open = useApp(AS_USERS_HAVE_IT);

/** 300 hit points and speed 4. */
const HULL = `keelson: 1
system: wildspace
tons: 30
material: thick-wood
maneuverability: C
helm: {id: major, slot: 4}
plan: ${PLAN}`;

const WRECKER = "{armorClass: 12, hitPoints: 20, actions: [{id: sling, toHit: 4, damage: 1d6+2, range: 60}]}";
const SHIPS = {
  "otter.yaml": `${HULL}\nname: Otter`,
  "hulk.yaml": `${HULL}\nname: Hulk\ncrew: 1\ncompany: {members: [{name: Wrecker, post: helm, creature: ${WRECKER}}]}`,
};

async function roll(page, purpose, faces) {
  await post(page, "Dice").getByRole("heading", { name: purpose }).waitFor();
  await typeDice(page, faces);
}

async function chooseShip(page, label, name) {
  const list = page.getByRole("dialog").getByLabel(label, { exact: true });
  await list.selectOption(await list.locator("option", { hasText: `${name}:` }).getAttribute("value"));
}

async function campaignWithMara() {
  const page = await open();
  await openFiles(page, SHIPS);
  await page.getByText("Hulk").first().waitFor();
  await page.getByRole("link", { name: "Logbook" }).click();
  await press(page, "Start a logbook");
  await press(page, "Add a ship");
  await chooseShip(page, "Ship", "Otter");
  await press(page, "Enter it in the log");
  await press(page, "Add a character");
  await press(page, "New character");
  await page.getByLabel("Wizard").check();
  await fillOrder(page, { Name: "Mara", Level: "5" }, "Make the character");
  await press(page, "Enter it in the log");
  await page.getByRole("listitem", { name: "Mara" }).getByText("Aboard Otter").waitFor();
  await stored(page);
  return page;
}

test("close, grapple, cross, open a door, cast an area spell, take the ship, and find the wounds in the campaign", async () => {
  const page = await campaignWithMara();
  await choose(page, "Battle", "Set up a battle");
  await chooseShip(page, "Against", "Hulk");
  await press(page, "Take them to the Table");
  await page.getByLabel("Rolls real dice").first().waitFor();
  for (const tick of await page.getByLabel("Rolls real dice").all()) await tick.check();
  await page.getByText("Rules and rulings").click();
  await page.getByLabel("In a fight on deck").selectOption("roll");
  await press(page, "Roll initiative");
  for (const [who, face] of [
    ["Otter", "20"],
    ["Hulk", "1"],
    ["Mara", "15"],
  ])
    await roll(page, who, face);

  // They start eight hexes apart, which is two turns' sailing.
  await pressHex(page, [0, -4]);
  await press(page, "Move here");
  await endTurnsUntil(page, "Otter");
  await pressHex(page, [0, -8]);
  await press(page, "Move here");
  await press(page, "Grapple Hulk");
  await roll(page, "for grappling", "20");
  await roll(page, "resisting grappling", "1");
  await told(page, "the fight spreads to their decks");

  // Mara stands at the gangway, and the Hulk's squares begin five rows down.
  await press(page, "End turn");
  await hoverSquare(page, [7, 7]);
  await says(page, "Walk 15 ft. Hulk 7, 2 · Deck 1 · shut door forward");
  await pressSquare(page, [7, 7]);
  await told(page, "Mara crosses to Hulk, at square 7, 2");
  await page.locator('[data-door^="hulk"]').click();
  await told(page, "Mara opens a door");
  await page.locator(".turn-head").getByText("10 ft left").waitFor();

  await endTurnsUntil(page, "Wrecker");
  await piece(page, "mara").click();
  await press(post(page, "On the decks"), /^Attack/);
  await roll(page, "attack", "15");
  await roll(page, "damage", "5");
  await expectChip(page, "Mara", "25 / 32");

  await endTurnsUntil(page, "Mara");
  await press(page, "Shatter");
  await hoverSquare(page, [9, 7]);
  await says(page, "Catches 1 of the enemy, Mara and Hulk's hull");
  await hoverSquare(page, [10, 7]);
  await says(page, "Catches 1 of the enemy and Hulk's hull");
  expect(await seriousFaults(page)).toEqual([]);
  await pressSquare(page, [10, 7]);
  await roll(page, "damage", "8 8 8");
  await roll(page, "save", "2");
  await told(page, "Hulk is captured!");

  await press(page, "Bring the losses home to Our campaign");
  await page.getByRole("link", { name: "Entered. Open Our campaign" }).click();
  const mara = page.getByRole("listitem", { name: "Mara" });
  await mara.getByText("25 of 32 hit points").waitFor();
  expect(await mara.innerText()).toContain("2 of 3 at level 2");
});
