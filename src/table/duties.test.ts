import { expect, test } from "vitest";
import { aboardOne } from "../../test/decks.ts";
import { optionOf } from "./duties.ts";

test("a walk's button names the enemy that it closes on, and a retreat closes on nobody", () => {
  const { table } = aboardOne({ ann: { at: [3, 2] }, orc: { at: [7, 0] }, "orc-chief": { at: [7, 4] } });
  const labelOf = (x, y) => optionOf(table.rules, table.state, { do: "walk", x, y }, "gm").label;
  expect(labelOf(6, 0)).toBe("Close in on Orc (15 ft)");
  expect(labelOf(6, 4)).toBe("Close in on Orc chief (15 ft)");
  expect(labelOf(0, 2)).toBe("Walk to square 0, 2");
});

const labelsOf = ({ table }, verb) =>
  table.rules
    .options(table.state)
    .filter((command) => command.do === verb)
    .map((command) => optionOf(table.rules, table.state, command, "gm").label);

test("a door's button says which way it leads from the creature", () => {
  const orc = { at: [0, 0] };
  expect(labelsOf(aboardOne({ ann: { at: [7, 2] }, orc }), "open")).toEqual(["Open the door forward"]);
  expect(labelsOf(aboardOne({ ann: { at: [8, 2] }, orc }), "open")).toEqual(["Open the door aft"]);
});

test("an area's button names the enemy on its square or beside it, and otherwise the square", () => {
  const blast = { id: "blast", range: 60, area: { sphere: 5 }, damage: "2d6", save: "dex", dc: 12 };
  const { table } = aboardOne({ ann: { at: [0, 2], actions: [blast] }, orc: { at: [6, 2] } });
  const labelOf = (x, y) => optionOf(table.rules, table.state, { do: "use", action: "blast", x, y }, "gm").label;
  expect([labelOf(6, 2), labelOf(7, 3), labelOf(3, 0)]).toEqual(["Blast at Orc", "Blast beside Orc", "Blast at 3, 0"]);
});

test("an attack's button has the name in its stat block, and not its id", () => {
  const axe = { id: "axe-2", name: "Old Faithful", toHit: 4, damage: "1d8" };
  const { table } = aboardOne({ ann: { at: [3, 2], actions: [axe] }, orc: { at: [4, 2] } });
  const { label } = optionOf(table.rules, table.state, { do: "attack", target: "orc", action: "axe-2" }, "gm");
  expect(label).toBe("Attack Orc with Old Faithful");
});

test("an attack that must be cast with a higher slot says so, and its odds count the added die", () => {
  const bolt = { id: "bolt", toHit: 100, range: 120, damage: "4d6", upcast: "1d6", spell: 1 };
  const optionWith = (spellSlots) => {
    const { table } = aboardOne({ ann: { at: [0, 2], actions: [bolt], spellSlots }, orc: { at: [6, 2] } });
    return optionOf(table.rules, table.state, { do: "attack", target: "orc", action: "bolt" }, "gm");
  };
  const [plain, raised] = [optionWith([1, 1]), optionWith([0, 1])];
  expect([plain.label, raised.label]).toEqual(["Attack Orc with Bolt", "Attack Orc with Bolt (level 2 slot)"]);
  // It misses on a 1 and is doubled on a 20, which cancel.
  expect(plain.odds.meanDamage).toBeCloseTo(4 * 3.5);
  expect(raised.odds.meanDamage).toBeCloseTo(5 * 3.5);
});
