/** The orders by which a creature uses a spell or a power: on targets that are named, or at a square. */
import type { Dice } from "../../core/dice.ts";
import { listed } from "../../core/wording.ts";
import type { Action } from "../../creature/action.ts";
import type { AreaShape } from "../../creature/terms.ts";
import { FEET_A_SQUARE } from "../../geometry/squares.ts";
import {
  type Aim,
  type Aimed,
  aimAt,
  aimedBy,
  nodeAimedAt,
  ON_NO_SQUARE,
  showAim,
  WHERE_ELSE,
  whyNoSquare,
} from "../decks/aiming.ts";
import { aimsFor, canAimAt } from "../decks/area-aims.ts";
import { areaOf, caughtBy, isAround, isThrown, nodesIn, roomForEachSquad } from "../decks/areas.ts";
import { foesOnDeck } from "../decks/orders.ts";
import { footprintOf, nodeOf, type Scene, sceneUnder, spotOf, takesRoom } from "../decks/scene.ts";
import { feetBetween } from "../decks/sight.ts";
import type { Log } from "../log.ts";
import { type CommandOf, characterOrder, type Template } from "../order.ts";
import { count, idAmong, optional, PLACE, TARGETS } from "../order-fields.ts";
import { CHARACTER_POST, GM } from "../posts.ts";
import { type Refused, refusal } from "../refusal.ts";
import type { Battle, Character, Unit } from "../state.ts";
import { activeUnit, findUnit, unitOf, whyNotSeen } from "../units.ts";
import { ACTION, isOwnTurn } from "./action-orders.ts";
import type { Deed } from "./aim.ts";
import { whyNotAfford } from "./budget.ts";
import { actionOf, likelyTargets, nameOfAction, perform, unknownAction, whyNotUse } from "./perform.ts";
import { type Hooks, hullOf } from "./reach.ts";

const FEET_A_TARGET: Readonly<Record<AreaShape, number>> = { sphere: 5, cube: 5, cone: 10, line: 30 };
const MOST_NAMED = 2;
const MOST_AIMS_OFFERED = 2;

const USE_FIELDS = {
  action: ACTION,
  targets: optional(TARGETS, "Itself"),
  x: optional(PLACE.x),
  y: optional(PLACE.y),
  ...WHERE_ELSE,
  slot: optional(count("Spell slot"), "The lowest"),
  hands: optional(count("Unnamed hands caught")),
};
const HOW = "{action} [on {targets}] [at {x} {y}] [deck {level}] [aboard {ship}] [slot {slot}] [hands {hands}]";

interface Using extends Partial<Aim> {
  readonly action: string;
  readonly targets?: string[];
  readonly slot?: number;
  readonly hands?: number;
}

function isAimed(using: Using): using is Using & Aim {
  return using.x !== undefined;
}

/** The node that it is used at, if it goes by squares. An area around its user needs none to be named. */
function pointOf({ battle, actor, action }: Deed, using: Using): { scene: Scene; node: number } | undefined {
  const scene = using.targets || !(isAimed(using) || isAround(action)) ? undefined : sceneUnder(battle, actor);
  return scene && { scene, node: isAimed(using) ? nodeAimedAt(scene, actor, using) : nodeOf(scene, actor) };
}

function targetsOf(deed: Deed, using: Using): Unit[] {
  const { battle, actor, action } = deed;
  const point = pointOf(deed, using);
  if (!point) return (using.targets ?? [actor.id]).map((id) => unitOf(battle, id));
  const { scene, node } = point;
  if (!action.area)
    return battle.units
      .filter(
        (unit) =>
          unit.kind === "character" &&
          takesRoom(unit) &&
          !whyNotSeen(battle, actor, unit.id) &&
          footprintOf(scene, unit).includes(node),
      )
      .slice(0, 1);
  const caught = caughtBy(battle, scene, actor, action, node);
  const isCured = (unit: Unit): boolean =>
    unit.kind === "character" && unit.side === actor.side && unit.spec.role !== "squad";
  return (action.heal === undefined ? caught : caught.filter(isCured)).slice(0, action.targets);
}

/** With no squares to go by, an area catches one creature for so many feet of its size, and the hull. */
function likelyCaught({ area }: Action, all: readonly Unit[]): readonly Unit[] {
  const [[shape, feet] = []] = Object.entries(area ?? {});
  if (!shape || !feet) return all;
  let room = Math.ceil(feet / FEET_A_TARGET[shape as AreaShape]);
  return all.filter((unit) => {
    const heads = unit.kind === "ship" ? 0 : Math.max(1, unit.members);
    if (heads > room) return false;
    room -= heads;
    return true;
  });
}

/** On squares an area is offered at its best points. Otherwise it is over the enemies of each ship that it reaches. */
function likelyUses(deed: Deed): Using[] {
  const { battle, actor, action } = deed;
  if (whyNotAfford(battle, actor, action)) return [];
  const scene = action.area && action.heal === undefined ? sceneUnder(battle, actor) : undefined;
  const aims = scene ? aimsFor(battle, scene, actor, action).slice(0, MOST_AIMS_OFFERED) : [];
  const targets = likelyTargets(deed).filter((unit) => !scene?.ships.includes(hullOf(battle, unit) as never));
  const placeOf = (unit: Unit): Unit => (action.area ? (hullOf(battle, unit) ?? unit) : unit);
  const named = [...new Set(targets.map(placeOf))].map((place) => ({
    action: action.id,
    targets: likelyCaught(
      action,
      targets.filter((unit) => placeOf(unit) === place),
    )
      .slice(0, action.targets)
      .map(({ id }) => id),
  }));
  return [
    ...aims.map(({ node }) => ({ action: action.id, ...(!isAround(action) && aimAt(scene as Scene, actor, node)) })),
    ...named.filter(({ targets }) => targets.length > 0),
  ];
}

function usesOf(battle: Battle, actor: Character, hooks: Hooks, picks: (action: Action) => boolean): Using[] {
  return actor.spec.creature.actions.filter(picks).flatMap((action) => likelyUses({ battle, actor, action, hooks }));
}

function whyNotAtSquare(deed: Deed, using: Using & Aim): Refused {
  const { battle, actor, action } = deed;
  if (using.targets || using.hands !== undefined)
    return refusal("malformed", "Give either its targets or a square, not both.");
  const scene = sceneUnder(battle, actor);
  if (!scene) return ON_NO_SQUARE;
  const offDeck = whyNoSquare(scene, actor, using);
  if (offDeck) return offDeck;
  if (!action.area)
    return targetsOf(deed, using).length > 0 ? undefined : refusal("bad-target", "Nobody stands there.");
  if (canAimAt(scene, actor, action, nodeAimedAt(scene, actor, using))) return undefined;
  return isThrown(action)
    ? refusal("out-of-range", `That square must be in its sight, and within ${action.range} ft.`)
    : refusal("bad-target", "Point it at another square of the same deck.");
}

function whyNotAtTargets({ battle, actor, action }: Deed, { targets }: Using): Refused {
  if (!targets && action.heal === undefined && !action.self)
    return refusal("bad-target", 'Name its targets after "on", or a square after "at".');
  // Whoever stands in an area is caught, seen or not, so the GM may name any.
  const isCaught = (id: string): boolean => action.area !== undefined && battle.units.some((unit) => unit.id === id);
  return targets?.map((id) => (isCaught(id) ? undefined : whyNotSeen(battle, actor, id))).find(Boolean);
}

function whyNotUsing(battle: Battle, actor: Character, using: Using, hooks: Hooks, ownTurn: boolean): Refused {
  const action = actionOf(actor, using.action);
  if (!action) return unknownAction(actor, using.action);
  if (isOwnTurn(action) !== ownTurn)
    return refusal(
      "not-now",
      ownTurn ? "A legendary action is taken on another's turn." : "That is no legendary action.",
    );
  const deed = { battle, actor, action, hooks };
  const point = pointOf(deed, using);
  const unaimed = isAimed(using) ? whyNotAtSquare(deed, using) : point ? undefined : whyNotAtTargets(deed, using);
  const refused = unaimed ?? whyNotAfford(battle, actor, action, using.slot);
  return (
    refused ??
    (point && action.area ? undefined : whyNotUse(deed, { targets: targetsOf(deed, using), hands: using.hands }))
  );
}

function deedOf(battle: Battle, actor: Character, { action }: Using, hooks: Hooks): Deed {
  return { battle, actor, action: actionOf(actor, action) as Action, hooks };
}

function playUse(battle: Battle, actor: Character, using: Using, dice: Dice, log: Log | undefined, hooks: Hooks): void {
  const deed = deedOf(battle, actor, using, hooks);
  const targets = targetsOf(deed, using);
  const point = deed.action.area && pointOf(deed, using);
  const most = point && roomForEachSquad(point.scene, areaOf(point.scene, actor, deed.action, point.node), targets);
  perform(deed, { targets, slot: using.slot, hands: using.hands, most }, dice, log);
}

function templateOf(battle: Battle, actor: Character, using: Using, hooks: Hooks): Template | undefined {
  const deed = deedOf(battle, actor, using, hooks);
  const point = deed.action.area && pointOf(deed, using);
  if (!point) return undefined;
  const { scene, node } = point;
  const area = areaOf(scene, actor, deed.action, node);
  const caught = targetsOf(deed, using);
  return {
    squares: nodesIn(scene, area).map((each) => spotOf(scene, each)),
    caught: caught.map(({ id }) => id),
    most: roomForEachSquad(scene, area, caught),
  };
}

/** A square by the enemy who stands on it, or else beside it. */
function showByFoe(battle: Battle, { scene, actor, node }: Aimed): string | undefined {
  const foes = foesOnDeck(battle, scene, actor);
  const within = (feet: number): Unit | undefined =>
    foes.find((foe) => feetBetween(scene, nodeOf(scene, foe), foe.span, node, 1, feet) <= feet);
  const onIt = within(0);
  const near = onIt ?? within(FEET_A_SQUARE);
  return near && `${onIt ? "at" : "beside"} ${near.name}`;
}

function useInWords(using: Using, nameOf: (id: string) => string, known: Battle, user = activeUnit(known)): string {
  const deed = nameOfAction(user, using.action);
  if (isAimed(using)) {
    const aimed = aimedBy(known, user, using);
    return `${deed} ${(aimed && showByFoe(known, aimed)) ?? `at ${showAim(using, nameOf)}`}`;
  }
  const names = (using.targets ?? []).map(nameOf);
  const shown = names.length > MOST_NAMED ? [names[0] as string, `${names.length - 1} others`] : names;
  return names.length > 0 ? `${deed} on ${listed(shown)}` : deed;
}

const USE = characterOrder({
  do: "use",
  fields: USE_FIELDS,
  phrase: `use ${HOW}`,
  name: "Use a spell or power",
  label: useInWords,
  about: "A creature uses an action at a square, or on the targets named. Dice: its damage or healing, then each save.",
  post: CHARACTER_POST,
  afterTheEnd: true,
  hostile: true,
  offer(battle, actor, into, hooks): void {
    for (const using of usesOf(battle, actor, hooks, (action) => isOwnTurn(action) && action.toHit === undefined))
      into.push({ do: "use", ...using });
  },
  template: templateOf,
  check: (battle, actor, using, hooks) => whyNotUsing(battle, actor, using, hooks, true),
  play: playUse,
});

const LEGENDARY = characterOrder({
  do: "legendary",
  fields: { id: idAmong("Who", ({ characters }) => characters), ...USE_FIELDS },
  phrase: `legendary {id} uses ${HOW}`,
  name: "Legendary action",
  label: (using, nameOf, known) =>
    `${nameOf(using.id)}: ${useInWords(using, nameOf, known, findUnit(known, using.id))}`,
  about: "A creature takes a legendary action, once on each other's turn.",
  post: GM,
  offerAside(battle, into, hooks): void {
    for (const unit of battle.units) {
      if (unit.kind === "ship" || unit.legendaryLeft === 0 || unit.usedLegendary) continue;
      if (unit.status !== "fighting" || unit === activeUnit(battle)) continue;
      for (const using of usesOf(battle, unit, hooks, (action) => !isOwnTurn(action)))
        into.push({ do: "legendary", id: unit.id, ...using });
    }
  },
  template: templateOf,
  check: (battle, actor, using, hooks) =>
    actor === activeUnit(battle) || actor.status !== "fighting"
      ? refusal("not-now", "It takes legendary actions on the turns of others, while it fights.")
      : whyNotUsing(battle, actor, using, hooks, false),
  play: playUse,
});

export const USE_ORDERS = [USE, LEGENDARY];
export type UseCommand = CommandOf<(typeof USE_ORDERS)[number]>;
