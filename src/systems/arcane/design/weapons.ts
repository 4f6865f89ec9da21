/** Step 7: weapons, the room and crew they take, and what is left for cargo. */

import { figure } from "../../../core/figure.ts";
import { fixBySetting } from "../../../core/findings.ts";
import { FILE, fromStat, RULING, TEXT } from "../../../core/origin.ts";
import { trace } from "../../../core/trace.ts";
import { counted, showNumber, titleOf } from "../../../core/wording.ts";
import { timesCount } from "../../../ship/bill.ts";
import type { Armament } from "../../../ship/condition.ts";
import { oneByOne } from "../../../ship/ship-file.ts";
import { showAttack } from "../../../ship/summary.ts";
import type { Design } from "./design.ts";
import type { Rule } from "./fitted.ts";
import { ramsOf } from "./rams.ts";
import type { WeaponEntry } from "./ship.ts";

const TONS = { label: "Space", unit: ["ton", "tons"] } as const;
const CREW = { label: "Crew" } as const;

export function turretCount({ turret, dual, count }: WeaponEntry): number {
  if (!turret) return 0;
  return dual ? Math.ceil(count / 2) : count;
}

function showMount(weapon: WeaponEntry): string {
  const { turret, dual, facing = "fore" } = weapon;
  if (!turret) return titleOf(facing);
  const kind = `${turret === "protected" ? "protected " : ""}${dual ? "dual " : ""}turret`;
  return `${counted(turretCount(weapon), kind)}, ${facing}`;
}

/** The numbers that a house rule gives a weapon to fight with. The text's own have none. */
export function showInBattle({ toHit, damage, range }: Rule<"weapons">): string {
  return showAttack({ bonus: toHit, damage, hexes: range }) ?? "";
}

function checkDual({ sheet }: Design, { dual, turret, count }: WeaponEntry, index: number): void {
  if (!dual) return;
  const cause = ["weapons", index];
  if (!turret) {
    const fix = fixBySetting("Put them in a turret", [...cause, "turret"], "standard");
    sheet.finding({
      id: "dual-without-turret",
      severity: "warning",
      message: "A dual mount is a kind of turret, and these weapons have none.",
      cause,
      fix,
    });
  } else if (count % 2 === 1) {
    const fix = fixBySetting("Add one to make a pair", [...cause, "count"], count + 1);
    sheet.finding({
      id: "dual-turret-half-empty",
      severity: "note",
      message: "A dual turret holds two weapons, so one of these stands alone.",
      cause,
      fix,
    });
  }
}

function turretTraits({ ship, sheet }: Design): void {
  if (ship.weapons.some(({ turret }) => turret)) {
    sheet.trait(
      "Turrets",
      "A weapon in a turret swings to any arc, where others fire only the way they face. A turret has hardness 10 and 30 hit points.",
      TEXT,
    );
  }
  if (ship.weapons.some(({ turret }) => turret === "protected")) {
    sheet.trait("Protected turrets", "The crew inside has half cover: +4 Armor Class and +2 on Reflex saves.", TEXT);
  }
}

function checkRoom(design: Design, taken: number): void {
  const share = design.number("weapon-percent");
  const room = design
    .tonnage()
    .multiply(share.value / 100, `Weapons may take ${share.value}% of it`, share.origin)
    .atLeast(design.catalog.mounts.get("light").tons, "Any ship can carry one light weapon", TEXT);
  const most = design.sheet.known("weaponTonsMax", room);
  if (taken <= most) return;
  design.sheet.finding({
    id: "too-many-weapons",
    severity: "error",
    message: `Weapons take ${counted(taken, "ton")}, but there is room for only ${showNumber(most)}.`,
    cause: ["weapons"],
    fix: {
      label: `Remove ${counted(taken - most, "ton")} of weapons, or build a hull of ${counted(Math.ceil((taken * 100) / share.value), "ton")}`,
    },
  });
}

export function weapons(design: Design): { readonly tons: number; readonly crew: number | null } {
  const { ship, catalog, sheet } = design;
  const tons = trace(0, "Unarmed", TEXT);
  const crew = trace(0, "Unarmed", TEXT);
  const fights = ship.weapons.some(({ id }) => showInBattle(catalog.weapons.get(id)) !== "");
  const rows = ship.weapons.map((weapon, index) => {
    const rule = catalog.weapons.get(weapon.id);
    const mount = catalog.mounts.get(rule.size);
    const name = timesCount(rule.name, weapon.count);
    const sizeOrigin = rule.origins.size === TEXT ? mount.origins.tons : rule.origins.size;
    const space = trace(weapon.count, "How many", FILE).multiply(
      mount.tons,
      `Tons for a ${rule.size} weapon`,
      sizeOrigin,
    );
    const hands = trace(weapon.count, "How many", FILE).multiply(rule.crew, "Crew for each", rule.origins.crew);
    tons.add(space.number, name, sizeOrigin);
    crew.add(hands.number, name, rule.origins.crew);
    checkDual(design, weapon, index);
    return [name, showMount(weapon), figure(TONS, space), figure(CREW, hands), ...(fights ? [showInBattle(rule)] : [])];
  });
  const columns = ["Weapon", "Mount", TONS.label, CREW.label, ...(fights ? ["In battle"] : [])];
  sheet.table({ id: "weapons", title: "Weapons", columns, rows });
  turretTraits(design);

  const rams = design.fitted.get("ram")?.count;
  const light = catalog.mounts.get("light");
  if (rams) tons.add(rams * light.tons, `${timesCount("Ram", rams)}, counted as light`, light.origins.tons);
  const taken = sheet.known("weaponTons", tons);
  checkRoom(design, taken);
  return { tons: taken, crew: sheet.stat("weaponCrew", crew) };
}

export function cargo(design: Design, weaponTons: number, consoles: number): void {
  const left = design.tonnage();
  if (weaponTons > 0) left.subtract(weaponTons, "Weapons", fromStat("weaponTons", RULING));
  const each = design.number("console-tons");
  if (consoles > 0)
    left.subtract(consoles * each.value, counted(consoles, "horn console"), fromStat("hornConsoles", each.origin));
  const overflows = (left.number ?? 0) < 0;
  design.sheet.stat(
    "cargoTons",
    left,
    overflows ? "What is fitted overhangs the hull, so there is no room for cargo." : undefined,
  );
  if (overflows && consoles > 0) {
    design.sheet.finding({
      id: "no-room-for-consoles",
      severity: "warning",
      message: "The horn consoles need more cargo space than the ship has left.",
      cause: ["modifications", "horn-tubes"],
      fix: { label: "Serve fewer rooms, or carry fewer weapons" },
    });
  }
}

/** Her rams come first, as they do when she fights. */
export function armamentOf(design: Design): Armament[] {
  const rams = ramsOf(design).map(({ facing }): Armament => ({ id: "ram", name: "Ram", mount: facing, kind: "ram" }));
  const others = oneByOne(design.ship.weapons).map(({ id, facing = "fore", turret }): Armament => {
    const { name } = design.catalog.weapons.get(id);
    return { id, name, mount: turret ? `${facing} turret` : facing, kind: "shot" };
  });
  return [...rams, ...others];
}
