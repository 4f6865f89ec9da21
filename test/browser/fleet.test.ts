import { expect, test } from "vitest";
import { workspace } from "../cli/keelson.ts";
import { useApp } from "./app.ts";
import {
  downloaded,
  expectStat,
  field,
  openFiles,
  pick,
  putRecords,
  saved,
  shipRecord,
  startShip,
} from "./shipyard.ts";

const open = useApp();
const OTTER =
  "# Built for the spring campaign.\nkeelson: 1\nsystem: arcane\nname: Otter\ntons: 12 # no more\nmaterial: wood\n";

function ownShips(page) {
  return page.getByRole("region", { name: "Your ships" }).getByRole("heading", { level: 3 }).allTextContents();
}

test("a file goes from the command line to the app and back, with its comments", async () => {
  const page = await open();
  await openFiles(page, { "My Otter.yaml": OTTER });
  await field(page, "Tons").fill("16");
  await expectStat(page, "Hull cost", "21,600 gp");
  await saved(page);
  await page.reload();
  const yaml = await downloaded(page, () => pick(page, "Actions for", "Save as YAML"));
  const json = await downloaded(page, () => pick(page, "Actions for", "Save as JSON"));
  expect([yaml.name, json.name]).toEqual(["My Otter.yaml", "otter.json"]);
  expect(yaml.text).toContain("# Built for the spring campaign.");
  expect(yaml.text).toContain("tons: 16 # no more");

  const folder = workspace({ [yaml.name]: yaml.text, [json.name]: json.text });
  expect(folder.run("check", yaml.name).stdout).toMatch(/Hull cost +21,600 gp/);
  expect(folder.json("check", json.name)).toEqual(folder.json("check", yaml.name));

  await page.getByRole("link", { name: "Fleet" }).click();
  await openFiles(page, { "crown.yaml": folder.run("new", "--example", "meridian-crown").stdout });
  await expectStat(page, "Hull cost", "157,500 gp");
});

test("a bad file among those dropped is named with its line and cause, and the others open", async () => {
  const page = await open();
  await page.getByRole("button", { name: "Open files" }).waitFor();
  const files = { "bad.yaml": OTTER.replace("wood", "wod"), "empty.yaml": "", "good.yaml": OTTER };
  const dataTransfer = await page.evaluateHandle((all) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(all)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.dispatchEvent("main", "drop", { dataTransfer });
  const report = await page.getByRole("dialog").textContent();
  expect(report).toMatch(/bad\.yaml:6:.*Did you mean "wood"/);
  expect(report).toMatch(/empty\.yaml.*The file is empty/);
  await page.keyboard.press("Escape");
  await expect.poll(() => ownShips(page)).toEqual(["Otter"]);
});

test("a name stays text wherever it goes", async () => {
  const name = `Ægir's <b>"Ω"</b> {{x}} {@hit 9}`;
  const page = await open();
  await startShip(page, name);
  expect(await page.getByRole("heading", { level: 1 }).textContent()).toBe(name);
  expect(await page.title()).toBe(`${name} · Keelson`);
  const file = await downloaded(page, () => pick(page, "Actions for", "Save as YAML"));
  expect(file.name).toMatch(/^[\p{L}\d-]+\.yaml$/u);
  expect(workspace({ "ship.yaml": file.text }).json("check", "ship.yaml").name).toBe(name);
  await page.getByRole("link", { name: "Fleet" }).click();
  await expect.poll(() => ownShips(page)).toEqual([name]);
});

test("a ship is duplicated, binned, restored and at last deleted", async () => {
  const page = await open();
  await pick(page, "Actions for Clipper", "Duplicate");
  await expect.poll(() => ownShips(page)).toEqual(["Clipper (copy)"]);
  const binIt = async () => {
    await pick(page, "Actions for Clipper \\(copy", "Move to the bin");
    await expect.poll(() => ownShips(page)).toEqual([]);
    await page.getByRole("button", { name: "Bin (1)" }).click();
  };
  await binIt();
  await page.getByRole("dialog").getByRole("button", { name: "Restore" }).click();
  await page.getByRole("button", { name: "Close" }).click();
  await binIt();
  await page.getByRole("button", { name: "Delete…" }).click();
  await page.getByRole("button", { name: "Delete for good" }).click();
  await page.getByText("The bin is empty.").waitFor();
});

test("two ships are compared side by side, with the better marked", async () => {
  const page = await open();
  await page.getByRole("button", { name: "More", exact: true }).click();
  await page.getByRole("menuitem", { name: "Compare ships" }).click();
  for (const name of ["Clipper", "Hammership"])
    await page.getByRole("region", { name: "Examples: d20 Spelljammer" }).getByRole("checkbox", { name }).click();
  await page.getByRole("button", { name: "Side by side" }).click();
  const crews = page.getByRole("row", { name: /^Crew to man everything/ }).getByRole("cell");
  await expect
    .poll(() => crews.allTextContents())
    .toEqual([expect.stringContaining("96"), expect.stringContaining("38")]);
  expect(await crews.last().getByRole("img", { name: "Best" }).count()).toBe(1);
  expect(await crews.first().getByRole("img", { name: "Best" }).count()).toBe(0);
});

test("of 2,000 ships only a page is drawn, and search finds any of them", async () => {
  const page = await open();
  await page.getByRole("searchbox").waitFor();
  await putRecords(
    page,
    Array.from({ length: 2000 }, (_, index) => shipRecord(`s${index}`, `Élan ${index}`)),
  );
  await page.reload();
  await page.getByText("2,000 ships").waitFor();
  expect(await ownShips(page)).toHaveLength(24);
  await page.getByRole("searchbox").fill("elan 1999");
  await expect.poll(() => ownShips(page)).toEqual(["Élan 1999"]);
});

test("a portrait far down the page is drawn as it is scrolled to", async () => {
  const page = await open();
  const portraits = page.getByRole("img", { name: /^Side view of/ });
  const isDrawn = async (portrait) => (await portrait.getAttribute("src")).includes("path");
  await expect.poll(() => isDrawn(portraits.first())).toBe(true);
  expect(await isDrawn(portraits.last())).toBe(false);
  await portraits.last().scrollIntoViewIfNeeded();
  await expect.poll(() => isDrawn(portraits.last())).toBe(true);
});
