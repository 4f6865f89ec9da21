import { expect, test } from "vitest";
import { expectSoundScreen, useApp } from "./app.ts";
import { card, enter } from "./logbook.ts";
import { downloaded } from "./shipyard.ts";
import { choose, expectChip, fillOrder, press, stored, typeCommand } from "./table.ts";

const open = useApp();
const expectHead = (page, text) => expect.poll(() => page.locator(".logbook-figures").innerText()).toContain(text);

async function order(page, ship, name, fields = {}) {
  await press(card(page, ship), "Other orders");
  await page.getByRole("menuitem", { name }).click();
  await enter(page, fields);
}

async function startLogbook(options) {
  const page = await open("#/logbook", options);
  await press(page, "Start a logbook");
  await press(page, "Enter money");
  await enter(page, { "Amount, with a minus if spent": "9000", "What for": "=1+1" });
  return page;
}

test("a ship is built, sails, fights and is repaired, and another is refitted, with a reload on the way", async () => {
  const page = await startLogbook();
  await press(page, "Add a ship");
  await page.getByLabel("Only a design").check();
  await enter(page, { Ship: "Kestrel" });
  await press(page, "Build her");
  await enter(page, { Cost: "5000" });
  // 300 hit points, at 10 a day.
  await press(page, "Advance 30 days");
  await expectHead(page, "4,000 gp");

  await press(page, "Set sail");
  await enter(page, { "Millions of miles in wildspace": "300" });
  await stored(page);
  await page.reload();
  await press(page, "Advance 3 days");
  await expectHead(page, "Day 34");

  const logbook = page.url();
  await stored(page);
  await choose(page, "Battle", "Set up a battle");
  await fillOrder(page, { Against: "Red Gannet" }, "Take them to the Table");
  await press(page, "Roll initiative");
  await choose(page, "GM", "Set hit points");
  await fillOrder(page, { Who: "Kestrel", "New value": "260" });
  await expectChip(page, "Kestrel", "260 / 300");
  await stored(page);
  await page.goto(logbook);
  await choose(page, "Battle", "Enter a battle's losses");
  await page.getByRole("dialog").getByLabel("Battle").selectOption({ index: 1 });
  await enter(page, {});
  await card(page, "Kestrel")
    .getByText(/\b40\b/)
    .first()
    .waitFor();

  await order(page, "Kestrel", "Repair her", { Cost: "400", Days: "4" });
  await press(page, "Advance 4 days");
  await expectHead(page, "3,600 gp");
  await press(page, "Undo");
  await expectHead(page, "Day 34");
  await press(page, "Redo");

  await press(page, "Add a ship");
  await enter(page, { Ship: "Penny Whistle" });
  await order(page, "Penny Whistle", "Refit or repair her", {
    Refit: "More Sail",
    "Give up": "10% of the hold",
    "Your own dice": "3 2 2 2",
  });
  await press(page, "Advance 2 days");
  await card(page, "Penny Whistle").getByText("12 knots").waitFor();

  const { text } = await downloaded(page, () => choose(page, "More for this campaign", "Export the ledger as CSV"));
  expect(text).toContain("'=1+1");
  expect(text).toContain("3600");
});

test("the logbook suits a phone", async () => {
  const page = await startLogbook({ viewport: { width: 360, height: 740 } });
  await press(page, "Add a ship");
  await enter(page, { Ship: "Hammership" });
  await press(page, "A week");
  await page.getByText("The purse, in gp").waitFor();
  await expectSoundScreen(page);
  await press(page, "Set sail");
  await page.getByRole("dialog").waitFor();
  await expectSoundScreen(page);
});

async function withKestrel() {
  const page = await startLogbook();
  await press(page, "Add a ship");
  await enter(page, { Ship: "Kestrel" });
  await stored(page);
  return page;
}

test("a mustered battle brings its losses and its fire home in one press, and is not offered again", async () => {
  const page = await withKestrel();
  await choose(page, "Battle", "Set up a battle");
  await fillOrder(page, { Against: "Red Gannet" }, "Take them to the Table");
  await press(page, "Roll initiative");
  await typeCommand(page, "gm damage kestrel 70; gm weapon kestrel 3 wrecked; gm effect kestrel fire 1");
  await typeCommand(page, "gm mark red-gannet surrendered");
  await page.getByText("fire of level 1 aboard Kestrel").first().waitFor();
  await page.getByRole("button", { name: "Bring the losses home to Our campaign" }).dblclick();
  await page.getByText("with 70 damage, 1 weapon wrecked").waitFor();
  await page.getByRole("link", { name: "Entered. Open Our campaign" }).click();
  await card(page, "Kestrel").getByText("1 wrecked weapon").waitFor();
  await press(page, "Fight the fire");
  await enter(page, { "Your own dice": "4 15" });
  await card(page, "Kestrel").getByText("74 damage").waitFor();
  await choose(page, "Battle", "Enter a battle's losses");
  await page.getByText("No battle of this campaign is waiting").waitFor();
});

test("an open quote follows a change made in another tab, and the campaign can be renamed", async () => {
  const page = await withKestrel();
  await order(page, "Kestrel", "Overrule", { "Damage taken": "10" });
  await stored(page);
  await press(card(page, "Kestrel"), "Other orders");
  await page.getByRole("menuitem", { name: "Repair her" }).click();
  await page.getByText("Cost: 100 gp").waitFor();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await order(other, "Kestrel", "Overrule", { "Damage taken": "200" });
  await page.getByText("Cost: 2,000 gp").waitFor();
  await page.getByText("The campaign has changed").waitFor();
  await enter(page, {});
  await expectHead(page, "7,000 gp");
  await choose(page, "More for this campaign", "Rename the campaign");
  await enter(page, { "Its new name": "Second thoughts" });
  await page.getByRole("heading", { name: "Second thoughts", level: 1 }).waitFor();
});

test("the calendar stops for deadly air, and says why", async () => {
  const page = await withKestrel();
  await press(page, "Set sail");
  await enter(page, { "Millions of miles in wildspace": "76000" });
  await press(page, "Advance 760 days");
  await expectHead(page, "Day 242");
  await page.getByRole("alert").getByText("Her air turns deadly").waitFor();
});

test("planned refits outlast a visit to Design, the ship's becoming one's own, and a reload", async () => {
  const page = await open("#/ship/example.sail.merry-widow/refits");
  await press(page, "Add to the plan");
  await page.getByRole("radio", { name: /Bulwarks/ }).check();
  await press(page, "Add to the plan");
  expect(await page.getByRole("radio", { name: /Full Repairs/ }).count()).toBe(0);
  await press(page, "Load supplies");
  await expect.poll(() => page.url()).not.toContain("example");
  await page.getByRole("link", { name: "Design" }).click();
  await page.getByRole("link", { name: "Refits" }).click();
  await page.reload();
  await expect.poll(() => page.locator(".refit-queue li").count()).toBe(2);
});

test("a character joins the party at the helm, comes home wounded, and rests", async () => {
  const page = await startLogbook({ viewport: { width: 360, height: 800 } });
  await press(page, "Add a ship");
  await enter(page, { Ship: "Heron" });
  await press(page, "Add a character");
  await press(page, "New character");
  await page.getByLabel("Wizard").check();
  await fillOrder(page, { Name: "Mara", Level: "5" }, "Make the character");
  await enter(page, { Player: "Ann", Post: "Helm" });
  await card(page, "Mara").getByText("Aboard Heron, Helm").waitFor();
  await stored(page);

  await choose(page, "Battle", "Set up a battle");
  await fillOrder(page, { Against: "Midge" }, "Take them to the Table");
  await press(page, "Roll initiative");
  await choose(page, "GM", "Set hit points");
  await fillOrder(page, { Who: "Mara", "New value": "20" });
  await stored(page);
  await page.getByRole("link", { name: "Logbook" }).click();
  await page.getByRole("main").getByRole("link").first().click();
  await choose(page, "Battle", "Enter a battle's losses");
  await page.getByRole("dialog").getByLabel("Battle").selectOption({ index: 1 });
  await page.getByText("Mara loses 12 hit points.").waitFor();
  await enter(page, {});
  await card(page, "Mara").getByText("20 of 32 hit points").waitFor();
  await expectSoundScreen(page);

  await press(page, "Short rest");
  await enter(page, { "Most Hit Dice each": "1", "Your own dice": "4" });
  await card(page, "Mara").getByText("26 of 32 hit points · 4 of 5 Hit Dice").waitFor();
  await press(page, "Advance 1 day");
  await card(page, "Mara").getByText("32 hit points", { exact: true }).waitFor();
});
