/** The GM's overrides on the decks. */
import { decree, veiled } from "../log.ts";
import { characterOrder, unitOrder } from "../order.ts";
import { choice, idAmong, signed, WHICH_SHIP } from "../order-fields.ts";
import { GM } from "../posts.ts";
import { type Refused, refusal } from "../refusal.ts";
import { type Battle, CREW_FIGHTS, type Unit } from "../state.ts";
import { findUnit } from "../units.ts";
import { type Aim, SQUARE, SQUARE_PHRASE, WHERE_ELSE } from "./aiming.ts";
import { type Door, NOWHERE } from "./layout.ts";
import { clearAt, leave, stationAt, wreckAt } from "./marks.ts";
import { crowdAround } from "./paths.ts";
import { standAt } from "./placing.ts";
import { isOpen, nodeAt, nodeOf, type Scene, sceneOf, shipAt, swing } from "./scene.ts";
import { isSeenByPlayers } from "./seen.ts";
import { arrive } from "./walking.ts";

const NOT_LAID = refusal("unable", "Her decks are not laid out. They are when a fight on them begins.");

/** On the ship named, or else on the creature's own, and on its own deck if it stays aboard her. */
function placeMeant(
  battle: Battle,
  unit: Unit,
  { x, y, level, ship: id }: Aim,
): { scene: Scene; node: number } | undefined {
  const own = unit.kind === "ship" ? unit.id : unit.aboard;
  const ship = findUnit(battle, id ?? own ?? "");
  const scene = ship?.kind === "ship" ? sceneOf(battle, ship) : undefined;
  const usual = unit.kind === "character" && ship?.id === own ? unit.level : 0;
  return (
    scene && {
      scene,
      node: nodeAt(scene, { ship: ship?.id ?? "", x, y, level: level === undefined ? usual : level - 1 }),
    }
  );
}

const PLACE_ON_DECK = characterOrder({
  do: "gm-place",
  fields: { id: idAmong("Who", ({ characters }) => characters), ...SQUARE },
  phrase: `gm place {id} [at] ${SQUARE_PHRASE}`,
  name: "Put a creature on a square",
  about: "Puts a creature on any free square, as a shove or a teleport does. It draws no attack.",
  post: GM,
  check(battle, unit, aim): Refused {
    const place = placeMeant(battle, unit, aim);
    if (!place) return NOT_LAID;
    if (place.node === NOWHERE) return refusal("bad-target", `There is no deck at ${aim.x}, ${aim.y}.`);
    const hasRoom = crowdAround(battle, place.scene, unit).spanAt(unit, place.node) > 0;
    return hasRoom ? undefined : refusal("blocked", "There is no room for it there.");
  },
  play(battle, unit, aim, _dice, log): void {
    const { scene, node } = placeMeant(battle, unit, aim) as { scene: Scene; node: number };
    const start = nodeOf(scene, unit);
    const { aboard } = unit;
    standAt(scene, unit, node, crowdAround(battle, scene, unit).spanAt(unit, node));
    if (unit.aboard !== aboard) unit.post = unit.postAt = null;
    arrive(battle, scene, unit, start === NOWHERE ? node : start);
    log?.push(
      decree(battle, `puts ${unit.name} at square ${unit.square?.join(", ")} on ${shipAt(scene, node).name}`, unit),
    );
  },
});

interface Doorway extends Aim {
  readonly toX: number;
  readonly toY: number;
}

function doorMeant(battle: Battle, ship: Unit, doorway: Doorway): { scene: Scene; door: Door } | undefined {
  const { x, y, toX, toY, level = 1 } = doorway;
  const scene = sceneOf(battle, ship);
  const key = [level - 1, Math.min(x, toX), Math.min(y, toY), Math.max(x, toX), Math.max(y, toY)].join(" ");
  const door = scene?.layout.doors.find((each) => each.key === key && scene.ships[each.ship] === ship);
  return scene && door && { scene, door };
}

const SWING = unitOrder({
  do: "gm-door",
  fields: {
    id: WHICH_SHIP,
    x: SQUARE.x,
    y: SQUARE.y,
    toX: signed("To X"),
    toY: signed("To Y"),
    level: WHERE_ELSE.level,
  },
  phrase: "gm door {id} {x} {y} {toX} {toY} [deck {level}]",
  name: "Open or shut a door",
  about: "Swings the door on five feet of a grid line, or the hatch whose square is given twice.",
  post: GM,
  check: (battle, ship, doorway) =>
    doorMeant(battle, ship, doorway) ? undefined : refusal("unknown", "There is no door there."),
  play(battle, ship, doorway, _dice, log): void {
    const { scene, door } = doorMeant(battle, ship, doorway) as { scene: Scene; door: Door };
    swing(scene, door);
    log?.push({
      ...decree(battle, `${isOpen(scene, door) ? "opens" : "shuts"} a door on ${ship.name}`),
      players: null,
    });
  },
});

const MARKS = { fire: "a fire", breach: "a breach", wrecked: "a wrecked station", sound: "all sound again" };

const MARK = unitOrder({
  do: "gm-hazard",
  fields: {
    id: WHICH_SHIP,
    x: SQUARE.x,
    y: SQUARE.y,
    level: WHERE_ELSE.level,
    what: choice("Mark", Object.keys(MARKS) as (keyof typeof MARKS)[]),
  },
  phrase: "gm hazard {id} [at] {x} {y} [deck {level}] {what}",
  name: "Mark a fire, breach or wreck",
  about: "Starts a fire or a breach on a square, or wrecks its station. `sound` clears whatever is there.",
  post: GM,
  check(battle, ship, aim): Refused {
    const place = placeMeant(battle, ship, aim);
    if (!place) return NOT_LAID;
    if (place.node === NOWHERE) return refusal("bad-target", `There is no deck at ${aim.x}, ${aim.y}.`);
    if (aim.what === "wrecked")
      return stationAt(place.scene, place.node) ? undefined : refusal("bad-target", "There is no station there.");
    const isSolid = aim.what !== "sound" && !place.scene.layout.canStand(place.node);
    return isSolid ? refusal("bad-target", "That square is solid.") : undefined;
  },
  play(battle, ship, aim, _dice, log): void {
    const { scene, node } = placeMeant(battle, ship, aim) as { scene: Scene; node: number };
    if (aim.what === "wrecked") wreckAt(scene, node);
    else if (aim.what === "sound") clearAt(scene, node);
    else leave(scene, node, aim.what);
    const text = `marks ${MARKS[aim.what]} at ${aim.x}, ${aim.y} on ${ship.name}`;
    log?.push(veiled(decree(battle, text), isSeenByPlayers(battle, scene, node) ? undefined : null));
  },
});

const CREWS = unitOrder({
  do: "gm-crews",
  fields: { how: choice("Unnamed hands fight by", CREW_FIGHTS) },
  phrase: "gm crews [by] [in] {how}",
  name: "How the crews fight",
  about: "In squads on the decks, or by one roll a round with `board` while the named creatures fight it out.",
  post: GM,
  play(battle, _unit, { how }, _dice, log): void {
    battle.crews = how;
    log?.push(
      decree(battle, how === "roll" ? "settles the crews' fight by a roll a round" : "has the crews fight in squads"),
    );
  },
});

export const GM_DECK_ORDERS = [PLACE_ON_DECK, SWING, MARK, CREWS];
