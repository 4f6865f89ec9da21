import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { KEELSON, ROOT, serve, workspace } from "../cli/keelson.ts";
import { expectSoundScreen, useApp } from "./app.ts";
import { field, follow, goTo, openFiles, putRecords, saved, shipRecord, soon, startShip } from "./shipyard.ts";
import { begin, choose, duel, expectChip, fillOrder, press, stored } from "./table.ts";

const open = useApp();

test("a tab closed in the middle of typing keeps what was typed", async () => {
  const page = await open();
  await startShip(page, "Otter");
  const [address, context] = [page.url(), page.context()];
  await field(page, "Name").fill("Sea ");
  await page.keyboard.type("Otter of");
  // While a write is under way the page asks before it closes, and the user stays for a moment.
  page.on("dialog", (dialog) => dialog.dismiss());
  await soon(() => page.isClosed() || page.close({ runBeforeUnload: true })).toBe(true);
  const again = await context.newPage();
  await again.goto(address);
  expect(await field(again, "Name").inputValue()).toBe("Sea Otter of");
});

test("an earlier version is restored, and the one it replaces becomes a version too", async () => {
  const page = await open();
  await startShip(page, "Otter");
  const tons = await field(page, "Tons").inputValue();
  await field(page, "Tons").fill("40");
  await saved(page);
  for (const expected of [tons, "40"]) {
    await choose(page, /^Actions for/, "Earlier versions");
    await press(page, "Restore");
    await soon(() => field(page, "Tons").inputValue()).toBe(expected);
  }
});

test("a backup restores into another browser, overwrites nothing, and unpacks into files", async () => {
  const first = await open();
  await startShip(first, "Otter");
  await field(first, "Tons").fill("40");
  await saved(first);
  await follow(first, "Table");
  await begin(first, duel());
  await choose(first, "GM", "Set hit points");
  await fillOrder(first, { Who: "Blue", "New value": "50" });
  await stored(first);
  const battle = new URL(first.url()).hash;
  await follow(first, "Safekeeping");
  const [download] = await Promise.all([first.waitForEvent("download"), press(first, "Back up everything")]);
  const backup = { "backup.zip": readFileSync(await download.path()) };

  const second = await open("#/safekeeping");
  await openFiles(second, backup);
  await second.getByText("Restored 3 things.").waitFor();
  await goTo(second, battle);
  await expectChip(second, "Blue", "50 / 300");
  await follow(second, "Fleet");
  await follow(second, "Otter");
  await field(second, "Tons").fill("50");
  await saved(second);
  await follow(second, "Safekeeping");
  await openFiles(second, backup);
  await second.getByText("1 has changed since, so both versions are kept.").waitFor();
  await openFiles(second, backup);
  await second.getByText("Everything in that backup is already here.").waitFor();
  for (const [name, tons] of [
    ["Otter", "50"],
    ["Otter (from a backup)", "40"],
  ]) {
    await follow(second, "Fleet");
    await follow(second, name);
    await soon(() => field(second, "Tons").inputValue()).toBe(tons);
  }

  const { run, read, path } = workspace(backup);
  run("unpack", "backup.zip", "-o", "out");
  expect(readdirSync(path("out")).length).toBe(3);
  expect(read("out/otter.yaml")).toContain("tons: 40");
  expect(run("battle", "show", "out/duel.json").stdout).toMatch(/50 ?\/ ?300/);
});

test("all that the app stored in format 1 still opens", async () => {
  const page = await open("#/safekeeping");
  await openFiles(page, { "backup.zip": readFileSync(`${ROOT}/test/fixtures/format-1/backup.zip`) });
  await page.getByText("Restored 9 things.").waitFor();
  await page.getByText("9 things kept. Nothing is damaged.").waitFor();
});

test("a damaged record is found and set aside, on a phone", async () => {
  const page = await open("", { viewport: { width: 360, height: 740 } });
  await page.getByRole("searchbox").waitFor();
  await putRecords(page, [shipRecord("a", "Sound"), { ...shipRecord("b", "Lost cause"), kind: "battle" }]);
  await follow(page, "Safekeeping");
  await page.getByText("2 things kept. 1 cannot be opened.").waitFor();
  await expectSoundScreen(page);
  await press(page, "Set it aside in the bin");
  await page.getByText("1 thing kept. Nothing is damaged.").waitFor();
});

test("a library folder and the app follow each other", async () => {
  const otter = "# Won at cards\nkeelson: 1\nsystem: arcane\nname: Otter\ntons: 10\nmaterial: wood\n";
  const folder = workspace({ "otter.yaml": otter, "shopping.json": "[]" });
  const { address, stop } = await serve(KEELSON, "--library", folder.folder);
  onTestFinished(stop);
  const page = await open(address);
  await follow(page, "Otter");
  await field(page, "Tons").fill("40");
  await soon(() => folder.read("otter.yaml")).toContain(otter.replace("10", "40").replace("keelson: 1", "keelson: 2"));
  folder.write("otter.yaml", otter.replace("10", "55"));
  await soon(() => field(page, "Tons").inputValue()).toBe("55");

  await follow(page, "Fleet");
  await startShip(page, "../Stoat");
  await soon(() => existsSync(folder.path("stoat.yaml"))).toBe(true);
  await follow(page, "Fleet");
  rmSync(folder.path("otter.yaml"));
  await page.getByRole("button", { name: "Bin (1)" }).waitFor();
  expect(folder.read("shopping.json")).toBe("[]");
});
