import { expect, test } from "vitest";
import { fight } from "../../test/battle.ts";
import { campaign, shipOf } from "../../test/campaign.ts";
import { parseBattle, writeBattle } from "../documents/battle-text.ts";
import { convertShip } from "../registry/conversion.ts";
import { broughtHome } from "../table/aftermath.ts";
import { hasChangedSince } from "../table/identity.ts";
import { enter, newLogbook } from "./logbook.ts";

const ARMED = { tons: 40, helm: "major", weapons: ["heavy-catapult", "heavy-ballista"] };

test("two battles that were mustered together both count", () => {
  const log = campaign("wildspace");
  const battles = [log.fight(), log.fight()];
  battles[0].play("gm damage otter 200; gm set otter crew 6");
  battles[1].play("gm damage otter 20; gm set otter crew 7");
  battles.forEach(log.enter);
  expect(log.her().condition).toMatchObject({ damage: 220, crew: 8 - 2 - 1 });
});

test("a campaign can tell that a battle has changed since it was entered", () => {
  const log = campaign("wildspace");
  const [battle, other] = [log.fight(), log.fight()];
  battle.play("gm damage otter 30");
  log.enter(battle);
  const hasChanged = ({ record }) => hasChangedSince(parseBattle(writeBattle(record)).record, log.book.state.battles);
  expect([hasChanged(battle.table), hasChanged(other.table)]).toEqual([false, false]);
  battle.table.undo();
  expect(hasChanged(battle.table)).toBe(true);
  battle.table.redo();
  expect(hasChanged(battle.table)).toBe(false);
  battle.table.undo();
  battle.play("gm damage otter 40");
  expect(hasChanged(battle.table)).toBe(true);
});

test("repairs that were made after the muster stand", () => {
  const log = campaign("wildspace", { damage: 50, condition: { weapons: [{ id: "light-catapult", wrecked: true }] } });
  const battle = log.fight();
  battle.play("gm damage otter 30");
  log.do("repair", { days: 0 });
  log.enter(battle);
  expect([log.her().condition.damage, log.wrecked()]).toEqual([30, [false, false]]);
});

test("a converted ship brings back the same fraction of her hit points", () => {
  // 170 hit points under either rules.
  const log = campaign("arcane", { damage: 17 });
  const battle = log.fight();
  expect(battle.unit("otter").hitPoints).toBe(153);
  battle.play("gm damage otter 80");
  log.enter(battle);
  expect(log.her().condition.damage).toBe(97);
  log.suffer("gm damage otter 73");
  expect(log.her().isWreck).toBe(true);
});

test("a battle in which she was converted to other hit points comes home as the same fraction", () => {
  const fought = shipOf("wildspace", { tons: 20, weapons: [] });
  expect(broughtHome(shipOf("arcane"), { fought, change: { damage: 180 } }).damage).toBe(0.9 * 170);
});

test("a battle is entered once, and another with the same seed and line-up is another", () => {
  const log = campaign("astral");
  const battles = [log.fight("astral"), log.fight("astral")];
  for (const battle of battles) battle.play("gm damage otter 20");
  battles.forEach(log.enter);
  expect(log.her().condition.damage).toBe(40);
  expect(() => log.enter(battles[0])).toThrow(expect.objectContaining({ code: "already-done" }));
});

test("an enemy's namesake in port is untouched", () => {
  const log = campaign("wildspace");
  log.do("add", { ship: shipOf("wildspace", { name: "Foe" }) });
  const battle = log.fight();
  battle.play("gm damage foe-2 150; gm damage otter 15");
  log.enter(battle);
  expect([log.her().condition.damage, log.her("foe").condition.damage]).toEqual([15, 0]);
});

test("in a battle that was written by hand, ids count on one side only", () => {
  const log = campaign("astral");
  log.do("add", { ship: shipOf("astral", { name: "Foe" }) });
  const battle = ["otter", "foe"].map((id, index) => ({
    id,
    side: `${id}s`,
    initiative: index,
    ship: shipOf("astral"),
  }));
  const { table, play } = fight({ keelson: 1, system: "astral", battle });
  play("gm damage foe 150; gm damage otter 15");
  expect(log.quote("aftermath", { battle: table, side: "foes" }).remarks.join()).toContain("Foe comes out");
  log.enter({ table });
  expect([log.her().condition.damage, log.her("foe").condition.damage]).toEqual([15, 0]);
});

test("another campaign's battle is refused, though its seed and its ships are the same", () => {
  const battle = campaign("wildspace").fight();
  const other = { ...campaign("wildspace").book.state, id: newLogbook("Tuesdays", 1).state.id };
  const book = { seed: 1, state: other, journal: [], position: 0 };
  expect(() => enter(book, { deed: "aftermath", args: { battle: battle.table } })).toThrow("another campaign");
});

test("two battles of one scenario and seed both count, and neither counts again for being played on", () => {
  const log = campaign("astral");
  const battle = ["otter", "foe"].map((id, place) => ({ id, initiative: 20 - place, ship: shipOf("astral") }));
  const [first, second] = [20, 30].map((damage) => {
    const fought = fight({ keelson: 1, system: "astral", battle });
    fought.play(`gm damage otter ${damage}`);
    log.enter(fought);
    return fought;
  });
  expect(log.her().condition.damage).toBe(50);
  first.play("gm damage otter 40");
  second.table.undo();
  for (const again of [first, second]) expect(() => log.enter(again)).toThrow("entered already");
});

test("a later ship does not inherit the losses of one whose name she took", () => {
  const log = campaign("wildspace");
  const battle = log.fight();
  log.do("remove");
  log.do("add", { ship: shipOf("wildspace") });
  expect(() => log.enter(battle)).toThrow("No ship of the fleet");
});

test("a converted ship owes for her wrecked weapons and critical effects, and fights hampered", () => {
  const log = campaign("arcane", ARMED);
  const sound = log.fight().unit("otter");
  const effects = ["rigging", "armor", "keel"].map((effect) => `gm effect otter ${effect} 2`).join("; ");
  expect(log.suffer(`gm weapon otter 1 wrecked; gm weapon otter 2 wrecked; ${effects}`)).toContain(
    "with 2 weapons wrecked and 6 critical effects",
  );
  expect(log.stat("repairCost")).toBe(8 * 250);
  const hampered = log.fight().unit("otter");
  expect(hampered.weapons.map(({ state }) => state)).toEqual(["wrecked", "wrecked"]);
  expect([hampered.armorClass, hampered.speed]).toEqual([sound.armorClass - 2, sound.speed - 2]);
  log.suffer("end");
  expect(log.stat("repairCost")).toBe(8 * 250);
  log.do("repair", { days: 0 });
  expect(log.fight().unit("otter")).toMatchObject({ armorClass: sound.armorClass, speed: sound.speed });
});

test.each(["arcane", "wildspace", "astral", "sail", "starship"])(
  "a %s ship that loses all hands has none next time",
  (system) => {
    for (const rules of ["wildspace", "astral"]) {
      const log = campaign(system);
      log.suffer("gm set otter crew 0", rules);
      expect([log.her().condition.crew, log.fight(rules).unit("otter").crew]).toEqual([0, 0]);
    }
  },
);

test("an astral ship brings back her crew's losses and her weapons' damage", () => {
  const log = campaign("astral");
  log.suffer("gm hit otter weapon 1 for 12; gm damage otter 40; gm set otter crew 16", "astral");
  expect([log.stat("repairCost"), log.stat("aboard")]).toEqual([40 * 20 + 12 * 10, 16]);
});

test("an astral ship's weapon that is wrecked on a hex map has lost all its hit points", () => {
  const log = campaign("astral");
  log.suffer("gm weapon otter 1 wrecked");
  expect(log.stat("repairCost")).toBe(50 * 10);
});

test("a wreck goes to the weapon that suffered it, though a yard has since reordered them", () => {
  const log = campaign("wildspace");
  const battle = log.fight();
  battle.play("gm weapon otter 1 wrecked");
  log.do("change", { design: shipOf("wildspace", { weapons: ["light-catapult", "medium-ballista"] }), days: 0 });
  log.enter(battle);
  expect(log.wrecked()).toEqual([false, true]);
});

test("a spare replaces a wrecked weapon, which goes overboard", () => {
  const log = campaign("wildspace");
  log.suffer("gm weapon otter 1 wrecked");
  log.do("swap", { weapon: "1", spare: "light-ballista" });
  expect([log.wrecked(), log.her().ship.stowed, log.stat("repairCost")]).toEqual([[false, false], [], undefined]);
});

test("a wrecked weapon is still wrecked when she is written out and converted", () => {
  const log = campaign("wildspace");
  log.suffer("gm weapon otter 2 wrecked");
  expect(convertShip(log.her().ship, "arcane").ship.condition.weapons).toEqual([
    { id: "light-catapult", wrecked: true },
  ]);
});

test("a fire that outlasts the battle is put to the GM, comes home, and is fought out", () => {
  const log = campaign("wildspace");
  const battle = log.fight();
  battle.play("gm effect otter fire 3; gm damage foe 300");
  expect(battle.table.log("gm").at(-1)).toMatchObject({
    kind: "ask",
    text: expect.stringContaining("fire of level 3"),
  });
  log.enter(battle);
  expect(() => log.do("voyage", { days: 1 })).toThrow("on fire");
  // 3d6, beaten back to level 1; 1d6, beaten out.
  log.do("douse", {}, 2, 3, 4, 10, 5, 19);
  expect(log.her().condition).toMatchObject({ fire: 0, damage: 9 + 5 });
});

test("a fire that nobody attends to is fought before the calendar moves, and may wreck her", () => {
  const log = campaign("wildspace", { damage: 290, condition: { fire: 10 } });
  expect(log.advance(5)).toContain("burns her to a wreck");
  expect([log.book.state.day, log.her().condition.fire]).toEqual([1, 0]);
});

test("with fill-ins off, the calendar waits until the GM has ruled on a fire", () => {
  const log = campaign("wildspace", { fillIns: false, condition: { fire: 2 } });
  expect(() => log.advance(1)).toThrow("the GM decides");
  log.do("set", { fire: 0 });
  log.advance(1);
  expect(log.book.state.day).toBe(2);
});

test.each(["wildspace", "starship"])("a wrecked %s ship cannot be mustered", (system) => {
  expect(() => campaign(system, { damage: 300 }).fight()).toThrow("is a wreck");
});

test("Minimize Crew halves the hands that an arcane ship needs in battle", () => {
  // 80 tons hold 18, of whom a quarter is 4.5.
  const needed = (modifications) =>
    campaign("arcane", { tons: 80, helm: "major", modifications }).fight().table.state.units[0].spec.crewMin;
  expect([needed(["sails"]), needed(["sails", "minimize-crew"])]).toEqual([8 + 3, 4 + 3]);
});
