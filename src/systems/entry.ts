/** A system's one entry in the registry. Every ability must be named, and `null` says that the system lacks it. */

import type { Appoint } from "../battle/captain/captain.ts";
import type { SystemOdds } from "../battle/odds/attack-odds.ts";
import type { Command } from "../battle/order.ts";
import type { BattleRules } from "../battle/rules.ts";
import type { Scenario } from "../battle/scenario.ts";
import type { Battle } from "../battle/state.ts";
import type { BattleView } from "../battle/view.ts";
import type { Deferred } from "../core/deferred.ts";
import type { TableInfos } from "../core/packs.ts";
import type { DrawnDesign } from "../plan/drawn-design.ts";
import type { DesignSpace } from "../ship/design-space.ts";
import type { ShipFile } from "../ship/ship-file.ts";
import type { Converter } from "../ship/summary.ts";
import type { ShipSystem } from "../ship/system.ts";
import type { CampaignRules } from "../upkeep/rules.ts";

export interface BattleAbility<B extends Battle = Battle> {
  readonly rules: Deferred<BattleRules<B, Command, BattleView, Scenario>>;
  readonly odds: Deferred<SystemOdds<B>>;
  readonly captains: Deferred<Appoint<B>>;
  /** The example that a design is first tried against. The system's first, if left out. */
  readonly rival?: string;
  /** Its battles are on water, so they are the usual choice only among ships of the sea. */
  readonly atSea?: boolean;
}

/** `B` is the state of the system's battles. */
export interface SystemEntry<
  Ship extends ShipFile = ShipFile,
  T extends TableInfos = TableInfos,
  B extends Battle = Battle,
> extends ShipSystem<Ship, T> {
  /** Its design is a deck plan. */
  readonly drawn: DrawnDesign<Ship> | null;
  readonly conversion: Deferred<Converter<Ship>>;
  readonly designSpace: Deferred<DesignSpace<Ship>> | null;
  readonly battle: BattleAbility<B> | null;
  readonly campaign: Deferred<CampaignRules<Ship>>;
}
