/** A ship of any system as a 5e stat block, which is what 5etools and Foundry hold. */

import { tryRead } from "../../core/fields.ts";
import { FORMAT_VERSION } from "../../core/migrations.ts";
import { FILL_IN } from "../../core/origin.ts";
import { listed } from "../../core/wording.ts";
import { companyInWords } from "../../registry/company.ts";
import { convertShip } from "../../registry/conversion.ts";
import { evaluateShip, profileOf } from "../../registry/ships.ts";
import { type Ship, systemOf } from "../../registry/systems.ts";
import { RULEBOOK } from "../../systems/astral/data/rulebook.ts";
import { type AstralShip, astralShipField, STATED } from "../../systems/astral/design/ship.ts";
import { type Weapon, weaponsOf } from "../../systems/astral/design/weapons.ts";
import { countingSteps } from "../record/marks.ts";
import { houseRulesOf, type Pair } from "../record/record.ts";

const ASTRAL_FILE = astralShipField(RULEBOOK.catalog({}));

export interface StatBlock {
  /** With the GM's overrides written in as her stated numbers. */
  readonly ship: AstralShip;
  /** What importing her again should give. */
  readonly meant: AstralShip;
  readonly weapons: readonly Weapon[];
  readonly afloat: boolean;
  readonly traits: readonly Pair[];
  /** Her notes, and what a reader should know of where the numbers come from. */
  readonly remarks: readonly Pair[];
  readonly lost: readonly string[];
  readonly assumed: readonly string[];
}

/** The overrides of stated numbers that `isWanted` picks, written in as those numbers. */
function withOverridesStated(ship: AstralShip, isWanted: (stated: object) => boolean): AstralShip {
  const { stats } = evaluateShip(ship);
  const overrides = Object.entries(ship.overrides ?? {});
  const stated = overrides.filter(
    ([id, value]) => stats[id] && STATED.some((each) => each === id) && isWanted({ [id]: value }),
  );
  const others = overrides.filter((override) => !stated.includes(override));
  return {
    ...ship,
    ...Object.fromEntries(stated),
    overrides: others.length > 0 ? Object.fromEntries(others) : undefined,
  };
}

/** An override may be what no file could state, such as half a point of Armor Class. */
function canBeStated(stated: object): boolean {
  const file = { keelson: FORMAT_VERSION, system: "astral", ...stated };
  return tryRead(ASTRAL_FILE, file).success;
}

function fillInsOf(weapons: readonly Weapon[], original: Ship): string {
  const { stats } = evaluateShip(original);
  const names = new Set([
    ...STATED.flatMap((id) => stats[id] ?? [])
      .filter((stat) => countingSteps(stat).some(({ source }) => source === FILL_IN.source))
      .map(({ label }) => label),
    ...weapons
      .filter(({ origins }) => Object.values(origins).some(({ source }) => source === FILL_IN.source))
      .map(({ name }) => name),
  ]);
  return names.size > 0 ? `The rule text gives no numbers for ${listed([...names])}, so these are Keelson's.` : "";
}

export function statBlockOf(original: Ship): StatBlock {
  const { ship: converted, lost, assumed } = convertShip(original, "astral");
  const isAstral = original.system === "astral";
  const design = converted as AstralShip;
  const ship = withOverridesStated(design, () => true);
  const weapons = weaponsOf(ship);
  const { name: rules } = systemOf(original.system);
  const remarks: Pair[] = [
    ["Notes", original.notes ?? ""],
    ["Company", companyInWords(ship)],
    ["Conversion", isAstral ? "" : `Converted from Keelson's ${rules} rules, in whose terms her traits are written.`],
    ["Assumed", assumed.join(" ")],
    ["Changed or left behind", lost.join(" ")],
    ["Fill-ins", fillInsOf(weapons, original)],
    ["House rules", houseRulesOf(original)],
  ];
  return {
    ship,
    meant: withOverridesStated(design, canBeStated),
    weapons,
    afloat: profileOf(original).steering === "wheel",
    traits: (isAstral ? (ship.traits ?? []) : evaluateShip(original).traits).map(({ name, text }) => [name, text]),
    remarks: remarks.filter(([, text]) => text !== ""),
    lost,
    assumed,
  };
}
