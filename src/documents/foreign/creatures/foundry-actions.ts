/** A Foundry weapon or feature as an action. Its fields are what Foundry rolls, and its words give what they lack. */

import type { Cost } from "../../../creature/terms.ts";
import { numberFromFormula, systemOf } from "../foundry-formula.ts";
import { hasProperty } from "../foundry-item.ts";
import { type Description, nameOf } from "../foundry-text.ts";
import { at, listAt, numberAt, textAt } from "../loose.ts";
import { type ActionReading, type Numbers, readAction } from "./action-prose.ts";
import { effectOf } from "./damage-prose.ts";
import { MUST_SAVE, SAVING_THROW } from "./effect-prose.ts";
import {
  activitiesOf,
  areaOf,
  distancesOf,
  fieldOf,
  lotsOf,
  rollData,
  saveOf,
  toHitOf,
  type Use,
} from "./foundry-activity.ts";
import { type Actor, identifierOf } from "./foundry-actor.ts";
import type { Passage } from "./stat-actions.ts";
import { LONGEST_READ } from "./stat-actions.ts";

const COSTS = new Map<string, Cost>([
  ["action", "action"],
  ["bonus", "bonus-action"],
  ["reaction", "reaction"],
  ["legendary", "legendary"],
]);
const ROLLED = ["attack", "save", "heal"];
const RULES = /\bHit:|\bDC \d|\battacks?\b/;

export function costOf(use: Use): Cost | undefined {
  return COSTS.get(textAt(fieldOf(use, "activation"), "type"));
}

/** `holder` is an activity, or an item's `system`. Undefined if its uses cannot be worked out. */
function usesIn(holder: unknown, use: Use): Numbers | undefined {
  const periods = [...listAt(holder, "uses.recovery"), { period: at(holder, "uses.per") }];
  const recharging = periods.find((it) => textAt(it, "period") === "recharge");
  const recharge = recharging ? (numberAt(recharging, "formula") ?? 6) : numberAt(holder, "recharge.value");
  if (recharge) return { recharge };
  const uses = numberFromFormula(textAt(holder, "uses.max"), rollData(use));
  if (!uses) return uses === 0 ? {} : undefined;
  if (periods.some((it) => /^turn/.test(textAt(it, "period")))) return { recharge: 1 };
  const isShort = periods.some((it) => textAt(it, "period") === "sr" && textAt(it, "type") !== "formula");
  return { uses, per: isShort ? "short-rest" : undefined };
}

/** What it spends. Undefined if that is something that Keelson does not count, such as a pool that several share. */
export function limitsOf(use: Use): Numbers | undefined {
  const spent = listAt(use.activity, "consumption.targets").filter(
    (it) => !/^resources\.legact/.test(textAt(it, "target")),
  );
  const each = spent.map((target) => {
    const type = textAt(target, "type");
    const holder = type === "activityUses" ? use.activity : systemOf(use.item);
    const isOwn =
      type.endsWith("Uses") && ["", textAt(use.item, "_id"), identifierOf(use.item)].includes(textAt(target, "target"));
    return isOwn && (numberAt(target, "value") ?? 1) === 1 ? usesIn(holder, use) : undefined;
  });
  const activation = fieldOf(use, "activation");
  const cost =
    costOf(use) === "legendary" ? (numberAt(activation, "value") ?? numberAt(activation, "cost")) : undefined;
  // Uses that nothing is set to spend are ticked off by hand, and limit it all the same.
  const limits =
    spent.length > 0
      ? each
      : [activitiesOf(use.item).length > 1 ? {} : usesIn(systemOf(use.item), use), usesIn(use.activity, use)];
  return limits.includes(undefined)
    ? undefined
    : Object.assign(cost && cost > 1 ? { legendaryCost: cost } : {}, ...limits);
}

/** The numbers that an activity's fields give. Undefined if they are not all there, or cannot all be worked out. */
export function numbersOf(use: Use): Numbers | undefined {
  const type = textAt(use.activity, "type");
  const lots = lotsOf(use);
  const distances = distancesOf(use);
  if (!lots) return undefined;
  if (type === "attack") {
    const toHit = toHitOf(use);
    const magical =
      hasProperty(systemOf(use.item), "mgc") || textAt(use.activity, "attack.type.classification") === "spell";
    return toHit === undefined ? undefined : { toHit, ...distances, ...effectOf(lots), magical: magical || undefined };
  }
  const area = areaOf(use);
  const count = numberFromFormula(textAt(fieldOf(use, "target"), "affects.count"), rollData(use));
  const whom = { ...distances, targets: count && count > 1 && (!area || type === "heal") ? count : undefined };
  const isAimed = (distances.range ?? distances.reach) !== undefined;
  const [cure] = lots;
  if (type === "heal")
    return cure?.words === "healing" && cure.dice.includes("d")
      ? { heal: cure.dice, ...(isAimed ? whom : { self: true }) }
      : undefined;
  const save = saveOf(use);
  if (type !== "save" || !save.save || !save.dc || !cure || area === null || !(area || isAimed)) return undefined;
  return {
    ...save,
    ...effectOf(lots),
    ...whom,
    ...(area && { area, reach: undefined }),
    ...((area?.cone ?? area?.line) && { range: undefined }),
  };
}

function partsOf({ damage, plus = [] }: Numbers): string[] {
  return [damage, ...plus.map((part) => part.damage)].filter((dice) => dice !== undefined);
}

function remarkOnMismatch({ actor, item }: Use): void {
  actor.remarks.push(`${nameOf(item)}: its description and its fields give different numbers. The fields are used.`);
}

/** Its words may show that a part of the damage is dealt only sometimes, or add one that has no field. */
function attackReading(fields: Numbers, told: ActionReading | undefined, use: Use, prose: string): ActionReading {
  if (told?.numbers.toHit === undefined) return { numbers: fields, amounts: [], isWhole: false };
  const rolled = partsOf(fields);
  const printed = partsOf(told.numbers);
  const isSometimes = (dice: string): boolean => prose.replaceAll(" ", "").includes(dice);
  const agrees =
    printed.every((dice, index) => dice === (rolled[index] ?? dice)) && rolled.slice(printed.length).every(isSometimes);
  const { damage, type, plus, conditions, onHit, requires } = told.numbers;
  if (!agrees || told.numbers.toHit !== fields.toHit) remarkOnMismatch(use);
  const numbers = { ...fields, ...(agrees && { damage, type, plus }), conditions, onHit, requires };
  return { numbers, amounts: agrees ? told.amounts : [], isWhole: agrees && told.isWhole };
}

function readingOf(use: Use, prose: string): ActionReading | undefined {
  const type = textAt(use.activity, "type");
  const fields = numbersOf(use);
  const told = prose.length > LONGEST_READ ? undefined : readAction(prose);
  if (type === "attack") return fields && attackReading(fields, told, use, prose);
  if (told?.numbers.save && type === "save") {
    const { dc = told.numbers.dc } = saveOf(use);
    const hasSameParts = told.numbers.damage && fields && partsOf(fields).length === partsOf(told.numbers).length;
    const { damage, type: damageType, plus } = hasSameParts ? fields : told.numbers;
    if (dc !== told.numbers.dc || damage !== told.numbers.damage) remarkOnMismatch(use);
    return { ...told, numbers: { ...told.numbers, dc, damage, type: damageType ?? told.numbers.type, plus } };
  }
  // A save that its words describe in a way that was not understood is more than its fields say.
  const isMore =
    MUST_SAVE.test(prose) || SAVING_THROW.test(prose) || textAt(use.activity, "activation.condition") !== "";
  const isOneOfMany =
    activitiesOf(use.item).filter((it) => ROLLED.includes(textAt(it, "type"))).length > 1 && type === "heal";
  return fields && !isMore && !isOneOfMany ? { numbers: fields, amounts: [], isWhole: false } : told;
}

/** Undefined for an item that takes no action, which is a trait. */
export function passageOf(actor: Actor, item: unknown, { open, secret }: Description): Passage | undefined {
  const uses = activitiesOf(item)
    .map((activity) => ({ actor, item, activity }))
    .filter(costOf);
  const use =
    ROLLED.map((type) => uses.find(({ activity }) => textAt(activity, "type") === type)).find(Boolean) ?? uses[0];
  const name = nameOf(item);
  // Older stat blocks keep an action's rules in a secret section, and only its colour in the open.
  const prose = !open || (RULES.test(secret) && !/\bHit:|\bDC \d/.test(open)) ? secret : open;
  const takes = use ? costOf(use) : /^multiattack/i.test(name) ? "action" : undefined;
  if (!use || !takes) return takes && { name, takes, prose, open };
  const limits = limitsOf(use);
  const reading = takes === "reaction" ? undefined : readingOf(use, prose);
  const requires = limits
    ? secret && reading?.numbers.requires && "what its notes say"
    : "uses that Keelson does not count";
  return {
    name,
    takes,
    prose,
    open,
    reading: reading ?? null,
    limits: { ...limits, ...(requires && (reading || limits) && { requires }) },
  };
}
