/** Ships joining and leaving, and whatever the GM enters by hand. */
import * as z from "zod";
import { newId } from "../core/fields.ts";
import { toId } from "../core/ids.ts";
import { showNumber } from "../core/wording.ts";
import { readShip } from "../registry/ships.ts";
import type { Ship } from "../registry/systems.ts";
import {
  campaignDeed,
  choiceParam,
  type Deed,
  flagParam,
  numberParam,
  optional,
  type Param,
  positional,
  shipDeed,
  textParam,
  wholeParam,
} from "./deed.ts";
import { underHouseRules } from "./house-rules.ts";
import { finishJob } from "./jobs.ts";
import { type Page, Refused, withCount } from "./page.ts";
import { type Berth, type CampaignState, CURRENCIES, findBerth, MOST_SHIPS } from "./state.ts";
import { WAGE_DAYS } from "./wages.ts";

export const SHIP_PARAM: Param<Ship> = {
  label: "Ship",
  kind: "ship",
  field: z.custom<Ship>((given) => given !== undefined, "Choose a ship."),
};

/** Sisters built to one design would otherwise be impossible to tell apart. */
function distinctName(state: CampaignState, wanted: string): string {
  const taken = new Set(Object.values(state.fleet).map(({ ship }) => ship.name));
  let name = wanted;
  for (let copy = 2; taken.has(name); copy++) name = `${wanted.slice(0, 150)} ${copy}`;
  return name;
}

export function enrol(page: Page, given: Ship, built: boolean, wantedId?: string): Berth {
  const { state } = page;
  if (Object.keys(state.fleet).length >= MOST_SHIPS) throw new Refused(`The limit is ${MOST_SHIPS} ships a campaign.`);
  if (wantedId !== undefined && findBerth(state, wantedId)) throw new Refused(`The id "${wantedId}" is taken.`);
  const stem = wantedId ?? (toId(given.name).slice(0, 60).replace(/-$/, "") || "ship");
  let id = stem;
  for (let copy = 2; findBerth(state, id); copy++) id = `${stem}-${copy}`;
  const ship = underHouseRules(state, { ...given, name: distinctName(state, given.name) });
  const berth: Berth = {
    ...{ id, number: state.joined++, ship, built, paid: 0, shipwright: null, where: "port", job: null, voyage: null },
    ...{
      airUsed: 0,
      wagesDue: state.day + WAGE_DAYS.quarter,
      wagesOwed: 0,
      monthlyWages: null,
      exhaustion: 0,
      broken: [],
    },
  };
  state.fleet[id] = berth;
  page.refile(
    berth,
    undefined,
    ship,
    built ? `${ship.name} joins the fleet.` : `${ship.name} is put on the drawing board.`,
  );
  return berth;
}

const ADD = campaignDeed({
  id: "add",
  name: "Add a ship",
  about: "add a copy of a ship to the fleet",
  params: {
    ship: positional(SHIP_PARAM),
    name: optional(textParam("Her name"), "the design's"),
    design: flagParam("Only a design, still to be built"),
    price: optional(numberParam("Price paid"), "nothing"),
    id: optional({ label: "Id", kind: "text", field: newId() }, "from her name"),
  },
  act(page, _none, { ship, name, design, price, id }): void {
    const berth = enrol(page, { ...ship, name: name || ship.name }, !design, id);
    if (price) page.pay(berth, `${berth.ship.name} is paid for.`, price);
  },
});

const REMOVE = shipDeed({
  id: "remove",
  name: "Sell or lose her",
  about: "take a ship out of the fleet",
  params: { price: optional(numberParam("Sold for"), "nothing") },
  act(page, berth, { price }): void {
    if (berth.wagesOwed > 0) page.pay(berth, "The spelljammer is paid off.", berth.wagesOwed);
    if (price) page.pay(berth, `${berth.ship.name} is sold.`, -price);
    page.refile(berth, berth.ship, undefined, `${berth.ship.name} leaves the fleet.`);
    delete page.state.fleet[berth.id];
  },
});

const MONEY = campaignDeed({
  id: "money",
  name: "Enter money",
  about: "enter money gained, or with a minus sign money spent",
  params: {
    amount: positional(numberParam("Amount, with a minus if spent", { min: -1e12 })),
    currency: positional(choiceParam("Currency", CURRENCIES)),
    note: positional(optional(textParam("What for"), "nothing said")),
  },
  act: (page, _none, { amount, currency, note }) =>
    page.enter(undefined, note || "Entered by the GM.", amount, currency),
});

const NOTE = campaignDeed({
  id: "note",
  name: "Write a note",
  about: "write anything in the log",
  params: { text: positional(textParam("Note", 5000)) },
  act: (page, _none, { text }) => page.tell(undefined, text),
});

export function crewField({ system }: Ship): string {
  return system === "astral" ? "crewAboard" : "crew";
}

const SET = shipDeed({
  id: "set",
  name: "Overrule",
  about: "set anything about a ship by hand",
  params: {
    damage: optional(wholeParam("Damage taken"), "unchanged"),
    crew: optional(wholeParam("Crew aboard"), "unchanged"),
    air: optional(numberParam("Person-days of air used"), "unchanged"),
    exhaustion: optional(wholeParam("Exhaustion of a lifejammer's captive", { max: 5 }), "unchanged"),
    wages: optional(numberParam("Wages a month"), "unchanged"),
    where: optional(choiceParam("Where she is", ["port", "void"]), "unchanged"),
    work: optional(choiceParam("Her work in hand", ["finished", "abandoned"]), "unchanged"),
    file: optional({ ...SHIP_PARAM, label: "Replace her file with" }, "unchanged"),
  },
  act(page, berth, { damage, crew, air, exhaustion, wages, where, work, file }): void {
    const rule = (what: string): string => `The GM ${what}.`;
    if (work && !berth.job) throw new Refused(`${berth.ship.name} has no work in hand.`);
    if (crew !== undefined && berth.ship.system === "starship") throw new Refused("The starship rules count no crew.");
    if (file && berth.job && !work) throw new Refused("Finish or abandon her work in hand first.");
    if (work) page.tell(berth, rule(`rules the work ${work}`));
    if (work === "finished" && berth.job) finishJob(page, berth, berth.job);
    if (work) berth.job = null;
    if (file) page.change(berth, underHouseRules(page.state, file), rule(`replaces her file with ${file.name}'s`));
    if (damage !== undefined)
      page.change(berth, withCount(berth.ship, "damage", damage), rule(`sets her damage to ${showNumber(damage)}`));
    if (crew !== undefined)
      page.change(
        berth,
        readShip({ ...berth.ship, [crewField(berth.ship)]: crew }),
        rule(`sets her crew to ${showNumber(crew)}`),
      );
    if (where) {
      Object.assign(berth, { where, voyage: null }, where === "port" && { airUsed: 0 });
      page.tell(berth, rule(`puts her in ${where === "port" ? "port" : "the void"}`));
    }
    if (air !== undefined) {
      berth.airUsed = air;
      page.tell(berth, rule(`sets her air used to ${showNumber(air)} person-days`));
    }
    if (exhaustion !== undefined) {
      berth.exhaustion = exhaustion;
      page.tell(berth, rule(`sets her captive's exhaustion to ${exhaustion}`));
    }
    if (wages !== undefined) {
      Object.assign(berth, { monthlyWages: wages, wagesDue: page.state.day + WAGE_DAYS.month });
      page.tell(berth, rule(`sets her wages to ${showNumber(wages)} a month`));
    }
    if (page.happenings.length === 0) throw new Refused("Say what to set.");
  },
});

export const FLEET_DEEDS: readonly Deed[] = [ADD, MONEY, NOTE];
export const BY_HAND_DEEDS: readonly Deed[] = [SET, REMOVE];
