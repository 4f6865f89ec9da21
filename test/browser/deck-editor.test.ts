import { expect, test } from "vitest";
import { expectSoundScreen, useApp } from "./app.ts";
import { canvas, choose, drag, exported, onScreen, shipFile, take, tally } from "./deck-editor.ts";
import { field, openFiles, saved, startShip } from "./shipyard.ts";

const open = useApp();
const button = (page, name) => page.getByRole("button", { name, exact: true });

/** The starter: 8 × 4 squares, a helm at 6, 1 and an engine at 0, 1, both 2 × 2. It costs 640 + 200 + 400. */
async function newStarship(options) {
  const page = await open("", options);
  await startShip(page, "Tern", "Starship");
  return page;
}

async function type(page, keys) {
  for (const key of keys.split(" "))
    await page.keyboard.press(key.replace(/^(.*\+)?(Up|Down|Left|Right)$/, "$1Arrow$2"));
}

test("a legal starship is drawn from nothing with the pointer, and exported", async () => {
  const page = await newStarship();
  const hosts = new Set();
  page.on("request", (request) => hosts.add(new URL(request.url()).origin));
  await button(page, "Clear it").click();
  expect(await tally(page)).toMatch(/^0 credits.*Not legal/s);
  await drag(page, [0.5, 0.5], [7.5, 3.5]);
  expect(await tally(page)).toMatch(/^640 credits.*40 × 20 ft/s);
  await take(page, "Station");
  await drag(page, [7.5, 1.5]);
  await choose(page, "Engine");
  await drag(page, [0.5, 1.5]);
  await choose(page, "Energy bay");
  await drag(page, [5.5, 3.5]);
  await page.getByLabel("Weapon in this bay").selectOption("Pulse laser");
  await take(page, "Wall");
  await drag(page, [4, 0], [4, 4]);
  await take(page, "Door");
  await drag(page, [4, 1.5]);
  await drag(page, [2.5, 4]);
  await take(page, "Name");
  await drag(page, [2.5, 2.5]);
  await field(page, "Room name").fill("Aft <hold>");
  await page.keyboard.press("Enter");
  // Chassis 640, helm 200, engine 200 + 2 × 50, bay 300 and laser 200.
  expect(await tally(page)).toMatch(/^1,640 credits.*Legal$/s);

  await button(page, "Export").click();
  const svg = await exported(page, "SVG");
  expect(svg.name).toBe("tern.svg");
  expect(String(svg.bytes)).toContain("Aft &#60;hold&#62;");
  const png = (await exported(page, "PNG")).bytes;
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(["PNG", 1200, 800]);
  const map = JSON.parse((await exported(page, "Universal VTT")).bytes);
  expect(map.resolution.map_size).toEqual({ x: 12, y: 8 });
  expect(map.portals.map(({ position }) => position)).toEqual([
    { x: 6, y: 3.5 },
    { x: 4.5, y: 6 },
  ]);
  expect(Buffer.from(map.image, "base64").equals(png)).toBe(true);
  expect((await exported(page, "Battle map")).bytes.toString("latin1")).toMatch(
    /^%PDF.*MediaBox \[0 0 841.89 595.28\]/s,
  );
  await page.getByLabel("Paper").selectOption("Letter");
  expect((await exported(page, "Battle map")).bytes.toString("latin1")).toContain("MediaBox [0 0 792 612]");
  expect([...hosts]).toEqual([new URL(page.url()).origin]);
});

test("cost and findings follow a drag, which is then one undo step", async () => {
  const page = await newStarship();
  await button(page, "Zoom out").click();
  await take(page, "Paint");
  await drag(page, [8.5, 1.5], [10.5, 1.5], async () => {
    expect(await tally(page)).toMatch(/^1,300 credits.*55 × 20 ft.*Not legal/s);
    expect(await page.getByRole("region", { name: "Checks" }).innerText()).toContain("at least 15 × 5 ft");
    expect(await page.locator(".mark-error").getAttribute("d")).toBe("M0 1h2v2h-2z");
    expect(await button(page, "Undo").isDisabled()).toBe(true);
  });
  await take(page, "Select");
  await drag(page, [0.5, 1.5]);
  await drag(page, [2, 3], [3, 3]);
  await drag(page, [6.5, 1.5], [4.5, 0.5]);
  expect((await shipFile(page)).stations).toMatchObject([
    { x: 4, y: 0 },
    { x: 0, y: 1, w: 3, h: 2 },
  ]);
  for (let gesture = 0; gesture < 3; gesture++) await button(page, "Undo").click();
  expect(await tally(page)).toMatch(/^1,240 credits/);
  expect(await button(page, "Undo").isDisabled()).toBe(true);
});

test("the keyboard alone draws, and each step is announced", async () => {
  const page = await newStarship();
  await canvas(page).focus();
  await type(page, "w Right Right Right Right Enter Down Down Down Down Enter");
  expect(await page.getByRole("log").innerText()).toMatch(/^Wall from 4, 0 to 4, 4\. 1,240 credits\..*reach/);
  await type(page, "d Up Left Enter Right");
  expect(await page.getByRole("log").innerText()).toBe("4, 3: aboard, wall starboard, shut door aft.");
  await type(page, "f ] Enter Enter v Shift+Right Control+c Up Up Up Control+v Enter n Enter");
  await field(page, "Room name").waitFor();
  await page.keyboard.type("Bridge\n");
  await expect.poll(() => canvas(page).evaluate((pane) => pane === document.activeElement)).toBe(true);
  await type(page, "h Up Enter Right Enter");
  expect(await tally(page)).toMatch(/^1,280 credits.*Legal$/s);
  expect(await shipFile(page)).toMatchObject({
    walls: [[4, 0, 4, 4]],
    doors: [[4, 3, 4, 4]],
    rooms: [{ name: "Bridge", x: 4, y: 0 }],
    furniture: [
      { id: "wheel", x: 4, y: 3, w: 2 },
      { id: "wheel", x: 4, y: 0, w: 2 },
    ],
  });
});

test("one finger draws, and two zoom without drawing", async () => {
  const page = await newStarship({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...points) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
  await take(page, "Hull");
  const [left, right] = [await onScreen(page, [2.5, -0.5]), await onScreen(page, [5.5, -0.5])];
  await touch("touchStart", left);
  await touch("touchMove", right);
  await touch("touchEnd");
  await expect.poll(() => tally(page)).toMatch(/^1,320 credits/);
  const [one, other] = [left, right].map(({ x, y }) => ({ x, y: y + 40 }));
  await touch("touchStart", one);
  await touch("touchStart", one, other);
  await touch("touchMove", { ...one, x: one.x - 25 }, { ...other, x: other.x + 25 });
  await touch("touchEnd");
  const span = (await onScreen(page, [5.5, 0])).x - (await onScreen(page, [2.5, 0])).x;
  expect(span).toBeCloseTo(right.x - left.x + 50, 0);
  expect(await tally(page)).toMatch(/^1,320 credits/);
});

test("mirroring, a second deck, and overlays that heed the doors", async () => {
  const page = await newStarship();
  const overlay = () => page.getByRole("region", { name: "Overlay" }).innerText();
  await button(page, "Mirror").click();
  await take(page, "Wall");
  await drag(page, [4, 0], [4, 2]);
  await button(page, "Mirror").click();
  await take(page, "Door");
  await drag(page, [4, 0.5]);
  await take(page, "Fire");
  await drag(page, [3.5, 0.5]);
  expect(await overlay()).toContain("Reaches 16 squares");
  await take(page, "Open, shut");
  await drag(page, [4, 0.5]);
  expect(await overlay()).toContain("Reaches 32 squares");
  await take(page, "Stairs");
  await drag(page, [2.5, 3.5]);
  await button(page, "Add a deck").click();
  expect(await overlay()).toContain("Reaches 64 squares on 2 decks");
  await take(page, "Walk");
  await drag(page, [5.5, 1.5]);
  await field(page, "Speed in feet").fill("5");
  expect(await overlay()).toContain("Reaches 9 squares");
});

test("equipment is moved, a piece rotated, hull erased and a ceiling entrance cut", async () => {
  const page = await newStarship();
  await take(page, "Equipment");
  await drag(page, [0.5, 1.5], [1.5, 2.5]);
  await take(page, "Furniture");
  await choose(page, "Bunk");
  await page.keyboard.press("r");
  await drag(page, [3.5, 0.5]);
  await take(page, "Erase");
  await drag(page, [6.5, 0.5], [7.5, 0.5]);
  await take(page, "Ceiling");
  await drag(page, [5.5, 2.5]);
  const before = await onScreen(page, [0, 0]);
  await page.mouse.down({ button: "right" });
  const { x, y } = await onScreen(page, [6.5, 2.5]);
  await page.mouse.move(x, y);
  await page.mouse.up({ button: "right" });
  expect((await onScreen(page, [-1, 0])).x).toBeCloseTo(before.x, -1);
  expect(await tally(page)).toMatch(/^1,200 credits/);
  expect(await shipFile(page)).toMatchObject({
    stations: [{ id: "helm" }, { equipment: [[1, 1]] }],
    furniture: [{ id: "bunk", x: 3, y: 0, h: 2, facing: "starboard" }],
    entrances: [
      [3, 4, 4, 4],
      [5, 2],
    ],
  });
});

test("the bill for a change refunds what is dismantled", async () => {
  const page = await newStarship();
  await drag(page, [6.5, 1.5]);
  await button(page, "Delete").click();
  await take(page, "Hull");
  await drag(page, [8.5, 0.5], [8.5, 3.5]);
  await page.getByRole("link", { name: "Design" }).click();
  await field(page, "Labour for it").fill("50");
  const bill = await page.getByRole("region", { name: "The bill for a change" }).innerText();
  // Four squares at 20, half of the helm's 200 back, and the labour.
  expect(bill).toMatch(/4 new squares.*Dismantle: Helm.*Cost of the change\s+30 credits/s);
});

test("another system's plan is generated, edited, kept, and replaced only when asked", async () => {
  const page = await open();
  await startShip(page, "Heron");
  await page.getByRole("link", { name: "Deck plan" }).click();
  await button(page, "Draw the decks").click();
  await page.getByLabel("Hull form").selectOption("Fish");
  await field(page, "Deck name").fill("Promenade");
  await page.keyboard.press("Enter");
  await saved(page);
  await page.reload();
  await button(page, "Promenade").waitFor();
  await button(page, "Another layout").click();
  await button(page, "Keep mine").click();
  await button(page, "Another layout").click();
  await button(page, "Replace it").click();
  await button(page, "Main deck").waitFor();
  await button(page, "Undo").click();
  await button(page, "Promenade").waitFor();
  await page.getByRole("link", { name: "Design" }).click();
  await page.getByRole("textbox", { name: /^Ton/ }).first().fill("90");
  await page.getByRole("link", { name: "Deck plan" }).click();
  expect(await page.getByRole("region", { name: "Checks" }).innerText()).toContain("but the ship has 90");
});

test("a weapon that the plan lacks is stood on it at a click, and the drawing is kept", async () => {
  const page = await open();
  const plan = "plan: {decks: [{deckName: Promenade, chassis: [{x: 0, y: 0, w: 5, h: 3}]}]}";
  await openFiles(page, { "owl.yaml": `keelson: 1\nsystem: astral\nname: Owl\nweapons: [ballista]\n${plan}` });
  await page.getByRole("link", { name: "Deck plan" }).click();
  await page
    .getByRole("region", { name: "Checks" })
    .getByRole("button", { name: /^Match the plan's weapons/ })
    .click();
  expect((await shipFile(page)).plan.decks).toMatchObject([
    { deckName: "Promenade", weapons: [{ name: "Ballista", x: 4, y: 1 }] },
  ]);
});

test("the editor, its export and the form suit a phone", async () => {
  const page = await open("#/ship/example.starship.harrier/decks", {
    viewport: { width: 360, height: 740 },
  });
  await take(page, "Station");
  await expectSoundScreen(page);
  await button(page, "Export").click();
  await button(page, "Download").waitFor();
  await expectSoundScreen(page);
  await button(page, "Close").click();
  await page.getByRole("link", { name: "Design" }).click();
  await field(page, "Labour for it").waitFor();
  await expectSoundScreen(page);
});

test("a deck's name survives a reload while it is typed, and a removed deck comes back after another edit", async () => {
  const page = await newStarship();
  await button(page, "Add a deck").click();
  await field(page, "Deck name").pressSequentially("Low hold");
  await saved(page);
  await page.reload();
  await button(page, "Low hold").click();
  await button(page, "Remove it").click();
  await field(page, "Deck name").fill("Bridge");
  await button(page, "Put it back").click();
  const { deckName, lowerDecks } = await shipFile(page);
  expect([deckName, ...lowerDecks.map((deck) => deck.deckName)]).toEqual(["Bridge", "Low hold"]);
});

test("a PNG letters a name in any script with the device's fonts, and a PDF says that it cannot", async () => {
  const page = await newStarship();
  await button(page, "Add a deck").click();
  const picture = async (name) => {
    await field(page, "Deck name").fill(name);
    await button(page, "Export").click();
    const { bytes } = await exported(page, "PNG");
    expect(await page.getByText("print as boxes").count()).toBe(0);
    await page.getByRole("radio", { name: /^Battle map/ }).check();
    await page.getByText(`The font lacks letters of "${name}"`).waitFor();
    await button(page, "Close").click();
    return bytes;
  };
  const one = await picture("גשר");
  // 8 × 4 squares and a margin of 2, at 100 pixels each.
  expect([one.readUInt32BE(16), one.readUInt32BE(20)]).toEqual([1200, 800]);
  // Three boxes would look the same, whatever the letters.
  expect(one.equals(await picture("מים"))).toBe(false);
});
