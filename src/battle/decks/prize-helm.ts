/** Whoever has taken a ship's helm room steers her, on their own turn, with the move that she has left this round. */
import { fillIn, line } from "../log.ts";
import type { Order } from "../order.ts";
import type { OrderFields } from "../order-fields.ts";
import { CHARACTER_POST } from "../posts.ts";
import { type Refused, refusal } from "../refusal.ts";
import type { Battle, Character, Vessel } from "../state.ts";
import { shipOf } from "../units.ts";
import { captorAtHelm } from "./helm-room.ts";

const NOT_TAKEN = refusal("unable", "It must stand in an enemy ship's helm room, with none of her own people there.");

function prizeOf<V extends Vessel>(battle: Battle, actor: Character): V | undefined {
  const ship = actor.aboard === null ? undefined : (shipOf(battle, actor.aboard) as V);
  return ship && captorAtHelm(battle, ship) ? ship : undefined;
}

/** One of a ship's moves, as an order for her captor: "helm forward 2". */
export function atPrizeHelm<B extends Battle, V extends Vessel, Name extends string, F extends OrderFields>(
  move: Order<B, V, Name, F>,
): Order<B, Character, `helm-${Name}`, F> {
  const verb = `helm-${move.do}` as const;
  return {
    do: verb,
    fields: move.fields,
    phrase: `helm ${move.phrase}`,
    name: `Take her helm: ${move.name.toLowerCase()}`,
    label: (command, nameOf, known) => `Helm: ${move.label?.(command, nameOf, known) ?? move.name}`,
    about: `For one who has taken an enemy's helm room. ${move.about}`,
    by: "character",
    post: CHARACTER_POST,
    offer(battle, actor, into, hooks): void {
      const prize = prizeOf<V>(battle, actor);
      if (!prize) return;
      const forms: Parameters<NonNullable<typeof move.offer>>[2] = [];
      move.offer?.(battle, prize, forms, hooks);
      for (const form of forms) into.push({ ...form, do: verb });
    },
    check(battle, actor, command, hooks): Refused {
      const prize = prizeOf<V>(battle, actor);
      return prize ? move.check?.(battle, prize, command, hooks) : NOT_TAKEN;
    },
    play(battle, actor, command, dice, log, hooks): void {
      const prize = prizeOf<V>(battle, actor) as V;
      log?.push(fillIn(line(battle, "crew", `${actor.name} steers ${prize.name}.`, actor, prize)));
      move.play(battle, prize, command, dice, log, hooks);
    },
  };
}
