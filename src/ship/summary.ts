/** A ship in terms that belong to no system. It exists for conversion, and nothing else may use it. */

import { clamp } from "../core/clamp.ts";
import { LIMITS } from "../core/limits.ts";
import type { Origin } from "../core/origin.ts";
import type { Sheet } from "../core/sheet.ts";
import { counted, showSigned } from "../core/wording.ts";
import { effectsOf, type FeatureEffects } from "./features.ts";
import { CUBIC_FEET_A_TON, DECK_HEIGHT_FEET } from "./hull-shape.ts";
import type { Finish, Mount, Profile, WeaponLook, WeaponSize } from "./profile.ts";

/** What a hull can be made of, with the Armor Class that a plain hull of it has. */
export const SUBSTANCES = {
  cloth: { armorClass: 11, finish: "hide" },
  leather: { armorClass: 12, finish: "hide" },
  crystal: { armorClass: 13, finish: "crystal" },
  ceramic: { armorClass: 13, finish: "bone" },
  "thin-wood": { armorClass: 14, finish: "wood" },
  "thick-wood": { armorClass: 15, finish: "wood" },
  bone: { armorClass: 15, finish: "bone" },
  stone: { armorClass: 17, finish: "stone" },
  metal: { armorClass: 19, finish: "metal" },
} as const satisfies Record<string, { armorClass: number; finish: Finish }>;
export type Substance = keyof typeof SUBSTANCES;

export const SUBSTANCE_OF: Readonly<Record<Finish, Substance>> = {
  wood: "thick-wood",
  metal: "metal",
  gold: "metal",
  stone: "stone",
  crystal: "crystal",
  bone: "bone",
  hide: "leather",
};

export const HIT_POINTS_A_TON = 10;
export const USUAL_SPEED = 3;

/** A weapon's numbers in 5e. Any may be missing in a summary, but a system that builds from one is given them all. */
export interface Attack {
  readonly bonus?: number;
  readonly damage?: string;
  readonly type?: string;
  readonly hexes?: number;
  /** It cannot hit what is very near. */
  readonly arching?: boolean;
  /** It harms those aboard, and never the hull. */
  readonly antiPersonnel?: boolean;
}

export interface Arm extends Mount {
  readonly ram?: "blunt" | "piercing" | "grappling";
  readonly attack?: Attack;
  /** What its own sheet gives it to fight with, in words for the report. */
  readonly numbers?: string;
  /** The pack that gave it its numbers. */
  readonly pack?: string;
}

export interface Feature {
  /** Such as `lucky`. A system plays those that it knows. */
  readonly id: string;
  readonly name: string;
  /** The pack that made it or changed it. Then `text` and `effects` say what it does. */
  readonly pack?: string;
  readonly text?: string;
  readonly effects?: FeatureEffects;
}

export const NO_HELM_FITTED = { id: "none", name: "None" } as const;

type Outline = Pick<
  Profile,
  "form" | "lengthFeet" | "beamFeet" | "estimated" | "decks" | "rigging" | "allRound" | "steering"
>;

/** A number is null where the system has no such thing, or the ship's file does not say. */
export interface Summary extends Outline {
  /** Of 100 cubic yards. */
  readonly tons: number;
  readonly substance: Substance;
  /** What her own rules say that she is made of. */
  readonly material: string | null;
  /** On the scale of 5e, where a plain hull has its substance's. */
  readonly armorClass: number | null;
  readonly hitPoints: number | null;
  readonly threshold: number | null;
  /** From 1 for a barge to 9, or 0 if nothing moves her. */
  readonly speed: number | null;
  /** From 0 for the most sluggish to 5. */
  readonly agility: number | null;
  /** Before any losses. */
  readonly crew: number | null;
  /** The fewest who handle her well. */
  readonly crewMin: number | null;
  /** Her price in gold pieces. */
  readonly gold: number | null;
  readonly cargoTons: number | null;
  readonly helm: { readonly id: string; readonly name: string } | null;
  readonly weapons: readonly Arm[];
  readonly features: readonly Feature[];
}

/** What a system tells of its own ship. Her crew is known from her makeup. */
export type Described = Omit<Summary, "crew">;

export interface Report {
  readonly lost: string[];
  readonly assumed: string[];
}

export type ShipFields = Readonly<Record<string, unknown>>;

export interface Building {
  readonly report: Report;
  /** Evaluates a draft of the ship's fields. */
  check(draft: ShipFields): Sheet;
  /** She is wanted for a battle, so she keeps all that she carries, even where a yard would refuse to build it. */
  readonly toFight: boolean;
}

export interface Converter<Ship> {
  /** Reports whatever is neither in the summary nor a stat on the sheet. */
  summarise(ship: Ship, sheet: Sheet, report: Report): Described;
  /** The system's own fields, as they would be typed. */
  build(summary: Summary, building: Building): ShipFields;
  /** For each stat that most systems know by another id, that id. The report sets the two side by side. */
  readonly usualIds: Readonly<Record<string, string>>;
  /** The numbers of its weapon that is most like this one, in a system that has a table of them. */
  usualAttack?(arm: Arm): Attack;
}

export function numberOn({ stats }: Sheet, id: string): number | null {
  const value = stats[id]?.value;
  return typeof value === "number" ? value : null;
}

/** The first pack among the origins of a part's numbers. */
export function packIn(origins: readonly (Origin | undefined)[]): string | undefined {
  return origins.find((origin) => origin?.pack !== undefined)?.pack;
}

export function showAttack({ bonus, damage, hexes }: Attack): string | undefined {
  const parts = [
    bonus !== undefined && `${showSigned(bonus)} to hit`,
    damage && `${damage} damage`,
    hexes !== undefined && `range ${counted(hexes, "hex", "hexes")}`,
  ];
  return parts.filter(Boolean).join(", ") || undefined;
}

type FeatureRow = FeatureEffects & {
  readonly id: string;
  readonly name: string;
  readonly summary?: string;
  readonly origins: Readonly<Record<string, Origin>>;
};

/** From a row of a system's table of features. */
export function featureFrom(row: FeatureRow): Feature {
  const { id, name, summary, origins } = row;
  return { id, name, pack: packIn(Object.values(origins)), text: summary, effects: effectsOf(row) };
}

/** For a ship whose system does not size it by volume: the tonnage of a plain hull that is as tough. */
export function tonsByToughness(hitPoints: number | null, { lengthFeet, beamFeet, decks }: Profile): number {
  const byVolume = (lengthFeet * beamFeet * decks) / (CUBIC_FEET_A_TON / DECK_HEIGHT_FEET);
  const tons = hitPoints === null ? byVolume : hitPoints / HIT_POINTS_A_TON;
  return clamp(tons < 10 ? Math.round(tons * 4) / 4 : Math.round(tons), 0.25, LIMITS.tons);
}

export function outlineOf({
  form,
  lengthFeet,
  beamFeet,
  estimated,
  decks,
  rigging,
  allRound,
  steering,
}: Profile): Outline {
  return { form, lengthFeet, beamFeet, estimated, decks, rigging, allRound, steering };
}

/** The weapon of a table that is most like `arm`: by name, then by kind and size, then by whichever of those fits. */
export function nearestWeapon<
  Row extends { readonly name: string; readonly look?: WeaponLook; readonly size: WeaponSize },
>(rows: readonly Row[], arm: Arm): Row {
  const likeness = (row: Row): number =>
    (row.name.toLowerCase() === arm.name.toLowerCase() ? 8 : 0) +
    (row.look === arm.look ? 4 : 0) +
    (row.size === arm.size ? 2 : 0) +
    (row.look === "ballista" ? 1 : 0);
  return rows.reduce((best, row) => (likeness(row) > likeness(best) ? row : best));
}
