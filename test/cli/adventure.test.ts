import { expect, test } from "vitest";
import { workspace } from "./keelson.ts";

test("the ready adventure is played by the commands that it names, and its first fight is on deck", () => {
  const { run, json } = workspace();
  const follow = ({ stdout }, lead) => run(...new RegExp(`${lead}: keelson (.*)`).exec(stdout)[1].split(" "));
  follow(run("campaign", "new", "lamp.json", "--example", "The Dark Lamp", "--seed", "1"), "Next");
  expect(run("campaign", "new", "lamp.json", "--example", "the-dark-lamp").status).not.toBe(0);
  const written = follow(run("campaign", "advance", "lamp.json", "5"), "To fight it");
  expect(run("battle", "new", "SCENARIO.yaml", "-o", "BATTLE.json", "--seed", "1").stdout).toContain(
    "the fight spreads to their decks",
  );
  expect(run("battle", "settle", "BATTLE.json", "--whole").stdout).toMatch(/crosses to .*Victory to Party/s);
  expect(follow(written, "Afterwards").stdout).toContain("Marigold comes out of the battle");
  expect(run("campaign", "advance", "lamp.json", "3").stdout).toContain("--to wreckers-hollow");
  expect(json("campaign", "show", "lamp.json")).toMatchObject({ day: 6, ships: [{ at: "candlemas-light" }] });
});
