import { expect, test } from "vitest";
import { useApp } from "./app.ts";
import { downloaded, expectStat, field, putRecords, saved, shipRecord, startShip } from "./shipyard.ts";

const open = useApp();

test("a second tab follows the first, and neither loses the other's edit", async () => {
  const first = await open();
  await startShip(first, "Otter");
  const second = await first.context().newPage();
  await second.goto(first.url());
  await field(second, "Tons").waitFor();
  await field(first, "Tons").fill("40");
  await expectStat(second, "Hull cost", "54,000 gp");
  await field(second, "Name").fill("Sea Otter");
  await first.getByRole("heading", { level: 1, name: "Sea Otter" }).waitFor();
  expect(await field(first, "Tons").inputValue()).toBe("40");
});

test("an edit to a ship that changed unseen goes into a copy", async () => {
  const page = await open();
  await startShip(page, "Otter");
  const address = page.url();
  await putRecords(page, [{ ...shipRecord(address.split("/").at(-1), "Otter", { tons: 7 }), revision: 2 }]);
  await field(page, "Tons").fill("40");
  await page.getByRole("heading", { level: 1, name: "Otter (from another tab)" }).waitFor();
  await saved(page);
  await page.reload();
  expect(await field(page, "Tons").inputValue()).toBe("40");
  await page.goto(address);
  await expect.poll(() => field(page, "Tons").inputValue()).toBe("7");
});

test("when storage is full the ship is offered as a download, and saved once there is room", async () => {
  const page = await open();
  await startShip(page, "Otter");
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.makeRoom = () => Object.assign(IDBObjectStore.prototype, { put });
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("The disk is full.", "QuotaExceededError");
    };
  });
  await field(page, "Tons").fill("40");
  await page.getByText("Not saved").waitFor();
  await page.getByRole("link", { name: "Fleet" }).click();
  await page.getByRole("link", { name: "Otter" }).click();
  const file = await downloaded(page, () => page.getByRole("button", { name: "Download the ship" }).click());
  expect(file.text).toContain("tons: 40");
  await page.evaluate(() => void window.makeRoom());
  await page.getByRole("button", { name: "Try again" }).click();
  await saved(page);
  await page.reload();
  expect(await field(page, "Tons").inputValue()).toBe("40");
});

test("a damaged record says what is wrong, and the rest of the fleet is unharmed", async () => {
  const page = await open();
  await page.getByRole("searchbox").waitFor();
  await putRecords(page, [
    shipRecord("a", "Sound"),
    shipRecord("b", "Holed", { tons: "many" }),
    { id: "c", kind: "ship" },
  ]);
  await page.reload();
  await page.getByRole("link", { name: "Sound" }).waitFor();
  expect(await page.getByText("This ship cannot be read.").count()).toBe(2);
  const holed = page.getByRole("listitem").filter({ hasText: "Holed" });
  expect(await holed.textContent()).toContain('Expected a number, but found "many"');
  expect((await downloaded(page, () => holed.getByRole("button", { name: "Download" }).click())).text).toContain(
    "many",
  );
});
