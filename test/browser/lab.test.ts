import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { example, workspace } from "../cli/keelson.ts";
import { expectSoundScreen, SOME_BATTLES, useApp } from "./app.ts";
import { answer, expectAnswer, percent, select, turnTo } from "./lab.ts";
import { expectStat, field, goTo, openFiles, recordSheet } from "./shipyard.ts";
import { duel, press } from "./table.ts";

const openApp = useApp(SOME_BATTLES);

/** Each worker loads and compiles the rules for itself, so only the tests that ask for two have them. */
function open(hash = "", options = {}) {
  return openApp(hash, { cores: 1, ...options });
}

async function stopAtTheFirstLineUp(page) {
  await page.getByRole("list", { name: "Line-ups" }).waitFor();
  await press(page, "Stop");
}

function rateText({ rate, low, high }) {
  return `${percent(rate)} wins (${percent(low).slice(0, -1)} to ${percent(high)})`;
}

test.each([
  ["first-blood", ["1", "2"]],
  ["boarding-action", ["2"]],
])("one seed gives %s the result that one worker has on the command line, on %j cores", async (file, counts) => {
  const expected = workspace().json("simulate", file, "--seed", "77", "--runs", "200", "--workers", "1");
  const page = await open("#/lab", { cores: 2 });
  await select(page, "Battles", "200");
  await field(page, "Seed").fill("77");
  await select(page, "Cores", counts[0]);
  await select(page, "Scenario", `ready.${file}`);
  for (const cores of counts) {
    await select(page, "Cores", cores);
    await expectAnswer(
      page,
      "200 battles from seed 77",
      expected.verdict,
      ...Object.values(expected.winRates).map(rateText),
      `The average is ${Math.round(10 * expected.meanRounds) / 10}.`,
      `nothing left in ${percent(expected.hitPointsLeft.party[0] / 200)}`,
    );
    expect(await answer(page).locator("figure svg").count()).toBe(2);
  }
});

test("a long simulation shows its progress, and stops with the result so far", async () => {
  const page = await open("#/lab", { cores: 2 });
  await select(page, "Battles", "1000000");
  await answer(page)
    .getByText(/^[\d,]+ of 1,000,000 battles/)
    .waitFor();
  await press(page, "Stop");
  await expectAnswer(page, /^Stopped\. \d{1,3}(,\d{3})? battles/, "the party wins");
  await field(page, "Seed").fill("luck");
  await expectAnswer(page, /^Seed: /);
});

test("a sampled duel replays as on the command line, and its address outlasts a reload", async () => {
  const run = workspace().json("simulate", "kestrel", "cutter", "--seed", "1", "--replay", "17", "-o", "run.json");
  const page = await open("#/lab");
  await select(page, "Battles", "200");
  await select(page, "Scenario", "duel");
  await expectAnswer(page, "Kestrel against Revenue Cutter");
  await page.getByLabel("Battle number").fill("17");
  await press(page, "Watch it");
  await page.reload();
  await page.getByRole("slider", { name: "Step" }).press("End");
  await page.getByRole("heading", { name: new RegExp(`Victory to ${run.winner}`, "i") }).waitFor();
  await page.getByText(`The battle ended in round ${run.round}.`).waitFor();
});

test("a stored scenario is simulated, and compared under other rulings and without its house rules", async () => {
  // They start in neighbouring hexes, where the ruling on catapults matters.
  const plain = duel().replace("[0, -3]", "[0, 2]");
  const scenario = `${plain}packs: [{name: Soft Wood, tables: {materials: [{id: thick-wood, armorClass: 5}]}}]`;
  const cli = workspace({ "soft.yaml": scenario, "plain.yaml": plain });
  const page = await open("#/table");
  await openFiles(page, { "soft.yaml": scenario });
  await page.getByRole("link", { name: "Is this fight fair?" }).click();
  await select(page, "Battles", "200");
  await expectAnswer(page, `Duel${cli.json("simulate", "soft.yaml", "--seed", "1", "--runs", "200").verdict}`);
  await turnTo(page, "Compare");
  for (const [kind, words] of [
    ["packs", ["--compare", "plain.yaml"]],
    ["rulings", ["--compare-ruling", "wildspace.arching-minimum=2"]],
  ]) {
    const { first, second } = cli.json("simulate", "soft.yaml", ...words, "--seed", "1", "--runs", "200");
    expect(second.winRates).not.toEqual(first.winRates);
    await select(page, "Compare it with", kind);
    if (kind === "rulings") await page.getByRole("combobox").filter({ hasText: "Two hexes away" }).selectOption("2");
    await expectAnswer(page, rateText(first.winRates.party), rateText(second.winRates.party));
  }
});

test("two designs are compared on the same seeds, so a ship differs from herself by nothing", async () => {
  const page = await open("#/lab/compare", { cores: 2 });
  await select(page, "Battles", "200");
  await select(page, "Scenario", "duel");
  await select(page, "Try", "example.wildspace.jolly-boat");
  await expectAnswer(page, "Worse: −", "With Jolly Boat");
  await select(page, "Try", "example.wildspace.kestrel");
  await expectAnswer(page, "No clear change: +0 points", "From +0 to +0.");
});

test("balancing chooses among the examples as the command line does", async () => {
  const [best] = workspace().json("simulate", "first-blood", "--seed", "1", "--balance", "100");
  const page = await open("#/lab");
  await page.getByRole("link", { name: "Balance this fight" }).click();
  await field(page, "Win rate, %").fill("100");
  await expectAnswer(page, `${best.opponents}${best.verdict}`);
});

test("balancing from one's own fleet proposes what the command line does, and a line-up goes to the Table", async () => {
  const wanted = ["--balance", "45", "--rounds", "1", "--fleet", "cutter"];
  const [best] = workspace().json("simulate", "first-blood", "--seed", "1", ...wanted);
  const page = await open("", { cores: 2 });
  await openFiles(page, { "cutter.yaml": readFileSync(example("wildspace/cutter.yaml"), "utf8") });
  await recordSheet(page).waitFor();
  await goTo(page, "#/lab/balance");
  await select(page, "Opponents from", "fleet");
  await field(page, "Win rate, %").fill("45%");
  await field(page, "Rounds").fill("1");
  await expectAnswer(page, "A fight of 1 round is out of reach", `.${best.opponents}${best.verdict}`);
  await press(page, "Set it up at the Table");
  await press(page, "Roll initiative");
  await page.getByRole("log").waitFor();
});

test("exact odds follow the rules: a weapon's with and without disadvantage, a ram's, and any dice", async () => {
  const page = await open("#/lab/odds");
  await select(page, "Target", "example.wildspace.kestrel");
  // +6 against Armor Class 15 hits on 9 or more, and is critical on 19 or 20.
  await expectAnswer(page, "2 × Medium ballista60%10%", "A broadside", "Rounds to destroy");
  await select(page, "Attack roll", "-1");
  await expectAnswer(page, "2 × Medium ballista36%1%");
  await select(page, "Attacker", "example.astral.narwhal");
  await expectAnswer(page, "Ramming and crashing", "Kestrel is converted");

  await turnTo(page, "Dice");
  await field(page, "Dice").fill("2D6 + 1");
  await field(page, "At least").fill("11");
  await expectAnswer(page, "16.7% to roll 11 or more", "From 3 to 13. The average is 8");
  await field(page, "Dice").fill("2d");
  await answer(page).getByRole("alert").waitFor();
});

test("the optimiser proves the command line's design, keeps locked parts, and adds a cheaper one to the fleet", async () => {
  const brief =
    "optimize: {maximize: armorClass, free: [material, modifications], limits: {totalCost: {max: 300000}, maneuverability: {min: poor}}}";
  const cli = workspace({ "brief.yaml": `${readFileSync(example("arcane/hammership.yaml"), "utf8")}\n${brief}` });
  const page = await open("#/lab/optimiser");
  await expectAnswer(page, "Proven", `Armor Class ${cli.json("optimize", "brief.yaml").value} at the very most`);

  await select(page, "Goal", "totalCost");
  await page.getByRole("checkbox", { name: "Weapons" }).check();
  await expectAnswer(page, "at the very least");
  expect(await answer(page).innerText()).not.toContain("Heavy ballista");
  await page.getByRole("checkbox", { name: "Heavy ballista" }).check();
  await expectAnswer(page, "Weapons. Heavy ballista.");

  await select(page, "Goal", "armorClass");
  await expectAnswer(page, "Armor Class for the money");
  await page.getByRole("slider").press("Home");
  const [, armor] = /Armor Class (\d+) for less/.exec(await answer(page).innerText());
  await press(page, "Add to my fleet");
  await press(page, "Open");
  await expectStat(page, "Armor Class", armor);
});

test("an impossible brief names its conflict, and a search for win rate is marked unproven", async () => {
  const page = await open("#/lab/optimiser");
  const cost = page.getByRole("group", { name: "Limit on Total cost" }).getByLabel("Value");
  await cost.fill("lots");
  await expectAnswer(page, /^Total cost: /);
  await cost.fill("10");
  await expectAnswer(page, "No legal design has Total cost at most 10 gp.");
  await cost.fill("");
  await select(page, "Start from", "example.wildspace.kestrel");
  await select(page, "Goal", "winRate");
  await expectAnswer(page, "Not proven", "of duels won against Revenue Cutter");
});

test("the Shipyard's win rate and weapon odds follow each edit and the chosen rival", async () => {
  const bare = (id) =>
    JSON.stringify({ ...parse(readFileSync(example(`wildspace/${id}.yaml`), "utf8")), company: undefined });
  const cli = workspace({ "kestrel.json": bare("kestrel"), "cutter.json": bare("cutter") });
  const { winRates } = cli.json("simulate", "kestrel.json", "cutter.json", "--seed", "1");
  const page = await open("#/ship/example.wildspace.kestrel");
  const rival = page.getByRole("region", { name: "Against a rival" });
  const shown = () => expect.poll(() => rival.textContent(), { timeout: 60_000 });
  await press(page, "Try her against a rival");
  await shown().toContain(`${percent(winRates.red.rate)} of duels won against Revenue Cutter`);
  await field(page, "Damage taken").fill("290");
  await shown().toMatch(/Lab[1-4]?\d(\.\d)?% of duels won/);
  await press(page, "Change rival");
  await select(page, "Rival", "example.wildspace.kestrel");
  await press(page, "Done");
  await shown().toContain("2 × Medium ballista60%10%");
  await page.reload();
  await shown().toContain("won against Kestrel");
});

test("a new arcane design shows the shakedown's odds", async () => {
  const { fatal } = workspace().json("odds", "shakedown");
  const page = await open("#/ship/example.arcane.clipper");
  await page.getByText("A new design", { exact: true }).click();
  await page.getByText(`${percent(fatal)} of new designs must be given up`).waitFor();
});

test("the Lab has no serious fault and no sideways scroll at 360 px", async () => {
  const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
  const page = await open("#/lab", phone);
  for (const [name, text] of Object.entries({
    Fight: "Hit points left",
    Compare: "points of win rate",
    Balance: "Set it up",
    Gunnery: "A broadside",
    Dice: "Each total",
    Optimiser: "for the money",
  })) {
    await turnTo(page, name);
    if (name === "Fight") await select(page, "Battles", "200");
    if (name === "Balance") await stopAtTheFirstLineUp(page);
    await expectAnswer(page, text);
    await expectSoundScreen(page);
  }
  const screens = page.getByRole("navigation", { name: "Screens" });
  expect(await screens.evaluate((nav) => nav.scrollWidth - nav.clientWidth)).toBe(0);
  await goTo(page, "#/ship/example.wildspace.kestrel");
  await press(page, "Try her against a rival");
  await page.getByText("Together they do").waitFor();
  await expectSoundScreen(page);
});

test("a side is shown by its name, and not by its id", async () => {
  const page = await open();
  await openFiles(page, { "duel.yaml": duel().replace("side: navy", "side: Queen's Navy") });
  await page.getByRole("link", { name: "Is this fight fair?" }).click();
  await select(page, "Battles", "200");
  await expectAnswer(page, "200 battles", "Queen's Navy");
  expect(await answer(page).textContent()).not.toContain("Queens navy");
});
