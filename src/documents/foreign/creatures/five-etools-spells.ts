/** A 5etools creature's spellcasting: its numbers, its slots and the names of its spells. */

import { isRecord } from "../../../core/fields.ts";
import { toId } from "../../../core/ids.ts";
import type { Creature } from "../../../creature/creature.ts";
import { MOST_SPELLS } from "../../../creature/creature.ts";
import { abilityModifier } from "../../../creature/modifiers.ts";
import { ABILITIES, HIGHEST_SLOT } from "../../../creature/terms.ts";
import { numberIn } from "../attack-prose.ts";
import { at, clipped, listAt, numberAt, textAt } from "../loose.ts";
import { proseOf, untagged } from "../tagged-text.ts";

export type Spellcasting = Pick<Creature, "spellcasting" | "spellSlots" | "slotsPer" | "spellNames" | "innateSpells">;

interface Group {
  readonly label: string;
  readonly spells: readonly string[];
  /** Undefined for spells that spend slots. */
  readonly innate?: { readonly uses?: number; readonly recharge?: number };
}

const PERIODS = {
  daily: "day",
  rest: "rest",
  restLong: "long rest",
  weekly: "week",
  monthly: "month",
  yearly: "year",
  charges: "charges",
  legendary: "legendary",
};

function spellsAt(data: unknown, path: string): string[] {
  return listAt(data, path).map((spell) => proseOf(at(spell, "entry") ?? spell));
}

function keysAt(data: unknown, path: string): string[] {
  const value = at(data, path);
  return isRecord(value) ? Object.keys(value) : [];
}

function groupsOf(block: unknown): Group[] {
  const limited = Object.entries(PERIODS).flatMap(([field, period]) =>
    keysAt(block, field).map((key): Group => {
      const count = Number.parseInt(key, 10);
      const uses = field === "legendary" ? undefined : field === "charges" ? 1 : count || 1;
      const label = `${count}/${period}${key.endsWith("e") ? " each" : ""}`;
      return { label, spells: spellsAt(block, `${field}.${key}`), innate: { uses } };
    }),
  );
  const recharging = keysAt(block, "recharge").map((key) => ({
    label: `Recharge ${key}`,
    spells: spellsAt(block, `recharge.${key}`),
    innate: { recharge: numberIn(key) },
  }));
  const slotted = keysAt(block, "spells").map((level) => ({
    label: level === "0" ? "Cantrips" : `Level ${level}`,
    spells: spellsAt(block, `spells.${level}.spells`),
  }));
  const atWill = { label: "At will", spells: [...spellsAt(block, "will"), ...spellsAt(block, "constant")], innate: {} };
  const rituals = { label: "Rituals", spells: spellsAt(block, "ritual") };
  return [atWill, ...limited, ...recharging, ...slotted, rituals].filter(({ spells }) => spells.length > 0);
}

function nameOfSpell(printed: string): string {
  return clipped(printed.replace(/ ?[(*].*/, "").trim(), 80);
}

/** Each block as a name and a text. */
export function spellcastingTraits(monster: unknown): (readonly [string, string])[] {
  return listAt(monster, "spellcasting").map((block) => {
    const lists = groupsOf(block).map(({ label, spells }) => `${label}: ${spells.join(", ")}.`);
    const lines = [proseOf(at(block, "headerEntries")), ...lists, proseOf(at(block, "footerEntries"))];
    return [untagged(textAt(block, "name")), lines.filter(Boolean).join("\n")];
  });
}

export function spellcastingOf(monster: unknown, abilities: Creature["abilities"]): Spellcasting {
  const blocks = listAt(monster, "spellcasting");
  const headerOf = (block: unknown): string => proseOf(at(block, "headerEntries"));
  const main = blocks.find((it) => at(it, "spells")) ?? blocks.find((it) => /\bDC \d/.test(headerOf(it))) ?? blocks[0];
  const number = (form: RegExp): number | undefined => numberIn(form.exec(headerOf(main))?.[1]);
  const ability = ABILITIES.find((id) => id === textAt(main, "ability"));
  const spellcasting = {
    dc: number(/\bDC (\d{1,2})\b/),
    toHit: number(/([+−-]\d{1,2}) to hit/),
    modifier: ability && abilityModifier({ abilities }, ability),
    level: number(/\b([1-9]|[12]\d)\w\w[- ]level spellcaster/i),
  };
  const slots = Array.from({ length: HIGHEST_SLOT }, (_, index) =>
    blocks.reduce((sum: number, block) => sum + (numberAt(block, `spells.${index + 1}.slots`) ?? 0), 0),
  );
  const spells = blocks.flatMap(groupsOf).flatMap(({ spells, innate }) =>
    spells.map((printed) => ({
      name: nameOfSpell(printed),
      innate,
      level: numberIn(/\blevel ([1-9]) version/i.exec(printed)?.[1] ?? /\b([1-9])\w\w[- ]level/i.exec(printed)?.[1]),
    })),
  );
  const known = [...new Map(spells.toReversed().map((spell) => [toId(spell.name), spell]))]
    .filter(([id]) => id)
    .reverse()
    .slice(0, MOST_SPELLS);
  const innateSpells = known.flatMap(([id, { innate, level }]) => (innate ? { id, ...innate, level } : []));
  return {
    spellcasting: Object.values(spellcasting).some((value) => value !== undefined) ? spellcasting : undefined,
    spellSlots: slots.slice(0, slots.findLastIndex(Boolean) + 1),
    slotsPer: slots.some(Boolean) && /\bshort or long rest/i.test(headerOf(main)) ? "short-rest" : undefined,
    spellNames: known.map(([, { name }]) => name),
    innateSpells,
  };
}
