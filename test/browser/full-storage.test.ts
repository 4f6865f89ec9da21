// The browser has a real quota here, and the test fills it.
import { expect, test } from "vitest";
import { useApp } from "./app.ts";
import { downloaded, field, follow, openFiles, saved, startShip } from "./shipyard.ts";
import { begin, choose, duel, expectChip, fillOrder, press, stored, told } from "./table.ts";

const open = useApp();

async function openWithQuota(hash) {
  const page = await open(hash);
  const browser = await page.context().newCDPSession(page);
  await browser.send("Storage.overrideQuotaForOrigin", { origin: new URL(page.url()).origin, quotaSize: 2_000_000 });
  return page;
}

/** Stores ever smaller pieces of noise, which cannot be compressed, until not a byte more is taken. */
function fillStorage(page) {
  return page.evaluate(async () => {
    const opening = indexedDB.open("ballast");
    opening.onupgradeneeded = () => opening.result.createObjectStore("noise", { autoIncrement: true });
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    function fits(size) {
      const writing = opening.result.transaction("noise", "readwrite");
      writing.objectStore("noise").add(crypto.getRandomValues(new Uint8Array(size)));
      return new Promise((resolve, reject) => {
        writing.oncomplete = () => resolve(true);
        writing.onabort = () => (writing.error.name === "QuotaExceededError" ? resolve(false) : reject(writing.error));
      });
    }
    for (let size = 65_536; size >= 1; size /= 4) while (await fits(size));
    opening.result.close();
  });
}

function makeRoom(page) {
  return page.evaluate(
    () => new Promise((resolve) => indexedDB.deleteDatabase("ballast").addEventListener("success", () => resolve())),
  );
}

function notSaved(page) {
  return page.getByText("Not saved").waitFor();
}

/** Goes there as a link would, and waits for the heading. */
async function visit(page, address, heading) {
  await page.goto(address);
  await page.getByRole("heading", { name: heading, exact: true }).first().waitFor();
}

function asksBeforeLeaving(page) {
  return page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
}

/** A second tab, which sees only what is stored. */
async function storedView(page, things) {
  const other = await page.context().newPage();
  await other.goto(page.url().replace(/#.*/, "#/safekeeping"));
  await other.getByText(`${things} kept. Nothing is damaged.`).waitFor();
  await other.goto(page.url());
  return other;
}

async function setBlue(page, hitPoints) {
  await choose(page, "GM", "Set hit points");
  await fillOrder(page, { Who: "Blue", "New value": hitPoints });
}

test("a ship's edit is kept and offered as a download, and is saved once there is room", async () => {
  const page = await openWithQuota("");
  await startShip(page, "Otter");
  await field(page, "Tons").fill("30");
  await saved(page);
  await fillStorage(page);
  await field(page, "Tons").fill("40");
  await notSaved(page);
  await page.getByRole("alert").getByText("storage is full").waitFor();
  await follow(page, "Fleet");
  expect(await asksBeforeLeaving(page)).toBe(true);
  await follow(page, "Otter");
  expect((await downloaded(page, () => press(page, "Download the ship"))).text).toContain("tons: 40");
  const other = await storedView(page, "1 thing");
  expect(await field(other, "Tons").inputValue()).toBe("30");

  await makeRoom(page);
  await press(page, "Try again");
  await saved(page);
  await expect.poll(() => field(other, "Tons").inputValue()).toBe("40");
  expect(await asksBeforeLeaving(page)).toBe(false);
});

test("the bin can be emptied while storage is full", async () => {
  const page = await openWithQuota("");
  await startShip(page, "Otter");
  await choose(page, /^Actions for/, "Move to the bin");
  await press(page, "Bin (1)");
  await fillStorage(page);
  await press(page, /^Delete/);
  await press(page, "Delete for good");
  await page.getByText("The bin is empty.").waitFor();
});

test("a battle's steps outlast a look at another battle, and go with the next once there is room", async () => {
  const page = await openWithQuota("#/table");
  await begin(page, duel().replace("Duel", "Skirmish"));
  const skirmish = page.url();
  await follow(page, "Table");
  await begin(page, duel());
  await setBlue(page, "200");
  await stored(page);
  const battle = page.url();
  await fillStorage(page);
  await setBlue(page, "90");
  await notSaved(page);
  await page.getByRole("alert").getByText("storage is full").waitFor();
  await visit(page, skirmish, "Skirmish");
  expect(await asksBeforeLeaving(page)).toBe(true);
  await visit(page, battle, "Duel");
  await expectChip(page, "Blue", "90 / 300");
  expect(JSON.parse((await downloaded(page, () => press(page, "Download"))).text).journal).toHaveLength(3);
  const other = await storedView(page, "4 things");
  await expectChip(other, "Blue", "200 / 300");

  await makeRoom(page);
  await press(page, "End turn");
  await stored(page);
  await expectChip(other, "Blue", "90 / 300");
  await told(other, "Blue's turn.");
  expect(await asksBeforeLeaving(page)).toBe(false);
});

test("a scenario's edit outlasts a visit to another screen", async () => {
  const page = await openWithQuota("#/table");
  const touching = (tab) => tab.getByLabel("Start with the ships touching");
  await openFiles(page, { "duel.yaml": duel() });
  await stored(page);
  const scenario = page.url();
  await fillStorage(page);
  await touching(page).check();
  await notSaved(page);
  await press(page, "Roll initiative");
  await page.getByText("That did not work. The browser's storage is full.").waitFor();
  await follow(page, "Fleet");
  await touching(page).waitFor({ state: "detached" });
  await visit(page, scenario, "Duel");
  expect(await touching(page).isChecked()).toBe(true);

  await makeRoom(page);
  await press(page, "Try again");
  await stored(page);
  expect(await touching(await storedView(page, "1 thing")).isChecked()).toBe(true);
});

test("a campaign's entries outlast a look at another campaign, and are saved once there is room", async () => {
  const page = await openWithQuota("");
  const purse = (tab, gold) => tab.locator(".logbook-figures").getByText(gold).waitFor();
  async function enterMoney(amount) {
    await press(page, "Enter money");
    await fillOrder(page, { "Amount, with a minus if spent": amount, "What for": "Salvage" }, "Enter it in the log");
  }
  await press(page, "Start the adventure");
  await stored(page);
  const adventure = page.url();
  await follow(page, "Logbook");
  await press(page, "Start a logbook");
  await enterMoney("9000");
  await purse(page, "9,000 gp");
  await stored(page);
  const campaign = page.url();
  await fillStorage(page);
  await enterMoney("500");
  await notSaved(page);
  await visit(page, adventure, "The Dark Lamp");
  await page.goto(campaign);
  await purse(page, "9,500 gp");
  expect((await downloaded(page, () => press(page, "Download"))).text).toContain("9500");
  const other = await storedView(page, "things");
  await purse(other, "9,000 gp");

  await makeRoom(page);
  await press(page, "Try again");
  await stored(page);
  await purse(other, "9,500 gp");
});
