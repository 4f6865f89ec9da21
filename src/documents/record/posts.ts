/** What goes on the card of each crew post: the numbers that its player needs, and the orders that they give. */

import { CHOICE_ORDERS } from "../../battle/crew-actions/orders.ts";
import type { AnyOrder } from "../../battle/order.ts";
import type { OrderField } from "../../battle/order-fields.ts";
import { isWeaponPost, OFFICER_POSTS, type OfficerPost, weaponPost } from "../../battle/posts.ts";
import { FILL_IN } from "../../core/origin.ts";
import { oneLine, titleOf } from "../../core/wording.ts";
import { memberName } from "../../creature/company.ts";
import { creatureOf } from "../../creature/reference.ts";
import { battleRulesOf } from "../../registry/battles.ts";
import { holderOf, postsOf, showPost } from "../../registry/company.ts";
import { makeupOf } from "../../registry/condition.ts";
import { type Ship, systemOf } from "../../registry/systems.ts";
import type { OwnPost } from "../../ship/own-posts.ts";
import { choicesAt } from "./post-choices.ts";
import { armamentOf, type Pair, type ShipRecord } from "./record.ts";

export interface PostCard {
  readonly title: string;
  readonly duty: string;
  readonly numbers: readonly Pair[];
  readonly orders: readonly Pair[];
}

/** A card shows whichever of its stats the ship's system has. */
// biome-ignore format: by system
const STATS: Readonly<Record<OfficerPost, readonly string[]>> = {
  helm: [
    "speed", "tacticalSpeed", "speedFeet", "speedKnots", "maneuverability", "turnAllowance", "reactionModifier",
    "crashBonus", "shiphandling", "draftFeet", "engineMinLongFeet", "engineMinShortFeet",
  ],
  captain: ["initiative", "crew", "crewMin", "crewReserve", "weaponCrew", "supplies", "stationCount", "weaponCount"],
  lookout: ["lengthFeet", "beamFeet", "airDays"],
  "damage-control": [
    "armorClass", "hull", "hardness", "damageThreshold", "hitPoints", "structure", "hitPointsLeft",
    "breachHitPoints", "shipwright", "rooms", "decks",
  ],
};

/** No weapon has this number, so nobody holds it. */
const ANY_GUNNER = weaponPost({ weapon: 0 });

/** Its choices first. Only a system that has battles has other orders. */
function ordersAt(post: string, { ship, marks }: ShipRecord): Pair[] {
  const choices = choicesAt(ship, post).map(([name, words]): Pair => [`${name}${marks.of([FILL_IN])}`, words]);
  const rules = systemOf(ship.system).battle?.rules.get();
  const others = (rules?.orders ?? [])
    .filter((order) => order.phrase && (typeof order.post === "string" ? order.post : order.post({})) === post)
    .filter((order) => !CHOICE_ORDERS.some((choice) => choice.do === order.do))
    .map((order): Pair => [titleOf(order.do), order.about]);
  return [...choices, ...others];
}

/** The card of a post that one of her company holds bears their name and numbers. */
function inHandsOf(ship: Ship, post: string, card: PostCard): PostCard {
  const holder = holderOf(ship, post);
  if (!holder) return card;
  const { armorClass = "?", hitPoints = "?" } = creatureOf(holder.creature);
  const own: Pair = ["Own Armor Class, hit points", `${armorClass}, ${hitPoints}`];
  return { ...card, title: oneLine(`${card.title}: ${memberName(holder)}`), numbers: [own, ...card.numbers] };
}

function numbersAt(post: string | undefined, { sheet, marks }: ShipRecord): Pair[] {
  const stats = STATS[post as OfficerPost] ?? [];
  return stats.flatMap((stat) => sheet.stats[stat] ?? []).map((stat): Pair => [stat.label, marks.show(stat)]);
}

/** An order's post may depend on one of its words, such as which side fires. */
function isGivenAt({ post, fields }: AnyOrder, id: string): boolean {
  if (typeof post === "string") return post === id;
  return Object.entries<OrderField>(fields).some(
    ([name, { typedAs }]) => typeof typedAs !== "string" && typedAs.some((word) => post({ [name]: word }) === id),
  );
}

/** Under rules with posts of their own, each has its card, with its orders in their words. */
function ownCard({ id, name, duty, usual }: OwnPost, record: ShipRecord): PostCard {
  const { ship, marks } = record;
  const orders = battleRulesOf(ship.system)
    .orders.filter((order) => order.phrase && isGivenAt(order, id))
    .map((order): Pair => [`${order.name}${marks.of([FILL_IN])}`, order.about]);
  return inHandsOf(ship, id, { title: name, duty, numbers: numbersAt(usual[0], record), orders });
}

export function postCards(record: ShipRecord): PostCard[] {
  const { ship } = record;
  const own = makeupOf(ship).posts;
  if (own) return own.map((post) => ownCard(post, record));
  const officers = OFFICER_POSTS.map(({ id, name, duty }) =>
    inHandsOf(ship, id, {
      title: name,
      duty,
      numbers: numbersAt(id, record),
      orders: ordersAt(id, record),
    }),
  );
  const gunners = armamentOf(record).map(({ name, details }) => ({
    title: name,
    duty: "",
    numbers: details,
    orders: ordersAt(ANY_GUNNER, record),
  }));
  const named = postsOf(ship)
    .filter(({ id }) => isWeaponPost(id) && holderOf(ship, id))
    .map(({ id }) =>
      inHandsOf(ship, id, { title: showPost(ship, id), duty: "", numbers: [], orders: ordersAt(id, record) }),
    );
  return [...officers, ...named, ...gunners];
}
