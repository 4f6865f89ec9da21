import type { Catalog } from "../core/catalog.ts";
import type { Dice } from "../core/dice.ts";
import type { Edit } from "../core/edit.ts";
import type { Field } from "../core/fields.ts";
import type { TableInfos } from "../core/packs.ts";
import type { Rulebook } from "../core/rulebook.ts";
import type { Sheet, StatInfo } from "../core/sheet.ts";
import type { Makeup } from "./condition.ts";
import type { Profile } from "./profile.ts";
import type { ShipFile } from "./ship-file.ts";

/** The exact chances of a design roll, which are the same for every ship. */
export interface RollOdds {
  /** What `chances` are the chances of. */
  readonly subject: string;
  readonly chances: Readonly<Record<string, number>>;
  readonly conclusion: string;
  /** All of it as numbers, for programs. */
  readonly figures: object;
}

/** Dice that are rolled once for a design, and whose result its file keeps. */
export interface DesignRoll<Ship> {
  readonly id: string;
  readonly name: string;
  /** Which dice, in the order they are typed. */
  readonly about: string;
  /** Why this design has nothing to roll, if so. */
  whyNot(ship: Ship): string | undefined;
  /** The file already holds a result, which rolling again would replace. */
  isRolled(ship: Ship): boolean;
  roll(ship: Ship, dice: Dice): { readonly story: readonly string[]; readonly edits: readonly Edit[] };
  odds?(): RollOdds;
}

/** A rule system's sheet: how its ships are read, and what their numbers are. */
export interface ShipSystem<Ship extends ShipFile = ShipFile, T extends TableInfos = TableInfos> {
  readonly id: Ship["system"];
  readonly name: string;
  /** What a GM plays with it, which tells a stranger more than its name does. It introduces the system everywhere. */
  readonly plays: string;
  /** One line that helps a GM pick a system. */
  readonly about: string;
  readonly rulebook: Rulebook<T>;
  /** Every stat that a sheet can have, in the order shown. */
  readonly stats: Readonly<Record<string, StatInfo>>;
  /** The few stats on a ship's card. */
  readonly headline: readonly string[];
  /** The stat that damage is taken from, if the system counts damage. */
  readonly toughness?: string;
  /** The stat whose steps are the itemised bill, if the system prices ships. */
  readonly bill?: string;
  /** The fields of a new, legal ship, as they would be typed in a file. */
  readonly starter: Readonly<Record<string, unknown>>;
  readonly rolls?: readonly DesignRoll<Ship>[];
  /** The schema of a ship's file, whose ids are those of `catalog`. */
  shipField(catalog: Catalog<T>): Field<Ship>;
  evaluate(ship: Ship): Sheet;
  /** Her weapons and crew, which her condition is kept against. `sound` is her sheet with nothing lost. */
  makeup(ship: Ship, sound: Sheet): Omit<Makeup, "toughness">;
  profile(ship: Ship): Profile;
  /** A few words on what it is: "60-ton wood ship". */
  describe(ship: Ship): string;
}
