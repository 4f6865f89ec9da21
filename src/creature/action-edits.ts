/** Changes to a creature's actions that must reach whatever refers to them. */
import { firstFree, toId } from "../core/ids.ts";
import type { Action } from "./action.ts";
import { type Creature, inFull, type Routine } from "./creature.ts";

const LONGEST_STEM = 70;

/** Made from `name`, and not yet one of `actions`. */
export function freeActionId(actions: readonly Action[], name: string): string {
  const stem = toId(name.slice(0, LONGEST_STEM)) || "action";
  return firstFree(stem, (id) => actions.some((action) => action.id === id));
}

/** With no `to`, every mention of `from` goes. */
function withMentions(creature: Creature, from: string, to?: string): Creature {
  const replaced = (id: string): string[] => (id !== from ? [id] : to === undefined ? [] : [to]);
  const routine = (attacks: Routine): Routine =>
    attacks.flatMap((choice): Routine => {
      const ids = [choice].flat().flatMap(replaced);
      return ids.length > 1 ? [ids] : ids;
    });
  const { multiattack, otherMultiattacks, spentUses } = creature;
  const spent = Object.entries(spentUses ?? {}).flatMap(([id, times]) => replaced(id).map((kept) => [kept, times]));
  // One that borrowed the numbers of an action that has gone keeps them as its own.
  const borrower = (action: Action): Action => ({ ...(to === undefined ? inFull(action, creature) : action), as: to });
  return {
    ...creature,
    multiattack: multiattack && routine(multiattack),
    otherMultiattacks: otherMultiattacks?.map(routine).filter((attacks) => attacks.length > 0),
    spentUses: spentUses && Object.fromEntries(spent),
    actions: creature.actions.map((action) => (action.as === from ? borrower(action) : action)),
  };
}

/** Its id follows its name, since orders in a battle name it by its id. */
export function withActionRenamed(creature: Creature, index: number, name: string | undefined): Creature {
  const { id: from } = creature.actions[index] as Action;
  const id = name ? freeActionId(creature.actions.toSpliced(index, 1), name) : from;
  const after = withMentions(creature, from, id);
  return { ...after, actions: after.actions.with(index, { ...(after.actions[index] as Action), id, name }) };
}

export function withoutAction(creature: Creature, index: number): Creature {
  const after = withMentions(creature, (creature.actions[index] as Action).id);
  return { ...after, actions: after.actions.toSpliced(index, 1) };
}
