/** Hides help only if the creature was better armored than the ship, and a hull takes a great many. */
import { ASSUMED, FILE, RULING, TEXT } from "../../../core/origin.ts";
import type { Trace } from "../../../core/trace.ts";
import { listed, showNumber } from "../../../core/wording.ts";
import type { Design } from "./design.ts";

const CAUSE = ["modifications", "hide-plating"];

/** Comes last, since the creature is compared with the ship's Armor Class from everything else. */
export function addHides(armor: Trace, { fitted, sheet }: Design): void {
  const hides = fitted.get("hide-plating");
  if (!hides) return;
  const { armorClass: creature, magic = 1 } = hides.entries[0];
  const strengthened = magic > 1;
  const bonus = strengthened ? magic : (hides.rule.armorClass ?? 0);
  const name = strengthened ? "Hide Plating, strengthened by magic" : "Hide Plating";
  const ship = armor.number;

  if (creature === undefined || ship === null) {
    armor.add(bonus, `${name}, if the creature was better armored`, ASSUMED);
  } else if (creature > ship) {
    armor.add(
      bonus,
      `${name}: the creature's ${creature} beats ${showNumber(ship)}`,
      strengthened ? FILE : hides.rule.origins.armorClass,
    );
  } else {
    armor.ignore(bonus, `${name}: the creature's ${creature} does not beat ${showNumber(ship)}`, TEXT);
    sheet.finding({
      id: "hides-too-weak",
      severity: "warning",
      message: `Hides of Armor Class ${creature} do nothing for a ship that already has ${showNumber(ship)}.`,
      cause: CAUSE,
      fix: { label: `Use a creature of Armor Class ${showNumber(ship + 1)} or more` },
    });
  }
}

/** How many hides cover the hull: null if their size is not given, undefined without Hide Plating. */
export function hidesNeeded(design: Design): number | null | undefined {
  const { fitted, catalog, sheet } = design;
  const entry = fitted.get("hide-plating")?.entries[0];
  if (!entry) return undefined;

  const missing = [
    entry.size === undefined && "the hides' size",
    entry.armorClass === undefined && "the creature's Armor Class",
    entry.cr === undefined && "its Challenge Rating",
    (entry.magic ?? 1) > 1 && entry.magicPrice === undefined && "the price of the magic",
  ].filter((words) => words !== false);
  if (missing.length > 0) {
    const message = `Hide Plating is not fully known without ${listed(missing)}.`;
    const fix = { label: "Give its size, Armor Class and Challenge Rating, and the price of any magic" };
    sheet.finding({ id: "hides-not-described", severity: "warning", message, cause: CAUSE, fix });
  }
  sheet.trait(
    "Hide Plating",
    "The bonus starts once every hide is on. Most peoples will not use the hides of thinking or rare creatures, and some creatures have none to give.",
    TEXT,
  );

  const size = entry.size === undefined ? undefined : catalog.hides.get(entry.size);
  const needed = design
    .tonnage()
    .multiply(size?.perTon, `${size?.name ?? "Unknown size of"} hides a ton`, size?.origins.perTon ?? TEXT);
  return sheet.stat("hidesNeeded", needed.roundUp(1, "Whole hides", RULING));
}
