/** A creature's sheet: each number with its steps, and what the GM should know. */
import { fixBySetting } from "../core/findings.ts";
import { ASSUMED, FILE, FILL_IN, type Origin, RULING, UNKNOWN } from "../core/origin.ts";
import { type Sheet, SheetWriter, type StatInfo } from "../core/sheet.ts";
import { type Trace, trace } from "../core/trace.ts";
import { listed } from "../core/wording.ts";
import { type Action, actionName, isPlayable, meanDamageOf } from "./action.ts";
import { actionsTable } from "./action-figures.ts";
import { showAction } from "./action-words.ts";
import { bestiaryIdFor } from "./bestiary.ts";
import { type Creature, inFull, routinesOf } from "./creature.ts";
import { abilityModifier, USUAL_SCORE } from "./modifiers.ts";
import { ABILITIES, ABILITY_NAMES, type Ability } from "./terms.ts";

export interface ActionRow {
  readonly id: string;
  readonly name: string;
  /** Each is null where it does not apply, or is kept only as text. */
  readonly toHit: number | null;
  readonly dc: number | null;
  readonly meanDamage: number | null;
  /** Its numbers in words. */
  readonly summary: string;
  readonly text: string | null;
}

export interface CreatureSheet extends Omit<Sheet, "system"> {
  readonly kind: "creature";
  readonly actions: readonly ActionRow[];
}

export const USUAL_SPEED_FEET = 30;

const SAVE_STATS = Object.fromEntries(
  ABILITIES.map((id) => [`${id}Save`, { label: `${ABILITY_NAMES[id]} save`, group: "Saving throws", signed: true }]),
) as Record<`${Ability}Save`, StatInfo>;

const STATS = {
  armorClass: { label: "Armor Class", group: "Defence", better: "higher" },
  hitPoints: { label: "Hit points", group: "Defence", better: "higher" },
  speedFeet: { label: "Speed", unit: "ft", group: "Defence", better: "higher" },
  challenge: { label: "Challenge", group: "Offence" },
  level: { label: "Level", group: "Offence" },
  attacksPerTurn: { label: "Attacks a turn", group: "Offence", better: "higher" },
  initiative: { label: "Initiative", group: "Offence", signed: true },
  ...SAVE_STATS,
} as const satisfies Record<string, StatInfo>;

type Writer = SheetWriter<keyof typeof STATS>;

function stated(value: number | undefined, origin: Origin): Trace {
  return value === undefined ? trace(undefined, "Not given", UNKNOWN) : trace(value, "Its stat block", origin);
}

function statedOrModifier(creature: Creature, value: number | undefined, ability: Ability, origin: Origin): Trace {
  if (value !== undefined) return stated(value, origin);
  const score = creature.abilities?.[ability] ?? USUAL_SCORE;
  return trace(abilityModifier(creature, ability), `${ABILITY_NAMES[ability]} ${score}`, RULING);
}

/** A multiattack that could not be read is an action of that name, with only its text. */
function hasUnreadMultiattack(creature: Creature): boolean {
  return (
    routinesOf(creature).length === 0 &&
    creature.actions.some((action) => action.id === "multiattack" && !isPlayable(action))
  );
}

/** Of its first multiattack. Beside attack rolls, a gaze or a breath that it uses once is no attack. */
function attacksOf(creature: Creature): Trace {
  if (hasUnreadMultiattack(creature)) return trace(undefined, "Its Multiattack is kept as text", UNKNOWN);
  const [routine] = routinesOf(creature);
  if (!routine) return trace(1, "With no Multiattack", RULING);
  const attacks = trace(0, "Multiattack", FILE);
  const choices = routine.map((choice) =>
    creature.actions.filter(({ id }) => [choice].flat().includes(id)).map((it) => inFull(it, creature)),
  );
  const rollsToHit = choices.flat().some(({ toHit }) => toHit !== undefined);
  const isAside = (action: Action): boolean =>
    rollsToHit && action.save !== undefined && routine.filter((choice) => choice === action.id).length < 2;
  for (const actions of choices) {
    if (actions.some((action) => action.toHit !== undefined || (action.damage && !isAside(action))))
      attacks.add(1, listed(actions.map(actionName), "or"), FILE);
  }
  return attacks;
}

function rowOf(action: Action): ActionRow {
  return {
    id: action.id,
    name: actionName(action),
    toHit: action.toHit ?? null,
    dc: action.dc ?? action.onHit?.dc ?? null,
    meanDamage: meanDamageOf(action),
    summary: showAction(action),
    text: action.text ?? null,
  };
}

function writeFindings(sheet: Writer, creature: Creature, actions: readonly Action[]): void {
  for (const field of ["armorClass", "hitPoints"] as const) {
    if (creature[field] !== undefined) continue;
    const message = `It cannot fight until it has its ${STATS[field].label}.`;
    sheet.finding({ id: "number-unknown", severity: "warning", message, cause: [field] });
  }
  if (creature.damage !== undefined && creature.damage > (creature.hitPoints ?? Number.POSITIVE_INFINITY)) {
    const fix = fixBySetting(`Make it ${creature.hitPoints}`, ["damage"], creature.hitPoints);
    sheet.finding({
      id: "too-much-damage",
      severity: "error",
      message: "It has lost more hit points than it has.",
      cause: ["damage"],
      fix,
    });
  }
  for (const [index, action] of actions.entries()) {
    const { spell = 0, uses, recharge } = action;
    if (spell === 0 || (uses ?? recharge) !== undefined || creature.spellSlots?.slice(spell - 1).some(Boolean))
      continue;
    const message = `${actionName(action)} needs a spell slot of level ${spell} or higher, and it has none.`;
    sheet.finding({ id: "no-slot", severity: "warning", message, cause: ["actions", index] });
  }
  const asText = actions.filter((action) => !isPlayable(action)).map(actionName);
  const note = (id: string, field: string, message: string): void =>
    sheet.finding({ id, severity: "note", message, cause: [field] });
  const { spellNames = [], remarks = [] } = creature;
  if (asText.length > 0) note("kept-as-text", "actions", `Kept as text, for the GM to run: ${listed(asText)}.`);
  if (spellNames.length > 0) {
    const message = `These spells are only names, and are never cast: ${listed(spellNames)}. Add the ones that matter.`;
    note("spells-only-named", "spellNames", message);
  }
  for (const remark of remarks.filter(Boolean)) note("import-remark", "remarks", remark);
}

export function evaluateCreature(creature: Creature): CreatureSheet {
  const sheet: Writer = new SheetWriter(STATS);
  const { name, speedFeet, level } = creature;
  const origin = bestiaryIdFor(creature) === undefined ? FILE : FILL_IN;
  const actions = creature.actions.map((action) => inFull(action, creature));
  sheet.stat("armorClass", stated(creature.armorClass, origin));
  sheet.stat("hitPoints", stated(creature.hitPoints, origin));
  sheet.stat(
    "speedFeet",
    speedFeet === undefined ? trace(USUAL_SPEED_FEET, "As most people", ASSUMED) : stated(speedFeet, origin),
  );
  sheet.stat("challenge", stated(creature.challenge, origin));
  if (level !== undefined) sheet.stat("level", stated(level, origin));
  sheet.stat("attacksPerTurn", attacksOf(creature));
  sheet.stat("initiative", statedOrModifier(creature, creature.initiative, "dex", origin));
  for (const ability of ABILITIES)
    sheet.stat(`${ability}Save`, statedOrModifier(creature, creature.saves?.[ability], ability, origin));
  for (const trait of creature.traits ?? []) sheet.trait(trait.name, trait.text, FILE);
  sheet.table(actionsTable(actions, origin));
  writeFindings(sheet, creature, actions);
  const { legal, stats, findings, traits, tables } = sheet.finish({ name, system: "" });
  return { name, kind: "creature", legal, stats, findings, traits, tables, actions: actions.map(rowOf) };
}
