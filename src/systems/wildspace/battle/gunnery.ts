/** The orders of the weapon crews. */

import { layingOf } from "../../../battle/crew-actions/boons.ts";
import { reveal } from "../../../battle/damage.ts";
import { facingAmong } from "../../../battle/hexes/facing.ts";
import { line, veiled } from "../../../battle/log.ts";
import type { CommandOf } from "../../../battle/order.ts";
import { AT_THE_HELM } from "../../../battle/order.ts";
import { DECK, TARGET, type Values, WEAPON } from "../../../battle/order-fields.ts";
import { weaponPost } from "../../../battle/posts.ts";
import { type Refused, refusal } from "../../../battle/refusal.ts";
import { isFoe, isHuge, isManned, unitOf, whyNotTarget } from "../../../battle/units.ts";
import { type LaidShot, volleyOrder } from "../../../battle/volley.ts";
import { counted } from "../../../core/wording.ts";
import { FACES, facesApart, hexDistance } from "../../../geometry/hex.ts";
import { FACING_NAMES } from "../design/weapons.ts";
import { bearingOf, OUT_OF_RANGE, obstacle, TOO_CLOSE, whyNoSuchWeapon, whyNotReady } from "./field-of-fire.ts";
import { hexOrder } from "./order.ts";
import { ram, whyNotRam } from "./ramming.ts";
import { laidWeapon, shoot } from "./shot.ts";
import type { HexBattle, HexShip, Target, WeaponSpec, WeaponState } from "./state.ts";

const FIRE_FIELDS = { weapon: WEAPON, target: TARGET, deck: DECK };
type Fire = Values<typeof FIRE_FIELDS>;

function whyUnfit(weapon: WeaponSpec, target: Target): Refused {
  if (target.kind === "ship") return undefined;
  if (target.aboard !== null)
    return refusal("bad-target", "To hit someone aboard a ship, fire an anti-personnel weapon at its deck.");
  return weapon.antiPersonnel || isHuge(target)
    ? undefined
    : refusal("bad-target", "Only an anti-personnel weapon can hit anything smaller than Huge.");
}

function whyNoShot(battle: HexBattle, ship: HexShip, index: number, target: Target): Refused {
  const weapon = ship.spec.weapons[index] as WeaponSpec;
  if (weapon.ram) return whyNotRam(battle, ship, index, target);
  return obstacle(weapon, ship.at, bearingOf(ship, index), target.at, battle.asteroids);
}

function checkFire(battle: HexBattle, ship: HexShip, { weapon: number, target: id, deck }: Fire): Refused {
  const refused =
    whyNoSuchWeapon(ship, number) ?? whyNotTarget(battle, ship, id) ?? whyNotReady(battle, ship, number - 1);
  if (refused) return refused;
  const weapon = ship.spec.weapons[number - 1] as WeaponSpec;
  const target = unitOf(battle, id);
  if (deck && !weapon.antiPersonnel) return refusal("unable", "Only an anti-personnel weapon is aimed at a deck.");
  if (deck === "below") return refusal("bad-target", "Only an exposed deck can be swept.");
  const unfit = whyUnfit(weapon, target);
  const blocked = unfit ?? whyNoShot(battle, ship, number - 1, target);
  if (!blocked || unfit || weapon.ram) return blocked;
  const reach = blocked === OUT_OF_RANGE ? `reaches ${weapon.range}` : `needs at least ${weapon.minRange}`;
  const figures = `: it is ${counted(hexDistance(ship.at, target.at), "hex", "hexes")} away, and the ${weapon.name.toLowerCase()} ${reach}`;
  const isDistance = blocked === OUT_OF_RANGE || blocked === TOO_CLOSE;
  return refusal(blocked.code, `${target.name} ${blocked.reason}${isDistance ? figures : ""}.`);
}

const FIRE = hexOrder({
  do: "fire",
  fields: FIRE_FIELDS,
  phrase: "fire {weapon} at {target} [deck {deck}]",
  name: "Fire",
  label: ({ target }, nameOf) => `Fire at ${nameOf(target)}`,
  about: "Fires a weapon, or strikes with a ram. An anti-personnel weapon sweeps the main deck unless told another.",
  post: weaponPost,
  hostile: true,
  offer(battle, ship, into): void {
    if (!isManned(battle, ship)) return;
    const { weapons } = ship.spec;
    let reach = -1;
    for (let index = 0; index < weapons.length; index++) {
      if (!ship.weapons[index]?.used) reach = Math.max(reach, weapons[index]?.range ?? 0);
    }
    for (const target of battle.units) {
      if (hexDistance(ship.at, target.at) > reach || !isFoe(battle, ship, target)) continue;
      for (let index = 0; index < weapons.length; index++) {
        const unable = whyNotReady(battle, ship, index) ?? whyUnfit(weapons[index] as WeaponSpec, target);
        if (unable ?? whyNoShot(battle, ship, index, target)) continue;
        into.push({ do: "fire", weapon: index + 1, target: target.id });
      }
    }
  },
  check: checkFire,
  play(battle, ship, { weapon: number, target: id, deck = "main" }, dice, log): void {
    const weapon = ship.spec.weapons[number - 1] as WeaponSpec;
    (ship.weapons[number - 1] as WeaponState).used = true;
    reveal(battle, ship, log);
    if (weapon.ram) ram(battle, ship, number, unitOf(battle, id), dice, log);
    else shoot(battle, ship, { number, target: unitOf(battle, id), deck }, dice, log);
  },
});

/** The first ram that can strike or else, for its reason, the first of all. */
function withRam(battle: HexBattle, ship: HexShip, { target }: Pick<Fire, "target">): Fire | undefined {
  const rams = ship.spec.weapons.flatMap(({ ram }, index): Fire[] => (ram ? [{ weapon: index + 1, target }] : []));
  return rams.find((fire) => !checkFire(battle, ship, fire)) ?? rams[0];
}

const RAM = hexOrder({
  do: "ram",
  fields: { target: TARGET },
  phrase: "ram {target}",
  name: "Ram",
  label: ({ target }, nameOf) => `Ram ${nameOf(target)}`,
  about: "The same as firing the ship's ram.",
  ...AT_THE_HELM,
  check(battle, ship, command): Refused {
    const fire = withRam(battle, ship, command);
    return fire ? checkFire(battle, ship, fire) : refusal("unable", `${ship.name} has no ram.`);
  },
  play: (battle, ship, command, dice, log, hooks) =>
    FIRE.play(battle, ship, withRam(battle, ship, command) as Fire, dice, log, hooks),
});

function whyFixed({ arc, ram, mounted, turret }: WeaponSpec): Refused {
  if (arc === "full") return refusal("no-need", "That weapon already fires all round.");
  if (ram) return refusal("unable", "A ram is part of the hull.");
  return mounted && !turret ? refusal("unable", "That weapon is mounted, and has no turret.") : undefined;
}

const ROTATE = hexOrder({
  do: "rotate",
  fields: { weapon: WEAPON, facing: facingAmong(FACING_NAMES) },
  phrase: "rotate {weapon} [to] {facing}",
  name: "Point it elsewhere",
  label: ({ facing }) => `To the ${FACING_NAMES[facing]}`,
  about: "Points a weapon at another face, 0 to 5 from the bow, instead of firing it.",
  post: weaponPost,
  offer(battle, ship, into): void {
    for (let index = 0; index < ship.weapons.length; index++) {
      if (whyFixed(ship.spec.weapons[index] as WeaponSpec) ?? whyNotReady(battle, ship, index)) continue;
      for (let facing = 0; facing < FACES; facing++) {
        if (facing !== ship.weapons[index]?.facing) into.push({ do: "rotate", weapon: index + 1, facing });
      }
    }
  },
  check(battle, ship, { weapon, facing }): Refused {
    if (facing >= FACES) return refusal("past-limit", "A facing is 0 to 5, clockwise from the bow.");
    if (facing === ship.weapons[weapon - 1]?.facing) return refusal("no-need", "It already faces that way.");
    return (
      whyNoSuchWeapon(ship, weapon) ??
      whyFixed(ship.spec.weapons[weapon - 1] as WeaponSpec) ??
      whyNotReady(battle, ship, weapon - 1)
    );
  },
  play(battle, ship, { weapon: number, facing }, _dice, log): void {
    const { name, turret } = ship.spec.weapons[number - 1] as WeaponSpec;
    const weapon = ship.weapons[number - 1] as WeaponState;
    const free =
      turret && !weapon.swung && facesApart(weapon.facing, facing) <= (battle.rules.numbers["turret-faces"] ?? 0);
    weapon.facing = facing;
    weapon.swung = true;
    weapon.used = !free;
    if (!log) return;
    const text = `${ship.name} ${free ? "swings" : "hauls"} its ${name.toLowerCase()} round to the ${FACING_NAMES[facing]}.`;
    log.push({ ...veiled(line(battle, "crew", text, ship), ship.hiddenWeapons ? null : undefined), fillIn: free });
  },
});

export function shoots({ spec, weapons }: HexShip, number: number): boolean {
  return !spec.weapons[number - 1]?.ram && !weapons[number - 1]?.wrecked;
}

export function laidShot(_battle: HexBattle, ship: HexShip, number: number, target: Target): LaidShot {
  const laying = layingOf(ship, number, target);
  const { toHit, damage } = laidWeapon(ship.spec.weapons[number - 1] as WeaponSpec, laying);
  return { bonus: toHit, edge: laying.edge, damage: [damage] };
}

const VOLLEY = volleyOrder<HexBattle>({
  fire: FIRE,
  laidShot,
});

export const GUNNERY_ORDERS = [VOLLEY, FIRE, RAM, ROTATE];
export type GunneryCommand = CommandOf<(typeof GUNNERY_ORDERS)[number]>;
