/** From a scenario's characters and a ship's company to the creatures of a battle. */
import { toId, unknownWord } from "../../core/ids.ts";
import { InputError } from "../../core/input-error.ts";
import { FORMAT_VERSION } from "../../core/migrations.ts";
import { listed, titleOf } from "../../core/wording.ts";
import { memberName } from "../../creature/company.ts";
import { type Creature, inFull, UNNAMED_CREATURE } from "../../creature/creature.ts";
import { USUAL_SPEED_FEET } from "../../creature/evaluate.ts";
import { initiativeBonus } from "../../creature/modifiers.ts";
import { creatureOf } from "../../creature/reference.ts";
import { ABILITIES } from "../../creature/terms.ts";
import { CHARACTER_POST } from "../posts.ts";
import { NotReady } from "../rules.ts";
import type { CharacterEntry, ShipEntry } from "../scenario.ts";
import type { Character, Unit, Vessel } from "../state.ts";
import { inCommonShape, unitFields } from "../unit-fields.ts";
import { feetWithinAPlace, longestReach } from "./reach.ts";

const MOST_FEET = 1_000_000;

/** An entry's own few numbers, as a stat block. Its attack's range is in the map's units. */
export function plainStatBlock(
  { save = 0, attack }: Pick<CharacterEntry, "save" | "attack">,
  feetPerUnit: number,
): Creature {
  const reach = attack && Math.min(MOST_FEET, Math.floor(attack.range * feetPerUnit) + feetWithinAPlace(feetPerUnit));
  return {
    keelson: FORMAT_VERSION,
    kind: "creature",
    name: "",
    saves: Object.fromEntries(ABILITIES.map((ability) => [ability, save])),
    actions: attack ? [{ id: "attack", toHit: attack.toHit, damage: attack.damage, reach }] : [],
  };
}

/** Without its notes, and without its wounds, which the battle's state keeps. */
function asItFights({
  notes: _notes,
  remarks: _remarks,
  damage: _damage,
  spentSlots: _slots,
  spentUses: _uses,
  dead: _dead,
  ...creature
}: Creature): Creature {
  const actions = creature.actions.map((action) => inCommonShape(inFull(action, creature)));
  return inCommonShape({ ...creature, actions });
}

/** Whatever can move at all crosses one place of the map a turn. */
function speedOnTheMap({ speedFeet = USUAL_SPEED_FEET, speeds = {} }: Creature, feetPerUnit: number): number {
  const fastest = Math.max(speedFeet, ...Object.values(speeds));
  return fastest === 0 ? 0 : Math.max(1, Math.floor(fastest / feetPerUnit));
}

export function reachOnTheMap({ actions }: Creature, feetPerUnit: number): number {
  return Math.floor(
    Math.max(0, ...actions.filter(({ damage }) => damage !== undefined).map(longestReach)) / feetPerUnit,
  );
}

/** All of a creature's state that is its own, as it is before its first turn. */
export function freshState({
  spellSlots = [],
  spentSlots = [],
  spentUses = {},
  legendaryActions = 0,
}: Creature): Omit<Character, keyof Vessel | "aboard" | "deck" | "square" | "post" | "counted"> {
  return {
    level: 0,
    span: 0,
    postAt: null,
    members: 0,
    worn: 0,
    walked: 0,
    dashes: 0,
    disengaged: false,
    reacted: false,
    hasActed: false,
    hasFallen: false,
    moved: false,
    deeds: [],
    usedBonus: false,
    usedLegendary: false,
    legendaryLeft: legendaryActions,
    actedRound: 0,
    workedRound: 0,
    passedOver: false,
    dodging: false,
    helped: false,
    conditions: [],
    concentrating: null,
    shaken: [],
    spent: Object.entries(spentUses).flatMap(([id, times]) => Array<string>(times).fill(id)),
    slots: spellSlots.map((most, index) => Math.max(0, most - (spentSlots[index] ?? 0))),
    deathSaves: { passed: 0, failed: 0 },
  };
}

function shipAboard({ aboard }: CharacterEntry, units: readonly Unit[]): Unit | undefined {
  const ships = units.filter(({ kind }) => kind === "ship");
  const ship = ships.find(({ id }) => id === aboard);
  if (aboard === undefined || ship) return ship;
  throw new InputError([
    {
      message: unknownWord(
        "ship",
        aboard,
        ships.map(({ id }) => id),
      ),
      path: ["aboard"],
    },
  ]);
}

/** As many as its `count`. `home` is the ship in whose crew they count. Throws NotReady if it lacks a number. */
export function enlistCharacters(
  entry: CharacterEntry,
  units: readonly Unit[],
  feetPerUnit: number,
  home: string | null = null,
): Character[] {
  const { id, count, post = null, initiative } = entry;
  const ship = shipAboard(entry, units);
  const isPlain = entry.creature === undefined;
  const given = entry.creature === undefined ? plainStatBlock(entry, feetPerUnit) : creatureOf(entry.creature);
  // One monster is known by its id, such as "lookout". A character, or one of a crowd, is known by its stat block's name.
  const isKnownById = isPlain || given.name === UNNAMED_CREATURE || (!count && !home && given.level === undefined);
  const { name = isKnownById ? titleOf(id) : given.name } = entry;
  const { armorClass = given.armorClass, hitPoints = given.hitPoints } = entry;
  if (armorClass === undefined || hitPoints === undefined) {
    const lacking = [armorClass === undefined && "Armor Class", hitPoints === undefined && "hit points"];
    throw new NotReady(`${name} cannot fight until it has its ${listed(lacking.filter((words) => words !== false))}.`);
  }
  const left = given.dead ? 0 : Math.max(0, hitPoints - (given.damage ?? 0));
  const spec: Character["spec"] = {
    hitPoints,
    armorClass,
    threshold: 0,
    initiative: entry.initiativeBonus ?? initiativeBonus(given),
    size: entry.size ?? given.size ?? "medium",
    speed: entry.speed ?? (isPlain ? 0 : speedOnTheMap(given, feetPerUnit)),
    reach: reachOnTheMap(given, feetPerUnit),
    slot: entry.slot ?? freshState(given).slots.findLastIndex((slots) => slots > 0) + 1,
    takesTurns: !isPlain || !ship || initiative !== undefined || entry.initiativeBonus !== undefined,
    role: isPlain ? "plain" : home !== null && given.level === undefined && !entry.player ? "company" : "free",
    group: count === undefined ? null : id,
    home,
    creature: asItFights(given),
  };
  return Array.from({ length: count ?? 1 }, (_, index) => ({
    kind: "character",
    ...unitFields(
      {
        ...entry,
        name,
        side: entry.side ?? ship?.side ?? id,
        ...(count && { id: `${id}-${index + 1}`, name: `${name} ${index + 1}` }),
      },
      left,
    ),
    status: given.dead ? "dead" : left > 0 ? "fighting" : "down",
    spec,
    aboard: ship?.id ?? null,
    deck: entry.deck ?? "main",
    square: entry.square ? [entry.square[0], entry.square[1]] : null,
    post: ship && index === 0 && left > 0 ? post : null,
    counted: home !== null && left > 0,
    posts: entry.player ? [{ post: CHARACTER_POST, player: entry.player }] : [],
    ...freshState(given),
  }));
}

/** The entries of a ship's named crew, in her company's order. Each has her id before its own. */
export function companyEntries({ id: aboard, ship, hidden = [] }: ShipEntry): CharacterEntry[] {
  const taken = new Set<string>();
  return (ship.company?.members ?? []).map((member, index) => {
    const { creature, post, player, count = 1 } = member;
    const name = memberName(member);
    const wanted = `${aboard.slice(0, 30)}-${toId(name.slice(0, 30)) || "hand"}`;
    const id = taken.has(wanted) ? `${wanted}-no-${index + 1}` : wanted;
    taken.add(id);
    return {
      id,
      name,
      aboard,
      creature,
      post,
      player,
      count: count > 1 ? count : undefined,
      deck: post === "helm" ? "below" : "main",
      hidden: hidden.filter((secret) => secret !== "ship"),
    };
  });
}
