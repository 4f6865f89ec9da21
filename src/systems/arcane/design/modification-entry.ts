/** A line in a ship's list of modifications, with the inputs that some of them take. */
import type * as z from "zod";
import type { Catalog } from "../../../core/catalog.ts";
import { amount, entry, type Field, fields, modifier, money, oneOf, text, whole } from "../../../core/fields.ts";
import { unknownWord } from "../../../core/ids.ts";
import { listed } from "../../../core/wording.ts";
import { countField } from "../../../ship/ship-file.ts";
import { type ArcaneTables, IMPROVED_RAMS } from "../data/tables.ts";

export const PLAIN_RAMS = ["blunt", "piercing"] as const;
export type RamType = (typeof PLAIN_RAMS)[number] | (typeof IMPROVED_RAMS)[number];

/** Unique Quality: `modification` needs `instead` where it would need `waives`. */
export interface Swap {
  readonly modification: string;
  readonly waives: string;
  readonly instead: string;
}

export interface ModificationEntry {
  readonly id: string;
  readonly count: number;
  readonly type?: RamType;
  readonly facing?: "fore" | "aft";
  readonly claws?: number;
  readonly size?: string;
  readonly armorClass?: number;
  readonly cr?: number;
  /** The whole bonus of magically strengthened hides. */
  readonly magic?: number;
  readonly magicPrice?: number;
  readonly rooms?: number;
  readonly price?: number;
  readonly intelligence?: number;
  readonly wisdom?: number;
  readonly charisma?: number;
  /** The total of an awakened ship's 5d4. */
  readonly skillRoll?: number;
  readonly description?: string;
  readonly swap?: Swap;
}

export type ModificationOption = Exclude<keyof ModificationEntry, "id" | "count">;

const OPTIONS: Readonly<Partial<Record<string, readonly ModificationOption[]>>> = {
  "awaken-ship": ["intelligence", "wisdom", "skillRoll"],
  figurehead: ["price", "description"],
  "ghost-ship": ["charisma"],
  "haunted-ship": ["description"],
  "hide-plating": ["size", "armorClass", "cr", "magic", "magicPrice"],
  "horn-tubes": ["rooms"],
  "improved-ram": ["type", "claws", "description"],
  "living-ship": ["intelligence"],
  ram: ["type", "facing"],
  "unique-quality": ["description", "swap"],
};

/** What a modification takes besides its count. */
export function optionsTaken(id: string): readonly ModificationOption[] {
  return (Object.hasOwn(OPTIONS, id) && OPTIONS[id]) || [];
}

function checkOptions({ id, count: _count, ...options }: ModificationEntry, context: z.core.$RefinementCtx): void {
  const allowed: readonly string[] = optionsTaken(id);
  for (const option of Object.keys(options).filter((name) => !allowed.includes(name))) {
    const others = allowed.length > 0 ? `It takes ${listed(["count", ...allowed])}.` : "It takes only a count.";
    context.addIssue({ code: "custom", path: [option], message: `"${id}" has no ${option}. ${others}` });
  }
  const types: readonly string[] = id === "ram" ? PLAIN_RAMS : IMPROVED_RAMS;
  if (options.type && allowed.includes("type") && !types.includes(options.type)) {
    const message =
      id === "ram"
        ? `A plain ram is blunt or piercing. For a ${options.type} ram, add {id: improved-ram, type: ${options.type}}.`
        : unknownWord("improved ram", options.type, types);
    context.addIssue({ code: "custom", path: ["type"], message });
  }
}

export function modificationField({ modifications, hides }: Catalog<ArcaneTables>): Field<ModificationEntry> {
  const id = modifications.idField();
  const score = whole({ max: 100 }).optional();
  return entry({
    id,
    count: countField(),
    type: oneOf("type of ram", ["piercing", ...IMPROVED_RAMS], [["grapple", "grappling"]]).optional(),
    facing: oneOf(
      "ram's facing",
      ["fore", "aft"],
      [
        ["bow", "fore"],
        ["stern", "aft"],
      ],
    ).optional(),
    claws: whole({ min: 1, max: 2 }).optional(),
    size: hides.idField().optional(),
    armorClass: modifier().optional(),
    cr: amount({ max: 1000 }).optional(),
    magic: whole({ min: 1, max: 3 }).optional(),
    magicPrice: money("gp").optional(),
    rooms: whole({ min: 1, max: 100_000 }).optional(),
    price: money("gp").optional(),
    intelligence: score,
    wisdom: score,
    charisma: score,
    skillRoll: whole({ min: 5, max: 20 }).optional(),
    description: text(1000).optional(),
    swap: fields({ modification: id, waives: id, instead: id }).optional(),
  }).superRefine(checkOptions);
}
