import { expect, test } from "vitest";
import { readCreature } from "./creature.ts";
import { showChange } from "./wound-changes.ts";

const FRESH = readCreature({
  keelson: 2,
  kind: "creature",
  hitPoints: 20,
  actions: [
    { id: "second-wind", heal: "1d10", uses: 1 },
    { id: "pray", name: "Call on the Tide", heal: "1d4", uses: 3 },
  ],
});

test("a use that is spent or regained names its action", () => {
  const winded = { ...FRESH, damage: 3, spentUses: { "second-wind": 1 } };
  expect(showChange(FRESH, winded)).toBe("loses 3 hit points and spends 1 use of Second wind");
  expect(showChange({ ...FRESH, spentUses: { pray: 2 } }, FRESH)).toBe("regains 2 uses of Call on the Tide");
});
