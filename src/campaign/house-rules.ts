/** The table's rulings and packs, which are written into every ship of the fleet. */
import * as z from "zod";
import { read } from "../core/fields.ts";
import { choicesField } from "../core/rulings.ts";
import { readShip } from "../registry/ships.ts";
import { type Ship, SYSTEMS } from "../registry/systems.ts";
import { campaignDeed, choiceParam, type Deed, type Param, positional, textParam } from "./deed.ts";
import type { Page } from "./page.ts";
import { BOOKS, berthsOf, type CampaignState } from "./state.ts";

type SystemPack = CampaignState["packs"][number];

export function rulingsFor({ rulings }: CampaignState, system: string): CampaignState["rulings"] {
  return Object.fromEntries(Object.entries(rulings).filter(([id]) => id.startsWith(`${system}.`)));
}

export function packsFor({ packs }: CampaignState, system: string): SystemPack["pack"][] {
  return packs.flatMap((each) => (each.system === system ? [each.pack] : []));
}

/** The campaign's rulings beat the ship's, and its packs lie over hers. */
export function underHouseRules(state: CampaignState, ship: Ship): Ship {
  const laid = packsFor(state, ship.system);
  const packs = [...(ship.packs ?? []).filter(({ name }) => !laid.some((pack) => pack.name === name)), ...laid];
  const rulings = Object.assign({}, ship.rulings, ...laid.map((pack) => pack.rulings), rulingsFor(state, ship.system));
  return readShip({ ...ship, rulings, packs: packs.length > 0 ? packs : undefined });
}

function applyToFleet(page: Page): void {
  for (const berth of berthsOf(page.state)) page.change(berth, underHouseRules(page.state, berth.ship));
}

const ALL_RULINGS = SYSTEMS.flatMap(({ rulebook }) => rulebook.rulings);

const RULING = campaignDeed({
  id: "ruling",
  name: "Make a ruling",
  about: "settle a ruling for the whole table, over each ship's own",
  params: {
    ruling: positional({
      ...textParam("Ruling"),
      kind: "choice",
      choices: () => ALL_RULINGS.map(({ id, name }) => ({ value: id, label: name })),
    }),
    choice: positional({
      ...textParam("Choice"),
      kind: "choice",
      choices: (_berth, typed) =>
        ALL_RULINGS.find(({ id }) => id === typed.ruling)?.choices.map(({ value, label }) => ({
          value: String(value),
          label,
        })) ?? [],
    }),
  },
  act(page, _none, { ruling, choice }): void {
    const made = read(choicesField(ALL_RULINGS), { [ruling]: choice }) as CampaignState["rulings"];
    page.state.rulings = { ...page.state.rulings, ...made };
    for (const [id, value] of Object.entries(made)) page.tell(undefined, `The table rules ${id}: ${value}.`);
    applyToFleet(page);
  },
});

const packParam: Param<SystemPack> = { label: "Pack", kind: "pack", field: z.custom<SystemPack>() };

const PACK = campaignDeed({
  id: "pack",
  name: "Adopt house rules",
  about: "adopt a house-rule pack for the whole fleet, in place of any of the same name",
  params: { pack: positional(packParam) },
  act(page, _none, { pack }): void {
    const others = page.state.packs.filter(
      (other) => other.system !== pack.system || other.pack.name !== pack.pack.name,
    );
    page.state.packs = [...others, pack];
    page.tell(undefined, `The table adopts the house rules "${pack.pack.name}".`);
    applyToFleet(page);
  },
});

const KEEP = campaignDeed({
  id: "keep",
  name: "Bookkeeping",
  about: `turn a kind of bookkeeping on or off: ${BOOKS.join(", ")}`,
  params: { book: positional(choiceParam("Book", BOOKS)), kept: positional(choiceParam("Setting", ["on", "off"])) },
  act(page, _none, { book, kept }): void {
    page.state.keeps = { ...page.state.keeps, [book]: kept === "on" };
    page.tell(
      undefined,
      `The table ${kept === "on" ? "keeps" : "no longer keeps"} track of ${book === "toll" ? "the lifejammer's toll" : book}.`,
    );
  },
});

export const HOUSE_RULE_DEEDS: readonly Deed[] = [RULING, PACK, KEEP];
