import { unknownWord } from "../core/ids.ts";
import { InputError, type Path, within } from "../core/input-error.ts";
import { showNumber, titleOf } from "../core/wording.ts";
import { headcountOf, livingIn } from "../creature/company.ts";
import { creatureOf } from "../creature/reference.ts";
import { postMeant } from "../ship/own-posts.ts";
import { bringAlongside } from "./alongside.ts";
import { companyEntries, enlistCharacters } from "./creatures/enlist.ts";
import { USEFUL_STATION_IDS } from "./decks/state.ts";
import { CHARACTER_POST, characterAt, isWeaponPost, playerAt, whyNotPost } from "./posts.ts";
import type { Refused } from "./refusal.ts";
import type { Scenario, ShipEntry, SideEntry } from "./scenario.ts";
import {
  type Battle,
  type Character,
  MOST_CHARACTERS,
  MOST_CREATURES,
  type SharedRules,
  type Side,
  type Unit,
  type Vessel,
} from "./state.ts";
import { inCommonShape, unitFields } from "./unit-fields.ts";

function whyNotHers({ ownPosts }: Vessel["spec"], post: string, weapons: number): Refused {
  return whyNotPost(postMeant(ownPosts, post), weapons, ownPosts);
}

/** The part of a ship's state that every system shares. */
export function enlistVessel<Spec extends Vessel["spec"]>(
  entry: ShipEntry,
  spec: Spec,
  weapons: number,
): Vessel & { spec: Spec } {
  const posts = Object.entries(entry.posts ?? {}).map(([post, player]) => {
    const refused = whyNotHers(spec, post, weapons);
    if (refused) throw new InputError([{ message: refused.reason, path: ["posts", post] }]);
    return { post: postMeant(spec.ownPosts, post), player };
  });
  const { company } = entry.ship;
  const hands = company?.hands;
  for (const [index, { post }] of (company?.members ?? []).entries())
    if (post !== undefined && whyNotHers(spec, post, weapons) && !isWeaponPost(post))
      throw new InputError([
        { message: whyNotHers(spec, post, weapons)?.reason ?? "", path: ["ship", "company", "members", index, "post"] },
      ]);
  const fitted = entry.ship.plan?.decks.flatMap((deck) => deck.stations) ?? [];
  const stations = USEFUL_STATION_IDS.filter((id) => fitted.some((station) => station.id === id));
  const crew = entry.crew === undefined ? spec.crew : entry.crew + headcountOf(livingIn(company));
  return {
    kind: "ship",
    ...unitFields(entry, Math.max(0, spec.hitPoints - (entry.ship.damage ?? 0))),
    spec: { ...spec, crew, ...(hands && { hands: creatureOf(hands) }), ...(fitted.length > 0 && { stations }) },
    crew,
    named: 0,
    inSquads: 0,
    away: 0,
    decks: null,
    armorLost: entry.ship.condition?.effects?.armor ?? 0,
    hullTested: false,
    crewTested: false,
    boons: [],
    worked: [],
    staffed: [],
    operator: entry.operator ?? null,
    posts,
  };
}

export function newSide({ id, name = titleOf(id), players = false, dice = "rolled" }: SideEntry): Side {
  return { id, name, players, typedDice: dice !== "rolled", callsTotals: dice === "totals" };
}

function sidesOf({ sides = [] }: Scenario, units: readonly Unit[]): Side[] {
  const ids = [...new Set(units.map(({ side }) => side))];
  const stray = sides.findIndex(({ id }) => !ids.includes(id));
  if (stray >= 0)
    throw new InputError([{ message: unknownWord("side", sides[stray]?.id ?? "", ids), path: ["sides", stray] }]);
  return ids.map((id) => newSide(sides.findLast((side) => side.id === id) ?? { id }));
}

/** Those of her company who are aboard: as many as her crew has room for. Throws NotReady if one lacks a number. */
export function enlistCompany(entry: ShipEntry, ship: Vessel, feetPerUnit: number): Character[] {
  const living = { ...entry, ship: { ...entry.ship, company: livingIn(entry.ship.company) } };
  const members = companyEntries(living).flatMap((member) => enlistCharacters(member, [ship], feetPerUnit, ship.id));
  const aboard = members.slice(0, ship.crew);
  ship.named = aboard.filter(({ counted }) => counted).length;
  return aboard;
}

/** Gives each post of a ship one holder, the first who claims it, and its player. Whoever has the helm is her pilot. */
export function manPosts(ship: Vessel, people: readonly Character[]): void {
  for (const { post } of ship.posts) {
    const named = characterAt(people, ship, post);
    if (named?.post === null && named.status === "fighting") named.post = post;
  }
  const held = new Set<string>();
  for (const unit of people) {
    if (unit.aboard !== ship.id || unit.post === null) continue;
    const post = postMeant(ship.spec.ownPosts, unit.post);
    unit.post = post;
    if (held.has(post)) {
      unit.post = null;
      continue;
    }
    held.add(post);
    const player = playerAt(unit, CHARACTER_POST);
    if (player !== null && playerAt(ship, post) === null) ship.posts.push({ post, player });
    if (post === "helm") ship.operator ??= unit.id;
  }
}

/** Each of `lists` comes from one place in the scenario. */
function checkIds(lists: readonly (readonly [Path, readonly Unit[]])[]): void {
  const taken = new Set<string>();
  for (const [path, units] of lists)
    for (const { id } of units) {
      if (taken.has(id)) throw new InputError([{ message: `The id "${id}" is used twice.`, path: [...path, "id"] }]);
      taken.add(id);
    }
}

function checkPlaces(
  { battle, characters = [] }: Scenario,
  people: readonly Character[],
  whyNotAboard: (id: string, post: string) => Refused,
): void {
  for (const [index, { id, operator }] of battle.entries()) {
    if (operator === undefined || people.some((it) => it.id === operator && it.aboard === id)) continue;
    const message = `There is no character "${operator}" aboard this ship.`;
    throw new InputError([{ message, path: ["battle", index, "operator"] }]);
  }
  for (const [index, { post, aboard = "" }] of characters.entries()) {
    const refused = post === undefined ? undefined : whyNotAboard(aboard, post);
    if (refused) throw new InputError([{ message: refused.reason, path: ["characters", index, "post"] }]);
  }
}

function checkHeadcount({ battle, characters = [] }: Scenario): void {
  const own = characters.reduce((sum, { count = 1 }) => sum + count, 0);
  const all = battle.reduce((sum, { ship }) => sum + headcountOf(ship.company), own);
  if (own <= MOST_CHARACTERS && all <= MOST_CREATURES) return;
  const message = `The limit is ${showNumber(MOST_CHARACTERS)} characters a battle, and ${showNumber(MOST_CREATURES)} with the ships' companies.`;
  throw new InputError([{ message, path: ["characters"] }]);
}

/** What a system must say, for its ships and creatures to be mustered. */
export interface Mustering<Entry extends ShipEntry, V extends Vessel> {
  readonly feetPerUnit: number;
  enlist(entry: Entry): V;
  weaponCount(ship: V): number;
  /** Puts the first alongside the second, for a battle that begins so. */
  touch(ship: V, to: V): void;
}

export function musterBattle<Entry extends ShipEntry, V extends Vessel, Own extends Pick<SharedRules, "numbers">>(
  scenario: Scenario<Entry>,
  { enlist, feetPerUnit, weaponCount, touch }: Mustering<Entry, V>,
  rules: Own,
): Battle<V, Own & SharedRules> {
  const { battle, characters = [], crewActions = false, morale = false } = scenario;
  checkHeadcount(scenario);
  const ships = battle
    .map((entry, index) => within(["battle", index], () => enlist(entry)))
    .map((ship) => inCommonShape({ ...ship, spec: inCommonShape(ship.spec) }));
  const groups = characters.map((entry, index) =>
    within(["characters", index], () => enlistCharacters(entry, ships, feetPerUnit)),
  );
  const companies = battle.map((entry, index) => enlistCompany(entry, ships[index] as V, feetPerUnit));
  const people = [...groups, ...companies].flat();
  const units = [...ships, ...people];
  checkIds([
    ...ships.map(
      (ship, index) =>
        [
          ["battle", index],
          [ship, ...(companies[index] ?? [])],
        ] as const,
    ),
    ...groups.map((group, index) => [["characters", index], group] as const),
  ]);
  checkPlaces(scenario, people, (id, post) => {
    const ship = ships.find((each) => each.id === id) as V;
    return whyNotHers(ship.spec, post, weaponCount(ship));
  });
  for (const ship of ships) manPosts(ship, people);
  const sides = sidesOf(scenario, units);
  const mustered: Battle<V, Own & SharedRules> = {
    round: 0,
    order: [],
    turn: 0,
    over: false,
    winner: null,
    crews: scenario.crews ?? null,
    foughtOnDeck: false,
    sides,
    units,
    rules: { crewActions, morale, ...rules },
  };
  if (scenario.alongside) bringAlongside(mustered, touch);
  return mustered;
}
