/** The commands that read the chart, the markets and their tables, or make an encounter. */

import { foesInWords } from "../../analysis/encounter/encounter-words.ts";
import { placeInWords } from "../../campaign/chart/place-words.ts";
import { ambushOf, meetingOf } from "../../campaign/encounter.ts";
import { draftOf, enter, shipNamed } from "../../campaign/logbook.ts";
import type { Muster } from "../../campaign/muster.ts";
import { accountsOf, profitOf } from "../../campaign/trade/accounts.ts";
import { lotOf, roomIn } from "../../campaign/trade/hold.ts";
import { portOf, pricesAt } from "../../campaign/trade/market.ts";
import { InputError } from "../../core/input-error.ts";
import { counted, showNumber } from "../../core/wording.ts";
import { formatOf, writeData } from "../../documents/data-text.ts";
import { scenarioData } from "../../documents/scenario-data.ts";
import { readScenario } from "../../documents/scenario-text.ts";
import { writeVoyagePack } from "../../documents/voyage-pack-text.ts";
import { unitOf } from "../../upkeep/chart.ts";
import type { CampaignState } from "../../upkeep/state.ts";
import { voyageCatalog, voyageRows } from "../../upkeep/voyage-tables.ts";
import { createFile } from "../files.ts";
import type { EncounterOptions } from "../lab/encounter.ts";
import { warnOfConversion } from "../ships/conversion-text.ts";
import { heading, print, printJson, table } from "../terminal.ts";
import { accountLines } from "./account-text.ts";
import { change, load, refusing } from "./campaign-file.ts";
import { ambushLines } from "./next-steps.ts";

interface Options {
  readonly json?: boolean;
}

export async function showChart(
  file: string,
  { generate, sea, seed, json }: Options & { generate?: boolean; sea?: boolean; seed?: number },
): Promise<void> {
  if (!generate && (sea || seed !== undefined)) throw new InputError("--sea and --seed go with --generate.");
  const request = { deed: "new-chart", args: { sea, seed } };
  const { state } = generate ? await change(file, (book) => enter(book, request)) : load(file);
  const { chart } = state;
  const places = (chart?.places ?? []).map(({ gluts: _gluts, ...place }) => place);
  if (json) printJson({ ...chart, places });
  else if (!chart) print(`This campaign has no chart. Make one with: keelson campaign chart ${file} --generate`);
  else {
    const rows = chart.places.map((it) => [
      it.id,
      it.name,
      showNumber(it.x),
      showNumber(it.y),
      placeInWords(state, it),
    ]);
    print([
      ...table(["Id", "Name", "x", "y", "What is there"], rows),
      `Distances are in ${unitOf(chart)}.`,
      ...ambushLines(state),
    ]);
  }
}

export function showMarket(file: string, id: string, { json }: Options): void {
  const her = shipNamed(draftOf(load(file)), id);
  const port = refusing(() => portOf(her));
  const goods = pricesAt(her.draft.state, port);
  const rows = goods.map((good) => [good.id, ...[good.buy, good.sell, lotOf(her, good.id).tons].map(showNumber)]);
  if (json) printJson({ place: port.id, currency: her.currency, room: roomIn(her), goods });
  else
    print([
      `${port.name}, day ${her.today}, in ${her.currency} a ton. ${her.name} has room for ${counted(roomIn(her), "ton")}.`,
      ...table(["Good", "Buy", "Sell", "Aboard"], rows),
    ]);
}

export function showProfits(file: string, { json }: Options): void {
  const accounts = accountsOf(load(file));
  if (json) printJson(accounts.map((account) => ({ ...account, profit: profitOf(account) })));
  else print(accounts.length > 0 ? accountLines(accounts) : "No ship has sailed by the chart yet.");
}

export async function showTables(
  file: string,
  { json, output, force }: Options & { output?: string; force?: boolean },
): Promise<void> {
  const { state } = load(file);
  const { goods, regions, encounters, upgrades } = voyageCatalog(state);
  if (output !== undefined) await createFile(output, writeVoyagePack(state, formatOf(output)), force);
  if (json) printJson(voyageRows(state));
  else if (output !== undefined) print(`Wrote the tables to ${output}.`);
  else
    print([
      ...table(
        ["Good", "Usual price a ton"],
        goods.all.map(({ id, price }) => [id, showNumber(price)]),
      ),
      ...heading("Upgrades"),
      ...table(
        ["Upgrade", "Price", "Days", "Limit"],
        upgrades.all.map(({ id, price, days, most }) => [
          id,
          price === undefined ? "" : showNumber(price),
          String(days),
          String(most),
        ]),
      ),
      ...heading("Regions"),
      ...table(
        ["Region", "Percent a day"],
        regions.all.map(({ id, chance }) => [id, showNumber(chance)]),
      ),
      ...heading("Encounters"),
      ...table(
        ["Encounter", "Kind", "Weight", "Foe or roll", "Regions"],
        encounters.all.map((row) => [
          row.id,
          row.kind,
          String(row.weight),
          row.foe ?? row.roll ?? "",
          row.regions.join(", "),
        ]),
      ),
    ]);
}

async function writeAmbush(
  file: string,
  ambush: Muster,
  { tables }: CampaignState,
  { output, force, json }: EncounterOptions,
): Promise<void> {
  for (const { original, conversion } of ambush.conversions) warnOfConversion(original, conversion);
  const scenario = readScenario(ambush.scenario);
  await createFile(output, writeData(scenarioData(scenario), formatOf(output)), force);
  if (json)
    printJson({ name: scenario.name, foes: foesInWords(scenario, tables).map(({ ship: _ship, ...words }) => words) });
  else
    print([
      `Wrote ${scenario.name}, as it was laid in wait, to ${output}.`,
      `Start it with: keelson battle new ${output} -o BATTLE.json`,
      `Afterwards: keelson campaign aftermath ${file} BATTLE.json`,
    ]);
}

export async function meetEnemy(file: string, id: string, options: EncounterOptions): Promise<void> {
  const her = shipNamed(draftOf(load(file)), id);
  const ambush = options.foe === undefined ? refusing(() => ambushOf(her)) : undefined;
  if (ambush) return writeAmbush(file, ambush, her.draft.state, options);
  const { scenario, conversions, foe, seed, goods, tables } = refusing(() => meetingOf(her));
  for (const { original, conversion } of conversions) warnOfConversion(original, conversion);
  const { writeEncounter } = await import("../lab/encounter.ts");
  await writeEncounter(readScenario(scenario), { foe, seed, ...options }, { goods, tables });
}
