/** The enemies that might be sent against a party, each with one number that makes it stronger. */
import type { Scenario, ShipEntry } from "../../battle/scenario.ts";
import { type Dice, seededDice } from "../../core/dice.ts";
import { toId } from "../../core/ids.ts";
import { LIMITS } from "../../core/limits.ts";
import { pick } from "../../core/pick.ts";
import { listed } from "../../core/wording.ts";
import type { Company } from "../../creature/company.ts";
import type { CreatureRef } from "../../creature/reference.ts";
import { conditionOf, makeupOf, withCondition } from "../../registry/condition.ts";
import { evaluateShip } from "../../registry/ships.ts";
import type { Ship } from "../../registry/systems.ts";
import { withoutCondition } from "../../ship/condition.ts";
import { numberOn } from "../../ship/summary.ts";
import { freeId } from "../../upkeep/enrol.ts";
import { against, fitToFight } from "../balance.ts";
import { FORENAMES, type FoeKind, SURNAMES } from "./foes.ts";

export const MOST_FOES = 8;
/** Of the party's hit points. Small consorts make for fine steps of strength. */
const CONSORT_SHARE = 0.35;
/** The share of her crew that a ship keeps, however battered. */
const LEAST_CREW = 0.3;
/** Of her hit points, for any but the leader. */
const LEAST_SHARE = 0.3;
/** What the leader gives up, for each part by which the last of the others is stronger than was asked. */
const LEADERS_LOSS = 3;

export interface LineUp {
  /** Of one ship or creature, by which line-ups are ranked before any is tried. */
  readonly toughness: number;
  readonly most: number;
  /** At 2.4 there are two sound ones, and a third with four tenths of its hit points. */
  at(strength: number): Scenario;
}

export interface Casting {
  /** With one side, which is marked as the players'. */
  readonly party: Scenario;
  /** The hit points that its ships have left. */
  readonly toughness: number;
  readonly seed: number;
  readonly goods: readonly string[];
}

/** One more ship is a leap in strength however battered she is, so at first the leader is battered too, to make up for her. */
export function sharesOf(strength: number): number[] {
  const shares = Array.from({ length: Math.ceil(strength) }, (_, index) => Math.min(1, strength - index));
  const excess = LEAST_SHARE - (shares.at(-1) ?? 1);
  if (shares.length === 1 || excess <= 0) return shares;
  return shares.with(0, 1 - LEADERS_LOSS * excess).with(-1, LEAST_SHARE);
}

/** Gives ids that nobody of the party has, and none twice. */
export function idMaker({ battle, characters = [], sides = [] }: Scenario): (name: string) => string {
  const taken = new Set([...battle, ...characters, ...sides].map(({ id }) => id));
  return (name) => {
    const id = freeId(name, (wanted) => taken.has(wanted));
    taken.add(id);
    return id;
  };
}

function battered(ship: Ship, share: number): Ship {
  if (share === 1) return ship;
  const sound = conditionOf(ship);
  const damage = Math.floor((makeupOf(ship).toughness ?? 0) * (1 - share));
  const crew =
    sound.crew && Math.min(sound.crew, Math.max(2, Math.round(sound.crew * (LEAST_CREW + (1 - LEAST_CREW) * share))));
  return withCondition(ship, { ...sound, damage, crew });
}

/** Only the flagship has a named captain, since each creature slows the trials. Whoever works the design's helm stays, under another name. */
function companyOf(design: Ship, hands: string, captain: CreatureRef | undefined, dice: Dice): Company {
  const name = (): string => `${pick(FORENAMES, dice)} ${pick(SURNAMES, dice)}`;
  const helm = design.company?.members?.find(({ post }) => post === "helm");
  const officers = [
    ...(captain ? [{ creature: captain, post: "captain" }] : []),
    ...(helm ? [{ creature: helm.creature, post: "helm" }] : []),
  ];
  const room = Math.max(1, conditionOf(design).crew ?? officers.length);
  return { hands, members: officers.slice(-room).map((officer) => ({ name: name(), ...officer })) };
}

function cargoOf(ship: Ship, { tons }: FoeKind, goods: readonly string[], dice: Dice): ShipEntry["cargo"] {
  const sheet = evaluateShip(ship);
  const most = Math.floor(Math.min(tons, numberOn(sheet, "cargoTons") ?? tons));
  return most > 0 && goods.length > 0 ? { [pick(goods, dice)]: dice.roll(1, most, "her cargo") } : undefined;
}

interface Squadron {
  readonly kind: FoeKind;
  readonly leader: CreatureRef | undefined;
  readonly flagship: Ship;
  /** The design of all the others. */
  readonly consort: Ship;
}

function squadron(
  { party, seed, goods }: Casting,
  { kind, leader, flagship, consort }: Squadron,
  strength: number,
): Scenario {
  const dice = seededDice(seed);
  const motive = pick(kind.motives, dice);
  const first = dice.roll(1, kind.ships.length, "a name");
  const newId = idMaker(party);
  const side = newId(kind.name);
  const shares = sharesOf(strength);
  const designs = shares.map((_, index) => (index === 0 ? flagship : consort));
  const placed = against(party, designs).battle.slice(party.battle.length);
  const foes = placed.map((entry, index): ShipEntry => {
    const { notes: _notes, ...design } = entry.ship as Ship;
    const name = kind.ships[(first + index) % kind.ships.length] as string;
    const company = companyOf(design as Ship, kind.hands, index === 0 ? (leader ?? kind.captain) : undefined, dice);
    const ship = battered({ ...design, name, company } as Ship, shares[index] ?? 1);
    const cargo = cargoOf(ship, kind, goods, dice);
    return { ...entry, id: newId(name), name, side, ship, ...(cargo && { cargo }) };
  });
  return {
    ...party,
    name: `${kind.name}: ${listed(foes.map(({ ship }) => ship.name))}`,
    notes: [party.notes, motive].filter(Boolean).join("\n\n"),
    sides: [...(party.sides ?? []), { id: side, name: kind.name }],
    battle: [...party.battle, ...foes],
  };
}

function toughnessOf(ship: Ship): number {
  return makeupOf(ship).toughness ?? 1;
}

export function nearestTo<Item>(items: readonly Item[], toughness: number, measure: (item: Item) => number): Item[] {
  const gap = (item: Item): number => Math.abs(Math.log(measure(item) / toughness));
  return items.toSorted((one, other) => gap(one) - gap(other));
}

export function shipLineUps(casting: Casting, fleet: readonly Ship[], kind: FoeKind, leader?: CreatureRef): LineUp[] {
  const { party, toughness } = casting;
  const armed = fitToFight(party, fleet.map(withoutCondition)).filter((ship) => makeupOf(ship).weapons.length > 0);
  const strangers = armed.filter(({ name }) => !party.battle.some(({ ship }) => toId(ship.name) === toId(name)));
  const designs = strangers.length > 0 ? strangers : armed;
  const [consort] = nearestTo(designs, toughness * CONSORT_SHARE, toughnessOf);
  return designs.map((flagship) => ({
    toughness: toughnessOf(flagship),
    most: Math.min(MOST_FOES, LIMITS.shipsPerBattle - party.battle.length),
    at: (strength) => squadron(casting, { kind, leader, flagship, consort: consort ?? flagship }, strength),
  }));
}
