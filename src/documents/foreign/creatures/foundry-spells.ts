/** A Foundry actor's spell slots and spells. A spell is an action if its fields say all that it does at once. */

import { showDice } from "../../../core/dice-notation.ts";
import { toId } from "../../../core/ids.ts";
import { FORMAT_VERSION } from "../../../core/migrations.ts";
import type { Creature } from "../../../creature/creature.ts";
import { MOST_SPELLS } from "../../../creature/creature.ts";
import { HIGHEST_PACT_SLOT, PACT_GAINED_AT, SLOTS_GAINED_AT } from "../../../creature/ready/slots.ts";
import { spellAction, spellNamed } from "../../../creature/spells.ts";
import { HIGHEST_SLOT } from "../../../creature/terms.ts";
import { diceFrom, systemOf } from "../foundry-formula.ts";
import { hasProperty } from "../foundry-item.ts";
import { nameOf } from "../foundry-text.ts";
import { at, clipped, listAt, numberAt, textAt } from "../loose.ts";
import type { Numbers } from "./action-prose.ts";
import type { Spellcasting } from "./five-etools-spells.ts";
import { costOf, limitsOf, numbersOf } from "./foundry-actions.ts";
import { activitiesOf, rollData, saveOf, stepOf, toHitOf, type Use } from "./foundry-activity.ts";
import { type Actor, bonusAt, levelsOf, ofType } from "./foundry-actor.ts";
import { describedItem } from "./foundry-prose.ts";
import type { Passage } from "./stat-actions.ts";

const LEVELS_A_STEP = new Map([
  ["full", 1],
  ["half", 2],
  ["artificer", 2],
  ["third", 3],
]);
const LEVELS_A_CANTRIP_DIE = 6;

/** Each class that casts, by its own progression or its subclass's. */
function progressionsOf({ items }: Actor): { progression: string; levels: number }[] {
  return ofType(items, "class").map((item) => {
    const subclass = ofType(items, "subclass").find(
      (it) => textAt(it, "system.classIdentifier") === textAt(item, "system.identifier"),
    );
    const given = [subclass, item].map((it) => textAt(systemOf(it), "spellcasting.progression"));
    const progression = given.find((name) => name && name !== "none") ?? "";
    // Since 2024, half casters round up as artificers do.
    const roundsUp = progression === "half" && textAt(item, "system.source.rules") === "2024";
    return { progression: roundsUp ? "artificer" : progression, levels: levelsOf(item) };
  });
}

function casterLevelOf(actor: Actor): number {
  const stated = numberAt(actor.actor, "attributes.spell.level") ?? numberAt(actor.actor, "details.spellLevel");
  const byChallenge = Math.max(1, numberAt(actor.actor, "details.cr") ?? 0);
  const casts = textAt(actor.actor, "attributes.spellcasting") !== "";
  return actor.level || (stated ?? (casts ? byChallenge : 0));
}

function methodOf(spell: unknown): string {
  return textAt(systemOf(spell), "method") || textAt(systemOf(spell), "preparation.mode");
}

function slotsOf(actor: Actor): Pick<Spellcasting, "spellSlots" | "slotsPer"> {
  const classes = progressionsOf(actor);
  const casters = classes.filter(({ progression }) => LEVELS_A_STEP.has(progression));
  const ofClasses = casters.reduce((sum, { progression, levels }) => {
    const steps = levels / (LEVELS_A_STEP.get(progression) ?? 1);
    const roundsUp = progression === "artificer" || (casters.length === 1 && steps >= 1);
    return sum + (roundsUp ? Math.ceil(steps) : Math.floor(steps));
  }, 0);
  const methods = ofType(actor.items, "spell")
    .filter((it) => numberAt(systemOf(it), "level"))
    .map(methodOf);
  const ofMonster = actor.level === 0 ? casterLevelOf(actor) : 0;
  const isPactOnly =
    methods.includes("pact") && !methods.some((method) => ["spell", "prepared", "always"].includes(method));
  const level = ofClasses || (isPactOnly ? 0 : ofMonster);
  const pactLevel =
    classes.find(({ progression }) => progression === "pact")?.levels ?? (methods.includes("pact") ? ofMonster : 0);
  const pactSlots =
    numberAt(actor.actor, "spells.pact.override") ?? PACT_GAINED_AT.filter((from) => from <= pactLevel).length;
  const pactSlot = Math.min(HIGHEST_PACT_SLOT, Math.ceil(Math.max(1, pactLevel) / 2));
  const slots = SLOTS_GAINED_AT.map((gained, index) => {
    const own =
      numberAt(actor.actor, `spells.spell${index + 1}.override`) ?? gained.filter((from) => from <= level).length;
    return own + (index + 1 === pactSlot ? pactSlots : 0);
  });
  const slotsPer = pactSlots > 0 && level === 0 ? "short-rest" : undefined;
  return { spellSlots: slots.slice(0, slots.findLastIndex(Boolean) + 1), slotsPer };
}

/** The activity of another item that casts this spell, if one does. */
function casterOf(actor: Actor, spell: unknown): Use | undefined {
  const [, itemId, activityId] = /Item\.(\w+)\.Activity\.(\w+)$/.exec(textAt(spell, "flags.dnd5e.cachedFor")) ?? [];
  const item = itemId && actor.items.find((it) => textAt(it, "_id") === itemId);
  return item ? { actor, item, activity: at(item, `system.activities.${activityId}`) } : undefined;
}

interface Known {
  readonly use: Use;
  readonly level: number;
  /** Undefined if it spends a slot or is a cantrip, and null if it spends what Keelson does not count. */
  readonly innate: Numbers | null | undefined;
}

function knownSpell(actor: Actor, item: unknown): Known {
  const level = numberAt(systemOf(item), "level") ?? 0;
  const caster = casterOf(actor, item);
  const isInnate = caster !== undefined || ["innate", "atwill"].includes(methodOf(item));
  const asCaster =
    methodOf(item) === "innate" && !actor.isCharacter
      ? (numberAt(actor.actor, "details.cr") ?? 0)
      : casterLevelOf(actor);
  const raised = Math.max(0, (numberAt(caster?.activity, "spell.level") ?? 0) - level);
  const scaling = Math.min(HIGHEST_SLOT, level === 0 ? Math.floor((asCaster + 1) / LEVELS_A_CANTRIP_DIE) : raised);
  const use = { actor, item, activity: activitiesOf(item)[0], scaling };
  const isCharged = caster !== undefined && textAt(caster.item, "type") !== "feat";
  return { use, level, innate: isInnate ? (isCharged ? null : (limitsOf(caster ?? use) ?? null)) : undefined };
}

function upcastOf({ activity, ...use }: Use): string | undefined {
  const [part] = [...listAt(activity, "damage.parts"), ...listAt(activity, "healing")].filter(
    (it) => textAt(it, "scaling.mode") === "whole",
  );
  const dice = stepOf(part) ? diceFrom(stepOf(part), rollData({ ...use, activity })) : undefined;
  return dice && showDice(dice);
}

/** Fields hold one dart or ray, and no condition's ending, so such spells are taken from Keelson's own list. */
function listedNumbers(use: Use, creature: Creature): Numbers | undefined {
  const spell = spellNamed(nameOf(use.item));
  if (!spell) return undefined;
  const isBeyondFields =
    spell.beams ?? spell.conditions ?? (spell.attack ? spell.targets : !spell.save && spell.damage);
  if (!isBeyondFields) return undefined;
  const numbers = { toHit: spell.attack ? toHitOf(use) : undefined, dc: spell.save && saveOf(use).dc };
  const { id, name, text, takes, ...action } = spellAction(
    { ...creature, spellcasting: { ...creature.spellcasting, ...numbers } },
    spell,
  );
  return use.scaling && spell.spell > 0 ? undefined : action;
}

function fieldNumbers(use: Use): Numbers | undefined {
  const system = systemOf(use.item);
  const isAtOnce = textAt(system, "duration.units") === "inst" || spellNamed(nameOf(use.item)) !== undefined;
  const isOnly =
    activitiesOf(use.item).filter((it) => /^(?:attack|save|heal|damage)$/.test(textAt(it, "type"))).length === 1;
  const isScaled = at(system, "activities") !== undefined || !use.scaling;
  const numbers = isAtOnce && isOnly && isScaled ? numbersOf(use) : undefined;
  // "Half on a save" is the system's default, which is left standing on some spells whose words say otherwise.
  const half = (numbers?.half && /^$|\bhalf\b/i.test(textAt(system, "description.value"))) || undefined;
  return (numbers?.damage ?? numbers?.heal)
    ? {
        ...numbers,
        half,
        targets: numbers?.targets ?? spellNamed(nameOf(use.item))?.targets,
        upcast: upcastOf(use),
        concentration: hasProperty(system, "concentration") || undefined,
      }
    : undefined;
}

function passageOf({ use, level, innate }: Known, creature: Creature): Passage | undefined {
  const system = systemOf(use.item);
  const isUnprepared =
    methodOf(use.item) === "spell"
      ? numberAt(system, "prepared") === 0
      : methodOf(use.item) === "prepared" && at(system, "preparation.prepared") === false;
  const takes = costOf(casterOf(use.actor, use.item) ?? use);
  const isReady = innate !== null && !(use.actor.isCharacter && isUnprepared && level > 0 && !innate);
  const numbers = isReady && takes !== "reaction" ? (listedNumbers(use, creature) ?? fieldNumbers(use)) : undefined;
  if (!numbers || !takes) return undefined;
  const isAtWill = innate && level > 0 && (innate.uses ?? innate.recharge) === undefined;
  const cost = {
    ...(isAtWill ? { spell: undefined, magical: true } : { spell: level }),
    ...((innate || level === 0) && { upcast: undefined }),
  };
  const reading = { numbers: { ...numbers, ...cost }, amounts: [], isWhole: false };
  return {
    name: nameOf(use.item),
    takes,
    prose: describedItem(use.actor, use.item).open,
    reading,
    limits: innate ?? undefined,
  };
}

export function spellsOf(actor: Actor): Spellcasting & { readonly passages: readonly Passage[] } {
  const known = ofType(actor.items, "spell")
    .slice(0, MOST_SPELLS)
    .map((item) => knownSpell(actor, item));
  if (known.length === 0 && actor.level === 0) return { passages: [] };
  const number = (field: string): number => Number(actor.own[`attributes.spell.${field}`]);
  const spellcasting = {
    dc: number("dc"),
    toHit: number("attack") + bonusAt(actor, "bonuses.rsak.attack"),
    modifier: number("mod"),
    level: Math.floor(casterLevelOf(actor)) || undefined,
  };
  const creature: Creature = { keelson: FORMAT_VERSION, kind: "creature", name: actor.name, actions: [], spellcasting };
  const read = known.map((spell) => ({
    ...spell,
    name: clipped(nameOf(spell.use.item), 80),
    passage: passageOf(spell, creature),
  }));
  const named = [
    ...new Map(read.filter(({ passage, name }) => !passage && toId(name)).map((spell) => [spell.name, spell])).values(),
  ];
  const usesSlots = actor.level > 0 || known.some(({ level, innate }) => level > 0 && innate === undefined);
  return {
    spellcasting: textAt(actor.actor, "attributes.spellcasting") && known.length > 0 ? spellcasting : undefined,
    ...(usesSlots && slotsOf(actor)),
    spellNames: named.map(({ name }) => name),
    innateSpells: named.flatMap(({ name, innate }) =>
      innate ? { id: toId(name), uses: innate.uses, recharge: innate.recharge } : [],
    ),
    passages: read.flatMap(({ passage }) => passage ?? []),
  };
}
