import { expect, test } from "vitest";
import { readScenario } from "../documents/scenario-text.ts";
import { isOutOfStep, scenarioWithPack, shipWithPack } from "./house-rules.ts";
import { evaluateShip, newShip, readShip } from "./ships.ts";

const PIVOT = "wildspace.free-pivot";
const GUN = { id: "gun", size: "light", range: 3, arc: "full", toHit: 5, damage: "2d8" };
const OURS = { name: "Ours", rulings: { [PIVOT]: "not-g" }, tables: { weapons: [GUN] } };
const plain = newShip("wildspace", "Otter");
const under = shipWithPack(plain, "Ours", OURS);
const armed = readShip({ ...under, weapons: ["gun"] });

test("a pack's ruling reaches a saved ship, and leaves with the pack", () => {
  expect([plain.rulings[PIVOT], under.rulings[PIVOT]]).toEqual(["all", "not-g"]);
  expect(shipWithPack(under, "Ours")).toEqual(plain);
});

test("a ruling switched on the ship outlasts an update that does not touch it", () => {
  const switched = readShip({ ...under, rulings: { [PIVOT]: "all" } });
  expect(shipWithPack(switched, "Ours", { ...OURS, tables: {} }).rulings[PIVOT]).toBe("all");
});

test("a new version takes the old one's place in the order", () => {
  const two = shipWithPack(under, "Theirs", { name: "Theirs", tables: {} });
  const next = { name: "Ours", tables: {} };
  expect(isOutOfStep(two, next)).toBe(true);
  const updated = shipWithPack(two, "Ours", next);
  expect(updated.packs.map(({ name }) => name)).toEqual(["Ours", "Theirs"]);
  expect(isOutOfStep(updated, next)).toBe(false);
});

test("a part that the ship uses cannot be taken away", () => {
  expect(() => shipWithPack(armed, "Ours")).toThrow('Otter uses the weapon "gun"');
  expect(() => shipWithPack(armed, "Ours", { ...OURS, tables: {} })).toThrow('Otter uses the weapon "gun"');
});

test("a clash is a warning on the sheet", () => {
  const both = shipWithPack(armed, "Theirs", { name: "Theirs", tables: { weapons: [{ ...GUN, range: 4 }] } });
  const { legal, findings } = evaluateShip(both);
  expect(legal).toBe(true);
  expect(findings.find(({ id }) => id === "pack-clash")).toMatchObject({ severity: "warning", cause: ["packs", 1] });
});

test("a pack leaves a scenario and its ships, but for one built with its parts", () => {
  const battle = [plain, armed].map((ship, index) => ({ id: `ship-${index}`, ship, at: [index, 0], facing: 0 }));
  const scenario = readScenario({ keelson: 1, system: "wildspace", packs: [OURS], battle });
  const after = readScenario(scenarioWithPack(scenario, "Ours"));
  expect([after, ...after.battle.map(({ ship }) => ship)].map(({ packs }) => packs?.length)).toEqual([
    undefined,
    undefined,
    1,
  ]);
});
