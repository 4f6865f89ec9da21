/** Step 3: Armor Class and hardness. */
import { byRuling, fromStat, RULING, TEXT } from "../../../core/origin.ts";
import { type Trace, trace } from "../../../core/trace.ts";
import { showNumber } from "../../../core/wording.ts";
import { scoreModifier } from "../../../creature/modifiers.ts";
import { PLATING_BONUS, SIZE_IN_AC } from "../data/rulings.ts";
import { addTrials } from "./architecture.ts";
import type { Design } from "./design.ts";
import { addHides } from "./hide-plating.ts";
import type { Size } from "./hull.ts";
import { addMaterial } from "./material.ts";

function addPlating(armor: Trace, { ship, fitted }: Design): void {
  const rule = fitted.get("plating")?.rule;
  if (!rule) return;
  if (rule.origins.armorClass.source === "pack") armor.add(rule.armorClass, rule.name, rule.origins.armorClass);
  else armor.add(Number(ship.rulings[PLATING_BONUS]), rule.name, byRuling(PLATING_BONUS));
}

function addWoodcraft(armor: Trace, design: Design): void {
  const { culture } = design;
  const inWood = design.material.class === "wood";
  const crafts = [
    ["woodArmorClass", "wood", inWood],
    ["thickWoodArmorClass", "thickened wood", inWood && design.has("thicken-hull")],
  ] as const;
  for (const [field, material, applies] of crafts) {
    const bonus = culture?.[field];
    if (!bonus) continue;
    if (applies) armor.add(bonus, `${culture.name} builders, in ${material}`, culture.origins[field]);
    else armor.ignore(bonus, `${culture.name} builders, but only in ${material}`, culture.origins[field]);
  }
}

export function armorClass(design: Design, size: Size, charisma: number | undefined): void {
  const { ship, sheet } = design;
  const base = design.number("base-armor-class");
  const armor = addMaterial(trace(base.value, "Base", base.origin), ship, design.portions, "armorBonus");
  const sizeCounts = ship.rulings[SIZE_IN_AC] === true;
  const sizeRuling = fromStat("size", {
    ...byRuling(SIZE_IN_AC),
    ...(size.origins.armorClass.pack && size.origins.armorClass),
  });
  if (sizeCounts) armor.add(size.armorClass, `${size.name} size`, sizeRuling);
  else armor.ignore(size.armorClass, `${size.name} size, left out`, sizeRuling);

  addPlating(armor, design);
  design.addBonuses(armor, "armorClass", ["plating", "hide-plating"]);
  addWoodcraft(armor, design);
  if (charisma !== undefined) {
    armor.add(scoreModifier(charisma), `Ghost Ship's deflection, from Charisma ${charisma}`, fromStat("charisma"));
  }
  addTrials(armor, design, "armorClass");
  addHides(armor, design);

  const { number } = armor;
  const note =
    sizeCounts && number !== null && number < base.value
      ? `Low, but not a mistake: a ${size.name.toLowerCase()} ship is as hard to miss as a barn, and counts on hardness and hit points. Leaving size out would make it ${showNumber(number - size.armorClass)}.`
      : undefined;
  const value = sheet.stat("armorClass", armor, note);

  if (design.has("reinforced-frame")) {
    const frame = design.number("collateral-bonus");
    const collateral = trace(value, "Armor Class", fromStat("armorClass", TEXT));
    sheet.stat("collateralArmorClass", collateral.add(frame.value, "Reinforced Frame", frame.origin));
  }
}

export function hardness(design: Design): void {
  const material = addMaterial(trace(0, "Before the material", RULING), design.ship, design.portions, "hardness");
  design.sheet.stat("hardness", design.addBonuses(material, "hardness"));
}
