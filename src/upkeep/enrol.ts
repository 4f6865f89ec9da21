import { firstFree, toId } from "../core/ids.ts";
import type { ShipFile } from "../ship/ship-file.ts";
import { homePort } from "./chart.ts";
import { type Draft, ShipDraft } from "./draft.ts";
import { Refused } from "./refusal.ts";
import { type CampaignState, type FleetShip, findInFleet, MOST_SHIPS } from "./state.ts";

/** Sisters built to one design would otherwise be impossible to tell apart. */
function distinctName(state: CampaignState, wanted: string): string {
  const taken = new Set(Object.values(state.fleet).map(({ ship }) => ship.name));
  const isTaken = (name: string): boolean => taken.has(name);
  return firstFree(wanted, isTaken, (copy) => `${wanted.slice(0, 150)} ${copy}`);
}

/** "kestrel", then "kestrel-2". */
export function freeId(name: string, isTaken: (id: string) => boolean): string {
  const stem = toId(name).slice(0, 60).replace(/-$/, "") || "ship";
  return firstFree(stem, isTaken);
}

export function enrol(draft: Draft, given: ShipFile, built: boolean, wantedId?: string): ShipDraft {
  const { state, lookup } = draft;
  const isTaken = (id: string): boolean => findInFleet(state, id) !== undefined;
  if (Object.keys(state.fleet).length >= MOST_SHIPS)
    throw new Refused("past-limit", `The limit is ${MOST_SHIPS} ships a campaign.`);
  if (wantedId !== undefined && isTaken(wantedId)) throw new Refused("id-taken", `The id "${wantedId}" is taken.`);
  const ship = lookup.underHouseRules(state, { ...given, name: distinctName(state, given.name) });
  const home = homePort(state);
  const record: FleetShip = {
    id: wantedId ?? freeId(given.name, isTaken),
    number: state.joined++,
    ship,
    built,
    paid: 0,
    prices: {},
    shipwright: null,
    where: "port",
    ...(home && { at: home.id }),
    job: null,
    voyage: null,
    airUsed: 0,
    wages: { aDay: 0, since: state.day, owed: 0, payday: null },
    monthlyWages: null,
    prepaid: [],
    sickList: [],
    exhaustion: 0,
  };
  state.fleet[record.id] = record;
  const her = new ShipDraft(draft, record);
  const supplies = lookup.suppliesOf(ship);
  her.tell(`${ship.name} ${built ? "joins the fleet" : "is put on the drawing board"}.`, supplies ? { supplies } : {});
  return her;
}
