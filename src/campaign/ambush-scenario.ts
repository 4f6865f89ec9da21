/** A scenario that was laid in wait, with the fleet as it is today in the place of its players' side. */
import type { CharacterEntry, Scenario, ShipEntry } from "../battle/scenario.ts";
import { freeId } from "../upkeep/enrol.ts";
import { OUR_SIDE } from "./muster.ts";

function isOurs({ sides = [] }: Scenario, side: string | undefined): boolean {
  return side === OUR_SIDE || sides.some(({ id, players }) => players && id === side);
}

/** The ships and creatures of every side but the players'. */
export function enemyIn(laid: Scenario): { battle: ShipEntry[]; characters: CharacterEntry[] } {
  const { battle, characters = [] } = laid;
  const sideOf = ({ id, side = id }: ShipEntry): string => side;
  function isEnemy({ side, aboard }: CharacterEntry): boolean {
    const ship = battle.find(({ id }) => id === aboard);
    return !isOurs(laid, side ?? (ship && sideOf(ship)));
  }
  return { battle: battle.filter((ship) => !isOurs(laid, sideOf(ship))), characters: characters.filter(isEnemy) };
}

/** Where and when a ship starts, and whatever else her system adds to an entry, without who she is. */
function stationOf(entry: ShipEntry): object {
  const { id: _id, name: _name, side: _side, ship: _ship, mustered: _mustered, ...rest } = entry;
  const { crew: _crew, cargo: _cargo, posts: _posts, operator: _operator, ...station } = rest;
  return station;
}

export function withFleet(laid: Scenario, fleet: Scenario): Scenario {
  const { sides = [], packs = [] } = laid;
  const { characters: party = [] } = fleet;
  const enemy = enemyIn(laid);
  const standIns = laid.battle.filter((entry) => !enemy.battle.includes(entry));
  const stations = standIns.map(stationOf);
  const theirs = [...enemy.battle, ...enemy.characters].map(({ id }) => id);
  const taken = [...theirs, ...[...fleet.battle, ...party].map(({ id }) => id)];
  // Ours give way, since they go home by `mustered` and not by id.
  const apart = (id: string): string => (theirs.includes(id) ? freeId(id, (other) => taken.includes(other)) : id);
  const ships = fleet.battle.map((entry, index) => ({ ...entry, ...stations[index], id: apart(entry.id) }));
  function aboardOurs(boarder: CharacterEntry): CharacterEntry {
    const index = standIns.findIndex(({ id }) => id === boarder.aboard);
    // His square was on another ship's plan.
    return index < 0 ? boarder : { ...boarder, aboard: (ships[index] ?? ships[0])?.id, square: undefined };
  }
  return {
    ...fleet,
    ...laid,
    campaign: fleet.campaign,
    rulings: { ...laid.rulings, ...fleet.rulings },
    packs: [...packs.filter(({ name }) => !fleet.packs?.some((pack) => pack.name === name)), ...(fleet.packs ?? [])],
    sides: [
      { ...sides.find(({ id }) => isOurs(laid, id)), id: OUR_SIDE, players: true },
      ...sides.filter(({ id }) => !isOurs(laid, id)),
    ],
    battle: [...ships, ...enemy.battle],
    characters: [
      ...party.map((entry) => ({ ...entry, id: apart(entry.id), aboard: entry.aboard && apart(entry.aboard) })),
      ...enemy.characters.map(aboardOurs),
    ],
  };
}
