/** All that a campaign knows of a rule system. What a system leaves out, its ships do without. */
import type { Dice } from "../core/dice.ts";
import type { Figure } from "../core/figure.ts";
import type { Sourced } from "../core/numbers.ts";
import type { Trace } from "../core/trace.ts";
import type { Item } from "../ship/bill.ts";
import type { Estimate } from "../ship/condition-sheet.ts";
import type { ShipFile } from "../ship/ship-file.ts";
import type { Params, ShipDeed, Typed } from "./deed.ts";
import type { ShipDraft } from "./draft.ts";
import type { Lent } from "./lent.ts";
import type { Refusal } from "./refusal.ts";
import type { Job, Voyage } from "./state.ts";

export interface AlterationRules<Ship extends ShipFile> {
  /** All that a yard would put into her. */
  items(ship: Ship): Item[];
  /** The share of its price that comes back for an item taken out. */
  refund(ship: Ship): Sourced<number | undefined>;
  /** The fields of her file that are hers and no design's, besides her name, notes, crew and condition. */
  readonly personal?: readonly string[];
  /** Work that is no item, with which the bill opens. */
  opening?(before: Ship, after: Ship): Trace;
  /** A price for the whole job, for when its items have none. */
  lumpSum?(before: Ship, after: Ship): Trace | undefined;
}

export interface YardRules<Ship extends ShipFile> {
  /** Of a design with this sheet. */
  building(her: ShipDraft<Ship>): Estimate;
  whyNotBuild?(ship: Ship): Refusal | undefined;
  remarksOnBuilding?(ship: Ship): string[];
  /** Undefined if she has nothing that a yard would mend. */
  repairs(her: ShipDraft<Ship>): Estimate | undefined;
  /** Her hull is mended in some other way, and `repairs` is for the rest. */
  readonly leavesHull?: boolean;
  readonly alterations?: AlterationRules<Ship>;
  /** What follows from one of the system's own jobs. */
  finished?(her: ShipDraft<Ship>, job: Job): void;
}

export interface Passage extends Pick<Voyage, "airless" | "endsIn" | "crash"> {
  /** Take-off and landing, where there are any. */
  readonly legs: readonly Figure[];
  /** But for any delay in getting under way. */
  readonly minutes: Trace;
}

/** What every voyage is given, with the settings of the system's own `params`. */
export interface Route extends Typed {
  readonly miles?: number;
  readonly days?: number;
}

export interface TravelRules<Ship extends ShipFile> {
  readonly params?: Params;
  readonly dice?: string;
  /** Throws Refused. */
  passage(her: ShipDraft<Ship>, route: Route): Passage;
  /** The `miles` that she makes in a day, as she is now. */
  milesADay(her: ShipDraft<Ship>): number | null;
  /** The minutes that her helm takes to warm up. */
  warmUp?(route: Route, dice: Dice): number;
  /** What stops her, besides being a wreck or having no crew. */
  whyStopped?(her: ShipDraft<Ship>): Refusal | undefined;
  /** What is wrong before she leaves, which no day of the voyage would bring as news. */
  warnings?(her: ShipDraft<Ship>, passage: Passage): string[];
}

export interface Wage {
  /** What her whole crew earns today. Null if nothing gives it. */
  readonly aDay: number | null;
  readonly paidEvery: number;
  /** For the ledger. */
  readonly line: string;
}

export interface HiringRules<Ship extends ShipFile> {
  readonly least: number;
  readonly most: number;
  /** What each hand is paid on signing, which is their wages for `days`. */
  advance(ship: Ship): Sourced<number | undefined> & { readonly days: number };
}

/** Something that each day does to a ship, in a book that the table may choose not to keep. */
export interface DailyRule<Ship extends ShipFile = ShipFile> {
  readonly book: string;
  /** After "keeps track of". */
  readonly subject: string;
  passDay(her: ShipDraft<Ship>): void;
  /** For her card: how she stands while all is well, and what needs watching. */
  reading?(her: ShipDraft<Ship>): string | undefined;
  concern?(her: ShipDraft<Ship>): string | undefined;
}

export interface CampaignRules<Ship extends ShipFile = ShipFile> {
  /** What its ships and their crews are paid for in. Systems that name the same one share a purse. */
  readonly currency: string;
  readonly yard: YardRules<Ship>;
  /** Without this, the GM gives each voyage's days. */
  readonly travel?: TravelRules<Ship>;
  wage?(her: ShipDraft<Ship>): Wage;
  /** Without this, any number can be hired, at the GM's price. */
  readonly hiring?: HiringRules<Ship>;
  readonly daily?: readonly DailyRule<Ship>[];
  readonly deeds?: readonly ShipDeed[];
  /** The stat whose changes go into the ledger. */
  readonly supplies?: string;
  /** The stats that give her hold, if not `cargoTons`, and the part of it that is hidden. */
  readonly hold?: { readonly capacity: string; readonly hidden: string };
  concerns?(her: ShipDraft<Ship>): string[];
  /** For a system with battles: the ship as she fights when `whyStopped` keeps her from moving. */
  unpowered?(ship: Ship): Ship;
  /** The first system that has this lends it to all. */
  lends?(ship: Ship): Lent;
}
