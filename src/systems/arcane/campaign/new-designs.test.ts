import { expect, test } from "vitest";
import { campaign, shipOf } from "../../../../test/campaign.ts";

function prove(log, id, shipwright, ...shakedown) {
  log.to(id, "plans", { shipwright, skill: 10 }, 15);
  log.advance(20);
  log.to(id, "build");
  log.advance(20);
  log.to(id, "shakedown", {}, ...shakedown);
  return log.advance(14);
}

test("the shipwright checks when the plans are due and weekly after, and the whole is the sheet's bill", () => {
  const log = campaign("arcane", {}, { design: true });
  log.do("plans", { shipwright: "Ada", skill: 10 }, 4, 9, 10);
  expect(log.advance(34)).toMatch(/^21: Check 1.*\n28: Check 2.*\n35: Check 3.*The plans are done/);
  log.do("build");
  log.advance(20);
  log.do("shakedown", {}, 3, 3, 6, 1);
  log.advance(14);
  // Hull, helm, 54 days of salary and the surcharge for a superior design.
  expect([log.spent(), log.stat("totalCost"), log.stat("armorClass")]).toEqual([
    27_000 + 25_000 + 270 + 6000,
    58_270,
    11,
  ]);
});

test("yards copy a design once three different shipwrights have built it with the same results", () => {
  const log = campaign("arcane", {}, { design: true });
  for (const id of ["b", "c", "d", "e"]) log.do("add", { ship: shipOf("arcane", { name: id }), design: true });
  expect(prove(log, "otter", "Ada", 3, 3, 3, 3)).toContain("2 more shipwrights");
  expect(prove(log, "b", "ADA", 2, 3, 4, 3)).toContain("2 more shipwrights");
  expect(prove(log, "c", "Bo", 6, 1, 3, 3)).toContain("2 more shipwrights");
  expect(prove(log, "d", "Bo", 4, 3, 3, 4)).toContain("1 more shipwright");
  expect(() => log.do("produce", { name: "Sister" })).toThrow("1 more shipwright");
  expect(prove(log, "e", "Cy", 1, 1, 6, 6)).toContain("proven");
  const before = log.spent();
  log.do("produce", { name: "Sister" });
  log.advance(20);
  expect([log.spent() - before, log.record("sister").built]).toEqual([52_000, true]);
});

test("a fatally flawed design is never copied, and the planner says so before she sails", () => {
  const log = campaign("arcane", {}, { design: true });
  prove(log, "otter", "Ada", 1, 6, 3, 3);
  expect(() => log.do("produce", { name: "Sister" })).toThrow("fatally flawed");
  expect(log.quote("voyage", { days: 1 }).warnings.join()).toContain("fatally flawed");
});

test("sisters of one design get names of their own", () => {
  const log = campaign("arcane");
  log.do("add", { ship: shipOf("arcane") });
  log.do("add", { ship: shipOf("arcane"), name: "Mink" });
  expect([log.record("otter-2").ship.name, log.record("mink").ship.name]).toEqual(["Otter 2", "Mink"]);
});

test("a sister ship has the first one's design and kind of hands, and none of her named people", () => {
  const company = { hands: "deckhand", members: [{ creature: "bosun", name: "Grell" }] };
  const log = campaign("arcane", { company }, { design: true });
  for (const id of ["b", "c"]) log.do("add", { ship: shipOf("arcane", { name: id }), design: true });
  for (const id of ["otter", "b", "c"]) prove(log, id, `Shipwright of ${id}`, 3, 3, 3, 3);
  log.do("produce", { name: "Sister" });
  expect(log.record("sister").ship.company).toEqual({ hands: "deckhand" });
  expect(log.record("otter").ship.company).toEqual(company);
});
