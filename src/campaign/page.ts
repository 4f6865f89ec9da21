import type { Sheet } from "../core/sheet.ts";
import { exact } from "../core/trace.ts";
import { showNumber } from "../core/wording.ts";
import { evaluateShip } from "../registry/ships.ts";
import type { Ship } from "../registry/systems.ts";
import { type Berth, type CampaignState, CURRENCY_OF, type Currency, type Happening } from "./state.ts";

const sheets = new WeakMap<Ship, Sheet>();

/** A ship is never changed in place, so its sheet is worked out once however many days pass. */
export function sheetOf(ship: Ship): Sheet {
  const sheet = sheets.get(ship) ?? evaluateShip(ship);
  sheets.set(ship, sheet);
  return sheet;
}

export function statOf(ship: Ship, id: string): number | null {
  const value = sheetOf(ship).stats[id]?.value;
  return typeof value === "number" ? value : null;
}

export function showMoney(amount: number, currency: Currency): string {
  return `${showNumber(amount)} ${currency}`;
}

/** Understood, but it cannot be done. */
export class Refused extends Error {}

/** The entry being written: a working copy of the campaign, whose money and supplies change only with a line to say so. */
export class Page {
  readonly state: CampaignState;
  readonly seed: number;
  readonly happenings: Happening[] = [];

  constructor(before: CampaignState, seed: number) {
    const fleet = Object.fromEntries(Object.entries(before.fleet).map(([id, berth]) => [id, { ...berth }]));
    this.state = { ...before, fleet };
    this.seed = seed;
  }

  tell(berth: Berth | undefined, text: string, more: Partial<Happening> = {}): void {
    this.happenings.push({ day: this.state.day, ...(berth && { ship: berth.id }), text, ...more });
  }

  warn(berth: Berth | undefined, text: string): void {
    this.tell(berth, text, { warns: true });
  }

  /** Adds to the purse, or with an amount below 0 takes from it. */
  enter(berth: Berth | undefined, text: string, amount: number, currency: Currency): void {
    const before = this.state.purse[currency];
    const after = exact(before + amount);
    this.state.purse = { ...this.state.purse, [currency]: after };
    this.tell(berth, text, amount === 0 ? {} : { money: { currency, amount: exact(amount) } });
    if (before >= 0 && after < 0)
      this.warn(undefined, `The purse is empty, and ${showMoney(-after, currency)} is owed.`);
  }

  pay(berth: Berth, text: string, amount: number): void {
    this.enter(berth, text, -amount, CURRENCY_OF[berth.ship.system]);
  }

  /** Changes a ship's file. A ship that joins has no `before`, and one that leaves no `after`. */
  refile(berth: Berth, before: Ship | undefined, after: Ship | undefined, text?: string): void {
    const [had, has] = [before, after].map((ship) => (ship?.system === "sail" ? (statOf(ship, "supplies") ?? 0) : 0));
    const supplies = exact((has ?? 0) - (had ?? 0));
    if (after) berth.ship = after;
    if (text !== undefined || supplies !== 0)
      this.tell(berth, text ?? "Her supplies change.", supplies === 0 ? {} : { supplies });
  }

  change(berth: Berth, after: Ship, text?: string): void {
    this.refile(berth, berth.ship, after, text);
  }
}

/** The ship with a field set, or left out if it would be 0. */
export function withCount(ship: Ship, field: "damage" | "criticals" | "daysSinceCareening", count: number): Ship {
  const { [field]: _old, ...rest } = ship as Ship & Record<typeof field, number>;
  return (count > 0 ? { ...rest, [field]: Math.round(count) } : rest) as Ship;
}
