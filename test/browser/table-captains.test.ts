import { expect, test } from "vitest";
import { SOME_BATTLES, seriousFaults, useApp } from "./app.ts";
import { openFiles, scrollsSideways } from "./shipyard.ts";
import { begin, chip, duel, post, press, stored, told } from "./table.ts";

const open = useApp(SOME_BATTLES);

function near(options) {
  return duel(options).replace("[0, -3]", "[0, 0]");
}

function turnOf(page, name, round) {
  return expect
    .poll(() => page.locator(".turn-head > div").textContent(), { timeout: 60_000 })
    .toBe(`Round ${round}${name}`);
}

test("a target on the hex map shows its odds, and the players' leave out a threshold that they do not know", async () => {
  const page = await open("#/table");
  await begin(page, near({ blue: "hidden: [hit-points]" }));
  await press(page, "1. Medium ballista");
  // +6 hits Armor Class 15 on 9 or more. 3d10 averages 16.5, so a shot does 9.9 with no threshold.
  const label = await page.locator("[data-unit=blue] .token-label").textContent();
  expect(Number(/^Blue: 60% · ([\d.]+) dmg$/.exec(label)[1])).toBeLessThan(9);
  expect(await post(page, "1. Medium ballista").textContent()).toContain(label.replace("Blue: ", ""));
  await stored(page);
  await page.goto(`${page.url()}/players`);
  await post(page, "1. Medium ballista").getByText("60% · up to 9.9 dmg").waitFor();
  expect(await page.content()).not.toContain(label.replace("Blue: ", ""));
});

test("the players see no odds of a ship whose weapons are hidden", async () => {
  const page = await open("#/table");
  await begin(page, near({ blue: "hidden: [weapons]" }));
  await press(page, "End turn");
  await turnOf(page, "Blue", 1);
  expect(await page.content()).toContain(" dmg");
  await stored(page);
  await page.goto(`${page.url()}/players`);
  await page.getByRole("heading", { name: "Player view" }).waitFor();
  expect(await page.content()).not.toContain(" dmg");
});

test("a target on the range line shows its odds", async () => {
  const page = await open("#/table");
  await begin(
    page,
    `{keelson: 1, system: astral, battle: [{id: red, ship: heron, at: [0, 0], initiative: 20}, {id: blue, ship: heron, at: [100, 0], initiative: 1}]}`,
  );
  await press(page, "2. Mangonel");
  await page
    .locator(".range-caption")
    .getByText(/Blue: [\d.]+% · [\d.]+ dmg/)
    .waitFor();
});

test("a suggestion gives its reason, and is played when taken", async () => {
  const page = await open("#/table", { viewport: { width: 360, height: 740 } });
  await begin(page, duel());
  await press(page, "Suggest");
  expect(await post(page, "Suggestion").innerText()).toMatch(/\. .*Blue/);
  expect(await seriousFaults(page)).toEqual([]);
  await press(page, "Do it");
  await told(page, /^Red (moves|turns)/);
  await page.keyboard.press("Enter");
  await post(page, "Suggestion").waitFor();
  await press(page, "Computer captains");
  await page.getByRole("dialog").waitFor();
  expect(await seriousFaults(page)).toEqual([]);
  expect(await scrollsSideways(page)).toBe(false);
});

test("a side handed over in set-up plays its turns, waits after an undo, and can be taken back", async () => {
  const page = await open("#/table");
  await openFiles(page, { "scenario.yaml": duel() });
  await page.getByRole("group", { name: "Navy" }).getByLabel("Played by").selectOption("bold");
  await press(page, "Roll initiative");
  await turnOf(page, "Red", 1);
  await press(page, "End turn");
  await page.getByText("A bold captain has Blue.").waitFor();
  await turnOf(page, "Red", 2);
  await told(page, /^Blue fires/);

  await press(page, "Undo");
  await page.getByRole("button", { name: "Carry on" }).waitFor();
  await press(page, "Computer captains");
  await page.getByRole("group", { name: "Navy" }).getByLabel("The whole side").selectOption("");
  await press(page, "Done");
  await stored(page);
  await page.reload();
  await turnOf(page, "Blue", 1);
  await page.getByRole("button", { name: "Suggest" }).waitFor();
});

test("ships handed over in mid-battle roll their own dice, and fight to the end", async () => {
  const page = await open("#/table");
  await page.clock.install();
  await begin(page, near({ dice: "typed" }));
  await chip(page, "Red").waitFor();
  await press(page, "Computer captains");
  for (const name of ["Red", "Blue"])
    await page.getByRole("dialog").getByLabel(name, { exact: true }).selectOption("bold");
  await page.clock.pauseAt(Date.now() + 60_000);
  await press(page, "Done");
  await post(page, "Main actions").getByText("The computer is playing.").waitFor();
  await press(page, "End turn");
  await page.getByRole("alert").getByText("Pause it to step in.").waitFor();
  await page.clock.resume();
  const victory = page.getByRole("heading", { name: /^Victory to|^Nobody wins/ });
  // What the party rolls against the enemy's order is not its captain's, and is still asked for.
  const against = post(page, "Dice").filter({ has: page.getByRole("heading", { name: /resisting|save/ }) });
  async function hasEnded() {
    if (await against.isVisible()) await press(against, "Roll for me");
    await page.clock.fastForward(1000);
    return victory.or(page.getByText("The captains call it a draw")).count();
  }
  await expect.poll(hasEnded, { timeout: 120_000, interval: 10 }).toBeGreaterThan(0);
});

test("who plays what is kept with the battle, and one ship can be taken back from her side's captain", async () => {
  const page = await open("#/table");
  await begin(page, duel());
  const choice = (label) => page.getByRole("dialog").getByLabel(label, { exact: true });
  await press(page, "Computer captains");
  await choice("The whole side").first().selectOption("bold");
  await choice("Red").selectOption("person");
  await stored(page);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await page.getByRole("button", { name: "Suggest" }).waitFor();
  await press(page, "Computer captains");
  expect(await choice("The whole side").first().inputValue()).toBe("bold");
  expect(await choice("Red").inputValue()).toBe("person");
});

test("a hand-over that format 1 kept beside its battle is taken up", async () => {
  const page = await open("#/table");
  await begin(page, duel());
  await stored(page);
  const state = { [page.url().split("/").at(-1)]: { "unit:blue": { id: "wary", auto: true }, "side:navy": null } };
  await page.evaluate((text) => localStorage.setItem("keelson-captains", text), JSON.stringify({ state, version: 0 }));
  await page.reload();
  await press(page, "Computer captains");
  expect(await page.getByRole("dialog").getByLabel("Blue", { exact: true }).inputValue()).toBe("wary");
});
