// Packs and links as format 1 wrote them. Every later Keelson must open them.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fight } from "../../test/battle.ts";
import { evaluateShip } from "../registry/ships.ts";
import { readLink } from "./link.ts";
import { parsePack } from "./pack-text.ts";

const frozen = (name) => readFileSync(`test/fixtures/format-1/${name}`, "utf8");

test("a pack of format 1 opens", () => {
  const { system, pack } = parsePack(frozen("pack.yaml"));
  expect([system, pack.name, pack.rulings]).toEqual(["wildspace", "Ægir's table", { "wildspace.arching-minimum": 2 }]);
  expect(pack.tables.weapons).toMatchObject([{ id: "long-tom", name: "Long Tom", damage: "5d10+1" }]);
});

test("a ship's link of format 1 opens, with her pack and her plan", () => {
  const { ship } = readLink(frozen("link-ship.txt"));
  const { name, stats } = evaluateShip(ship);
  // Her pack gives thick wood AC 16, and 12 hit points for each of her 30 tons.
  expect([name, stats.armorClass.value, stats.hitPoints.value]).toEqual(["Ægir Ω", 16, 360]);
  expect(ship.plan.decks.flatMap(({ weapons }) => weapons)).toMatchObject([{ name: "Long Tom", look: "cannon" }]);
});

test("a scenario's link of format 1 opens and is fought", () => {
  const { play, unit } = fight(readLink(frozen("link-scenario.txt")).scenario);
  play("fire 1 at blue", 15, 6, 6, 6, 6, 6);
  expect(unit("blue").hitPoints).toBe(18 * 12 - 31);
});
