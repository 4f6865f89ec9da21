/** A Foundry VTT vehicle actor (dnd5e) as the fields of an astral ship. */

import { showNumber } from "../../core/wording.ts";
import type { AstralShip, Stated } from "../../systems/astral/design/ship.ts";
import type { WeaponEntry } from "../../systems/astral/design/weapons.ts";
import { withEffects } from "./foundry-effects.ts";
import { measureAt, systemOf } from "./foundry-formula.ts";
import { armorClassOf, speedOf } from "./foundry-hull.ts";
import { biographyOf, type Description, descriptionOf, nameOf } from "./foundry-text.ts";
import { foundryWeapon, isMounted } from "./foundry-weapon.ts";
import { weaponsFrom } from "./imported-weapon.ts";
import { formNamed } from "./likeness.ts";
import { at, clipped, firstNumber, listAt, numberAt, textAt } from "./loose.ts";
import { FEET_A_ROUND_PER_MPH, type ImportedFields, MOST_NOTES, NotAShip, traitsFrom } from "./vehicle.ts";

const SIZES = new Map<string, AstralShip["size"]>([
  ["tiny", "tiny"],
  ["sm", "small"],
  ["med", "medium"],
  ["huge", "huge"],
]);

/** An item that stands for several weapons has one score of hit points, which is taken to be the first one's. */
function weaponDamageOf(items: readonly unknown[], weapons: readonly WeaponEntry[]): ImportedFields["weaponDamage"] {
  let next = 1;
  const hurt = weapons.flatMap(({ count, hitPoints = 0 }, index) => {
    const weapon = next;
    next += count;
    const damage = hitPoints - (numberAt(items[index], "system.hp.value") ?? hitPoints);
    return damage > 0 ? [{ weapon, damage }] : [];
  });
  return hurt.length > 0 ? hurt : undefined;
}

/** The numbers in a description's "Label: value" lines. */
function describedIn(biography: string, mph: number | undefined): Partial<Record<Stated, number>> {
  const line = (label: string): string =>
    new RegExp(String.raw`(?:^|\n|[.;] )(?:${label})[.:]? *([^\n;]{1,60})`, "i").exec(biography)?.[1] ?? "";
  const number = (label: string): number | undefined =>
    /^[\d¼½¾]/.test(line(label)) ? firstNumber(line(label)) : undefined;
  const pace = mph ?? (/mph|miles/i.test(line("speed|travel pace")) ? number("speed|travel pace") : undefined);
  return {
    armorClass: number("ac|armou?r class"),
    hitPoints: number("hp|hit points"),
    damageThreshold: /^(?:[—–-]|none)/i.test(line("damage threshold")) ? 0 : number("damage threshold"),
    speedFeet:
      pace === undefined
        ? firstNumber(/\d[\d,]{0,8} ?(?:ft|feet)/i.exec(line("speed"))?.[0] ?? "")
        : pace * FEET_A_ROUND_PER_MPH,
    crew: number("crew"),
    berths: number("passengers"),
    cargoTons: number(String.raw`cargo(?: \(tons\))?`),
    cost: number("cost|price"),
  };
}

/** What is in the hold has a quantity, and a feature has none. */
function cargoOf(items: readonly unknown[]): string {
  const isCarried = (item: unknown): boolean =>
    ["weapon", "loot", "consumable", "tool", "container", "backpack"].includes(textAt(item, "type"));
  const shown = (item: unknown): string => `${nameOf(item)} × ${showNumber(numberAt(systemOf(item), "quantity") ?? 1)}`;
  return items.filter(isCarried).map(shown).join(", ");
}

export function fromFoundry(actor: unknown): ImportedFields {
  const { changed, unapplied } = withEffects(actor);
  const system = systemOf(changed);
  const type = textAt(actor, "type").toLowerCase();
  if (type !== "vehicle") throw new NotAShip(`It is not a vehicle: its type is ${type || "missing"}.`);
  const travels = textAt(system, "details.type") || textAt(system, "vehicleType");
  if (travels === "land") throw new NotAShip("It is a land vehicle, not a ship.");

  const items = listAt(actor, "items");
  const biography = biographyOf(system);
  const speed = speedOf(system, items);
  const described = describedIn(biography.whole, speed.mph);
  const [length, beam] = textAt(system, "traits.dimensions")
    .split(/ by |[x×]/i)
    .map(firstNumber);
  const stated: Partial<Record<Stated, number>> = {
    armorClass: armorClassOf(system, described.armorClass),
    hitPoints: numberAt(system, "attributes.hp.max") || undefined,
    damageThreshold: numberAt(system, "attributes.hp.dt"),
    speedFeet: speed.feet,
    crew: numberAt(system, "crew.max"),
    berths: numberAt(system, "passengers.max"),
    cargoTons: measureAt(system, "attributes.capacity.cargo") ?? numberAt(system, "attributes.capacity.cargo"),
    cost: measureAt(system, "attributes.price", "denomination"),
    lengthFeet: measureAt(system, "traits.keel") || length,
    beamFeet: measureAt(system, "traits.beam") || beam,
  };
  const capacity = textAt(system, "attributes.capacity.creature");
  described.crew ??= firstNumber(/\d{1,6} crew/i.exec(capacity)?.[0] ?? "");
  const assumed = (Object.keys(described) as Stated[]).filter(
    (id) => stated[id] === undefined && described[id] !== undefined,
  );
  const lost = (stated.hitPoints ?? 0) - (numberAt(system, "attributes.hp.value") ?? Number.POSITIVE_INFINITY);

  const mounted = items.filter(isMounted);
  const others = items.filter((item) => !isMounted(item));
  const textOf = (item: unknown): Description => descriptionOf(textAt(systemOf(item), "description.value"));
  const secrets = items.flatMap((item) => (textOf(item).secret ? `${nameOf(item)}: ${textOf(item).secret}` : []));
  // Notes that went out as a biography come back as notes, which an export can leave out.
  const isOwn = at(actor, "flags.keelson") !== undefined;
  const weapons = weaponsFrom(
    mounted.map((item) => foundryWeapon(item, system)),
    isOwn,
  );
  const notes = [isOwn ? biography.open.replace(/^Notes\n/, "") : "", biography.secret, ...secrets];
  return {
    ...stated,
    ...Object.fromEntries(assumed.map((id) => [id, described[id]])),
    assumed,
    // Large is what Foundry gives every vehicle until someone changes it, so it says nothing.
    size: SIZES.get(textAt(system, "traits.size")),
    seaShip: travels === "water" || undefined,
    form: isOwn || travels === "water" ? undefined : formNamed(textAt(actor, "name")),
    notes: clipped(notes.filter(Boolean).join("\n"), MOST_NOTES) || undefined,
    damage: lost > 0 ? lost : undefined,
    weapons,
    weaponDamage: weaponDamageOf(mounted, weapons),
    traits: traitsFrom([
      ["Description", isOwn ? "" : biography.open],
      ["Cargo", cargoOf(others)],
      ["Effects that the import did not apply", unapplied.join(", ")],
      ...others.map((item) => [nameOf(item), textOf(item).open] as const),
    ]),
  };
}
