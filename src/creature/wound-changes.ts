/** How a creature's wounds change: by a battle's difference, or by a rest. */
import { counted, listed } from "../core/wording.ts";
import { actionName } from "./action.ts";
import type { Creature } from "./creature.ts";
import { type Rest, UNHURT, type Wounds, withWounds, woundsOf } from "./wounds.ts";

function timesSpent({ spentUses }: Wounds, id: string): number {
  return Object.hasOwn(spentUses, id) ? (spentUses[id] ?? 0) : 0;
}

function combined(one: Wounds, other: Wounds, sign: 1 | -1): Omit<Wounds, "dead"> {
  const levels = Math.max(one.spentSlots.length, other.spentSlots.length);
  const ids = Object.keys({ ...one.spentUses, ...other.spentUses });
  return {
    damage: one.damage + sign * other.damage,
    spentSlots: Array.from(
      { length: levels },
      (_, at) => (one.spentSlots[at] ?? 0) + sign * (other.spentSlots[at] ?? 0),
    ),
    spentUses: Object.fromEntries(ids.map((id) => [id, timesSpent(one, id) + sign * timesSpent(other, id)])),
  };
}

export function woundsBetween(before: Wounds, after: Wounds): Wounds {
  return { ...combined(after, before, -1), dead: after.dead && !before.dead };
}

/** The creature as it is now, with what changed elsewhere. Nothing more happens to the dead. */
export function wounded(creature: Creature, change: Wounds): Creature {
  if (creature.dead) return creature;
  return withWounds(creature, { ...combined(woundsOf(creature), change, 1), dead: change.dead });
}

/** A short rest gives back `healed` hit points, and whatever says that it comes back with one. */
export function rested(creature: Creature, rest: Rest, healed = 0): Creature {
  if (creature.dead) return creature;
  if (rest === "long") return withWounds(creature, UNHURT);
  const { damage, spentSlots, spentUses } = woundsOf(creature);
  const waits = ([id]: [string, number]): boolean =>
    creature.actions.find((action) => action.id === id)?.per !== "short-rest";
  return withWounds(creature, {
    damage: damage - healed,
    spentSlots: creature.slotsPer === "short-rest" ? [] : spentSlots,
    spentUses: Object.fromEntries(Object.entries(spentUses).filter(waits)),
    dead: false,
  });
}

function total(counts: readonly number[]): number {
  return counts.reduce((sum, count) => sum + count, 0);
}

/** "loses 12 hit points and spends 1 spell slot", or "dies". Empty if nothing has changed. */
export function showChange(before: Creature, after: Creature): string {
  const { damage, spentSlots, spentUses, dead } = woundsBetween(woundsOf(before), woundsOf(after));
  if (dead) return "dies";
  const amounts: { noun: string; of?: string; verb: string; count: number }[] = [
    { noun: "hit point", verb: "loses", count: damage },
    { noun: "spell slot", verb: "spends", count: total(spentSlots) },
    ...Object.entries(spentUses).map(([id, count]) => {
      const action = after.actions.find((it) => it.id === id) ?? { id };
      return { noun: "use", of: ` of ${actionName(action)}`, verb: "spends", count };
    }),
  ];
  const phrases = ["loses", "spends", "regains"].flatMap((wanted) => {
    const parts = amounts.filter(({ verb, count }) => count !== 0 && (count > 0 ? verb : "regains") === wanted);
    return parts.length > 0
      ? `${wanted} ${listed(parts.map(({ noun, of = "", count }) => counted(Math.abs(count), noun) + of))}`
      : [];
  });
  return listed([...(before.dead && !after.dead ? ["lives again"] : []), ...phrases]);
}
