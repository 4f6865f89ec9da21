import { expect, test } from "vitest";
import { campaign, shipOf } from "../../test/campaign.ts";

test("building takes its days and money, and jobs on two ships run side by side", () => {
  const log = campaign("arcane", {}, { design: true });
  log.do("add", { ship: shipOf("starship", { name: "Wren" }), design: true });
  expect(() => log.do("voyage", { days: 1 })).toThrow("not built");
  log.do("build");
  log.to("wren", "build");
  expect(log.advance(20)).toBe("9: Building: finished.\n21: Building: finished.");
  expect([log.spent(), log.record().built]).toEqual([20 * 1350 + 25_000, true]);
});

test("work that the purse cannot pay for is refused, and the GM can name other terms", () => {
  const log = campaign("arcane", { material: "gold", tons: 40 }, { design: true });
  expect(() => log.do("build")).toThrow("the purse holds 1,000,000 gp");
  log.do("build", { cost: 5, days: 0 });
  expect([log.spent(), log.record().built]).toEqual([5, true]);
});

test("103 astral hull points take 103 days and 2,060 gp", () => {
  const log = campaign("astral", { damage: 103 });
  log.do("repair");
  log.advance(102);
  expect(log.record().ship.damage).toBe(103);
  log.advance(1);
  expect([log.record().ship.damage, log.spent()]).toEqual([undefined, 2060]);
});

test.each(["arcane", "wildspace", "starship"])("a yard repairs a %s ship", (system) => {
  const log = campaign(system, { damage: 20 });
  log.do("repair");
  log.advance(4);
  expect(log.record().ship.damage).toBeUndefined();
});

test("a change of design shows its bill and time first, and keeps the ship's name and damage", () => {
  const log = campaign("arcane", { damage: 9 });
  const design = shipOf("arcane", { name: "Mark II", modifications: ["plating"] });
  // Plating is 8,000 gp of a 60,000 gp ship that takes 20 days to build.
  expect(log.quote("change", { design }).figures.map(({ value }) => value)).toEqual([8000, 3]);
  log.do("change", { design });
  log.advance(3);
  expect(log.record().ship).toMatchObject({ name: "Otter", damage: 9, modifications: [{ id: "plating" }] });
});

test("lengthening a starship from 40 to 50 feet costs 160", () => {
  const design = shipOf("starship", { chassis: [{ x: 0, y: 0, w: 10, h: 4 }] });
  expect(campaign("starship").quote("change", { design }).figures[0].value).toBe(160);
});

test("Mending works on the hull and each weapon every hour", () => {
  const log = campaign("astral", { damage: 20, weaponDamage: [{ weapon: 1, damage: 6 }] });
  expect(log.do("mend", { modifier: 4 }, 8, 2, 4)).toContain(
    "In 2 hours, Mending restores 20 hit points to the hull and 6 to her weapons.",
  );
  expect(log.record().ship).toMatchObject({ name: "Otter" });
  expect(log.stat("repairDays")).toBeUndefined();
});

test("a spare is swapped in at once, but a heavy one not onto a normal turret", () => {
  const log = campaign("wildspace");
  log.do("swap", { weapon: "2", spare: "Light Ballista" });
  expect(log.record().ship).toMatchObject({
    weapons: [{ id: "medium-ballista" }, { id: "light-ballista" }],
    stowed: [{ id: "light-catapult" }],
  });
  const turreted = campaign("wildspace", {
    weapons: [{ id: "light-ballista", turret: true }],
    stowed: ["heavy-ballista"],
  });
  expect(() => turreted.do("swap", { weapon: "1", spare: "heavy-ballista" })).toThrow("normal turret");
});

test("crews are hired from 4 to 12 at a time, paid in advance, up to double the capacity", () => {
  const log = campaign("wildspace");
  expect(() => log.do("hire", { count: 3 })).toThrow("from 4 to 12");
  expect(() => log.do("hire", { count: 9 })).toThrow("more than double");
  log.do("hire", { count: 4 });
  expect([log.stat("crew"), log.spent()]).toEqual([12, 72]);
});

test("a refit is told, and takes effect, when its days are up", () => {
  const log = campaign("sail");
  expect(log.do("refit", { refit: "more-sail", by: "handling" }, 12, 4, 3, 5)).not.toContain("passes");
  log.advance(3);
  expect(log.stat("speedKnots")).toBe(9);
  expect(log.advance(1)).toContain("passes");
  expect([log.stat("speedKnots"), log.stat("supplies")]).toEqual([10, 42]);
});

test("a pack changes the yard's own figures, and without fill-ins the GM is asked", () => {
  const packs = [{ name: "Slow yards", tables: { yard: [{ id: "squares-built", value: 2 }] } }];
  const log = campaign("starship", { packs }, { design: true });
  log.do("build");
  // 32 squares at 2 a day, from day 1.
  expect(log.record().job.ends).toBe(17);
  expect(() => campaign("starship", { fillIns: false }, { design: true }).do("build", { cost: 1 })).toThrow(
    "Give its days",
  );
});

test("a refit shows the sheet before and after, and one that fails is logged as failed", () => {
  const log = campaign("sail");
  expect(log.quote("refit", { refit: "more-sail" }).remarks.join()).toContain("9 knots → 10 knots");
  log.do("refit", { refit: "more-sail" }, 20, 1, 1, 1, 1);
  expect(log.advance(1)).toContain(": failed.");
});

test("an oversized gun is first fired, and a hidden hold searched for, in the logbook", () => {
  const log = campaign("sail", { usualGun: 9 });
  expect(() => log.do("fire")).toThrow("no oversized gun");
  expect(() => log.do("search", { perception: 12 })).toThrow("no hidden hold");
  log.do("refit", { refit: "more-cannon", pounds: "12" }, 1, 1);
  log.advance(1);
  log.do("fire", {}, 13, 3, 4);
  expect(log.record().ship.damage).toBe(7);
  log.do("refit", { refit: "hidden-cargo-space" }, 1, 1);
  log.advance(1);
  expect(log.do("search", { perception: 12 }, 2, 10)).toContain("is found");
});

test("nobody pays to mend more damage than a ship can take", () => {
  // 32 squares of 250 cubic feet are 2.96 tons: 30 points, at 10 credits each.
  const starship = campaign("starship", { damage: 5000 });
  starship.do("repair");
  expect(starship.spent("credits")).toBe(300);
  const astral = campaign("astral");
  astral.do("set", { damage: 9999 });
  expect(astral.her().condition.damage).toBe(250);
});
