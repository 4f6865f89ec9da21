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

test("the second fight seldom wrecks the party's ship, which would end the story adrift", () => {
  const { run } = workspace();
  const log = (command, ...words) => run("campaign", command, "lamp.json", ...words);
  log("new", "--example", "the-dark-lamp", "--seed", "1");
  log("set", "marigold", "--at", "candlemas-light");
  log("voyage", "marigold", "--to", "wreckers-hollow");
  log("advance", "5");
  log("sighting", "marigold", "wave");
  log("advance", "5");
  expect(log("encounter", "marigold", "-o", "fight.yaml").stdout).toContain("The False Light");
  const { stdout } = run("simulate", "fight.yaml", "--runs", "40", "--seed", "1", "--workers", "1");
  expect(Number(/left\n +none +([\d.]+)%/.exec(stdout)[1])).toBeLessThan(15);
});
