import { expect, test } from "vitest";
import { encounter } from "../../../../test/astral.ts";

test("Mending restores 1d8 and the modifier, once an hour for each target", () => {
  const { play, refuse, unit } = encounter({ red: { damage: 30, weaponDamage: [{ weapon: 1, damage: 5 }] } });
  play("mend red with +4", 6);
  play("mend red weapon 1", 8);
  expect(unit("red")).toMatchObject({ hitPoints: 230, weapons: [{ hitPoints: 50 }, {}] });
  play("end; end");
  expect(refuse("mend red")).toContain("this hour");
  play("gm wait 1; mend red", 1);
  expect(unit("red").hitPoints).toBe(234);
});

test("the caster must be aboard or alongside", () => {
  expect(encounter({ blue: { damage: 9 } }).refuse("mend blue")).toContain("alongside");
});
