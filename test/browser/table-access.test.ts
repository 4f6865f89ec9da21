import { test } from "vitest";
import { expectSoundScreen, useApp } from "./app.ts";
import { chip, choose, press, stored } from "./table.ts";

const open = useApp();

test("the Table has no serious fault and no sideways scroll at 360 px", async () => {
  const page = await open("#/table", { viewport: { width: 360, height: 740 } });
  const check = async (ready) => {
    await ready.waitFor();
    await expectSoundScreen(page);
  };
  const home = page.url();
  await check(page.getByRole("heading", { name: "First Blood" }));
  for (const [scenario, ship] of [
    ["Ambush in the Rocks", "Kestrel"],
    ["The Lighthouse", "Heron"],
  ]) {
    await page.goto(home);
    await press(page, `Adapt ${scenario}`);
    await page.getByText("Rules and rulings").click();
    await page.getByLabel("Name of the battle").fill("W".repeat(160));
    await check(page.getByRole("button", { name: "Roll initiative" }));
    await press(page, "Roll initiative");
    await chip(page, ship).click();
    await check(page.getByRole("region", { name: `About ${ship}` }));
    await choose(page, "GM", "Damage from a spell");
    await check(page.getByRole("dialog"));
    await stored(page);
    const battle = page.url();
    await page.goto(`${battle}/players`);
    await check(page.getByRole("heading", { name: "Player view" }));
    await page.goto(`${battle}/replay`);
    await check(page.getByRole("slider", { name: "Step" }));
  }
});
