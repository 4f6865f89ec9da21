/** The fields that set up a battle in every system. */

import * as z from "zod";
import { diceField } from "../core/dice-notation.ts";
import {
  amount,
  entry,
  type Field,
  fields,
  flag,
  isRecord,
  listOf,
  modifier,
  newId,
  oneOf,
  peek,
  type Shape,
  text,
  tryRead,
  whole,
} from "../core/fields.ts";
import { toId } from "../core/ids.ts";
import type { FORMAT_VERSION } from "../core/migrations.ts";
import type { Pack } from "../core/packs.ts";
import type { Choices } from "../core/rulings.ts";
import { titleOf } from "../core/wording.ts";
import type { Creature } from "../creature/creature.ts";
import { type CreatureRef, creatureRefField } from "../creature/reference.ts";
import { SIZES } from "../creature/terms.ts";
import type { ShipFile } from "../ship/ship-file.ts";
import { type StandingOrders, standingOrdersField } from "./captain/temperament.ts";
import { CREW_FIGHTS, DECKS, type Deck, FARTHEST, MOST_CHARACTERS, type Point } from "./state.ts";

export const SECRETS = ["ship", "hit-points", "weapons"] as const;

export interface UnitEntry {
  readonly id: string;
  readonly name?: string;
  /** A ship's own id if left out, and for a character its ship's side. */
  readonly side?: string;
  readonly at?: Point;
  readonly initiative?: number;
  readonly hidden?: readonly (typeof SECRETS)[number][];
}

export interface ShipEntry<Ship extends ShipFile = ShipFile> extends UnitEntry {
  readonly ship: Ship;
  /** Which ship of a fleet or campaign she is. What happens to her in the battle goes home to that one. */
  readonly mustered?: string;
  /** Her unnamed hands, in place of the sheet's figure. */
  readonly crew?: number;
  /** The tons of each good that a victor would find in her hold. */
  readonly cargo?: Readonly<Record<string, number>>;
  /** From a post to the player who holds it. */
  readonly posts?: Readonly<Record<string, string>>;
  /** The character at the helm, without whom the ship stops. */
  readonly operator?: string;
  /** How a computer captain would fight it. Its side's, if left out. */
  readonly captain?: StandingOrders;
}

export interface CharacterEntry extends UnitEntry {
  /** Without one, it must give its own Armor Class and hit points. With one, any numbers here beat the stat block's. */
  readonly creature?: CreatureRef;
  /** So many of it, whose ids become `ID-1`, `ID-2` and so on. */
  readonly count?: number;
  /** Which creature of a fleet or campaign it is. What happens to it in the battle goes home to that one. */
  readonly mustered?: string;
  readonly armorClass?: number;
  readonly hitPoints?: number;
  /** The post that it holds on the ship that it is aboard. */
  readonly post?: string;
  /** On that ship's top deck. */
  readonly square?: Point;
  /** Who gives its orders. */
  readonly player?: string;
  readonly aboard?: string;
  readonly deck?: Deck;
  readonly size?: (typeof SIZES)[number];
  readonly speed?: number;
  readonly initiativeBonus?: number;
  readonly save?: number;
  readonly slot?: number;
  readonly attack?: { readonly toHit: number; readonly damage: string; readonly range: number };
}

/** Keelson rolls for a side, or asks for its faces, or asks for its totals with the bonus included. */
export const DICE_MODES = ["rolled", "typed", "totals"] as const;

export interface SideEntry {
  readonly id: string;
  readonly name?: string;
  readonly players?: boolean;
  readonly dice?: (typeof DICE_MODES)[number];
  readonly captain?: StandingOrders;
}

/** In its clean form every ship is written in place, under the battle's rulings and packs. */
export interface Scenario<Entry extends ShipEntry = ShipEntry> {
  readonly keelson: typeof FORMAT_VERSION;
  readonly system: string;
  readonly name: string;
  readonly notes?: string;
  /** The id of the campaign that it was mustered from. */
  readonly campaign?: string;
  readonly rulings?: Choices;
  readonly fillIns?: boolean;
  readonly packs?: readonly Pack[];
  readonly crewActions?: boolean;
  readonly morale?: boolean;
  /** Enemy ships begin touching the party's, wherever they are said to be. */
  readonly alongside?: boolean;
  /** How unnamed hands fight on deck. */
  readonly crews?: (typeof CREW_FIGHTS)[number];
  readonly sides?: readonly SideEntry[];
  readonly battle: readonly Entry[];
  readonly characters?: readonly CharacterEntry[];
}

/** `[0, -6]`, or "0, -6". */
export function pointField(): Field<Point> {
  const coordinate = whole({ min: -FARTHEST, max: FARTHEST });
  return z.preprocess(
    (input) => (typeof input === "string" ? input.trim().split(/\s*,\s*|\s+/) : input),
    z.tuple([coordinate, coordinate], "Give a place as two numbers, such as [0, -6]."),
  );
}

function unitShape(): Shape {
  const secrets = listOf(oneOf("secret", SECRETS), SECRETS.length);
  const asSecrets = (input: unknown): unknown => {
    const all = tryRead(flag(), input);
    return all.success ? (all.data ? ["ship"] : []) : input;
  };
  return {
    id: newId(),
    name: text().optional(),
    side: newId().optional(),
    initiative: modifier().optional(),
    hidden: z.preprocess(asSecrets, secrets).optional(),
  };
}

/** The ship itself is left unread, since it may be a path. */
export function shipEntryField(own: Shape): Field<Omit<ShipEntry, "ship"> & { readonly ship: unknown }> {
  const byId = (input: unknown): unknown =>
    isRecord(input) ? Object.fromEntries(Object.entries(input).map(([name, value]) => [toId(name), value])) : input;
  return fields({
    ...unitShape(),
    ship: z.custom(
      (input) => typeof input === "string" || isRecord(input),
      "Give the path of a ship's file, or write the ship in place.",
    ),
    mustered: text().optional(),
    crew: whole({ max: 1_000_000 }).optional(),
    cargo: z
      .preprocess(
        byId,
        z.record(newId(), whole({ min: 1, max: 1_000_000 }), "Give each good with its tons: {wine: 5}."),
      )
      .optional(),
    posts: z
      .preprocess(byId, z.record(z.string(), text(80), "Give each post with its player: {helm: Ann}."))
      .optional(),
    operator: newId().optional(),
    captain: standingOrdersField().optional(),
    ...own,
  }) as Field<never>;
}

/** An id of the bestiary has no dot and no slash. */
function isPath(input: unknown): input is string {
  return typeof input === "string" && /[./\\]/.test(input);
}

function faultsOf(entry: CharacterEntry): [field: string, message: string][] {
  const isGiven = (field: keyof CharacterEntry): boolean => entry[field] !== undefined;
  const lacking = isGiven("creature") ? [] : (["armorClass", "hitPoints"] as const).filter((field) => !isGiven(field));
  const doubled = isGiven("creature") ? (["attack", "save"] as const).filter(isGiven) : [];
  const adrift = isGiven("aboard") ? [] : (["post", "square"] as const).filter(isGiven);
  const faults = [
    ...lacking.map((field) => [field, 'This is missing. Give a whole number, or a "creature".']),
    ...doubled.map((field) => [field, "Its creature's stat block gives this. Change it there."]),
    ...adrift.map((field) => [field, 'This is for one that is "aboard" a ship.']),
    ...(isGiven("aboard") === isGiven("at")
      ? [["", 'Give either the ship it is "aboard", or the place it is "at".']]
      : []),
  ];
  return faults as [string, string][];
}

/** `open` gives the creature in the file at a path. */
export function characterField(open?: (path: string) => Creature): Field<CharacterEntry> {
  const character = fields({
    ...unitShape(),
    creature: z
      .preprocess((input) => (open && isPath(input) ? open(input.trim()) : input), creatureRefField())
      .optional(),
    count: whole({ min: 1, max: MOST_CHARACTERS }).optional(),
    mustered: text().optional(),
    armorClass: whole({ max: 1000 }).optional(),
    hitPoints: whole({ min: 1 }).optional(),
    post: newId().optional(),
    square: pointField().optional(),
    player: text(80).optional(),
    aboard: newId().optional(),
    deck: oneOf("deck", DECKS).optional(),
    at: pointField().optional(),
    size: oneOf("size", SIZES).optional(),
    speed: amount({ max: FARTHEST }).optional(),
    initiativeBonus: modifier().optional(),
    save: modifier().optional(),
    slot: whole({ max: 9 }).optional(),
    attack: fields({ toHit: modifier(), damage: diceField(), range: amount().default(0) }).optional(),
  }) as unknown as Field<CharacterEntry>;
  return character.superRefine((entry, context) => {
    for (const [field, message] of faultsOf(entry))
      context.addIssue({ code: "custom", path: field ? [field] : [], message });
  });
}

/** All but the version, the system, the house rules and `battle`. */
export function scenarioShape(open?: (path: string) => Creature): Shape {
  const side = entry({
    id: newId(),
    name: text().optional(),
    players: flag().optional(),
    dice: oneOf("dice", DICE_MODES).optional(),
    captain: standingOrdersField().optional(),
  });
  return {
    name: text().default("Unnamed battle"),
    notes: text(20_000).optional(),
    campaign: text().optional(),
    crewActions: flag().optional(),
    morale: flag().optional(),
    alongside: flag().optional(),
    crews: oneOf("way for crews to fight", CREW_FIGHTS).optional(),
    sides: listOf(side, MOST_CHARACTERS).optional(),
    characters: listOf(characterField(open), MOST_CHARACTERS).optional(),
  };
}

/** An id is made from what was typed. This gives the words, if the id cannot bring them back: "Queen's Navy". */
export function nameBehindId(typed: unknown): string | undefined {
  const name = tryRead(text(), typed).data;
  return name === undefined || [toId(name), titleOf(toId(name))].includes(name) ? undefined : name;
}

/** The scenario, with a name for each side that `data`, from which it was read, calls by more than its id. */
export function withSideNames(scenario: Scenario, data: unknown): Scenario {
  const listed = (name: string): unknown[] => [peek(data, name) ?? []].flat();
  const typed = [
    ...listed("sides").map((side) => peek(side, "id") ?? side),
    ...[...listed("battle"), ...listed("characters")].map((unit) => peek(unit, "side")),
  ];
  const sides = [...(scenario.sides ?? [])];
  for (const name of new Set(typed.flatMap((words) => nameBehindId(words) ?? []))) {
    const index = sides.findLastIndex(({ id }) => id === toId(name));
    if (index < 0) sides.push({ id: toId(name), name });
    else sides[index] = { name, ...(sides[index] as SideEntry) };
  }
  return sides.length > 0 ? { ...scenario, sides } : scenario;
}
