import { expect, test } from "vitest";
import { workspace } from "./keelson.ts";

const EEL = `keelson: 1
kind: creature
name: Gale Eel
armorClass: 13
hitPoints: 30
challenge: 1/2
multiattack: [bite, bite]
actions:
  - {id: bite, toHit: 4, damage: 2d4+2, type: piercing, reach: 5}
  - {id: shock, save: con, dc: 12, damage: 3d6, type: lightning, area: {sphere: 10}}
notes: It guards the key.
`;

test("check gives a creature's numbers, from a file or the bestiary", () => {
  const { json, run } = workspace({ "eel.yaml": EEL });
  expect(json("check", "eel.yaml")).toMatchObject({
    stats: { challenge: { value: 0.5 }, attacksPerTurn: { value: 2 } },
    actions: [
      { name: "Bite", toHit: 4, dc: null, meanDamage: 7 },
      { name: "Shock", toHit: null, dc: 12, meanDamage: 10.5 },
    ],
  });
  expect(run("check", "eel.yaml").stdout).toContain("Multiattack. 2 × Bite.");
  expect(json("check", "Fleet Marine").name).toBe("Fleet Marine");
});

test("a mistake is placed, and a creature is not taken for a ship", () => {
  const { run } = workspace({ "eel.yaml": EEL, "bad.yaml": EEL.replace("hitPoints", "hitPonts") });
  expect(run("check", "bad.yaml")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/bad.yaml:5:.*"hitPoints"/),
  });
  expect(run("compare", "eel.yaml", "eel.yaml").stderr).toContain("This is a creature, not a ship.");
});

test("a link carries a creature without its notes", () => {
  const { json } = workspace({ "eel.yaml": EEL });
  const opened = json("share", "open", json("share", "eel.yaml").code);
  expect([opened.name, opened.actions.length, opened.notes]).toEqual(["Gale Eel", 2, undefined]);
});

test.each(["5etools", "foundry"])("a company comes back from %s, without its notes", (format) => {
  const ship = `keelson: 1
system: astral
name: Wisp
armorClass: 15
hitPoints: 99
crew: 4
weapons: [ballista]
company:
  hands: deckhand
  members: [{post: weapon-1, creature: {name: Nan, armorClass: 12, hitPoints: 9, notes: A spy.}}]
`;
  const { run, json, read } = workspace({ "wisp.yaml": ship });
  run("export", "wisp.yaml", "--to", format, "-o", "out.json");
  expect(read("out.json")).not.toContain("spy");
  run("import", "out.json", "-o", "back");
  const company = (file) => json("check", file).tables.find(({ id }) => id === "company").rows;
  expect(company("back/wisp.yaml")).toEqual([
    ["Nan", "Weapon 1. Ballista", "Nan", "12", "9"],
    ["Her other hands", "", "Deckhand", "11", "9"],
  ]);
});

test("a ready character joins a campaign, casts in a battle, and comes home with a slot spent", () => {
  const { run, json } = workspace();
  const ok = (...words) => expect(run(...words)).toMatchObject({ status: 0 });
  ok("creature", "new", "cleric", "--level", "3", "--name", "Osk", "-o", "osk.yaml");
  ok("campaign", "new", "log.json");
  ok("campaign", "add", "log.json", "heron");
  ok("campaign", "join", "log.json", "osk.yaml", "--post", "lookout");
  ok("campaign", "muster", "log.json", "heron", "--enemy", "midge", "-o", "fight.yaml");
  ok("battle", "new", "fight.yaml", "-o", "fight.json", "--seed", "1");
  ok("battle", "do", "fight.json", "gm damage osk 10");
  for (let turn = 0; turn < 10 && json("battle", "show", "fight.json").active !== "osk"; turn++)
    ok("battle", "do", "fight.json", "end");
  ok("battle", "do", "fight.json", "use healing-word on osk", "--dice", "2");
  ok("campaign", "aftermath", "log.json", "fight.json");
  // 24 hit points, less 10, and 2 + 3 back.
  expect(json("campaign", "show", "log.json").party).toMatchObject([{ id: "osk", hitPoints: 19, spentSlots: [1] }]);
});

test.each(["check", "explain"])("%s refuses a ruling for a creature, which has none", (command) => {
  const { run } = workspace({ "eel.yaml": EEL });
  expect(run(command, "eel.yaml", "--ruling", "arcane.size-in-ac=false").stderr).toContain("--ruling is for ships");
});
