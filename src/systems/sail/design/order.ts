/** A refit as the user asks for it. */

import { type Field, fields, oneOf, peek, read } from "../../../core/fields.ts";
import { unknownWord } from "../../../core/ids.ts";
import { InputError } from "../../../core/input-error.ts";
import { listed } from "../../../core/wording.ts";
import { RULEBOOK } from "../data/rulebook.ts";
import { TEST } from "../data/rulings.ts";
import type { Rule } from "../data/tables.ts";
import { gunsGivenUp, usualGun } from "./guns.ts";
import { PLACES, type Place, type SailShip, type Settings, settingsShape } from "./ship.ts";

export interface RefitOrder extends Settings {
  readonly id: string;
  readonly at: Place;
}

function placeField(): Field<Place> {
  return oneOf("place", PLACES, [
    ["at sea", "sea"],
    ["dock", "drydock"],
  ]);
}

/** The settings that a refit takes. */
export function settingsOf(ship: SailShip, refit: Rule<"refits">): (keyof Settings)[] {
  const { sacrifices } = RULEBOOK.catalog(ship);
  return [
    ...(refit.guns ? (["pounds", "count"] as const) : []),
    ...(refit.by ? (["by"] as const) : []),
    ...(refit.by?.some((id) => sacrifices.find(id)?.guns) ? (["remove"] as const) : []),
    ...(refit.suppliesPer === "ton" ? (["tons"] as const) : []),
    ...(ship.rulings[TEST] === "d20-over" ? (["dc"] as const) : []),
  ];
}

function refuse(setting: string, message: string): never {
  throw new InputError([{ path: [setting], message }]);
}

/** Reads `{id, at, …settings}` as typed, and gives every setting left out its usual value. */
export function readOrder(ship: SailShip, typed: Readonly<Record<string, unknown>>): RefitOrder {
  const catalog = RULEBOOK.catalog(ship);
  const refit = catalog.refits.get(read(catalog.refits.idField(), peek(typed, "id")));
  const shape = { id: catalog.refits.idField(), at: placeField().default("port"), ...settingsShape(catalog) };
  const removed = peek(typed, "remove");
  const order = read(
    fields(shape, "setting"),
    typeof removed === "string" ? { ...typed, remove: removed.split(/[\s,+]+/) } : typed,
  );

  const allowed: readonly string[] = settingsOf(ship, refit);
  const stray = Object.keys(order).find((name) => !["id", "at", ...allowed].includes(name));
  if (stray === "dc") refuse(stray, `A DC is used only under the ruling ${TEST}: d20-over.`);
  if (stray) refuse(stray, `${refit.name} takes ${allowed.length > 0 ? `only ${listed(allowed)}` : "no settings"}.`);
  const by = order.by ?? (order.remove ? refit.by?.find((id) => catalog.sacrifices.get(id).guns) : refit.by?.[0]);
  if (by !== undefined && !refit.by?.includes(by))
    refuse("by", unknownWord(`price for ${refit.name}:`, by, refit.by ?? []));
  const givenUp = gunsGivenUp(ship, by);
  if (order.remove && order.remove.length !== givenUp)
    refuse("remove", `This gives up ${givenUp} guns. Name the poundage of each.`);
  if (refit.repairs && !Number.isInteger(order.tons ?? 1)) refuse("tons", "Repairs use whole tons of supplies.");

  return {
    ...order,
    ...(refit.guns && { pounds: order.pounds ?? usualGun(ship), count: order.count ?? 1 }),
    ...(by !== undefined && { by }),
    ...(refit.suppliesPer === "ton" && { tons: order.tons ?? 1 }),
  };
}
