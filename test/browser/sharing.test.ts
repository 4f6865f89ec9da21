import { once } from "node:events";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { expect, onTestFinished, test } from "vitest";
import { readLink, writeCode } from "../../src/documents/link.ts";
import { newShip } from "../../src/registry/ships.ts";
import { workspace } from "../cli/keelson.ts";
import { seriousFaults, useApp } from "./app.ts";
import { downloaded, field, scrollsSideways } from "./shipyard.ts";
import { choose, press } from "./table.ts";

const open = useApp();
const preview = (page) => page.getByRole("region", { name: "Preview" });
const paste = (page, text) => page.getByLabel("Paste a link or a code").fill(text);

/** What `keelson site` writes, under a sub-path of a plain host. */
async function published() {
  const { run, folder } = workspace();
  expect(run("site", "games/keelson").status).toBe(0);
  const host = serve({ fetch: new Hono().use(serveStatic({ root: folder })).fetch, hostname: "127.0.0.1", port: 0 });
  await once(host, "listening");
  onTestFinished(() => host.close().closeAllConnections());
  return `http://127.0.0.1:${host.address().port}/games/keelson/`;
}

test("a ship is shared as a code, then as a link, and a player previews her on a published site", async () => {
  const gm = await open();
  await choose(gm, "Actions for Kestrel", "Share");
  await gm.getByText("would open for nobody else").waitFor();
  const code = await field(gm, "Code").inputValue();
  expect((await downloaded(gm, () => press(gm, "Save as a file"))).name).toBe("kestrel.yaml");
  await field(gm, "Public address").fill("localhost:5335");
  await press(gm, "Use it");
  await gm.getByText('localhost means "this computer"').waitFor();
  await field(gm, "Public address").fill("ships.example/keelson");
  await press(gm, "Use it");
  expect(await seriousFaults(gm)).toEqual([]);
  await gm.reload();
  await choose(gm, "Actions for Kestrel", "Share");
  expect(await field(gm, "Link").inputValue()).toBe(`https://ships.example/keelson/#/open/${code}`);
  expect(readLink(code).ship).not.toHaveProperty("notes");
  await gm.getByLabel("Include the notes").check();
  expect(readLink(await field(gm, "Link").inputValue()).ship.notes).toContain("A privateer");

  const player = await open(`${await published()}#/open/${code}`, { viewport: { width: 360, height: 740 } });
  await preview(player).getByRole("heading", { name: "Kestrel" }).waitFor();
  expect([await seriousFaults(player), await scrollsSideways(player)]).toEqual([[], false]);
  await player.getByRole("link", { name: "Fleet", exact: true }).click();
  await player.getByRole("heading", { name: "Welcome aboard" }).waitFor();
  await player.goBack();
  await press(player, "Add to my fleet");
  await field(player, "Name").waitFor();
  await player.goBack();
  await press(player, "Add to my fleet");
  await field(player, "Name").waitFor();
  await player.getByRole("link", { name: "Fleet", exact: true }).click();
  await player.getByText("2 ships, kept in this browser.").waitFor();
});

test("a scenario's link is pasted in, after one that was cut short", async () => {
  const gm = await open("#/table");
  await press(gm, "Adapt First Blood");
  await press(gm, "Share");
  const code = await field(gm, "Code").inputValue();

  const player = await open(`#/open/${code.slice(0, 300)}`);
  await player.getByRole("alert").getByText("This link was cut short").waitFor();
  await paste(player, `Friday's fight: https://elsewhere.example/#/open/${code}!`);
  await preview(player).getByText("2 ships").waitFor();
  await press(player, "Add to my scenarios");
  await press(player, "Roll initiative");
  await player.getByRole("list", { name: "Initiative order" }).waitFor();
});

test("a pack is shared too, and a name in a link stays text", async () => {
  const page = await open("#/house-rules");
  await choose(page, "Actions for Smoke Powder", "Share");
  const code = await field(page, "Code").inputValue();
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Fleet", exact: true }).click();
  await press(page, "Open a link");
  const name = `Ægir's <b>"Ω"</b> {{x}} {@hit 9}`;
  await paste(page, writeCode({ kind: "ship", ship: newShip("sail", name) }));
  await preview(page).getByRole("heading", { name, exact: true }).waitFor();
  await paste(page, code);
  await preview(page).getByText("Long nine").waitFor();
  await press(page, "Add to my house rules");
  await page.getByText("Each change is saved").waitFor();
});

test("a scenario's hidden ship is sent only when the GM asks", async () => {
  const gm = await open("#/table");
  await press(gm, "Adapt Ambush in the Rocks");
  await press(gm, "Share");
  const ships = async () => readLink(await field(gm, "Code").inputValue()).scenario.battle.length;
  await gm.getByText("leaves out 1 ship").waitFor();
  expect(await ships()).toBe(3);
  await gm.getByLabel("Include its secrets").check();
  expect(await ships()).toBe(4);
});
