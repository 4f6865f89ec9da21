/** A ship's decks as the players know them: her outline, and the rooms that they have seen. */

import { memoryOf, onceEach } from "../../core/remember.ts";
import { joinedLines, type Line, type Rect } from "../../geometry/squares.ts";
import { type Deck, EMPTY_DECK, type Plan } from "../../plan/plan.ts";
import { openRooms, type SurveyedDeck } from "../../plan/survey.ts";
import type { Battle, Vessel } from "../state.ts";
import { isPlayers } from "../units.ts";
import { nodesOf } from "./hazards.ts";
import { surveyOf } from "./plans.ts";
import { type LaidShip, type Scene, sceneOf } from "./scene.ts";
import { hasPlayers, playersSight } from "./seen.ts";
import type { Decks } from "./state.ts";

const masksOf = onceEach((_: Plan) => memoryOf<Plan>(32));

/** It is built field by field. A room is known by its number. */
function knownDeck({ deck, floor, rooms }: SurveyedDeck, known: ReadonlySet<number>, isArmed: boolean): Deck {
  const isKnown = (cell: number): boolean => known.has(rooms.of[cell] as number);
  const pieces = <Piece extends Pick<Rect, "x" | "y">>(all: readonly Piece[]): Piece[] =>
    all.filter(({ x, y }) => isKnown(floor.cell(x, y)));
  const lines = (all: readonly Line[]): Line[] =>
    joinedLines(floor.edges(all).filter((edge) => floor.cellsBeside(edge).some(isKnown)));
  return {
    ...EMPTY_DECK,
    ...(known.size > 0 && deck.deckName !== undefined && { deckName: deck.deckName }),
    ...(known.size > 0 && deck.deckPicture && { deckPicture: deck.deckPicture }),
    ...(deck.weather && { weather: true }),
    chassis: deck.chassis,
    entrances: deck.entrances,
    walls: lines(deck.walls),
    doors: lines(deck.doors),
    openDoors: lines(deck.openDoors),
    stairs: pieces(deck.stairs),
    rooms: pieces(deck.rooms),
    furniture: pieces(deck.furniture),
    stations: pieces(deck.stations).filter(({ weapons }) => isArmed || !weapons?.length),
    weapons: isArmed ? pieces(deck.weapons) : [],
  };
}

function maskedPlan(plan: Plan, known: readonly ReadonlySet<number>[], isArmed: boolean): Plan {
  const survey = surveyOf(plan);
  const decks = survey.map((surveyed, level) => {
    const own = knownDeck(surveyed, known[level] as Set<number>, isArmed);
    const below = survey[level + 1];
    const isSeenFromBelow = ({ x, y }: Pick<Rect, "x" | "y">): boolean =>
      known[level + 1]?.has(below?.rooms.of[below.floor.cell(x, y)] as number) === true;
    return { ...own, stairs: surveyed.deck.stairs.filter((way) => own.stairs.includes(way) || isSeenFromBelow(way)) };
  });
  return { ...(plan.form && { form: plan.form }), ...(plan.doorCost && { doorCost: plan.doorCost }), decks };
}

/** The same rooms give the same object, so that nothing is laid out or drawn again. */
function knownPlan(plan: Plan, known: readonly ReadonlySet<number>[], isArmed: boolean): Plan {
  const key = JSON.stringify([isArmed, known.map((rooms) => [...rooms].sort())]);
  return masksOf(plan)(key, () => maskedPlan(plan, known, isArmed));
}

/** For each deck, the rooms that are under the sky, remembered or in sight. */
function roomsSeen(battle: Battle, scene: Scene, ship: LaidShip): Set<number>[] {
  const sees = playersSight(battle, scene);
  return (scene.layout.decks[scene.ships.indexOf(ship)] ?? []).map((laid) => {
    const { floor, rooms, first, level } = laid;
    const known = new Set(level === 0 ? openRooms(laid) : []) as Set<number>;
    for (const [x, y, on] of ship.decks.seen) if (on === level) known.add(rooms.of[floor.cell(x, y)] as number);
    for (const [cell, room] of rooms.of.entries())
      if (room >= 0 && !known.has(room) && sees(first + cell)) known.add(room);
    return known;
  });
}

/** From the true state. The players know the plan of their own ship, but not how its doors stand where they cannot see. */
export function knownDecks(battle: Battle, ship: Vessel): Decks | null {
  const scene = sceneOf(battle, ship);
  if (!scene || !ship.decks) return null;
  const { spec, at, fight, swung, helmTaken, hazards, wrecked, silenced, crippled } = ship.decks;
  const survey = surveyOf(spec);
  const all = survey.map(({ rooms }) => new Set(rooms.all.keys()));
  const seen = hasPlayers(battle) ? roomsSeen(battle, scene, ship as LaidShip) : all;
  const charted = isPlayers(battle, ship) ? all : seen;
  const sees = hasPlayers(battle) ? playersSight(battle, scene) : (): boolean => true;
  const index = scene.ships.indexOf(ship as LaidShip);
  const inSight = scene.layout.doors
    .filter((door) => door.ship === index && door.nodes.some(sees))
    .map(({ key }) => key);
  return {
    spec: knownPlan(spec, charted, !ship.hiddenWeapons),
    at,
    with: ship.decks.with,
    fight,
    helmTaken,
    silenced: ship.hiddenWeapons ? [] : silenced,
    crippled,
    wrecked: isPlayers(battle, ship) ? wrecked : [],
    hazards: hazards.filter((hazard) => nodesOf(scene, ship as LaidShip, hazard).some(sees)),
    swung: swung.filter((key) => inSight.includes(key)),
    seen: survey.flatMap(({ floor, rooms }, level) =>
      rooms.all
        .filter((_, room) => charted[level]?.has(room))
        .map(({ first }): [number, number, number] => [...floor.square(first), level]),
    ),
  };
}
