import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { useApp } from "./app.ts";
import { expectStat, openFiles } from "./shipyard.ts";
import {
  begin,
  chip,
  choose,
  drag,
  endTurnsUntil,
  expectChip,
  fillOrder,
  post,
  press,
  stored,
  told,
  typeCommand,
  typeDice,
} from "./table.ts";

const open = useApp();

async function newBattleWithImports() {
  const page = await open();
  await openFiles(page, { "vehicles.json": readFileSync("test/fixtures/import/vehicles.json", "utf8") });
  await page.getByRole("dialog").getByText("Sunk Punt").waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Table", exact: true }).click();
  await press(page, "New battle");
  await press(page, /^5e Spelljammer, no map/);
  return page;
}

test("an imported ship closes from 500 feet, fires, crashes, boards, mends, and is quoted its repairs", async () => {
  const page = await newBattleWithImports();
  await press(page, /^Add Pike Courier/);
  await press(page, "Enemy");
  await press(page, /^Add Heron/);
  await page.getByText("500 ft from Pike Courier").waitFor();
  for (const box of await page.getByLabel("Rolls real dice").all()) await box.check();
  await page.getByText("Rules and rulings").click();
  await page.getByLabel(/^Morale/).uncheck();
  await page.getByLabel("In a fight on deck").selectOption("roll");
  await press(page, "Roll initiative");
  await typeDice(page, "18");
  await typeDice(page, "3");

  const line = page.locator(".range-line");
  const nextRound = async () => {
    await press(page, "End turn");
    await endTurnsUntil(page, "Pike Courier");
  };
  // 495 feet to close, at 45 and 40 feet a round.
  await line.getByText("can meet in 6 rounds").waitFor();
  await page.getByRole("slider", { name: "Feet towards Heron" }).fill("30");
  await press(page, "Approach 30 ft");
  await line.getByText("470 ft", { exact: true }).waitFor();
  await press(post(page, "1. Bolt Throwers"), "Load and aim");
  await post(page, "1. Bolt Throwers").getByRole("img", { name: "needs 1 action to fire" }).waitFor();
  for (let round = 0; round < 10; round++) {
    await nextRound();
    await press(page, "Approach Heron");
  }
  await line.getByRole("button", { name: /^Heron 20 ft/ }).waitFor();
  await press(post(page, "1. Bolt Throwers"), "Fire at Heron");
  await typeDice(page, "12");
  await typeDice(page, "20");
  await expectChip(page, "Heron", "230 / 250");

  await nextRound();
  await press(page, "Crash into Heron");
  await typeDice(page, "15");
  await typeDice(page, "60");
  const dice = post(page, "Dice");
  await told(page, /bears down on Heron with its Snout.*they crash/);
  while (await dice.isVisible()) await press(dice, "Roll for me");
  await expectChip(page, "Heron", "170 / 250");

  await nextRound();
  await press(page, "Board Heron");
  while (await dice.isVisible()) await press(dice, "Roll for me");
  await line.getByText(/boarders? from Pike Courier aboard/).waitFor();

  await choose(page, "GM", "Set hit points");
  await fillOrder(page, { Who: "Pike Courier", "New value": "139" });
  await choose(page, "GM", "Any other ruling");
  await fillOrder(page, { Who: "Heron", Status: "Surrendered" });
  await page.getByRole("heading", { name: "Victory to Party" }).waitFor();
  await press(page, "Cast Mending on the hull");
  await typeDice(page, "5");
  await expectChip(page, "Pike Courier", "147 / 250");

  await press(page, "Keep the damage…");
  await press(page, "Keep this damage on the ship in my fleet");
  await page.getByRole("link", { name: /See Pike Courier/ }).click();
  await expectStat(page, "Time in a berth", "103 days");
  await expectStat(page, "Cost of repairs", "2,060 gp");
});

test("the GM moves a ship along the line, and a monster closes by the slider", async () => {
  const page = await open("#/table");
  await begin(
    page,
    `
keelson: 1
system: astral
distance: 300
battle:
  - {id: red, side: party, ship: heron, initiative: 20}
  - {id: blue, side: navy, ship: heron, initiative: 5}
characters:
  - {id: wyrm, side: wild, at: [-200, 0], armorClass: 14, hitPoints: 90, speed: 60, initiative: 10}`,
  );
  const mark = (name) => page.locator(".range-line").getByRole("button", { name });
  await mark(/^Blue 300 ft/).click();
  await press(page, "Move");
  await page.getByLabel("feet from Red").fill("450");
  await press(page, "Place");
  await mark(/^Blue 450 ft/).waitFor();
  await press(page, "End turn");
  await page.getByRole("slider", { name: "Feet towards Red" }).fill("60");
  await press(page, "Approach 60 ft");
  await mark(/^Red 140 ft/).waitFor();
  await page.getByLabel("Measure from").selectOption("blue");
  await mark(/^Wyrm 590 ft/).waitFor();
});

test("Mending begun in battle outlasts a reload, and works ten rounds later", async () => {
  const page = await open("#/table");
  await begin(
    page,
    `
keelson: 1
system: astral
sides: [{id: party, players: true, dice: typed}]
battle:
  - {id: red, side: party, ship: heron, initiative: 20}
  - {id: blue, side: navy, ship: heron, initiative: 5}`,
  );
  await typeCommand(page, "gm damage red 50");
  await press(page, "Cast Mending on the hull");
  await told(page, "It will work in round 11.");
  await stored(page);
  await page.reload();
  await typeCommand(page, Array(19).fill("end").join("; "));
  await expectChip(page, "Red", "200 / 250");
  await press(page, "End turn");
  await typeDice(page, "5");
  // 1d8, and a modifier of 3.
  await expectChip(page, "Red", "208 / 250");
});

test("a ship with unknown numbers is asked for them, and can be dragged along the line", async () => {
  const page = await newBattleWithImports();
  await press(page, /^Add Heron/);
  await press(page, "Enemy");
  await page.getByLabel("Find a ship").fill("Dream Ferry");
  const ferries = page.getByRole("button", { name: /^Add Dream Ferry/ });
  await expect.poll(() => ferries.count()).toBe(2);
  for (const ferry of await ferries.all()) await ferry.click();
  const form = page.getByRole("form", { name: "Unknown numbers" });
  await form.waitFor();
  expect(await page.getByRole("button", { name: "Roll initiative" }).isDisabled()).toBe(true);
  for (let asked = 0; asked < 2 && (await page.getByRole("alert").isVisible()); asked++) {
    if (!(await form.isVisible())) await page.locator(".range-mark").nth(1).click();
    for (const input of await form.getByRole("spinbutton").all()) await input.fill("30");
    await press(form, "Use these numbers");
  }
  const { x, y } = await page.locator(".range-ruler span", { hasText: /^200$/ }).boundingBox();
  await drag(page, page.locator(".range-mark").nth(1), [x, y + 60]);
  await page.getByText("200 ft from Heron").waitFor();
  await press(page, "Roll initiative");
  await chip(page, "Dream Ferry").getByText("30 / 30 hp").waitFor();
});
