import { oneOf, read } from "../core/fields.ts";
import { campaignRulesOf } from "../registry/campaigns.ts";
import { SYSTEM_IDS } from "../registry/systems.ts";
import type { Deed, ShipDeed } from "../upkeep/deed.ts";
import { AFTERMATH } from "./aftermath.ts";
import { CHANGE } from "./alterations.ts";
import { REGAIN } from "./battle-questions.ts";
import { CALL_OFF_AMBUSH, LAY_AMBUSH } from "./chart/ambushes.ts";
import { CHART_PICTURE, DRAW_PLACE, ERASE_PLACE, NEW_CHART } from "./chart/drawing.ts";
import { TABLE_DEEDS } from "./chart/own-tables.ts";
import { SIGHTING } from "./chart/sightings.ts";
import { HIRE } from "./crew.ts";
import { ADVANCE } from "./days.ts";
import { FIGHT_FIRE } from "./fire.ts";
import { ADD, moneyDeed, NOTE, REMOVE, RENAME } from "./fleet.ts";
import { houseRuleDeeds } from "./house-rules.ts";
import { OVERRULE } from "./overrule.ts";
import { JOIN, LEAVE, OVERRULE_CHARACTER, POST } from "./party.ts";
import { MAN_PRIZE, PLUNDER, SELL_PRIZE } from "./prizes.ts";
import { HEAL, REST } from "./rests.ts";
import { BUY, SELL, STOW } from "./trade/dealing.ts";
import { DIVERT, voyageDeed } from "./voyages.ts";
import { BUILD, REPAIR } from "./yard.ts";

function deedsOf(system: string): ShipDeed[] {
  return (campaignRulesOf(system).deeds ?? []).map((deed) => ({
    ...deed,
    concerns: ({ ship }) => ship.system === system,
  }));
}

let gathered: readonly Deed[] | undefined;

/** All that can be entered in a logbook. The systems' campaign rules must have been loaded. */
export function allDeeds(): readonly Deed[] {
  gathered ??= [
    ADVANCE,
    ADD,
    moneyDeed(),
    NOTE,
    FIGHT_FIRE,
    voyageDeed(),
    DIVERT,
    SIGHTING,
    BUY,
    SELL,
    PLUNDER,
    MAN_PRIZE,
    SELL_PRIZE,
    BUILD,
    REPAIR,
    CHANGE,
    ...SYSTEM_IDS.flatMap(deedsOf),
    HIRE,
    JOIN,
    POST,
    REST,
    HEAL,
    LEAVE,
    AFTERMATH,
    OVERRULE_CHARACTER,
    OVERRULE,
    STOW,
    REGAIN,
    REMOVE,
    RENAME,
    NEW_CHART,
    DRAW_PLACE,
    ERASE_PLACE,
    LAY_AMBUSH,
    CALL_OFF_AMBUSH,
    CHART_PICTURE,
    ...TABLE_DEEDS,
    ...houseRuleDeeds(),
  ];
  return gathered;
}

export function deedOf(typed: string): Deed {
  const deeds = allDeeds();
  const ids = deeds.map(({ id }) => id);
  return deeds[ids.indexOf(ids.includes(typed) ? typed : read(oneOf("entry", ids), typed))] as Deed;
}
