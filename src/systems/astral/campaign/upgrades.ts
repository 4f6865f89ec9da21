/** The yard's catalogue for a ship that is only a stat block. */

import type { Entry } from "../../../core/catalog.ts";
import { read } from "../../../core/fields.ts";
import { spelled, unknownWord } from "../../../core/ids.ts";
import { InputError } from "../../../core/input-error.ts";
import { FILE } from "../../../core/origin.ts";
import { trace } from "../../../core/trace.ts";
import { counted } from "../../../core/wording.ts";
import { type Args, optional, positional, shipDeed, tableParam } from "../../../upkeep/deed.ts";
import type { ShipDraft } from "../../../upkeep/draft.ts";
import { changesInWords, editsFor, startJob, TERMS, type Terms, termsOf, whyNotInYard } from "../../../upkeep/jobs.ts";
import { Refused } from "../../../upkeep/refusal.ts";
import { type VoyageTables, voyageCatalog } from "../../../upkeep/voyage-tables.ts";
import { RULEBOOK } from "../data/rulebook.ts";
import type { AstralShip } from "../design/ship.ts";
import { STATS } from "../design/stats.ts";
import type { WeaponEntry } from "../design/weapons.ts";

type Her = ShipDraft<AstralShip>;
type Upgrade = Entry<VoyageTables["upgrades"]["shape"]>;

interface Offer {
  readonly name: string;
  readonly price: number | undefined;
  readonly entry: WeaponEntry;
}

/** One that neither raises a number nor names its weapon mounts whichever weapon is asked for. */
function isOpen(upgrade: Upgrade | undefined): boolean {
  return upgrade !== undefined && !upgrade.raises && !upgrade.weapon;
}

/** Those that she carries written out, and the table's that have a price. */
function weaponsOnOffer({ ship }: Her): Offer[] {
  const { weapons } = RULEBOOK.catalog(ship);
  const own = ship.weapons.flatMap((entry) =>
    entry.name ? { name: entry.name, price: entry.price, entry: { ...entry, count: 1 } } : [],
  );
  const listed = weapons.all.flatMap(({ id, name, price }) =>
    price === undefined ? [] : { name, price, entry: { id, count: 1 } },
  );
  return [...own, ...listed].filter(({ name }, index, all) => all.findIndex((other) => other.name === name) === index);
}

const PARAMS = {
  upgrade: positional(tableParam<AstralShip>("Upgrade", ({ draft }) => voyageCatalog(draft.state).upgrades.all)),
  weapon: {
    ...optional(
      tableParam<AstralShip>("Weapon", (her) => weaponsOnOffer(her).map(({ name }) => ({ id: name, name }))),
      "none",
    ),
    concerns: ({ draft }: ShipDraft, typed: Record<string, unknown>) =>
      isOpen(voyageCatalog(draft.state).upgrades.find(String(typed.upgrade))),
  },
  ...TERMS,
};

function offerFor(her: Her, upgrade: Upgrade, typed: string | undefined): Offer | undefined {
  if (!isOpen(upgrade)) {
    if (typed !== undefined) throw new InputError(`The upgrade "${upgrade.id}" takes no weapon.`);
    return undefined;
  }
  const offers = weaponsOnOffer(her);
  if (offers.length === 0) throw new Refused("no-need", `${her.name} has no weapon of her own to copy.`);
  if (typed === undefined) throw new InputError("Say which weapon.");
  const offer = offers.find(({ name }) => name === typed || spelled(typed, [name]));
  const names = offers.map(({ name }) => name);
  if (!offer) throw new InputError(unknownWord("weapon", typed, names));
  return offer;
}

function raised({ ship, name }: Her, { raises, by = 1 }: Upgrade): Partial<AstralShip> {
  if (!raises) return {};
  const now = ship[raises] ?? (raises === "berths" ? 0 : undefined);
  if (now === undefined || ship.overrides?.[raises] !== undefined)
    throw new Refused("unknown-number", `${name}'s ${STATS[raises].label} must be a plain number in her file first.`);
  return { [raises]: now + by };
}

function planOf(her: Her, given: Args<typeof PARAMS>): { terms: Terms; name: string; after: AstralShip } {
  const { ship, draft } = her;
  const { upgrades } = voyageCatalog(draft.state);
  const upgrade = upgrades.get(read(upgrades.idField(), given.upgrade, ["upgrade"]));
  const { id, origins, most, weapon } = upgrade;
  const made = ship.upgrades ?? [];
  if (made.filter((other) => other === id).length >= most)
    throw new Refused("past-limit", `A ship can have that upgrade ${counted(most, "time")}.`);
  const offer = offerFor(her, upgrade, given.weapon);
  const cost = offer
    ? trace(offer.price, `${offer.name}'s own price`, FILE)
    : trace(upgrade.price, upgrade.name, origins.price);
  const after = draft.lookup.underHouseRules(draft.state, {
    ...ship,
    ...raised(her, upgrade),
    ...(ship.cost !== undefined && { cost: ship.cost + (cost.number ?? 0) }),
    weapons: [...ship.weapons, ...(weapon ? [{ id: weapon, count: 1 }] : []), ...(offer ? [offer.entry] : [])],
    upgrades: [...made, id],
  } as AstralShip) as AstralShip;
  const days = trace(upgrade.days, upgrade.name, origins.days);
  const terms = termsOf(her, { cost, days }, given, { remarks: changesInWords("When it is done", her, after) });
  return { terms, name: `Upgrade, ${(offer ?? upgrade).name.toLowerCase()}`, after };
}

export const UPGRADE = shipDeed<typeof PARAMS, AstralShip>({
  id: "upgrade",
  name: "Upgrade her",
  about: "have a yard give an astral ship a weapon, armor, hull, speed or berths",
  params: PARAMS,
  whyNot: whyNotInYard,
  quote: (her, given) => planOf(her, given).terms,
  act(her, given): void {
    const { terms, name, after } = planOf(her, given);
    startJob(her, terms, { deed: "upgrade", name, edits: editsFor(her.ship, after) });
  },
});
