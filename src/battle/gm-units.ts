/** The GM's overrides of where a ship or character is, and how it fares. The log says that each is the GM's. */
import { showNumber } from "../core/wording.ts";
import { ABILITIES, DAMAGE_TYPES } from "../creature/terms.ts";
import { putAboard, showAboard } from "./characters.ts";
import { deal, guardOf } from "./creatures/harm.ts";
import { FALLEN, heal, setHitPoints, setStatus, showsHitPoints } from "./damage.ts";
import { placeInOrder } from "./initiative.ts";
import { decree, type LogLine, showPoint, veiled } from "./log.ts";
import { characterOrder, unitOrder } from "./order.ts";
import { choice, count, DECK, idAmong, isOffTheMap, optional, PLACE, shipId, signed, WHO } from "./order-fields.ts";
import { GM } from "./posts.ts";
import { type Refused, refusal } from "./refusal.ts";
import { savingThrow } from "./saving-throws.ts";
import { type Battle, STATUSES, type Unit } from "./state.ts";
import { unitOf, whyNoShip } from "./units.ts";

const ABILITY = choice("Saving throw", ABILITIES);

function hitPointDecree(battle: Battle, deed: string, unit: Unit): LogLine {
  const vague = unit.hiddenHitPoints ? null : `The GM changes ${unit.name}'s hit points.`;
  return veiled(decree(battle, deed, unit), showsHitPoints(battle, unit) ? undefined : vague);
}

const MOVE = unitOrder({
  do: "gm-move",
  fields: { id: WHO, ...PLACE },
  phrase: "gm move {id} [to] {x} {y}",
  name: "Move to exact coordinates",
  about: "Puts a ship or creature anywhere.",
  post: GM,
  check: (battle, _unit, { x, y }, hooks) =>
    isOffTheMap(x, y) ? refusal("past-limit", "That is off the map.") : hooks.whyNotAt(battle, [x, y]),
  play(battle, unit, { x, y }, _dice, log): void {
    unit.at = [x, y];
    if (unit.kind === "character") {
      unit.hidden ||= unit.aboard !== null && unitOf(battle, unit.aboard).hidden;
      putAboard(unit, null);
      if (!battle.order.includes(battle.units.indexOf(unit))) placeInOrder(battle, unit, 0);
    }
    log?.push(decree(battle, `moves ${unit.name} to ${showPoint(unit.at)}`, unit));
  },
});

const SET = unitOrder({
  do: "gm-set",
  fields: { id: WHO, stat: choice("What", ["hit-points", "crew", "initiative"]), value: signed("New value") },
  phrase: "gm set {id} {stat} [to] {value}",
  name: "Set hit points, crew or initiative",
  about: "Sets a number. Hit points above 0 bring a wreck back.",
  post: GM,
  check(_battle, unit, { stat, value }): Refused {
    if (stat === "crew" && unit.kind !== "ship") return refusal("unable", `${unit.name} has no crew.`);
    if (stat === "hit-points" && value > unit.spec.hitPoints)
      return refusal("past-limit", `${unit.name} has at most ${unit.spec.hitPoints}.`);
    return stat !== "initiative" && value < 0 ? refusal("past-limit", "It cannot be below 0.") : undefined;
  },
  play(battle, unit, { stat, value }, _dice, log): void {
    if (stat === "hit-points") setHitPoints(unit, value);
    else if (stat === "initiative") placeInOrder(battle, unit, value);
    else if (unit.kind === "ship") unit.crew = value + unit.named;
    const deed = `sets ${unit.name}'s ${stat.replace("-", " ")} to ${value}`;
    log?.push((stat === "hit-points" ? hitPointDecree : decree)(battle, deed, unit));
  },
});

const DAMAGE = unitOrder({
  do: "gm-damage",
  fields: {
    id: WHO,
    amount: count("Amount"),
    type: optional(choice("Damage type", DAMAGE_TYPES)),
    ability: optional(ABILITY, "No save"),
    dc: optional(count("DC")),
    saved: optional(choice("Damage on a save", ["half", "none"]), "Half, as usual"),
  },
  phrase: "gm damage {id} {amount} [{type}] [save {ability} {dc}] [{saved}]",
  name: "Damage from a spell or attack",
  about: "Applies a spell or attack against the threshold. A save halves it, or with `none` stops it.",
  post: GM,
  play(battle, unit, { amount, type, ability, dc = 0, saved = "half" }, dice, log, hooks): void {
    log?.push(decree(battle, `deals ${amount}${type ? ` ${type}` : ""} damage to ${unit.name}`, unit));
    const isSpared = unit.kind === "ship" && guardOf(unit, type).immune;
    const halved = ability !== undefined && !isSpared && savingThrow(battle, hooks, unit, { ability, dc }, dice, log);
    if (!halved || saved === "half") deal(battle, unit, { lots: [{ amount, type }], magical: true, halved }, log);
  },
});

const SAVE = unitOrder({
  do: "gm-save",
  fields: { id: WHO, ability: ABILITY, dc: count("DC") },
  phrase: "gm save {id} {ability} [dc] {dc}",
  name: "Call for a saving throw",
  about: "Calls for a saving throw.",
  post: GM,
  play(battle, unit, command, dice, log, hooks): void {
    log?.push(decree(battle, `calls for a saving throw from ${unit.name}`, unit));
    savingThrow(battle, hooks, unit, command, dice, log);
  },
});

const HEAL = unitOrder({
  do: "gm-heal",
  fields: { id: WHO, amount: count("Amount") },
  phrase: "gm heal {id} {amount}",
  name: "Restore hit points",
  about: "Restores hit points.",
  post: GM,
  play(battle, unit, { amount }, _dice, log): void {
    const healed = showNumber(heal(unit, amount));
    const deed = `restores ${healed} hit points to ${unit.name}, which has ${showNumber(unit.hitPoints)}`;
    log?.push(hitPointDecree(battle, deed, unit));
  },
});

const MARK = unitOrder({
  do: "gm-mark",
  fields: { id: WHO, status: choice("Status", STATUSES) },
  phrase: "gm mark {id} {status}",
  name: "Take out of the fight, or put back",
  about: "Takes something out of the fight, or puts it back.",
  post: GM,
  check: (_battle, unit, { status }) =>
    status === "fighting" && unit.hitPoints === 0
      ? refusal("unable", `Give ${unit.name} some hit points instead.`)
      : undefined,
  play(battle, unit, { status }, _dice, log): void {
    if (FALLEN.includes(status)) setHitPoints(unit, 0);
    if (!FALLEN.includes(status) || (unit.kind === "character" && status !== "wrecked"))
      setStatus(battle, unit, status);
    log?.push(
      decree(battle, `rules that ${unit.name} ${unit.status === "surrendered" ? "has" : "is"} ${unit.status}`, unit),
    );
  },
});

const PUT = characterOrder({
  do: "gm-put",
  fields: { id: idAmong("Who", ({ characters }) => characters), ship: shipId("Ship"), deck: DECK },
  phrase: "gm put {id} aboard {ship} [deck {deck}]",
  name: "Put a character aboard",
  about: "Puts a character aboard a ship.",
  post: GM,
  check: (battle, _unit, { ship }) => whyNoShip(battle, ship),
  play(battle, unit, { ship, deck = "main" }, _dice, log): void {
    putAboard(unit, ship);
    unit.deck = deck;
    log?.push(decree(battle, `puts ${unit.name} ${showAboard(unitOf(battle, ship), deck)}`, unit));
  },
});

export const GM_UNIT_ORDERS = [MOVE, SET, DAMAGE, SAVE, HEAL, MARK, PUT];
