import { figure } from "../../../core/figure.ts";
import { fixBySetting } from "../../../core/findings.ts";
import { FILE, fromStat, RULING, TEXT } from "../../../core/origin.ts";
import { trace } from "../../../core/trace.ts";
import { counted, showSigned } from "../../../core/wording.ts";
import { ARC_NAMES } from "../../../geometry/arcs.ts";
import { timesCount } from "../../../ship/bill.ts";
import type { Armament } from "../../../ship/condition.ts";
import { oneByOne } from "../../../ship/ship-file.ts";
import type { Design, Row } from "./design.ts";

export const FACING_NAMES = ["bow", "starboard bow", "starboard quarter", "stern", "port quarter", "port bow"] as const;
export const STERN = 3;

export function armamentOf({ ship, catalog }: Pick<Design, "ship" | "catalog">): Armament[] {
  return oneByOne(ship.weapons).map(({ id, name: own, facing = 0, turret }) => {
    const { name, ram } = catalog.weapons.get(id);
    return {
      id,
      name: own || name,
      mount: `${FACING_NAMES[facing]}${turret ? " turret" : ""}`,
      kind: ram ? "ram" : "shot",
    };
  });
}

function tagsOf(weapon: Row<"weapons">, turret: boolean | undefined): string {
  const tags = {
    arching: weapon.arching,
    "anti-personnel": weapon.antiPersonnel,
    fire: weapon.incendiary,
    mounted: weapon.mounted,
    volatile: weapon.volatile,
    turret,
  };
  return Object.entries(tags)
    .flatMap(([tag, has]) => (has ? [tag] : []))
    .join(", ");
}

function damageOf({ ram, damage = "", damageType = "" }: Row<"weapons">): string {
  if (ram) return ram === "grappling" ? "Grapples" : "Tons × hexes";
  return `${damage} ${damageType}`.trim();
}

function listWeapons({ ship, catalog, sheet }: Design): void {
  let numbered = 0;
  const rows = ship.weapons.map(({ id, name: own, count, facing = 0, turret }) => {
    const weapon = catalog.weapons.get(id);
    const { name, range, toHit = 0, critical = 20, ram, origins } = weapon;
    const first = numbered + 1;
    numbered += count;
    return [
      timesCount(own || name, count),
      count === 1 ? `${first}` : `${first}–${numbered}`,
      weapon.arc === "full" ? ARC_NAMES.full : `${ARC_NAMES[weapon.arc]}, ${FACING_NAMES[facing]}`,
      figure({ label: "Range" }, trace(range, name, origins.range)),
      ram ? "" : figure({ label: "To hit", signed: true }, trace(toHit, name, origins.toHit)),
      damageOf(weapon),
      ram ? (ram === "damaging" ? "Always" : "") : `${critical}${critical < 20 ? "+" : ""}`,
      tagsOf(weapon, turret),
    ];
  });
  const columns = ["Weapon", "No.", "Arc", "Range", "To hit", "Damage", "Critical", "Tags"];
  sheet.table({ id: "weapons", title: "Weapons", columns, rows });
}

function weaponTraits(design: Design): void {
  const { ship, catalog, sheet } = design;
  const installed = [...new Set(ship.weapons.map(({ id }) => catalog.weapons.get(id)))];
  const volatile = [...installed, ...ship.stowed.map(({ id }) => catalog.weapons.get(id))].find((row) => row.volatile);
  if (volatile) {
    const text = "A hit that passes the threshold is critical on one number lower, and any critical starts a fire.";
    sheet.trait("Volatile stores", text, volatile.origins.volatile);
  }
  for (const { name, fire, recoil, lodges, chartRolls = 1, origins } of installed) {
    if (fire) sheet.trait(name, `Damage that passes the threshold starts a fire of level ${fire}.`, origins.fire);
    if (recoil === undefined) continue;
    const effect = `${counted(chartRolls, "roll")} on the critical chart${lodges ? ", and the ships are grappled" : ""}`;
    sheet.trait(name, `A hit makes ${effect}. This ship takes ${recoil}% of the damage.`, origins.recoil);
  }
  const swing = design.fillIn("turret-faces");
  if (swing.value && ship.weapons.some(({ turret }) => turret)) {
    const text = `A turret lets a mounted weapon rotate, and swings ${counted(swing.value, "face")} a round without losing its shot.`;
    sheet.trait("Turrets", text, swing.origin);
  }
}

function checkRams({ ship, catalog, sheet }: Design): void {
  for (const [index, { id, facing = 0, turret }] of ship.weapons.entries()) {
    if (!catalog.weapons.get(id).ram || (facing % STERN === 0 && !turret)) continue;
    sheet.finding({
      id: "ram-facing",
      severity: "error",
      message: `A ram is built into the bow (facing 0) or the stern (facing ${STERN}), with no turret.`,
      cause: ["weapons", index],
      fix: {
        label: "Build it into the bow",
        edits: [{ path: ["weapons", index, "facing"] }, { path: ["weapons", index, "turret"] }],
      },
    });
  }
  for (const [index, { id }] of ship.stowed.entries()) {
    if (!catalog.weapons.get(id).ram) continue;
    const message = "A ram is part of the hull, and cannot be stowed.";
    const cause = ["stowed", index];
    sheet.finding({ id: "stowed-ram", severity: "error", message, cause, fix: fixBySetting("Remove it", cause) });
  }
}

/** The tons that installed weapons take from the hold. */
export function weaponSpace(design: Design): number {
  const { ship, catalog, sheet } = design;
  const traced = trace(0, "An empty deck", TEXT);
  let free = 0;
  for (const { id, count } of ship.weapons) {
    const { name, size, ram } = catalog.weapons.get(id);
    const mount = catalog.mounts.get(size);
    traced.add(mount.tons * count, timesCount(name, count), mount.origins.tons);
    if (mount.canBeFree && !ram) free = Math.max(free, mount.tons);
  }
  if (free > 0) traced.subtract(free, "One light or medium weapon is free", TEXT);
  const paid = sheet.known("weaponTons", traced);
  const share = design.number("weapon-percent");
  const room = trace(ship.tons, "Tons", FILE).multiply(share.value / 100, `${share.value}% of them`, share.origin);
  const most = sheet.known("weaponTonsMax", room);
  if (paid > most) {
    const message = `Weapons take ${counted(paid, "ton")}, but the hull has room for ${counted(most, "ton")}.`;
    const fix = { label: "Remove a weapon, or build a larger hull" };
    sheet.finding({ id: "too-many-weapons", severity: "error", message, cause: ["weapons"], fix });
  }
  checkRams(design);
  listWeapons(design);
  weaponTraits(design);
  return paid;
}

export function cargo(design: Design, weaponTons: number, extraCrew: number): void {
  const { ship, catalog, sheet } = design;
  const traced = trace(ship.tons, "Tons", FILE).subtract(weaponTons, "Weapons", fromStat("weaponTons"));
  const rows = ship.stowed.map(({ id, count }) => {
    const { name, ram, stowedTons, origins } = catalog.weapons.get(id);
    const label = timesCount(name, count);
    const tons = ram ? 0 : stowedTons && stowedTons * count;
    traced.subtract(tons, `Stowed: ${label}`, origins.stowedTons);
    return [label, figure({ label: "Tons" }, trace(tons, label, origins.stowedTons))];
  });
  sheet.table({ id: "stowed", title: "Spares", columns: ["Weapon", "Tons"], rows });
  if (rows.length > 0) sheet.trait("Spares", "Bringing one up to replace a broken weapon takes 30 minutes.", TEXT);
  const quarters = design.number("extra-crew-tons");
  if (extraCrew > 0)
    traced.subtract(extraCrew * quarters.value, `Crew, ${showSigned(extraCrew)} over capacity`, RULING);
  const left = sheet.stat("cargoTons", traced);
  if (left !== null && left < 0) {
    const message = `Weapons, spares and crew need ${counted(-left, "ton")} more than the hull has.`;
    const fix = { label: "Carry fewer spares, weapons or crew" };
    sheet.finding({ id: "overloaded", severity: "error", message, cause: [rows.length ? "stowed" : "tons"], fix });
  }
}
