import { expect, test } from "vitest";
import { toId } from "../../src/core/ids.ts";
import { SOME_BATTLES, seriousFaults, useApp } from "./app.ts";
import { card, enter } from "./logbook.ts";
import { scrollsSideways } from "./shipyard.ts";
import { choose, press, stored, typeCommand } from "./table.ts";

const open = useApp(SOME_BATTLES);
const chart = (page) => page.getByRole("region", { name: "Chart" });

async function withKestrel(options) {
  const page = await open("#/logbook", options);
  // The campaign's seed is drawn as it starts, and decides its chart and its encounters.
  const random = await page.evaluateHandle(() => Math.random);
  await page.evaluate(() => (Math.random = () => 0.25));
  await press(page, "Start a logbook");
  await page.getByRole("button", { name: "Enter money" }).waitFor();
  await page.evaluate((real) => (Math.random = real), random);
  await press(page, "Enter money");
  await enter(page, { "Amount, with a minus if spent": "9000" });
  await press(page, "Add a ship");
  await enter(page, { Ship: "Kestrel" });
  return page;
}

test("she loads in one port and sails for another, on a chart that survives a reload", async () => {
  const page = await withKestrel();
  await press(page, "Chart a star system");
  await page.getByRole("button", { name: /^Buy Wine/ }).click();
  await enter(page, { Tons: "5" });
  await page.locator(".voyage-place").nth(1).click();
  await chart(page).getByText("Risk of an encounter").first().waitFor();
  await page.getByRole("button", { name: /^Set sail for/ }).click();
  await press(page, "A day");
  await stored(page);
  await page.reload();
  await chart(page).getByText("Kestrel is due here").waitFor();
  await page.getByText("Carrying 5 tons of wine").waitFor();
  expect(await seriousFaults(page)).toEqual([]);
});

test("a sea is drawn on by hand, on a phone", async () => {
  const page = await withKestrel({ viewport: { width: 360, height: 740 } });
  await press(page, "Chart a sea");
  await press(page, "Add a place");
  await page.locator(".voyage-map > svg").click({ position: { x: 12, y: 12 } });
  await enter(page, { Place: "Tern Bay", "Hidden from players": "Yes" });
  await press(page, "Tern Bay");
  await chart(page).getByText("Port and yard · Home waters · Hidden from players").waitFor();
  expect(await scrollsSideways(page)).toBe(false);
  await choose(page, "More for the chart", "Encounters, goods and upgrades");
  await press(page, "Change Wine");
  await page.getByLabel("Usual price a ton").fill("175");
  await press(page, "Enter it in the log");
  await page.getByText("175 a ton").waitFor();
  await press(page, "Load a pack");
  const buffer = Buffer.from("{keelson: 1, name: Coast, tables: {goods: [{id: pepper, price: 515}]}}");
  const chooser = page.waitForEvent("filechooser");
  await press(page, "Choose a pack's file");
  await (await chooser).setFiles({ name: "coast.yaml", mimeType: "text/yaml", buffer });
  await press(page, "Enter it in the log");
  await page.getByText("515 a ton").waitFor();
});

test("one evening: a course is set, a sail is sighted and fought, and the prize and the yard's quote follow", async () => {
  const page = await withKestrel();
  await press(page, "Chart a star system");
  await choose(page, "More for the chart", "Encounters, goods and upgrades");
  await press(page, "New region");
  await enter(page, { Name: "The narrows", "Percent chance of an encounter a day": "100" });
  await press(page, "New encounter");
  const row = {
    Name: "Tolls",
    Kind: "Sail",
    Foe: "Merchants",
    Weight: "1",
  };
  await page.getByRole("checkbox", { name: "The narrows" }).check();
  await enter(page, { ...row, "What the lookout sees": "Sail ho!" });
  await press(page, "Change Patrol");
  const ticked = page.getByRole("group", { name: "Regions" }).locator("label:has(:checked)");
  await expect.poll(() => ticked.allTextContents()).toEqual(["Trade lanes", "Home waters"]);
  await enter(page, { Weight: "2" });
  await page.getByText("weight 2, in Trade lanes and Home waters").waitFor();
  await page.keyboard.press("Escape");
  await chart(page)
    .getByRole("button", { name: /^Change / })
    .click();
  await enter(page, { Region: "The narrows" });
  await page.locator(".voyage-place").nth(1).click();
  await page.getByRole("button", { name: /^Set sail for/ }).click();
  await page.getByRole("button", { name: /^Advance \d+ days/ }).click();
  await page.getByRole("alert").getByText("Sail ho!").waitFor();
  await stored(page);

  await press(page, "Clear for action");
  await page.getByText(/The party won .* of \d+ simulated battles/).waitFor({ timeout: 150_000 });
  const foes = await page.getByRole("list", { name: "The enemy" }).getByRole("heading").allInnerTexts();
  await press(page, "Open the battle");
  await typeCommand(
    page,
    ["gm damage kestrel 40", ...foes.map((name) => `gm mark ${toId(name)} surrendered`)].join("; "),
  );
  await page.getByRole("button", { name: /^Bring the losses home/ }).click();
  await page.getByRole("link", { name: /^Entered/ }).click();

  await page.getByRole("button", { name: "Take her cargo" }).first().waitFor();
  await page.getByRole("button", { name: "Take her cargo" }).first().click();
  await card(page, "Kestrel")
    .getByText(/^Carrying/)
    .waitFor();
  await page.getByRole("button", { name: "Put a prize crew aboard" }).first().click();
  await enter(page, {});
  await card(page, foes[0])
    .getByText(/^Bound for/)
    .waitFor();
  await choose(page, "More for this campaign", "Bookkeeping");
  await enter(page, { Book: "Encounters", Setting: "Off" });
  await page.getByRole("button", { name: /^Advance \d+ day/ }).click();
  await press(card(page, "Kestrel"), "Other orders");
  await page.getByRole("menuitem", { name: "Repair her" }).click();
  // 40 points, at 10 gp.
  await page.getByText("Cost: 400 gp").waitFor();
}, 240_000);
