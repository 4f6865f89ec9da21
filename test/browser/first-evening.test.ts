import { expect, test } from "vitest";
import { seriousFaults, useApp } from "./app.ts";
import { openFiles, recordSheet } from "./shipyard.ts";
import { button, choose, press, told, typeCommand } from "./table.ts";

const open = useApp();

/** Its top and its bottom are on the screen, with nothing over them. */
function isInSight(element: Element): boolean {
  const { x, width, top, bottom } = element.getBoundingClientRect();
  return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(x + width / 2, y)));
}

async function expectInSightOnPhone(page, ...locators) {
  const desktop = page.viewportSize();
  await page.setViewportSize({ width: 360, height: 740 });
  for (const locator of locators) {
    await locator.waitFor();
    await page.evaluate("scrollTo(0, 0)");
    expect.soft(await locator.evaluate(isInSight), String(locator)).toBe(true);
  }
  await page.setViewportSize(desktop);
}

test("from the first screen, the ready adventure sails, fights, boards and comes home in 12 presses", async () => {
  const page = await open();
  await page.evaluate(() => {
    // The campaign takes its seed from this, and the battle takes its dice from that.
    Math.random = () => 0.25;
    window.presses = 0;
    addEventListener("click", () => window.presses++, true);
  });
  /** The step must be the one that stands out. */
  const takeObviousStep = (name) => page.locator(".button-primary", { hasText: name }).click();
  await page.getByRole("heading", { name: "Play a ready adventure" }).waitFor();
  await takeObviousStep("Start the adventure");
  await page.getByRole("region", { name: "The story" }).getByText("has gone dark").waitFor();
  expect(await seriousFaults(page)).toEqual([]);
  await takeObviousStep("Set sail for Candlemas Light");
  await takeObviousStep("Advance 5 days");
  await takeObviousStep("Clear for action");
  await takeObviousStep("Volley at Snuffer");
  await told(page, "Marigold fires its Ballista at Snuffer");
  await expectInSightOnPhone(page, page.locator(".turn-latest", { hasText: "Snuffer" }));
  await takeObviousStep("End turn");
  await press(page, "Go aboard Snuffer");
  await told(page, "Hesper Vane crosses to Snuffer");
  expect(await page.evaluate("presses")).toBe(7);

  await choose(page, "GM", "Settle it by simulation");
  await press(page, "To the end of the battle");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await expectInSightOnPhone(page, button(page, /^Bring the losses/), page.getByRole("heading", { name: /^Victory/ }));
  await takeObviousStep("Bring the losses home to The Dark Lamp");
  await takeObviousStep("Open The Dark Lamp");
  await page.getByRole("region", { name: "Timeline" }).getByText("The Snuffer: a battle of").last().waitFor();
  expect(await page.evaluate("presses")).toBe(12);
  expect(await page.getByRole("button", { name: "Clear for action" }).count()).toBe(0);

  await page.getByRole("link", { name: "Fleet", exact: true }).click();
  await page.getByRole("link", { name: "Carry on: The Dark Lamp" }).waitFor();
  // An ambush is found again by its seed, so the second campaign needs one of its own.
  await page.evaluate("Math.random = () => 0.5");
  await press(page, "Start the adventure");
  await page.getByRole("heading", { name: "The Dark Lamp 2" }).waitFor();
  for (const step of ["Set sail", "Advance 5 days", "Clear for action"]) await takeObviousStep(step);
  await typeCommand(page, "gm turn hesper-vane; dodge");
  await takeObviousStep("End turn");
  await typeCommand(page, "gm mark pim-larkspur dying; gm turn brother-osk");
  await takeObviousStep("on Pim Larkspur");
  await told(page, "Pim Larkspur regains");
  const fallen = "gm mark ysolde-marr dying; gm mark wrecker-1 down; gm mark wrecker-2 down; gm mark snuffer captured";
  await typeCommand(page, fallen);
  await press(page, "Stabilize Ysolde Marr");
  await told(page, "Ysolde Marr is down");
  await page.getByRole("link", { name: "Logbook", exact: true }).click();
  await page.getByRole("link", { name: "The Dark Lamp", exact: true }).click();
  await page.getByRole("definition").getByText("Day 3", { exact: true }).waitFor();
});

test("the adventure's prize sails on with the party, and leaves the fleet when she is taken back", async () => {
  const page = await open();
  const story = page.getByRole("region", { name: "The story" });
  for (const step of ["Start the adventure", "Set sail for Candlemas Light", "Advance 5 days", "Clear for action"])
    await press(page, step);
  await typeCommand(page, "gm mark wrecker-1 down; gm mark wrecker-2 down; gm mark snuffer captured");
  await press(page, "Bring the losses home to The Dark Lamp");
  await page.getByText("Entered. Open The Dark Lamp").waitFor();
  await press(page, /^Undo/);
  await typeCommand(page, "gm mark wrecker-1 dead; gm mark wrecker-2 dead; gm mark snuffer captured");
  await page.getByText("The logbook holds an earlier ending of this battle.").waitFor();
  await page.getByText("Open The Dark Lamp", { exact: true }).click();
  for (const step of ["Put a prize crew aboard", "Enter it in the log", "Advance 3 days"]) await press(page, step);
  await story.getByText("Snuffer sails in company.").waitFor();
  await press(page, "Set sail for Wreckers' Hollow");
  await page.getByRole("listitem", { name: "Snuffer" }).getByText("Bound for Wreckers' Hollow").waitFor();
  expect(await story.count()).toBe(0);
  for (const step of ["Advance 5 days", "Clear for action"]) await press(page, step);
  await page.getByRole("list", { name: "Initiative order" }).getByText("Snuffer").first().waitFor();

  await typeCommand(page, "gm mark snuffer captured; gm mark marigold gone");
  await press(page, "Bring the losses home to The Dark Lamp");
  await page.getByText("Entered. Open The Dark Lamp").click();
  await page.getByRole("alert").getByText("ended a battle captured").waitFor();
  expect(await page.locator(".button-primary").allInnerTexts()).toEqual(["Take Snuffer out of the fleet"]);
  await press(page, "Take Snuffer out of the fleet");
  await page.getByRole("listitem", { name: "Snuffer" }).waitFor({ state: "detached" });
});

test("a hidden game leaves the examples and choosers, while its ships still open", async () => {
  const page = await open();
  const example = page.getByRole("link", { name: "Kestrel", exact: true });
  await press(page, "Hide games…");
  await page.getByRole("checkbox", { name: /hex map/ }).uncheck();
  expect(await seriousFaults(page)).toEqual([]);
  await page.reload();
  await page.getByRole("link", { name: "Heron", exact: true }).waitFor();
  expect(await example.count()).toBe(0);
  await press(page, "New ship");
  await page.getByRole("radio", { name: /no map/ }).waitFor();
  expect(await page.getByRole("radio", { name: /hex map/ }).count()).toBe(0);
  await page.keyboard.press("Escape");

  await openFiles(page, { "tern.yaml": "keelson: 1\nsystem: wildspace\nname: Tern\ntons: 20\nmaterial: thick-wood\n" });
  await recordSheet(page).getByText("5e Spelljammer, hex map").waitFor();
  await page.getByRole("link", { name: "Table", exact: true }).click();
  await page.getByRole("button", { name: "Play Boarding Action" }).waitFor();
  expect(await page.getByRole("button", { name: "Play First Blood" }).count()).toBe(0);
  await page.getByRole("link", { name: "Fleet", exact: true }).click();
  await page.getByRole("link", { name: "Tern", exact: true }).waitFor();
  expect(await page.getByRole("list", { name: "Ways to start" }).count()).toBe(0);
  await choose(page, "More", "1 game hidden");
  await press(page, "Show them all");
  await press(page, "Done");
  await example.waitFor();
});
