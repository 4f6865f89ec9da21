import { expect, test } from "vitest";
import { workspace } from "../cli/keelson.ts";
import { useApp } from "./app.ts";
import { downloaded, openFiles } from "./shipyard.ts";
import {
  begin,
  chip,
  choose,
  drag,
  duel,
  expectChip,
  fillOrder,
  pointOf,
  post,
  press,
  pressHex,
  stored,
  told,
  typeDice,
} from "./table.ts";

const open = useApp();
const MOVING = { reducedMotion: "no-preference" };

test("a battle is played to its end, with typed dice, an undo and a reload on the way", async () => {
  const page = await open("#/table", MOVING);
  await begin(page, duel({ dice: "typed" }));
  await choose(page, "GM", "Set hit points");
  await fillOrder(page, { Who: "Blue", "New value": "50" });
  await told(page, "The GM sets Blue's hit points to 50.");

  await post(page, "1. Medium ballista").getByText("Bo", { exact: true }).waitFor();
  await press(page, "1. Medium ballista");
  await pressHex(page, [0, -3]);
  await page.getByRole("alert").getByText("Blue is out of range: it is 6 hexes away").waitFor();

  await pressHex(page, [0, 0]);
  await page.getByText("3 points of speed").waitFor();
  await press(page, "Move here");
  await page.getByText("1 of 4 speed left").waitFor();

  await press(page, "1. Medium ballista");
  await pressHex(page, [0, -3]);
  await typeDice(page, "21");
  await page.getByText("cannot be 21").waitFor();
  await typeDice(page, "15");
  await post(page, "Dice").getByText("3d10").waitFor();
  await stored(page);
  await page.reload();
  await post(page, "Dice").getByText("3d10").waitFor();
  await typeDice(page, "9 8 7");
  await expectChip(page, "Blue", "26 / 300");

  await press(page, "Undo");
  await expectChip(page, "Blue", "50 / 300");
  await stored(page);
  await page.reload();
  await press(page, "Redo");
  await expectChip(page, "Blue", "26 / 300");

  await press(post(page, "2. Medium ballista"), "Fire at Blue");
  await typeDice(page, "14");
  await typeDice(page, "28");
  await page.getByRole("heading", { name: "Victory to Party" }).waitFor();

  const { text } = await downloaded(page, () => choose(page, "More", "Save as a file"));
  expect(workspace({ "fight.json": text }).json("battle", "show", "fight.json").winner).toBe("party");

  await page.getByRole("link", { name: "Watch the replay" }).click();
  await page.getByText("1 of 5").waitFor();
  await expectChip(page, "Blue", "300 / 300");
  await press(page, "Step on");
  await expectChip(page, "Blue", "50 / 300");
  await page.getByRole("link", { name: "Table", exact: true }).click();
  await post(page, "Finished").getByText("Party won in round 1").waitFor();
});

test("a scenario is set up by dragging, tapping and keys, and the command line can start it", async () => {
  const page = await open("#/table", MOVING);
  await press(page, "New battle");
  await press(page, /^5e Spelljammer, hex map/);
  await drag(page, page.getByRole("button", { name: /^Add Kestrel/ }), await pointOf(page, [-2, 3]));
  await page.locator(".map-world [data-unit=kestrel]").waitFor();
  await press(page, "Enemy");
  await press(page, /^Add Clipper/);
  await page.getByRole("dialog").getByText("a converted copy fights in its place").waitFor();
  await page.keyboard.press("Escape");
  await drag(page, page.locator("[data-unit=clipper] .token-body"), await pointOf(page, [3, -3]));
  await press(page, "Turn right");
  await page.getByRole("application").press("ArrowDown");
  const cursor = JSON.parse(await page.locator(".hex-place").innerText());
  await page.keyboard.press("Enter");
  await press(page, "Asteroids");
  await pressHex(page, [0, 0]);
  await press(page, "Add a character or monster");
  await fillOrder(page, { Name: "Mara", "Armor Class": "15", "Hit points": "38" }, "Add to the battle");
  await page.getByText("AC 15, 38 hp").waitFor();
  await stored(page);
  await page.reload();

  const { text } = await downloaded(page, () => press(page, "Save as a file"));
  const folder = workspace({ "made.yaml": text });
  expect(folder.run("battle", "new", "made.yaml", "-o", "fight.json").status).toBe(0);
  expect(cursor).toEqual([3, -2]);
  expect(JSON.parse(folder.read("fight.json")).scenario).toMatchObject({
    crewActions: true,
    morale: true,
    asteroids: [[0, 0]],
    characters: [{ name: "Mara", aboard: "kestrel" }],
    battle: [
      { id: "kestrel", side: "party", at: [-2, 3], facing: 0 },
      { id: "clipper", side: "enemy", at: [3, -2], facing: 4, ship: { system: "wildspace" } },
    ],
  });
  await page.getByRole("link", { name: "Back" }).click();
  await page.getByRole("heading", { name: "The Table" }).waitFor();
  await openFiles(page, { "fight.json": folder.read("fight.json") });
  await chip(page, "Kestrel").first().click();
  await page.getByRole("list", { name: "With it" }).getByRole("button", { name: "Mara 38 / 38" }).waitFor();
});

test("the GM casts a spell, moves a ship, and brings in a ship and a monster", async () => {
  const page = await open("#/table", MOVING);
  await begin(page, duel());
  await choose(page, "GM", "Damage from a spell");
  // A ship fails every Wisdom save, so it takes the whole.
  await fillOrder(page, { Amount: "40", "Damage type": "Fire", "Saving throw": "Wis", DC: "15" });
  await expectChip(page, "Blue", "260 / 300");
  await chip(page, "Blue").click();
  await press(page, "Move");
  await pressHex(page, [2, -1]);
  await told(page, "The GM moves Blue to [2, -1].");
  await choose(page, "GM", "Bring in a ship");
  await press(page, /^Add Needle/);
  await fillOrder(page, { Side: "Pirates" }, "Choose its place");
  await pressHex(page, [-3, 1]);
  await told(page, "The GM brings in Needle, for pirates.");
  await choose(page, "GM", "Bring in a character");
  await fillOrder(
    page,
    { Name: "Wyrm", "Armor Class": "14", "Hit points": "90", Aboard: "No ship" },
    "Add to the battle",
  );
  await pressHex(page, [4, -3]);
  await expectChip(page, "Wyrm", "90 / 90");
  await press(page, "Another order…");
  await page.getByLabel("Or type a command").fill("gm heal blue 5");
  await page.keyboard.press("Enter");
  await expectChip(page, "Blue", "265 / 300");
});

test("fingers pinch the map, and tap a hex to move", async () => {
  const page = await open("#/table", { hasTouch: true, viewport: { width: 360, height: 740 } });
  await begin(page, duel());
  const gap = async () => (await pointOf(page, [0, 1]))[1] - (await pointOf(page, [0, 0]))[1];
  await page.touchscreen.tap(...(await pointOf(page, [0, 1])));
  await page.getByRole("button", { name: "Move here" }).tap();
  await page.getByText("2 of 4 speed left").waitFor();

  const [[x, y], before] = [await pointOf(page, [0, -1]), await gap()];
  const screen = await page.context().newCDPSession(page);
  const touch = (type, apart) =>
    screen.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: apart
        ? [
            { x: x - apart, y },
            { x: x + apart, y },
          ]
        : [],
    });
  await touch("touchStart", 30);
  await touch("touchMove", 60);
  await touch("touchEnd");
  await expect.poll(gap).toBeCloseTo(2 * before, 0);
});

test("the map pans and zooms by mouse and keys, and a drag is not a move", async () => {
  const page = await open("#/table", MOVING);
  await begin(page, duel());
  const gap = async () => (await pointOf(page, [0, 1]))[1] - (await pointOf(page, [0, 0]))[1];
  const [[x, y], before] = [await pointOf(page, [0, 1]), await gap()];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 120, y, { steps: 3 });
  await page.mouse.up();
  expect((await pointOf(page, [0, 1]))[0]).toBeCloseTo(x + 120, 0);
  expect(await page.getByRole("button", { name: "Move here" }).count()).toBe(0);
  await page.mouse.wheel(0, -300);
  await expect.poll(gap).toBeGreaterThan(before);
  await page.getByRole("application").press("0");
  expect(await gap()).toBeCloseTo(before, 1);
});

test("with fill-ins off the GM is asked, and the harm that follows goes home with the ship", async () => {
  const page = await open("#/table", MOVING);
  await begin(
    page,
    `
keelson: 1
system: wildspace
name: By the book
fillIns: false
battle:
  - {id: red, side: party, at: [0, 3], initiative: 20, ship: {name: Goat, tons: 30, material: stone, maneuverability: C, helm: {id: major, slot: 4}, weapons: [blunt-ram]}}
  - {id: blue, side: navy, at: [0, 0], initiative: 10, ship: {name: Gate, tons: 30, material: bone, maneuverability: C, helm: {id: major, slot: 4}}}
`,
  );
  await press(page, "Another order…");
  await page.getByLabel("Or type a command").fill("forward 3; ram blue");
  await page.keyboard.press("Enter");
  const questions = post(page, "Questions for the GM");
  await questions.waitFor();
  await stored(page);
  await page.reload();
  await press(questions, "It strikes home");
  await expectChip(page, "Blue", "210 / 300");
  await questions.getByText("what the critical hit does to Blue").waitFor();
  await press(questions, "Set a fire or other harm");
  await fillOrder(page, { Who: "Blue", Effect: "Armor", Level: "2" });
  await press(questions, "Take out of the fight, or put back");
  await fillOrder(page, { Who: "Blue", Status: "Surrendered" });
  await press(page, "Keep the damage…");
  await press(page.getByRole("listitem").filter({ hasText: "Blue" }), "Add it to my fleet as it is");
  await page.getByRole("link", { name: /See Gate/ }).click();
  await page.getByText("the ship fights at Armor Class 13").first().waitFor();
});
