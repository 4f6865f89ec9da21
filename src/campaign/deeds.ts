import { AFTERMATH } from "./aftermath.ts";
import { ARCANE_DEEDS } from "./arcane-yard.ts";
import { MEND } from "./astral-yard.ts";
import { ADVANCE } from "./days.ts";
import type { Deed } from "./deed.ts";
import { BY_HAND_DEEDS, FLEET_DEEDS } from "./fleet.ts";
import { HOUSE_RULE_DEEDS } from "./house-rules.ts";
import { SAIL_DEEDS } from "./sail-yard.ts";
import { VOYAGE } from "./voyages.ts";
import { WILDSPACE_DEEDS } from "./wildspace-yard.ts";
import { YARD_DEEDS } from "./yard.ts";

/** All that can be entered in a logbook. */
export const DEEDS: readonly Deed[] = [
  ADVANCE,
  ...FLEET_DEEDS,
  VOYAGE,
  ...YARD_DEEDS,
  ...ARCANE_DEEDS,
  MEND,
  ...WILDSPACE_DEEDS,
  ...SAIL_DEEDS,
  AFTERMATH,
  ...BY_HAND_DEEDS,
  ...HOUSE_RULE_DEEDS,
];
