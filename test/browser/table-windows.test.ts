import { expect, test } from "vitest";
import { useApp } from "./app.ts";
import { begin, chip, choose, duel, expectChip, fillOrder, post, press, stored } from "./table.ts";

const open = useApp();

async function setHitPoints(page, who, value) {
  await choose(page, "GM", "Set hit points");
  await fillOrder(page, { Who: who, "New value": value });
}

test("the player view follows live, and holds nothing hidden", async () => {
  const page = await open("#/table");
  const lurker = "  - {id: lurker, side: smugglers, ship: needle, at: [4, 0], initiative: 15, hidden: true}";
  await begin(page, duel({ blue: "hidden: [weapons]", more: lurker }));
  const [players] = await Promise.all([page.waitForEvent("popup"), press(page, "Player view")]);
  await post(players, "1. Medium ballista").getByText("Bo", { exact: true }).waitFor();
  await setHitPoints(page, "Blue", "137");
  await expectChip(players, "Blue", "badly damaged");
  await expectChip(players, "Red", "300 / 300");
  await press(page, "Escape");
  await press(page, "End turn");
  await players.getByRole("heading", { name: "Blue", level: 2 }).waitFor();
  await chip(players, "Blue").click();

  const SECRETS = /lurker|smugglers|needle|ballista|\b137\b(?![.\d])/i;
  const withoutDrawing = async (of) =>
    (await of.content()).replace(/ (d|style|transform|patternTransform)="[^"]*"/g, "");
  expect(await withoutDrawing(page)).toMatch(SECRETS);
  expect(await withoutDrawing(players)).not.toMatch(SECRETS);
  expect(await players.locator(".map-world .token").count()).toBe(2);
  expect(await players.locator("[data-unit=blue] .token-health").count()).toBe(0);
  expect(await players.locator("[data-unit=blue] .hull-guns").getAttribute("d")).toBe("");

  await chip(page, "Lurker").click();
  await press(page, "Reveal");
  await chip(players, "Lurker").waitFor();
  await press(page, "Undo");
  await chip(players, "Lurker").waitFor({ state: "detached" });
  await setHitPoints(page, "Red", "222");
  await expectChip(players, "Red", "222 / 300");
  expect(await withoutDrawing(players)).not.toMatch(SECRETS);
});

/** Until `mendStorage`, the page can write nothing. */
function breakStorage(page) {
  return page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("The disk is full.", "QuotaExceededError");
    };
    window.mendStorage = () => Object.assign(IDBObjectStore.prototype, { put }) && undefined;
  });
}

test("two tabs on one battle take turns, and never overwrite each other", async () => {
  const one = await open("#/table");
  await begin(one, duel());
  const other = await one.context().newPage();
  await other.goto(one.url());
  await setHitPoints(other, "Blue", "200");
  await expectChip(one, "Blue", "200 / 300");

  // The first tab is left holding a step that the second has never seen.
  await breakStorage(one);
  await setHitPoints(one, "Red", "11");
  await one.getByText("Not saved.").waitFor();
  await setHitPoints(other, "Red", "22");
  await stored(other);
  await one.evaluate("mendStorage()");
  await press(one, "Try again");
  await press(one, "Keep mine as a copy");
  await stored(one);
  await expectChip(one, "Red", "11 / 300");
  await other.reload();
  await expectChip(other, "Red", "22 / 300");
  expect(one.url()).not.toBe(other.url());
});

test("a battle goes to the bin, and comes back whole", async () => {
  const page = await open("#/table");
  await begin(page, duel());
  await setHitPoints(page, "Blue", "77");
  await stored(page);
  await page.getByRole("link", { name: "Back" }).click();
  await press(post(page, "In progress"), "More for Duel");
  await page.getByRole("menuitem", { name: "Delete" }).click();
  await press(page, "Bin (1)");
  await press(page, "Restore");
  await press(page, "Close");
  await post(page, "In progress").getByRole("link", { name: "Duel" }).click();
  await expectChip(page, "Blue", "77 / 300");
});
