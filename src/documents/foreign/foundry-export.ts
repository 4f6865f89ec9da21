import { oneLine } from "../../core/wording.ts";
import { FEET_A_SQUARE } from "../../geometry/squares.ts";
import type { AstralShip } from "../../systems/astral/design/ship.ts";
import { weaponDamageOf } from "../../systems/astral/design/weapon-damage.ts";
import type { Weapon } from "../../systems/astral/design/weapons.ts";
import { fromFoundry } from "./foundry-import.ts";
import {
  type ActorArt,
  damagePart,
  documentId,
  featureItem,
  html,
  itemName,
  SIZE_KEYS,
  tokenTexture,
  VERSION_STAMP,
} from "./foundry-writing.ts";
import { OWN, remainderFlags } from "./remainder.ts";
import type { StatBlock } from "./stat-block.ts";
import { untagged } from "./tagged-text.ts";
import { attackSentence, hasAttack, isMelee, workSentence } from "./weapon-sentences.ts";

const CONDITION_IMMUNITIES =
  "blinded charmed deafened frightened paralyzed petrified poisoned stunned unconscious".split(" ");

function whole(value: number | undefined): number | null {
  return value === undefined ? null : Math.round(value);
}

function attackOf(weapon: Weapon, _id: string): object {
  return {
    _id,
    type: "attack",
    activation: { type: "action", value: 1 },
    attack: {
      // Foundry adds an ability's modifier to the damage even of a flat attack, unless there is none.
      ability: "none",
      bonus: String(weapon.bonus),
      flat: true,
      type: { value: isMelee(weapon) ? "melee" : "ranged", classification: "weapon" },
    },
    damage: { includeBase: true, parts: weapon.extraDamage ? [damagePart(weapon.extraDamage)] : [] },
  };
}

function weaponItem(weapon: Weapon, index: number, ship: AstralShip): object {
  const { hitPoints, damage, first, count } = weapon;
  const range = weapon.kind === "ram" ? 0 : (weapon.range ?? null);
  const attackId = documentId("keelsonAttack", index);
  const sentences = [untagged(attackSentence(weapon, (text) => text)), workSentence(weapon), weapon.text];
  const lost = count === 1 ? (weaponDamageOf(ship).find((hurt) => hurt.weapon === first)?.damage ?? 0) : 0;
  return {
    _id: documentId("keelsonWeapon", index),
    // A vehicle's sheet never shows a station's quantity.
    name: `${itemName(weapon.name)}${count > 1 ? ` × ${count}` : ""}`,
    type: "weapon",
    img: "systems/dnd5e/icons/svg/items/weapon.svg",
    sort: index,
    system: {
      description: { value: html(sentences.join("\n")) },
      type: { value: "siege" },
      quantity: count,
      equipped: true,
      proficient: 0,
      price: { value: weapon.price ?? 0, denomination: "gp" },
      armor: { value: weapon.armorClass ?? null },
      hp: hitPoints === undefined ? undefined : { value: Math.max(0, hitPoints - lost), max: hitPoints },
      crew: { max: weapon.crew ?? null, value: [] },
      range: { value: range, long: weapon.longRange ?? null, reach: isMelee(weapon) ? range : null, units: "ft" },
      damage: damage === undefined ? undefined : { base: damagePart(damage, weapon.damageType) },
      activities: hasAttack(weapon) ? { [attackId]: attackOf(weapon, attackId) } : {},
    },
    _stats: VERSION_STAMP,
  };
}

function systemOf({ ship, afloat, remarks }: StatBlock): object {
  const max = whole(ship.hitPoints);
  const left = max === null ? null : Math.max(0, max - (ship.damage ?? 0));
  return {
    attributes: {
      ac: { calc: "flat", flat: whole(ship.armorClass) },
      hp: { value: left, max, dt: whole(ship.damageThreshold) },
      movement: { [afloat ? "swim" : "fly"]: String(ship.speedFeet ?? ""), units: "ft", hover: !afloat },
      actions: { stations: true },
      capacity: { cargo: { value: ship.cargoTons ?? null, units: "tn" } },
      price: { value: ship.cost ?? null, denomination: "gp" },
    },
    crew: { max: whole(ship.crew), value: [] },
    passengers: { max: whole(ship.berths), value: [] },
    details: {
      type: afloat ? "water" : "space",
      biography: { value: remarks.map(([title, text]) => `<h3>${title}</h3>${html(text)}`).join(""), public: "" },
    },
    source: { custom: "Keelson" },
    traits: {
      size: SIZE_KEYS[ship.size ?? "gargantuan"],
      keel: { value: ship.lengthFeet ?? null, units: "ft" },
      beam: { value: ship.beamFeet ?? null, units: "ft" },
      di: { value: ["poison", "psychic"] },
      ci: { value: CONDITION_IMMUNITIES },
    },
  };
}

export function toFoundry(block: StatBlock, art: ActorArt): string {
  const { ship, weapons, traits } = block;
  const name = oneLine(ship.name) || "Unnamed ship";
  const squares = (feet = 20): number => Math.ceil(feet / FEET_A_SQUARE) || 1;
  const actor = {
    name,
    type: "vehicle",
    img: art.portrait,
    system: systemOf(block),
    prototypeToken: {
      name,
      actorLink: true,
      width: squares(ship.lengthFeet),
      height: squares(ship.beamFeet),
      texture: tokenTexture(art),
      bar1: { attribute: "attributes.hp" },
    },
    items: [
      ...weapons.map((weapon, index) => weaponItem(weapon, index, ship)),
      ...traits.map(([title, text], index) => featureItem(title, text, "vehicle", index)),
    ],
    effects: [],
    _stats: VERSION_STAMP,
  };
  return `${JSON.stringify({ ...actor, flags: remainderFlags(block, fromFoundry({ ...actor, flags: OWN })) }, null, 2)}\n`;
}
