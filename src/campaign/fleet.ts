/** Ships joining and leaving, and the plain entries of a log. */

import * as z from "zod";
import { newId, oneOf, splitCoin, tryRead } from "../core/fields.ts";
import { withoutCondition } from "../ship/condition.ts";
import type { ShipFile } from "../ship/ship-file.ts";
import {
  campaignDeed,
  type Deed,
  flagParam,
  moneyParam,
  optional,
  type Param,
  positional,
  shipDeed,
  textParam,
} from "../upkeep/deed.ts";
import type { ShipDraft } from "../upkeep/draft.ts";
import { enrol } from "../upkeep/enrol.ts";
import { Refused } from "../upkeep/refusal.ts";
import { currencies } from "./lookup.ts";
import { lotsOf, unload } from "./trade/hold.ts";
import { payOff } from "./wages.ts";

export const SHIP_PARAM: Param<ShipFile> = {
  label: "Ship",
  kind: "ship",
  field: z.custom<ShipFile>((given) => given !== undefined, "Choose a ship."),
};

export const ADD = campaignDeed({
  id: "add",
  name: "Add a ship",
  about: "add a copy of a ship to the fleet",
  params: {
    ship: positional(SHIP_PARAM),
    name: optional(textParam("Her name"), "the design's"),
    design: flagParam("Only a design, still to be built"),
    price: optional(moneyParam("Price paid"), "nothing"),
    id: optional({ label: "Id", kind: "text", field: newId() }, "from her name"),
  },
  currency: (draft, { ship }) => (ship === undefined ? undefined : draft.lookup.currencyOf(ship as ShipFile)),
  act(draft, { ship, name, design, price, id }): void {
    // A design is of a new, whole ship, whatever has happened to the one that it was drawn from.
    const her = enrol(draft, { ...(design ? withoutCondition(ship) : ship), name: name || ship.name }, !design, id);
    if (price) her.pay(`${her.name} is paid for.`, price);
  },
});

export function leaveFleet(her: ShipDraft, price: number | undefined): void {
  payOff(her, "Her crew is paid off.");
  for (const lot of lotsOf(her)) unload(her, lot, "Her cargo goes with her.");
  if (price) her.pay(`${her.name} is sold.`, -price);
  const supplies = her.draft.lookup.suppliesOf(her.ship);
  her.tell(`${her.name} leaves the fleet.`, { leaves: true, ...(supplies !== 0 && { supplies: -supplies }) });
  delete her.draft.state.fleet[her.record.id];
}

export const REMOVE = shipDeed({
  id: "remove",
  name: "Sell or lose her",
  about: "take a ship out of the fleet",
  params: { price: optional(moneyParam("Sold for"), "nothing") },
  act: (her, { price }) => leaveFleet(her, price),
});

/** "gold" is gp, and "cr" credits. */
function currencyParam(): Param<string> {
  const byName = (typed: unknown): unknown => {
    const { coin, rest } = splitCoin(String(typed));
    return coin && rest === "" ? coin : typed;
  };
  return {
    label: "Currency",
    kind: "choice",
    field: z.preprocess(byName, oneOf("currency", currencies())),
    choices: () => currencies().map((value) => ({ value, label: value })),
  };
}

export function moneyDeed(): Deed {
  const currency = currencyParam();
  return campaignDeed({
    id: "money",
    name: "Enter money",
    about: "enter money gained, or with a minus sign money spent",
    params: {
      amount: positional(moneyParam("Amount, with a minus if spent", { min: -1e12 })),
      currency: positional(currency),
      note: positional(optional(textParam("What for"), "nothing said")),
    },
    currency: (_draft, typed) => tryRead(currency.field, typed.currency).data,
    act: (draft, args) => draft.enterMoney(args.note || "Entered by the GM.", args.amount, args.currency),
  });
}

export const NOTE = campaignDeed({
  id: "note",
  name: "Write a note",
  about: "write anything in the log",
  params: { text: positional(textParam("Note", 5000)) },
  act: (draft, { text }) => draft.tell(text),
});

export const RENAME = campaignDeed({
  id: "rename",
  name: "Rename the campaign",
  about: "give the campaign another name",
  params: { name: positional(textParam("Its new name")) },
  act(draft, { name }): void {
    if (!name) throw new Refused("no-name", "Give it a name.");
    draft.tell(`${draft.state.name} is now called ${name}.`);
    draft.state.name = name;
  },
});
