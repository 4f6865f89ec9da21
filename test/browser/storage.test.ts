import { expect, test } from "vitest";
import { useApp } from "./app.ts";
import {
  downloaded,
  expectStat,
  field,
  follow,
  openFiles,
  putRecords,
  saved,
  shipRecord,
  startShip,
} from "./shipyard.ts";
import { choose, press } from "./table.ts";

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

test("a ship in the bin says so when she is opened, until she is taken out", async () => {
  const page = await open();
  await startShip(page, "Otter");
  await choose(page, /^Actions for/, "Move to the bin");
  await page.getByRole("searchbox").waitFor();
  await page.goBack();
  await page.getByRole("status").getByText("In the bin", { exact: true }).waitFor();
  await press(page, "Take it out of the bin");
  await saved(page);
});

test("entries that are no ships are mentioned in passing, and are no failure", async () => {
  const page = await open();
  const skiff = { name: "Skiff", vehicleType: "SPELLJAMMER", hull: { ac: 15, hp: 90 } };
  const carts = ["Cart", "Wain"].map((name) => ({ name, vehicleType: "OBJECT" }));
  await openFiles(page, { "vehicles.json": JSON.stringify({ vehicle: [skiff, ...carts] }) });
  await page.getByRole("heading", { name: "Skiff", level: 1 }).waitFor();
  await page.getByText("Left out 2 entries that are not ships: Cart and Wain.").waitFor();
  expect(await page.getByRole("dialog").count()).toBe(0);
});

test("with no leave to ask for storage or a clipboard, as on plain http, it says why and still copies", async () => {
  const page = await open("#/ship/example.astral.heron", { permissions: ["clipboard-read"] });
  await page.evaluate(() => {
    window.pasted = navigator.clipboard.readText.bind(navigator.clipboard);
    for (const name of ["storage", "clipboard"]) delete Navigator.prototype[name];
  });
  await choose(page, /^Actions for/, "Export");
  await page.getByRole("radio", { name: "Plain text" }).check();
  await press(page, "Copy");
  await expect.poll(() => page.evaluate("pasted()")).toMatch(/^Ship: Heron/);
  await page.keyboard.press("Escape");
  await follow(page, "Safekeeping");
  await page.getByText("only at an https address").waitFor();
  await page.getByText("Safari deletes a site's data after seven days").waitFor();
});
