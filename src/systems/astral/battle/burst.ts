/** A ship with a burst of speed goes farther for one turn. */

import { fillIn, line } from "../../../battle/log.ts";
import { AT_THE_HELM, offerEach } from "../../../battle/order.ts";
import { type Refused, refusal } from "../../../battle/refusal.ts";
import { speedOf } from "./movement.ts";
import { openOrder } from "./order.ts";
import type { OpenBattle, OpenShip } from "./state.ts";

const NO_BURST = refusal("unable", "It has no burst of speed.");
const TOO_SOON = refusal("already-done", "It is too soon after its last burst.");
const STOPPED = refusal("stuck", "It cannot move now.");

export function whyNoBurst(battle: OpenBattle, ship: OpenShip): Refused {
  const { features } = ship.spec;
  if (!features?.burstFeet) return NO_BURST;
  if (ship.burstRound !== undefined && battle.round < ship.burstRound + features.burstRounds) return TOO_SOON;
  return ship.halted || speedOf(battle, ship) === 0 ? STOPPED : undefined;
}

export const BURST = openOrder({
  do: "burst",
  fields: {},
  phrase: "burst",
  name: "Burst of speed",
  about: "With the burst-of-speed feature, goes farther this turn.",
  ...AT_THE_HELM,
  offer: offerEach(whyNoBurst, { do: "burst" }),
  check: whyNoBurst,
  play(battle, ship, _command, _dice, log): void {
    ship.burstRound = battle.round;
    const text = `${ship.name} surges ahead, with ${ship.spec.features?.burstFeet} ft more to its move.`;
    log?.push(fillIn(line(battle, "move", text, ship)));
  },
});
