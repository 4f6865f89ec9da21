/** What may be shown of a battle. A view is built field by field, so it holds only what was put in on purpose. */

import { onceEach } from "../core/remember.ts";
import { counted } from "../core/wording.ts";
import { type Action, actionName } from "../creature/action.ts";
import { showAction } from "../creature/action-words.ts";
import { canAfford, hasBegunAction, isFreeToUse, usesLeft } from "./creatures/budget.ts";
import { thresholdOf } from "./crew-actions/boons.ts";
import { POST_CHOICES } from "./crew-actions/choices.ts";
import { conditionOf, showsHitPoints } from "./damage.ts";
import { isSquad } from "./decks/members.ts";
import { feetLeft } from "./decks/paths.ts";
import { type SceneView, scenesView } from "./decks/view.ts";
import { handsOf } from "./hands.ts";
import type { Post } from "./posts.ts";
import { postsFor } from "./posts.ts";
import type { Battle, Character, Deck, Point, Status, Unit, Vessel } from "./state.ts";
import { activeUnit, armorOf, isPlayers, placeOf, shipsOf } from "./units.ts";

export type Viewer = "gm" | "players";

export interface UnitView {
  readonly id: string;
  readonly name: string;
  readonly side: string;
  readonly status: Status;
  readonly at: Point;
  /** Null to the players, for all but their own. */
  readonly hitPoints: number | null;
  readonly maxHitPoints: number | null;
  /** What its rules call its hit points, if not that. */
  readonly healthName?: string;
  readonly threshold: number | null;
  /** Its damage in words. Null if the GM hides even that. */
  readonly condition: string | null;
  readonly armorClass: number;
  readonly initiative: number | null;
  /** What the GM keeps from the players. Always empty in their view. */
  readonly hidden: readonly string[];
  readonly posts: Unit["posts"];
  /** Whatever else is worth a few words, such as "on fire (3)". */
  readonly notes: readonly string[];
}

export interface WeaponView {
  readonly number: number;
  readonly name: string;
  /** "+6, 3d10, range 4". */
  readonly summary: string;
  readonly state: string;
}

/** Weapons that fire together. Its id is that of their post. */
export interface BatteryView extends Omit<WeaponView, "number"> {
  readonly id: string;
}

export interface ShipView<Weapon extends WeaponView = WeaponView> extends UnitView {
  /** Her unnamed hands, and how many of her named company still stand. */
  readonly crew: number;
  readonly named: number;
  /** Null if the GM hides them. */
  readonly weapons: readonly Weapon[] | null;
  /** Under rules in which weapons fire together, these are listed in place of them. */
  readonly batteries?: readonly BatteryView[];
  /** Under rules that have posts of their own. */
  readonly ownPosts?: readonly Post[];
}

export interface ActionView {
  readonly id: string;
  readonly name: string;
  readonly summary: string;
  /** Whatever else it does, for the GM to apply. */
  readonly text: string;
  /** Null for one that never runs out. */
  readonly usesLeft: number | null;
  /** On the decks it is aimed at a square. */
  readonly isArea: boolean;
  /** It spends no slot or charge. */
  readonly isFree: boolean;
  /** It is its user's turn, and it can be paid for. */
  readonly isReady: boolean;
}

export interface CharacterView extends UnitView {
  readonly aboard: string | null;
  readonly deck: Deck;
  readonly size: string;
  /** Its aftmost square to port, in its ship's own squares, on this deck from 0 at the top. It is `span` squares across. */
  readonly square: Point | null;
  readonly level: number;
  readonly span: number;
  /** The feet that it can still walk this turn. Null if it has no square, or the viewer does not know its speed. */
  readonly feetLeft: number | null;
  /** It has the turn, and has not begun to use its action. */
  readonly hasAction: boolean;
  /** For a squad of a ship's hands, how many they are. */
  readonly members: number | null;
  /** The post that it holds on its ship. */
  readonly post: string | null;
  /** The id that it shares with its like. */
  readonly group: string | null;
  readonly conditions: readonly string[];
  /** Those that the viewer knows of. */
  readonly actions: readonly ActionView[];
  readonly traits: readonly { readonly name: string; readonly text: string }[];
}

export interface BattleView<Ship extends ShipView = ShipView> {
  readonly round: number;
  /** Null before initiative. */
  readonly active: string | null;
  readonly over: boolean;
  readonly winner: string | null;
  /** Those with something in the view. A side's place here gives it its colour and its sign. */
  readonly sides: readonly { readonly id: string; readonly name: string }[];
  readonly order: readonly string[];
  readonly ships: readonly Ship[];
  readonly characters: readonly CharacterView[];
  readonly decks: readonly SceneView[];
}

export function seesWeapons(viewer: Viewer, unit: Unit): boolean {
  return viewer === "gm" || !unit.hiddenWeapons;
}

function secretsOf({ hidden, hiddenHitPoints, hiddenWeapons }: Unit): string[] {
  return [hidden && "ship", hiddenHitPoints && "hit-points", hiddenWeapons && "weapons"].filter((it) => it !== false);
}

function unitView(battle: Battle, viewer: Viewer, unit: Unit): Omit<UnitView, "notes"> {
  const { id, name, side, status, initiative, spec } = unit;
  const numbers = viewer === "gm" || showsHitPoints(battle, unit);
  return {
    id,
    name,
    side,
    status,
    at: placeOf(battle, unit),
    hitPoints: numbers ? unit.hitPoints : null,
    maxHitPoints: numbers ? spec.hitPoints : null,
    threshold: numbers ? thresholdOf(unit) : null,
    condition: viewer === "gm" || !unit.hiddenHitPoints ? conditionOf(unit) : null,
    armorClass: armorOf(unit),
    initiative,
    hidden: viewer === "gm" ? secretsOf(unit) : [],
    posts: unit.posts,
  };
}

function notesOnShip({ boons, stations = {}, decks }: Vessel): string[] {
  return [
    ...boons.flatMap(({ id }) => POST_CHOICES[id].note ?? []),
    ...Object.keys(stations).map((id) => `${id.replace("-", " ")} manned`),
    ...(decks?.helmTaken ? ["helm in enemy hands"] : []),
    ...(decks?.crippled ? ["helm or engine wrecked"] : []),
  ];
}

function notesOnCreature(unit: Character, conditions: readonly string[]): string[] {
  const { post, concentrating, deathSaves, slots, spec } = unit;
  const notes = [
    isSquad(unit) && counted(unit.members, "hand"),
    post !== null && `${unit.postAt ? "away from" : "at"} the ${post.replaceAll("-", " ")} post`,
    ...conditions,
    unit.dodging && "dodging",
    concentrating !== null && `concentrating on ${concentrating}`,
    unit.status === "dying" && `death saves: ${deathSaves.passed} passed, ${deathSaves.failed} failed`,
    slots.length > 0 && `spell slots ${slots.join("/")}`,
    spec.creature.legendaryActions !== undefined && `${counted(unit.legendaryLeft, "legendary action")} left`,
  ];
  return notes.filter((note) => note !== false);
}

/** As each is shown for one who has spent nothing and does not have the turn, which is nearly everyone. */
const restingView = onceEach(
  (action: Action): ActionView => ({
    id: action.id,
    name: actionName(action),
    summary: showAction(action),
    text: action.text ?? "",
    usesLeft: usesLeft({ spent: [] }, action) ?? null,
    isArea: action.area !== undefined,
    isFree: isFreeToUse(action),
    isReady: false,
  }),
);

function actionView(battle: Battle, unit: Character, action: Action): ActionView {
  const atRest = restingView(action);
  const isReady = unit === activeUnit(battle) && action.takes !== "legendary" && canAfford(battle, unit, action);
  if (!isReady && unit.spent.length === 0) return atRest;
  return { ...atRest, usesLeft: usesLeft(unit, action) ?? null, isReady };
}

/** What the viewer may not know is already gone from the state that they know. */
function characterView(battle: Battle, viewer: Viewer, unit: Character): CharacterView {
  const { aboard, deck, square, post, spec } = unit;
  const conditions = [...new Set(unit.conditions.map(({ id }) => id))];
  const actions = spec.creature.actions.map((action) => actionView(battle, unit, action));
  // A spread is many times slower for an object of this size, and a crowd has a hundred.
  return Object.assign(unitView(battle, viewer, unit), {
    aboard,
    deck,
    square,
    post,
    conditions,
    actions,
    level: unit.level,
    span: Math.max(1, unit.span),
    feetLeft: square && (viewer === "gm" || isPlayers(battle, unit)) ? feetLeft(unit) : null,
    hasAction: unit === activeUnit(battle) && !hasBegunAction(battle, unit),
    members: isSquad(unit) ? unit.members : null,
    notes: notesOnCreature(unit, conditions),
    size: spec.size,
    group: spec.group,
    traits: spec.creature.traits ?? [],
  });
}

/** The players' view is of the state that they know. `shipView` adds the system's own fields to the shared ones. */
export function battleView<V extends Vessel, Ship extends ShipView>(
  battle: Battle<V>,
  viewer: Viewer,
  shipView: (ship: V, shared: Omit<ShipView, "weapons">) => Ship,
): BattleView<Ship> {
  const inOrder = battle.order.map((index) => battle.units[index] as Unit);
  return {
    round: battle.round,
    active: activeUnit(battle)?.id ?? null,
    over: battle.over,
    winner: battle.winner,
    sides: battle.sides.map(({ id, name }) => ({ id, name })),
    order: inOrder.flatMap(({ id, status }) => (status === "fighting" || status === "dying" ? [id] : [])),
    ships: shipsOf(battle).map((ship) =>
      shipView(ship, {
        ...unitView(battle, viewer, ship),
        notes: ship.status === "fighting" ? notesOnShip(ship) : [],
        crew: handsOf(ship),
        named: ship.named,
        ...(ship.spec.ownPosts && { ownPosts: postsFor([], ship.spec.ownPosts) }),
      }),
    ),
    characters: battle.units.flatMap((unit) =>
      unit.kind === "character" && !(isSquad(unit) && unit.members === 0) ? [characterView(battle, viewer, unit)] : [],
    ),
    decks: scenesView(battle, viewer === "players"),
  };
}
