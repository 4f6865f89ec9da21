/** How a campaign and each of its ships stand today, for a screen or a terminal to show. */

import { counted, listed, showNumber } from "../core/wording.ts";
import { peopleOf } from "../creature/company-wounds.ts";
import { showSlots, showUses } from "../creature/creature-words.ts";
import { showWounds } from "../creature/wounds.ts";
import { effectsInWords } from "../ship/condition-sheet.ts";
import { findPlace } from "../upkeep/chart.ts";
import type { ShipDeed } from "../upkeep/deed.ts";
import { type ShipDraft, showMoney } from "../upkeep/draft.ts";
import type { CampaignState, PartyMember } from "../upkeep/state.ts";
import { MOST_DAYS_AT_ONCE } from "./days.ts";
import { allDeeds } from "./deeds.ts";
import { rulingInWords } from "./house-rules.ts";
import { whyNot } from "./logbook.ts";
import { books, currencies, rulesOf } from "./lookup.ts";
import { hitDiceOf } from "./rests.ts";
import { manifestInWords, whyOverloaded } from "./trade/hold.ts";
import { nextPayday } from "./wages.ts";

export function placeOf({ record: { built, voyage, where, at }, today, draft }: ShipDraft): string {
  if (voyage?.adrift) return `Adrift, ${counted(voyage.ends - today, "day")} short of ${voyage.to}`;
  if (voyage) return `Bound for ${voyage.to}, until day ${voyage.ends}`;
  if (!built) return "On the drawing board";
  const place = findPlace(draft.state, at);
  if (place) return `${place.port ? "In port at" : "At"} ${place.name}`;
  return where === "port" ? "In port" : "In the void";
}

function paydayOf(her: ShipDraft): string[] {
  const { day, amount } = nextPayday(her) ?? {};
  if (amount === undefined) return [];
  return [`Next payday: day ${day}${amount === null ? "" : `, ${showMoney(amount, her.currency)}`}`];
}

/** Where a ship is, what she is doing and what she has to do it with. */
export function doingsOf(her: ShipDraft): string[] {
  const { built, job } = her.record;
  const { supplies: stat, daily = [] } = rulesOf(her.ship);
  const supplies = built && stat !== undefined ? her.stat(stat) : null;
  return [
    placeOf(her),
    ...(job ? [`${job.name}, until day ${job.ends}`] : []),
    ...(supplies === null ? [] : [`${counted(supplies, "ton")} of supplies`]),
    ...manifestInWords(her),
    ...daily.flatMap((rule) => (her.draft.keeps(rule.book) && rule.reading?.(her)) || []),
    ...paydayOf(her),
  ];
}

function woundedOf({ condition: { wounded }, record: { sickList } }: ShipDraft): string | false {
  const until = Math.max(0, ...sickList.map((group) => group.until));
  const isDated = until > 0 && until < Number.MAX_SAFE_INTEGER;
  return wounded > 0 && `${showNumber(wounded)} wounded, off duty${isDated ? ` until day ${until}` : ""}`;
}

/** Whatever needs watching aboard her. */
export function concernsOf(her: ShipDraft): string[] {
  const { damage, weapons, fire, crew } = her.condition;
  const rules = rulesOf(her.ship);
  const wrecked = weapons.filter((weapon) => weapon.wrecked).length;
  const damaged = weapons.filter((weapon) => !weapon.wrecked && weapon.damage > 0).length;
  const effects = effectsInWords(her.ship);
  const { complement } = her.makeup;
  const isShort = crew !== null && complement !== null && crew < complement;
  return [
    her.record.beaten && `She ended a battle ${her.record.beaten}, and is not yet lost or got back`,
    fire > 0 && `A fire of level ${fire} burns aboard`,
    damage > 0 && `${showNumber(damage)} damage${her.isWreck ? ": a wreck" : ""}`,
    wrecked > 0 && counted(wrecked, "wrecked weapon"),
    damaged > 0 && counted(damaged, "damaged weapon"),
    effects.length > 0 && `Critical effects: ${listed(effects)}`,
    crew === 0 ? "Nobody is aboard" : isShort && `${showNumber(crew)} of her ${showNumber(complement)} crew are left`,
    woundedOf(her),
    whyOverloaded(her) && "She carries more than her hold takes",
    ...peopleOf(her.ship.company).map(
      ({ name, creature }) => showWounds(creature) && `${name}: ${showWounds(creature).toLowerCase()}`,
    ),
    ...(rules.concerns?.(her) ?? []),
    ...(rules.daily ?? []).map((rule) => her.draft.keeps(rule.book) && rule.concern?.(her)),
  ]
    .filter((words) => typeof words === "string")
    .filter(Boolean);
}

/** What a character has left. */
export function healthOf({ creature, hitDiceSpent }: PartyMember): string[] {
  if (creature.dead) return ["Dead"];
  const dice = hitDiceOf(creature);
  const slots = creature.spentSlots?.some(Boolean) ? `Spell slots: ${showSlots(creature)}` : "";
  return [
    showWounds(creature) || counted(creature.hitPoints ?? 0, "hit point"),
    slots,
    showUses(creature) && `Used: ${showUses(creature)}`,
    hitDiceSpent > 0 ? `${Math.max(0, dice - hitDiceSpent)} of ${counted(dice, "Hit Die", "Hit Dice")}` : "",
  ].filter(Boolean);
}

const LIKELIEST = ["douse", "voyage", "build"];

/** What can be done to her now, and which of that she most likely waits for. */
export function deedsFor(her: ShipDraft): { likeliest: ShipDeed | undefined; others: ShipDeed[] } {
  const possible = allDeeds().filter((deed): deed is ShipDeed => deed.on === "ship" && !whyNot(deed, her));
  const likeliest = possible.find(({ id }) => LIKELIEST.includes(id));
  return { likeliest, others: possible.filter((deed) => deed !== likeliest) };
}

/** The days until the next job or voyage ends, or 1 if none is under way. */
export function daysToNextEnd({ day, fleet }: CampaignState): number {
  const ends = Object.values(fleet).flatMap(({ job, voyage }) =>
    [job?.ends ?? [], voyage && !voyage.adrift ? voyage.ends : []].flat(),
  );
  return ends.length > 0 ? Math.min(MOST_DAYS_AT_ONCE, Math.max(1, Math.min(...ends) - day)) : 1;
}

/** Those that the purse holds or a ship is paid in, and never none. */
export function currenciesInUse({ purse, fleet }: CampaignState): string[] {
  const all = currencies();
  const paidIn = new Set(Object.values(fleet).map(({ ship }) => rulesOf(ship).currency));
  const used = all.filter((currency) => purse[currency] || paidIn.has(currency));
  return used.length > 0 ? used : all.slice(0, 1);
}

export function houseRulesInWords({ rulings, packs, keeps }: CampaignState): string[] {
  const unkept = [...books()].flatMap(([book, subject]) => (keeps[book] === false ? subject : []));
  return [
    ...Object.entries(rulings).map(([id, choice]) => rulingInWords(id, choice)),
    ...packs.map(({ pack }) => pack.name),
    ...(unkept.length > 0 ? [`no books kept of ${listed(unkept, "or")}`] : []),
  ];
}
