import { expect, test } from "vitest";
import { campaign } from "../../../../test/campaign.ts";

test("a spare takes the place of the weapon that it replaces, but not its name", () => {
  const weapons = [{ id: "light-catapult", name: "Mangonel", facing: 1 }];
  const log = campaign("wildspace", { weapons, stowed: ["light-ballista"] });
  log.do("swap", { weapon: "1", spare: "light-ballista" });
  expect(log.her().ship.weapons).toEqual([{ id: "light-ballista", count: 1, facing: 1 }]);
});
