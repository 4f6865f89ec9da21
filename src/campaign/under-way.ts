/** A voyage from day to day. She makes way only while she can, and at the speed that she now has. */
import { exact } from "../core/trace.ts";
import { showNumber } from "../core/wording.ts";
import type { ShipDraft } from "../upkeep/draft.ts";
import { type Refusal, refusal } from "../upkeep/refusal.ts";
import type { Voyage } from "../upkeep/state.ts";
import { rulesOf } from "./lookup.ts";

export function whyUnmanned({ name, condition: { crew, wounded } }: ShipDraft): Refusal | undefined {
  if (crew !== wounded) return undefined;
  return refusal("unmanned", `${name} has nobody ${crew === 0 ? "aboard" : "on duty"} to sail her.`);
}

export function whyStopped(her: ShipDraft): Refusal | undefined {
  if (her.isWreck) return refusal("wrecked", `${her.name} is a wreck.`);
  return whyUnmanned(her) ?? rulesOf(her.ship).travel?.whyStopped?.(her);
}

/** She loses this share of her full hit points, and is at worst a wreck. Gives the points. */
export function takeDamage(her: ShipDraft, share: number): number {
  const most = her.makeup.toughness ?? 0;
  const lost = Math.floor(exact(most * share));
  const { damage } = her.condition;
  her.change(her.with({ damage: Math.max(damage, Math.min(Math.ceil(most), damage + lost)) }));
  return lost;
}

export function arrive(her: ShipDraft, { to, endsIn, crash, course }: Voyage): void {
  const { record } = her;
  record.voyage = null;
  record.where = endsIn;
  if (course) record.at = course.place;
  if (endsIn === "port") record.airUsed = 0;
  her.tell(`${her.name} reaches ${to}.`);
  if (crash === null) her.ask("She has no gear to land there, and the GM decides what the crash does.");
  if (crash) her.warn(`She has no gear to land there, and crashes for ${showNumber(takeDamage(her, crash))} damage.`);
}

export function sailOneDay(her: ShipDraft): void {
  const { voyage } = her.record;
  if (!voyage) return;
  const { miles, adrift, ends, course } = voyage;
  if (adrift) her.record.voyage = { ...voyage, ends: ends + 1 };
  else if (ends <= her.today) arrive(her, voyage);
  else {
    const left = miles ? exact(miles.left - miles.aDay) : 0;
    const onward = course && { course: { ...course, sailed: course.sailed + 1 } };
    her.record.voyage = { ...voyage, ...onward, miles: miles && left > 0 ? { ...miles, left } : null };
  }
}

/** The voyage, with its end reckoned at this many miles a day. */
function atSpeed(voyage: Voyage, aDay: number | null | undefined): Voyage {
  const { miles, ends } = voyage;
  if (!miles || !aDay || aDay === miles.aDay) return voyage;
  const daysAt = (speed: number): number => Math.ceil(exact(miles.left / speed));
  return { ...voyage, miles: { ...miles, aDay }, ends: ends + daysAt(aDay) - daysAt(miles.aDay) };
}

/** Takes note of whatever has stopped her, slowed her or set her going again. */
export function settleVoyage(her: ShipDraft): void {
  const { voyage } = her.record;
  if (!voyage) return;
  const aDay = voyage.miles ? rulesOf(her.ship).travel?.milesADay(her) : undefined;
  const stopped = whyStopped(her) ?? (aDay === 0 ? refusal("no-speed", `${her.name} has no speed.`) : undefined);
  const now = { ...atSpeed(voyage, aDay), adrift: stopped !== undefined };
  her.record.voyage = now;
  if (stopped && !voyage.adrift)
    her.ask(`${stopped.reason} She is adrift, short of ${voyage.to}. Put that right, or overrule where she is.`);
  else if (voyage.adrift && !stopped) her.tell(`She is under way again, to arrive on day ${now.ends}.`);
  else if (now.ends !== voyage.ends) her.tell(`At her new speed she will arrive on day ${now.ends}.`);
}
