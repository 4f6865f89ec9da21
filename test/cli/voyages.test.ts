import { expect, test } from "vitest";
import { workspace } from "./keelson.ts";

test("a ship trades between two ports of a generated chart", () => {
  const { run, json } = workspace();
  const log = (command, ...words) => run("campaign", command, "log.json", ...words);
  const read = (command, ...words) => json("campaign", command, "log.json", ...words);
  log("new", "--seed", "1");
  log("add", "kestrel");
  log("money", "5000", "gp");
  expect(log("market", "kestrel").status).toBe(1);
  const [, from, to] = read("chart", "--generate", "--seed", "4").places.filter(({ port }) => port);
  log("keep", "encounters", "off");
  log("set", "kestrel", "--at", from.id);
  const [good] = read("market", "kestrel").goods;
  log("buy", "kestrel", good.id, "3");
  expect(log("buy", "kestrel", good.id, "300").status).toBe(1);
  expect(log("voyage", "kestrel", "--to", "nowhere").status).toBe(2);
  log("voyage", "kestrel", "--to", to.id);
  expect(read("show")).toMatchObject({
    purse: { gp: 5000 - 3 * good.buy },
    ships: [{ at: null, cargo: { [good.id]: 3 } }],
  });
  log("advance", "60");
  const [{ sell }] = read("market", "kestrel").goods;
  log("sell", "kestrel", good.id, "3");
  const [{ at, cargo }] = read("show").ships;
  expect([at, cargo]).toEqual([to.id, {}]);
  expect(read("profits")).toMatchObject([{ sales: 3 * sell, cargo: 3 * good.buy }]);
});

test("an encounter is fitted to a campaign's ship, is the same on any number of threads, and opens as a battle", () => {
  const { run, json } = workspace({
    "sloop.yaml":
      "{keelson: 1, system: astral, name: Sloop, armorClass: 12, hitPoints: 60, damageThreshold: 0, speedFeet: 40, crew: 6, weapons: [ballista]}",
  });
  run("campaign", "new", "log.json");
  run("campaign", "add", "log.json", "sloop.yaml");
  const words = [
    "campaign",
    "encounter",
    "log.json",
    "sloop",
    "--win",
    "60%",
    "--foe",
    "Merchants",
    "--fleet",
    "sloop.yaml",
    "--seed",
    "3",
  ];
  const found = json(...words, "--workers", "1", "-o", "one.yaml");
  expect(Math.abs(found.winRate - 0.6)).toBeLessThan(0.1);
  expect(json(...words, "--workers", "2", "-o", "two.yaml")).toEqual(found);
  expect(run("battle", "new", "one.yaml", "-o", "battle.json").status).toBe(0);
  expect(run("encounter", "one.yaml", "-o", "again.yaml").status).toBe(2);
});

test("tables come from a pack's file, beside the fill-ins or in their place, and go to another campaign", () => {
  const pack = (goods) => `keelson: 1\nname: Coast\ntables:\n  goods: ${goods}\n`;
  const { run, json } = workspace({
    "coast.yaml": pack('[{id: Pepper, price: "500"}]'),
    "wine.yaml": pack("[{id: wine, name: Claret}]"),
    "bad.yaml": pack("[{id: pepper, prise: 5}]"),
  });
  const dealtIn = (file) =>
    json("campaign", "tables", file).goods.flatMap(({ id, price }) => (price > 0 ? `${id} ${price}` : []));
  run("campaign", "new", "log.json");
  const refused = run("campaign", "load-tables", "log.json", "bad.yaml");
  expect([refused.status, refused.stderr]).toEqual([2, expect.stringMatching(/bad\.yaml.*4.*prise/s)]);
  run("campaign", "load-tables", "log.json", "coast.yaml");
  expect(dealtIn("log.json")).toEqual(expect.arrayContaining(["wine 160", "pepper 500"]));
  run("campaign", "load-tables", "log.json", "coast.yaml", "--replace");
  run("campaign", "tables", "log.json", "-o", "ours.yaml");
  run("campaign", "new", "other.json");
  run("campaign", "load-tables", "other.json", "ours.yaml");
  expect(dealtIn("other.json")).toEqual(["pepper 500"]);
  run("campaign", "load-tables", "other.json", "wine.yaml", "--replace");
  expect(dealtIn("other.json")).toEqual(["wine 160"]);
});

test("a renamed good goes by its new name in the log, in the ledger and aboard the enemy", () => {
  const { run, json } = workspace({
    "wine.yaml": "{keelson: 1, name: Coast, tables: {goods: [{id: wine, name: Claret}]}}",
    "sloop.yaml":
      "{keelson: 1, system: astral, name: Sloop, armorClass: 12, hitPoints: 60, damageThreshold: 0, speedFeet: 40, crew: 6, cargoTons: 9, weapons: [ballista]}",
  });
  const log = (command, ...words) => run("campaign", command, "log.json", ...words).stdout;
  log("new");
  log("add", "sloop.yaml");
  log("load-tables", "wine.yaml", "--replace");
  expect(log("stow", "sloop", "wine", "--tons", "2")).toContain("+2 tons of claret");
  expect(log("log")).toContain("+2 tons of claret");
  expect(log("ledger")).toContain("+2 tons of claret");
  const asked = ["--win", "60%", "--fleet", "sloop.yaml", "--seed", "3", "--workers", "1", "-o", "foe.yaml"];
  expect(json("campaign", "encounter", "log.json", "sloop", ...asked).foes[0].about).toMatch(/tons? of claret/);
});
