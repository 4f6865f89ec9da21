/** Step 2: a hull has slots for modifications, which have prerequisites and limits. */
import { type Fix, fixBySetting } from "../../../core/findings.ts";
import { FILE, RULING, TEXT } from "../../../core/origin.ts";
import { trace } from "../../../core/trace.ts";
import { counted, listed, showNumber, titleOf } from "../../../core/wording.ts";
import { timesCount } from "../../../ship/bill.ts";
import type { Design } from "./design.ts";
import type { Fitted } from "./fitted.ts";
import { paidTonnage } from "./hull.ts";
import type { ModificationEntry, Swap } from "./modification-entry.ts";
import type { ArcaneShip } from "./ship.ts";

export function fixByAdding(ship: ArcaneShip, label: string, ...ids: readonly string[]): Fix {
  const edits = ids.map((id, index) => ({
    path: ["modifications", ship.modifications.length + index],
    value: { id, count: 1 },
  }));
  return { label, edits };
}

/** Keeps the first `most` of a modification and drops the rest. */
function fixByTrimming(ship: ArcaneShip, label: string, id: string, most: number): Fix {
  let left = most;
  const kept = ship.modifications.flatMap((entry): ModificationEntry[] => {
    if (entry.id !== id) return [entry];
    const count = Math.min(entry.count, left);
    left -= count;
    return count > 0 ? [{ ...entry, count }] : [];
  });
  return fixBySetting(label, ["modifications"], kept);
}

function fixTooMany(design: Design, over: number): Fix {
  const { ship } = design;
  const perSlot = design.number("tons-a-slot").value;
  const bought = Math.floor((ship.paidTons ?? ship.tons) / perSlot) + over;
  return design.number("base-slots").value + bought <= design.number("most-slots").value &&
    !ship.overrides?.modificationSlots
    ? fixBySetting(`Pay for ${counted(bought * perSlot, "ton")}, if the GM allows`, ["paidTons"], bought * perSlot)
    : { label: `Remove ${counted(over, "modification")}` };
}

function slots(design: Design): void {
  const { sheet, material, fitted } = design;
  const base = design.number("base-slots");
  const perSlot = design.number("tons-a-slot");
  const most = design.number("most-slots");
  const room = paidTonnage(design)
    .divide(perSlot.value, "Tons for each slot", perSlot.origin)
    .roundDown(1, "Whole slots", RULING)
    .add(base.value, "Every ship's share", base.origin)
    .atMost(most.value, `No more than ${most.value}`, most.origin);
  if (material.slots) room.add(material.slots, `${material.name} hull`, material.origins.slots);
  const available = sheet.known("modificationSlots", room);

  const taken = trace(0, "A bare hull", TEXT);
  for (const { rule, count, byCulture } of fitted.values()) {
    if (byCulture) taken.add(count, `${rule.name}, which ${design.culture?.name} builders fit`, RULING);
    else taken.add(count, timesCount(rule.name, count), FILE);
  }
  const used = sheet.known("modificationsUsed", taken);
  if (used <= available) return;
  sheet.finding({
    id: "too-many-modifications",
    severity: "error",
    message: `The ship has ${counted(used, "modification")} but only ${counted(available, "slot")}.`,
    cause: ["modifications"],
    fix: fixTooMany(design, used - available),
  });
}

function nameOf({ catalog }: Design, id: string): string {
  return catalog.modifications.find(id)?.name ?? titleOf(id);
}

function swapsOf({ fitted }: Design): Swap[] {
  return fitted.get("unique-quality")?.entries.flatMap(({ swap }) => (swap ? [swap] : [])) ?? [];
}

/** What a modification needs on this ship, after any Unique Quality has swapped one need for another. */
export function prerequisites(design: Design, id: string): string[] {
  const swaps = swapsOf(design).filter(({ modification }) => modification === id);
  const usual = design.catalog.modifications.find(id)?.requires ?? [];
  return [...new Set(usual.map((needed) => swaps.find(({ waives }) => waives === needed)?.instead ?? needed))];
}

function checkPrerequisites(design: Design, { rule }: Fitted): void {
  const { ship, sheet } = design;
  const cause = ["modifications", rule.id];
  const missing = rule.requires ? prerequisites(design, rule.id).filter((id) => !design.has(id)) : [];
  if (missing.length > 0) {
    const names = listed(missing.map((id) => nameOf(design, id)));
    const fix = fixByAdding(ship, `Add ${names}`, ...missing);
    sheet.finding({
      id: "missing-prerequisite",
      severity: "error",
      message: `${rule.name} needs ${names}.`,
      cause,
      fix,
    });
  }
  if (rule.minTons && ship.tons < rule.minTons) {
    sheet.finding({
      id: "too-small-for-modification",
      severity: "error",
      message: `${rule.name} needs a hull of at least ${counted(rule.minTons, "ton")}, and this one has ${showNumber(ship.tons)}.`,
      cause,
      fix: fixByTrimming(ship, `Remove ${rule.name}`, rule.id, 0),
    });
  }
  if (rule.story) {
    sheet.finding({
      id: "story-prerequisite",
      severity: "note",
      message: `${rule.name} holds only if ${rule.story}.`,
      cause,
    });
  }
  if (rule.needsApproval) {
    sheet.finding({ id: "needs-approval", severity: "note", message: `${rule.name} needs the GM's approval.`, cause });
  }
}

/** How many times this ship may take a modification. */
export function repeatLimit({ culture, material }: Design, rule: Fitted["rule"]): number {
  if (rule.repeatsFreely) return Number.POSITIVE_INFINITY;
  const inStone = rule.id === "increased-armor" && material.class === "stone" ? culture?.stoneArmorLimit : undefined;
  return inStone ?? rule.limit ?? 1;
}

function checkRepeats(design: Design, { rule, count }: Fitted): void {
  const limit = repeatLimit(design, rule);
  if (count <= limit) return;
  design.sheet.finding({
    id: "repeated-too-often",
    severity: "error",
    message: `${rule.name} is taken ${count} times, but can be taken ${limit === 1 ? "only once" : `at most ${limit} times`}.`,
    cause: ["modifications", rule.id],
    fix: fixByTrimming(design.ship, `Keep ${limit === 1 ? "one" : limit}`, rule.id, limit),
  });
}

function describeSwap(design: Design, { modification, waives, instead }: Swap): string {
  const [name, waived, other] = [modification, waives, instead].map((id) => nameOf(design, id));
  const usual = design.catalog.modifications.find(modification)?.requires ?? [];
  const fault = usual.includes(waives)
    ? instead === modification && `${name} cannot be its own prerequisite`
    : `${name} does not need ${waived}`;
  const needs = usual.map((id) => nameOf(design, id));
  if (fault) {
    design.sheet.finding({
      id: "impossible-swap",
      severity: "error",
      message: `Unique Quality cannot make this swap: ${fault}.`,
      cause: ["modifications", "unique-quality"],
      fix: {
        label: usual.length > 0 ? `Swap ${listed(needs, "or")} for another modification` : "Remove the swap",
      },
    });
  }
  return `${name} needs ${other} in place of ${waived}.`;
}

function addTraits(design: Design, { rule, entries }: Fitted): void {
  if (rule.id === "unique-quality") {
    for (const { description, swap } of entries) {
      const words = [description, swap && describeSwap(design, swap)].filter(Boolean).join(" ");
      design.sheet.trait(
        rule.name,
        words || "Something that no other ship has, to be agreed with the GM.",
        words ? FILE : TEXT,
      );
    }
  } else if (rule.trait) {
    design.sheet.trait(rule.name, [entries[0].description, rule.trait].filter(Boolean).join(" "), rule.origins.trait);
  }
}

export function modifications(design: Design): void {
  slots(design);
  const rows: string[][] = [];
  for (const fitted of design.fitted.values()) {
    checkPrerequisites(design, fitted);
    checkRepeats(design, fitted);
    addTraits(design, fitted);
    rows.push([timesCount(fitted.rule.name, fitted.count), fitted.rule.summary]);
  }
  design.sheet.table({ id: "modifications", title: "Modifications", columns: ["Modification", "Effect"], rows });
}
