/** A creature's actions as Foundry items, whose activities roll what Keelson does. */

import { grouped } from "../../../core/grouped.ts";
import { listed, titleOf } from "../../../core/wording.ts";
import { type Action, actionName, type Effect } from "../../../creature/action.ts";
import { showAction } from "../../../creature/action-words.ts";
import type { Creature, Routine } from "../../../creature/creature.ts";
import { USUAL_REACH } from "../../../creature/terms.ts";
import { damagePart, documentId, html, itemName, VERSION_STAMP } from "../foundry-writing.ts";
import { actionItemId } from "./creature-remainder.ts";

const ACTIVATIONS = {
  action: "action",
  "bonus-action": "bonus",
  reaction: "reaction",
  legendary: "legendary",
} as const;
const COUNTS = "no one two three four five six seven eight nine ten".split(" ");

/** `upcast` is what each higher slot adds to the first of them. */
function partsOf({ damage, type, plus = [] }: Effect, upcast?: string): object[] {
  const scaling = upcast && { scaling: { mode: "whole", number: 0, formula: upcast } };
  const first = damage === undefined ? [] : [{ ...damagePart(damage, type), ...scaling }];
  return [...first, ...plus.map((part) => damagePart(part.damage, part.type))];
}

/** One for each condition, which the GM applies from the card in the chat. */
function effectsOf({ conditions = [] }: Effect, kind: string): { _id: string }[] {
  return conditions.map(({ id, rounds }, index) => ({
    _id: documentId(kind, index),
    name: titleOf(id),
    img: `systems/dnd5e/icons/svg/statuses/${id}.svg`,
    statuses: [id],
    duration: { rounds: rounds ?? null },
    transfer: false,
  }));
}

function linksTo(effects: readonly { _id: string }[]): object[] {
  return effects.map(({ _id }) => ({ _id }));
}

function rangeOf({ range, reach, self, area }: Action): object {
  if (range) return { value: String(range), units: "ft" };
  if (self || area) return { units: "self" };
  return (reach ?? USUAL_REACH) > USUAL_REACH ? { value: String(reach), units: "ft" } : { units: "touch" };
}

function targetOf({ area = {}, targets, sparesAllies }: Action): object {
  const [type, size] = Object.entries(area)[0] ?? [];
  return {
    template: type ? { type, size: String(size), ...(type === "line" && { width: "5" }), units: "ft" } : {},
    affects: { type: sparesAllies ? "enemy" : "creature", count: String(targets ?? "") },
  };
}

function saveFields(forced: Effect & Pick<Action, "save" | "dc" | "half">, upcast?: string): object {
  return {
    type: "save",
    save: { ability: [forced.save], dc: { calculation: "", formula: String(forced.dc) } },
    damage: { parts: partsOf(forced, upcast), onSave: forced.half ? "half" : "none" },
  };
}

function rolledBy(action: Action): object {
  const { toHit, save, heal, damage, upcast, spell, reach, range } = action;
  if (toHit !== undefined) {
    const type = {
      value: range && !reach ? "ranged" : "melee",
      classification: spell === undefined ? "weapon" : "spell",
    };
    // Foundry adds an ability's modifier to the damage even of a flat attack, unless there is none.
    const attack = { ability: "none", bonus: String(toHit), flat: true, type };
    const parts = partsOf(action, upcast).slice(spell === undefined && damage !== undefined ? 1 : 0);
    return { type: "attack", attack, damage: { includeBase: spell === undefined && damage !== undefined, parts } };
  }
  if (save) return saveFields(action, upcast);
  if (heal) return { type: "heal", healing: { ...partsOf({ damage: heal }, upcast)[0], types: ["healing"] } };
  return damage === undefined ? { type: "utility" } : { type: "damage", damage: { parts: partsOf(action, upcast) } };
}

function usesOf({ id, recharge, uses, per }: Action, { spentUses = {} }: Creature): object | undefined {
  const recovery = recharge
    ? { period: "recharge", formula: String(recharge) }
    : { period: per === "short-rest" ? "sr" : "lr" };
  const most = recharge ? 1 : uses;
  return most
    ? { max: String(most), spent: spentUses[id] ?? 0, recovery: [{ ...recovery, type: "recoverAll" }] }
    : undefined;
}

function ownFields(action: Action, activation: object): { type: string; system: object } {
  const { spell, uses, recharge, concentration, toHit, magical, reach, range, longRange } = action;
  if (spell !== undefined) {
    const method = (uses ?? recharge) ? "innate" : "spell";
    const duration = concentration ? { value: "1", units: "minute" } : { units: "inst" };
    const properties = concentration ? ["concentration"] : [];
    const aim = { range: rangeOf(action), target: targetOf(action) };
    return { type: "spell", system: { level: spell, method, prepared: 1, activation, duration, properties, ...aim } };
  }
  if (toHit === undefined) return { type: "feat", system: { type: { value: "monster" } } };
  const system = {
    type: { value: "natural" },
    equipped: true,
    properties: [magical && "mgc", reach && range && "thr"].filter(Boolean),
    range: { value: range ?? null, long: longRange ?? null, reach: reach ?? null, units: "ft" },
    damage: { base: action.damage === undefined ? {} : partsOf(action)[0] },
  };
  return { type: "weapon", system };
}

/** `action` has the numbers of any that it stands for. */
export function actionItem(action: Action, index: number, creature: Creature): object {
  const { takes = "action", legendaryCost = 1, onHit, text } = action;
  const activation = { type: ACTIVATIONS[takes], value: takes === "legendary" ? legendaryCost : 1 };
  const uses = usesOf(action, creature);
  const spends = [
    ...(uses ? [{ type: "itemUses", value: "1" }] : []),
    ...(takes === "legendary"
      ? [{ type: "attribute", value: String(legendaryCost), target: "resources.legact.value" }]
      : []),
  ];
  const effects = effectsOf(action, "keelsonEffect");
  const hitEffects = effectsOf(onHit ?? {}, "keelsonOnHit");
  const aim = { range: rangeOf(action), target: targetOf(action) };
  const activities = [
    { ...rolledBy(action), activation, consumption: { targets: spends }, ...aim, effects: linksTo(effects) },
    ...(onHit
      ? [{ ...saveFields(onHit), name: "On a hit", activation: { type: "special" }, effects: linksTo(hitEffects) }]
      : []),
  ].map((activity, number) => ({ _id: documentId("keelsonUse", number), ...activity }));
  const { type, system } = ownFields(action, activation);
  return {
    _id: actionItemId(index),
    name: itemName(actionName(action)),
    type,
    img: `systems/dnd5e/icons/svg/items/${type === "feat" ? "feature" : type}.svg`,
    sort: index,
    system: {
      description: { value: html(text || showAction(action)) },
      ...system,
      uses,
      activities: Object.fromEntries(activities.map((activity) => [activity._id, activity])),
    },
    effects: [...effects, ...hitEffects],
    _stats: VERSION_STAMP,
  };
}

/** "It makes two Claw attacks and one Bite or Tail attack." */
export function multiattackWords(routines: readonly Routine[], actions: readonly Action[]): string {
  const nameOf = (id: string): string => actionName(actions.find((action) => action.id === id) ?? { id });
  const said = routines.map((routine) =>
    grouped(routine, (choice) => listed([choice].flat().map(nameOf), "or")).map(
      ([names, { length }]) => `${COUNTS[length] ?? length} ${names} ${length === 1 ? "attack" : "attacks"}`,
    ),
  );
  return said
    .map((attacks, index) => `${index === 0 ? "It" : "Alternatively, it"} makes ${listed(attacks)}.`)
    .join(" ");
}
