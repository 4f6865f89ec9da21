/** The designs behind the ships of a battle, for their sheets and pictures. */

import type { ShipEntry } from "../battle/scenario.ts";
import type { Battle } from "../battle/state.ts";
import type { BattleView, ShipView } from "../battle/view.ts";
import { memoryOf, onceEach } from "../core/remember.ts";
import { profileOf } from "../registry/ships.ts";
import type { Ship } from "../registry/systems.ts";
import type { Mount, Profile } from "../ship/profile.ts";
import { isAddition } from "./commands.ts";
import type { BattleRecord } from "./record.ts";

/** Of a ship in the scenario, or one that the GM brought in. */
export function entryOf({ scenario, journal, position }: BattleRecord, id: string): ShipEntry | undefined {
  const entry =
    scenario.battle.find((it) => it.id === id) ??
    journal
      .slice(0, position)
      .flatMap(({ commands }) => commands.filter(isAddition))
      .find(({ entry }) => entry.id === id)?.entry;
  return entry && "ship" in entry ? entry : undefined;
}

export function designOf(record: BattleRecord, id: string): Ship | undefined {
  return entryOf(record, id)?.ship as Ship | undefined;
}

/** As much of a ship's looks as a token shows. */
export interface Looks extends Pick<Profile, "form" | "finish" | "rigging" | "lengthFeet"> {
  readonly mounts: readonly Pick<Mount, "look" | "bearing">[];
}

const USUAL_LENGTH_FEET = 110;

function looksFrom(profile: Profile, isArmed: boolean, showsHitPoints: boolean): Looks {
  const { form, finish, rigging, estimated, tons, lengthFeet } = profile;
  // With no size of her own, a ship is drawn as long as her hit points suggest.
  const isTelling = estimated && tons === null && !showsHitPoints;
  const mounts = isArmed ? profile.mounts.map(({ look, bearing }) => ({ look, bearing })) : [];
  return { form, finish, rigging, lengthFeet: isTelling ? USUAL_LENGTH_FEET : lengthFeet, mounts };
}

// A token is redrawn only when its looks are a new object.
const drawn = onceEach((_: Ship) => memoryOf<Looks>(4));

/** What to draw for a ship in a view. It tells nothing that the view hides. */
export function looksOf(record: BattleRecord, { id, weapons, maxHitPoints }: ShipView): Looks | undefined {
  const design = designOf(record, id);
  if (!design) return undefined;
  const shown = [weapons !== null, maxHitPoints !== null] as const;
  return drawn(design)(String(shown), () => looksFrom(profileOf(design), ...shown));
}

/** The name of the picture of each ship and creature in a view that has one, by id. */
export function picturesOf(record: BattleRecord, { units }: Battle, view: BattleView): Record<string, string> {
  const shown = new Set([...view.ships, ...view.characters].map(({ id }) => id));
  const pairs = units.flatMap((unit) => {
    if (!shown.has(unit.id)) return [];
    const picture = unit.kind === "character" ? unit.spec.creature.picture : designOf(record, unit.id)?.picture;
    return picture ? [[unit.id, picture]] : [];
  });
  return Object.fromEntries(pairs);
}
