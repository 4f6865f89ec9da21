import { expect, test } from "vitest";
import { duel } from "../../../../test/battle.ts";

test("a shear in passing costs the target a class", () => {
  const { play, refuse, unit } = duel();
  play("forward 3; shear blue", 11, 10);
  expect(unit("blue")).toMatchObject({ class: "D", hitPoints: 300 });
  refuse("shear blue");
  play("forward 1");
});

test("grappled ships cannot move until one cuts free", () => {
  const { play, refuse } = duel();
  play("forward 3; grapple blue; end", 11, 10);
  expect(refuse("forward 1")).toMatch(/grappled/);
  play("cut red", 10, 10);
  refuse("cut red");
  play("end; end; cut red; forward 1", 11, 10);
});
