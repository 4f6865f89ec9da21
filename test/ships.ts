// Ships for tests, written as briefly as a file would be.
import { expect } from "vitest";
import { evaluateShip, readShip } from "../src/registry/ships.ts";

/** Makes a function that evaluates `base` with some fields changed. `values` holds each stat's value alone. */
export function sheetMaker(base) {
  return (changes = {}) => {
    const ship = readShip({ keelson: 1, ...base, ...changes });
    const sheet = evaluateShip(ship);
    const values = Object.fromEntries(Object.entries(sheet.stats).map(([id, { value }]) => [id, value]));
    const found = Object.fromEntries(sheet.findings.map(({ id, severity }) => [id, severity]));
    return { ...sheet, ship, values, found };
  };
}

export const arcane = sheetMaker({ system: "arcane", tons: 60, material: "wood", helm: "major" });

const OPERATIONS = {
  set: (_, amount) => amount,
  add: (value, amount) => value + amount,
  multiply: (value, amount) => value * amount,
  divide: (value, amount) => value / amount,
  root: (value, amount) => Math.exp(Math.log(value) / amount),
  round: (value, amount) => Math.floor(value / amount + 0.5 + 1e-7) * amount,
  "round-down": (value, amount) => Math.floor(value / amount + 1e-7) * amount,
  "round-up": (value, amount) => Math.ceil(value / amount - 1e-7) * amount,
  "at-least": (value, amount) => Math.max(value, amount),
  "at-most": (value, amount) => Math.min(value, amount),
};

/** Works each number on a sheet out again from its steps alone, as a reader with a pencil would. */
export function expectValuesToEqualSteps(sheet) {
  const cells = sheet.tables.flatMap(({ rows }) => rows.flat()).filter((cell) => typeof cell !== "string");
  for (const { label, value, steps, ladder } of [...Object.values(sheet.stats), ...cells]) {
    expect(steps.length, label).toBeGreaterThan(0);
    let running = null;
    for (const { operation, amount, mark } of steps) {
      if (mark === "ignored") continue;
      const unknown = amount === null || (running === null && operation !== "set");
      running = unknown ? null : OPERATIONS[operation](running, amount);
    }
    if (ladder && running !== null) expect(value, label).toBe(ladder[running]);
    else if (typeof running === "number") expect(value, label).toBeCloseTo(running, 3);
    else expect(value, label).toBe(running);
  }
}
