import { readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { example, KEELSON, ROOT, serve, workspace } from "../cli/keelson.ts";
import { useApp } from "./app.ts";
import { field, follow, openFiles, soon } from "./shipyard.ts";
import { choose, duel, expectChip, fillOrder, press } from "./table.ts";

const open = useApp();
const OTTER = "# Won at cards\nkeelson: 1\nsystem: arcane\nname: Otter\ntons: 10\nmaterial: wood\n";

function filesIn({ folder }) {
  return readdirSync(folder)
    .filter((name) => name !== ".keelson-library")
    .sort();
}

async function openOn({ folder }, hash = "") {
  const { address, stop } = await serve(KEELSON, "--library", folder);
  const page = await open(address + hash);
  onTestFinished(async () => {
    await page.close();
    stop();
  });
  return page;
}

test("the command line and an open page take turns at one battle, with undoing on both sides", async () => {
  const folder = workspace({ "duel.txt": duel() });
  folder.run("battle", "new", "duel.txt", "-o", "fight.json");
  const page = await openOn(folder, "#/table");
  await follow(page, /Duel/);
  const setBlue = async (value) => {
    await choose(page, "GM", "Set hit points");
    await fillOrder(page, { Who: "Blue", "New value": value });
    await soon(() => folder.run("battle", "show", "fight.json").stdout).toMatch(new RegExp(`\\b${value} ?/ ?300`));
  };
  await setBlue("50");
  await press(page, /^Undo/);
  await setBlue("60");
  folder.run("battle", "undo", "fight.json");
  folder.run("battle", "do", "fight.json", "gm damage red 30");
  await expectChip(page, "Red", "270 / 300");
  await expectChip(page, "Blue", "300 / 300");
  await setBlue("70");
  expect(folder.run("battle", "show", "fight.json").stdout).toMatch(/270 ?\/ ?300/);
  expect(filesIn(folder)).toEqual(["duel.txt", "fight.json"]);
});

test("an open campaign follows its file", async () => {
  const folder = workspace();
  folder.run("campaign", "new", "log.json", "--name", "Long Way");
  const page = await openOn(folder, "#/logbook");
  await follow(page, /Long Way/);
  await page.getByRole("heading", { name: "Long Way", level: 1 }).waitFor();
  folder.run("campaign", "money", "log.json", "5432", "gp", "Prize money");
  await page.getByText("5,432").first().waitFor();
});

test("a scenario finds a ship that is read after it, follows its file, and keeps its comments and paths", async () => {
  const scenario = `# For Friday${duel().replace("ship: kestrel, at: [0, 3]", "ship: zephyr.yaml, at: [0, 3]")}`;
  const folder = workspace({ "a.yaml": scenario, "zephyr.yaml": readFileSync(example("wildspace/kestrel.yaml")) });
  const page = await openOn(folder, "#/table");
  await follow(page, /Duel/);
  const name = page.getByRole("textbox", { name: /name/i }).first();
  await soon(() => name.inputValue()).toBe("Duel");
  folder.write("a.yaml", scenario.replace("Duel", "Rematch"));
  await soon(() => name.inputValue()).toBe("Rematch");
  await name.fill("Decider");
  await name.blur();
  await soon(() => folder.read("a.yaml")).toContain("name: Decider");
  expect(folder.read("a.yaml")).toMatch(/# For Friday.*ship: zephyr\.yaml/s);
  expect(folder.run("battle", "new", "a.yaml", "-o", "fight.txt").status).toBe(0);
});

test("a half-typed file is left alone, both sides' changes are kept, and a renamed file is the same ship", async () => {
  const folder = workspace({ "otter.yaml": OTTER });
  const page = await openOn(folder);
  await follow(page, "Otter");
  renameSync(folder.path("otter.yaml"), folder.path("ours.yaml"));
  folder.write("marker.yaml", "keelson: 1\nsystem: [");
  await page.getByText(/In the library folder: marker/).waitFor();
  await field(page, "Tons").fill("20");
  await soon(() => folder.read("ours.yaml")).toContain("tons: 20");
  folder.write("ours.yaml", "");
  await page.getByText(/In the library folder: ours/).waitFor();
  await field(page, "Tons").fill("40");
  folder.write("ours.yaml", OTTER.replace("10", "55"));
  await soon(() => filesIn(folder)).toEqual(["marker.yaml", "otter.yaml", "ours.yaml"]);
  expect(folder.read("ours.yaml")).toContain("tons: 55");
  expect(folder.read("otter.yaml")).toContain("tons: 40");
});

test("a backup and the folder unpacked from it do not double each other", async () => {
  const backup = `${ROOT}/test/fixtures/format-1/backup.zip`;
  const folder = workspace({ "zzz.yaml": "keelson: 1\nsystem: [" });
  folder.run("unpack", backup, "-o", ".");
  const page = await openOn(folder, "#/safekeeping");
  await page.getByText(/In the library folder: zzz/).waitFor();
  await openFiles(page, { "backup.zip": readFileSync(backup) });
  await page.getByText("Everything in that backup is already here.").waitFor();
  // The Hammership's file holds only her 61 tons, and the backup also her earlier 60.
  await follow(page, "Fleet");
  await follow(page, "Hammership");
  await choose(page, /^Actions for/, "Earlier versions");
  await press(page, "Restore");
  await soon(() => field(page, "Tons").inputValue()).toBe("60");
});

test("a battle whose file is replaced by another goes to the bin, and is not lost", async () => {
  const folder = workspace({ "duel.txt": duel(), "other.txt": duel().replace("Duel", "Rematch") });
  folder.run("battle", "new", "duel.txt", "-o", "fight.json", "--seed", "1");
  const page = await openOn(folder, "#/table");
  await page.getByRole("link", { name: /Duel/ }).first().waitFor();
  folder.run("battle", "new", "other.txt", "-o", "fight.json", "--seed", "2", "--force");
  await page
    .getByRole("link", { name: /Rematch/ })
    .first()
    .waitFor();
  await press(page, /^Bin/);
  await page.getByRole("dialog").getByText("Duel").waitFor();
});

test("an emptied folder asks what was meant, and a folder at rest is asked for nothing but its listing", async () => {
  const folder = workspace({ "otter.yaml": OTTER, "stoat.yaml": OTTER.replace("Otter", "Stoat") });
  const page = await openOn(folder);
  await page.getByRole("link", { name: "Stoat" }).waitFor();
  for (const name of filesIn(folder)) rmSync(folder.path(name));
  await page.getByText("2 files have gone").waitFor();
  await press(page, "No, write them again");
  await soon(() => filesIn(folder)).toEqual(["otter.yaml", "stoat.yaml"]);
  expect(folder.read("otter.yaml")).toContain("# Won at cards");

  const listings = async (count) => {
    for (let seen = 0; seen < count; seen++) await page.waitForResponse(/library\.json/);
  };
  await listings(3);
  await page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    window.transactions = 0;
    IDBDatabase.prototype.transaction = function (...given) {
      window.transactions++;
      return transaction.apply(this, given);
    };
  });
  const asked = new Set();
  page.on("request", (request) => asked.add(new URL(request.url()).pathname));
  await listings(3);
  expect([[...asked], await page.evaluate(() => window.transactions)]).toEqual([["/library.json"], 0]);
});

test("a scenario that its file replaced is brought back from its earlier versions", async () => {
  const folder = workspace({ "duel.yaml": duel() });
  const page = await openOn(folder, "#/safekeeping");
  await page.getByText("1 thing kept.").waitFor();
  folder.write("duel.yaml", duel().replace("Duel", "Rematch"));
  await press(page, "Show its earlier versions");
  await press(page.getByRole("dialog"), "Restore");
  await soon(() => folder.read("duel.yaml")).toContain("name: Duel");
});

test("news of the folder reaches the GM's window, and never the players'", async () => {
  const folder = workspace({ "duel.txt": duel(), "ambush.yaml": OTTER });
  folder.run("battle", "new", "duel.txt", "-o", "fight.json");
  const gm = await openOn(folder, "#/table");
  await follow(gm, /Duel/);
  await gm.getByRole("log").waitFor();
  const players = await gm.context().newPage();
  await players.goto(`${gm.url()}/players`);
  await players.getByRole("list", { name: "Initiative order" }).waitFor();
  folder.write("ambush.yaml", "keelson: 1\nsystem: sail\nname: Rules\ntables: {}\n");
  await gm.getByText("ambush.yaml was replaced").waitFor();
  expect(await players.getByText("ambush.yaml").count()).toBe(0);
  await players.close();
});
