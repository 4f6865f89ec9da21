import type { Scenario, ShipEntry } from "../../battle/scenario.ts";
import { counted, listed, showChance, showNumber } from "../../core/wording.ts";
import { companyInWords } from "../../registry/company.ts";
import { conditionOf, makeupOf } from "../../registry/condition.ts";
import type { Ship } from "../../registry/systems.ts";
import { showGood, type VoyagePack } from "../../upkeep/voyage-tables.ts";
import type { Encounter } from "./encounter.ts";

export interface FoeInWords {
  readonly id: string;
  readonly name: string;
  readonly about: string;
  readonly ship?: Ship;
}

function shipInWords({ id, ship: file, cargo = {} }: ShipEntry, tables: VoyagePack | undefined): FoeInWords {
  const ship = file as Ship;
  const { damage, crew } = conditionOf(ship);
  const { toughness, weapons } = makeupOf(ship);
  const whole = toughness ?? 0;
  const facts = [
    damage > 0
      ? `Already battered, with ${showNumber(whole - damage)} of ${counted(whole, "hit point")}`
      : counted(whole, "hit point"),
    counted(weapons.length, "weapon"),
    ...(crew === null ? [] : [`a crew of ${showNumber(crew)}`]),
  ];
  const loads = Object.entries(cargo).map(
    ([good, tons]) => `She carries ${counted(tons, "ton")} of ${showGood(good, tables)}.`,
  );
  return { id, name: ship.name, about: [`${listed(facts)}.`, ...loads, companyInWords(ship)].join(" ").trim(), ship };
}

export function foesInWords({ sides = [], battle, characters = [] }: Scenario, tables?: VoyagePack): FoeInWords[] {
  const isFoe = ({ side }: { side?: string }): boolean => side === sides.at(-1)?.id;
  return [
    ...battle.filter(isFoe).map((entry) => shipInWords(entry, tables)),
    ...characters
      .filter(isFoe)
      .map(({ id, name = id, hitPoints = 0 }) => ({ id, name, about: `${counted(hitPoints, "hit point")}.` })),
  ];
}

export function oddsInWords({ winRate, runs }: Encounter): string {
  return `The party won ${showChance(winRate)} of ${counted(runs, "simulated battle")}.`;
}
