/** The characters and posts that a GM can hand to a player. */
import type { Command } from "../../battle/order.ts";
import { CHARACTER_POST, postsSeen } from "../../battle/posts.ts";
import type { BattleView } from "../../battle/view.ts";

export interface Holding {
  readonly key: string;
  readonly label: string;
  readonly side: string;
  readonly player: string | undefined;
  readonly unit: string;
  readonly post: string;
  /** A character brings the post that they hold on their ship. */
  readonly brings?: { readonly unit: string; readonly post: string };
}

export function holdingsIn({ characters, ships }: BattleView): Holding[] {
  const people = characters
    .filter(({ members }) => members === null)
    .map(({ id, name, side, posts, aboard, post }) => ({
      label: name,
      side,
      unit: id,
      post: CHARACTER_POST,
      player: posts[0]?.player,
      ...(aboard !== null && post !== null && { brings: { unit: aboard, post } }),
    }));
  const stations = ships.flatMap(({ id, name, side, posts, ...ship }) =>
    postsSeen(ship).map((post) => ({
      label: `${name}: ${post.name}`,
      side,
      unit: id,
      post: post.id,
      player: posts.find((held) => held.post === post.id)?.player,
    })),
  );
  return [...people, ...stations].map((holding) => ({ ...holding, key: `${holding.unit}/${holding.post}` }));
}

function postOrder({ unit, post }: Pick<Holding, "unit" | "post">, player?: string): Command {
  return { do: "gm-post", id: unit, post, ...(player !== undefined && { player }) } as Command;
}

export function ordersToGive(holding: Holding, player: string): Command[] {
  return [holding, ...(holding.brings ? [holding.brings] : [])].map((each) => postOrder(each, player));
}

export function ordersToTakeBack(holdings: readonly Holding[]): Command[] {
  return holdings.map((holding) => postOrder(holding));
}
