/** What each `keelson campaign` command does. */

import { ADVANCE } from "../../campaign/days.ts";
import { ledgerOf, showTons, timelineOf } from "../../campaign/ledger.ts";
import {
  draftOf,
  type EntryRequest,
  enter,
  type Logbook,
  newLogbook,
  quoteOrder,
  redo,
  shipNamed,
  undo,
} from "../../campaign/logbook.ts";
import { muster, systemForMuster } from "../../campaign/muster.ts";
import { memberNamed, whereIs } from "../../campaign/party.ts";
import { concernsOf, doingsOf, healthOf } from "../../campaign/standing.ts";
import { accountsOf } from "../../campaign/trade/accounts.ts";
import { lotsOf } from "../../campaign/trade/hold.ts";
import { nextPayday } from "../../campaign/wages.ts";
import { randomSeed } from "../../core/dice.ts";
import { read, text } from "../../core/fields.ts";
import { toId } from "../../core/ids.ts";
import { listed, showNumber, showSigned } from "../../core/wording.ts";
import { woundsOf } from "../../creature/wounds.ts";
import { startAdventure } from "../../documents/adventure.ts";
import { writeCampaign } from "../../documents/campaign-text.ts";
import { writeCreature } from "../../documents/creature-text.ts";
import { formatOf, writeData } from "../../documents/data-text.ts";
import { ledgerCsv } from "../../documents/ledger-csv.ts";
import { parsePack } from "../../documents/pack-text.ts";
import { parseShip, writeShip } from "../../documents/ship-text.ts";
import { parseVoyagePack } from "../../documents/voyage-pack-text.ts";
import type { Ship } from "../../registry/systems.ts";
import type { Deed, Param } from "../../upkeep/deed.ts";
import { showMoney } from "../../upkeep/draft.ts";
import { type Quote, Refused } from "../../upkeep/refusal.ts";
import { type CampaignState, type Happening, partyOf } from "../../upkeep/state.ts";
import { loadBattle } from "../battle/battle-files.ts";
import { loadScenario, shipsIn } from "../battle/scenario-files.ts";
import { loadCreature } from "../creatures/creature-files.ts";
import { createFile, readText, titleOfFile } from "../files.ts";
import { handOverPicture } from "../pictures/actions.ts";
import { warnOfConversion } from "../ships/conversion-text.ts";
import { stepLines } from "../ships/sheet-text.ts";
import { columns, heading, paint, print, printJson, table, warn, wrapped } from "../terminal.ts";
import { accountLines } from "./account-text.ts";
import { loadAdventure } from "./adventures.ts";
import { change, load, refusing } from "./campaign-file.ts";
import { fightLines, storyLines } from "./next-steps.ts";

interface Options {
  readonly json?: boolean;
  readonly force?: boolean;
}

/** A file, or failing that an example's id. */
function shipAt(path: string): Ship {
  const { text, file } = shipsIn(".")(path);
  return parseShip(text, file);
}

function happeningLines(happenings: readonly Happening[], state: CampaignState): string[] {
  const rows = happenings.map((line) => {
    const { day, ship = "", text, money, warns } = line;
    const moved = [money && `${showSigned(money.amount)} ${money.currency}`, showTons(line, state)]
      .filter(Boolean)
      .join(", ");
    return [`Day ${day}`, ship, `${warns ? paint("yellow", "Warning: ") : ""}${text}${moved && ` (${moved})`}`];
  });
  return columns(rows);
}

function todayLine({ name, day, purse }: CampaignState): string {
  const held = Object.entries(purse).flatMap(([currency, amount]) => (amount === 0 ? [] : showMoney(amount, currency)));
  return `${name}, day ${day}. The purse ${held.length > 0 ? `holds ${held.join(", ")}` : "is empty"}.`;
}

function quoteLines({ figures, remarks = [], warnings = [] }: Quote): string[] {
  return [
    ...figures.flatMap((figure) => [...stepLines(figure), ""]),
    ...remarks.flatMap((remark) => wrapped(remark)),
    ...warnings.flatMap((warning) => wrapped(warning, paint("yellow", "Warning: "))),
  ];
}

const FILE_READERS: Partial<Record<Param["kind"], (file: string) => unknown>> = {
  ship: shipAt,
  creature: loadCreature,
  pack: (file) => parsePack(readText(file), file),
  tables: (file) => parseVoyagePack(readText(file), file),
  scenario: loadScenario,
  battle: loadBattle,
  picture: handOverPicture,
};

/** An entry that would be refused is refused here too, after as much of its bill as is known. */
function preview(book: Logbook, request: EntryRequest, { json }: Options): void {
  try {
    const quote = quoteOrder(book, request);
    if (json) printJson(quote);
    else print(quoteLines(quote));
  } catch (error) {
    if (error instanceof Refused && error.quote) {
      if (json) printJson({ ...error.quote, refused: { code: error.code, reason: error.message } });
      else print(quoteLines(error.quote));
    }
    throw error;
  }
}

export async function enterDeed(
  file: string,
  deed: Deed,
  ship: string | undefined,
  given: Record<string, unknown>,
  options: Options & { preview?: boolean; dice?: number[] },
): Promise<void> {
  const args = { ...given };
  for (const [name, value] of Object.entries(given)) {
    const readFile = FILE_READERS[deed.params[name]?.kind ?? "text"];
    if (readFile && value !== undefined) args[name] = await readFile(String(value));
  }
  const request = { deed: deed.id, ship, args };
  if (options.preview) {
    refusing(() => preview(load(file), request, options));
    return;
  }
  const book = await change(file, (before) => enter(before, request, options.dice));
  const { state, journal, unusedFaces } = book;
  const next = deed === ADVANCE ? [...storyLines(draftOf(book), file), ...fightLines(draftOf(book), file)] : [];
  const happenings = journal.at(-1)?.happenings ?? [];
  if (unusedFaces.length > 0) warn(`Dice not needed: ${unusedFaces.join(", ")}.`);
  if (options.json) printJson({ day: state.day, purse: state.purse, happenings });
  else
    print([
      ...(happenings.length > 0 ? happeningLines(happenings, state) : ["Nothing of note happens."]),
      todayLine(state),
      ...next,
    ]);
}

export async function newCampaign(
  file: string,
  { name: given, example, seed = randomSeed(), force }: Options & { name?: string; example?: string; seed?: number },
): Promise<void> {
  const adventure = example === undefined ? undefined : loadAdventure(example);
  const name = read(text(), given ?? adventure?.name ?? (titleOfFile(file) || "Campaign"), ["--name"]);
  const book = adventure ? startAdventure({ ...adventure, name }, seed) : newLogbook(name, seed);
  await createFile(file, writeCampaign(book), force);
  if (adventure) print([`Wrote ${name} to ${file}.`, ...storyLines(draftOf(book), file)]);
  else print(`Wrote ${name} to ${file}. Add a ship with: keelson campaign add ${file} SHIP`);
}

export function showCampaign(file: string, { json }: Options): void {
  const draft = draftOf(load(file));
  const { state } = draft;
  const ships = draft.ships.map((her) => ({
    id: her.record.id,
    name: her.name,
    system: her.ship.system,
    at: her.record.at ?? null,
    cargo: Object.fromEntries(lotsOf(her).map(({ good, tons }) => [good, tons])),
    sighting: her.record.sighting ? { ...her.record.sighting, scenario: her.record.sighting.scenario?.name } : null,
    doing: doingsOf(her),
    concerns: concernsOf(her),
    condition: her.condition,
    payday: nextPayday(her) ?? null,
  }));
  const party = partyOf(state).map((member) => {
    const { id, player, aboard, post, hitDiceSpent, creature } = member;
    const { name, hitPoints = 0 } = creature;
    const wounds = woundsOf(creature);
    const standing = [whereIs(state, member), ...healthOf(member)];
    return { id, name, player, aboard, post, hitPoints: hitPoints - wounds.damage, ...wounds, hitDiceSpent, standing };
  });
  const prizes = (state.prizes ?? []).map(({ id, ship, cargo, isWreck }) => ({ id, name: ship.name, cargo, isWreck }));
  if (json)
    printJson({
      name: state.name,
      day: state.day,
      purse: state.purse,
      keeps: state.keeps,
      rulings: state.rulings,
      ships,
      party,
      prizes,
    });
  else
    print([
      todayLine(state),
      ...columns(
        ships.map(({ id, system, doing, concerns }) => [id, system, `${[...doing, ...concerns].join(". ")}.`]),
      ),
      ...(prizes.length > 0 ? [`Beaten today: ${listed(prizes.map(({ id }) => id))}.`] : []),
      ...(party.length > 0 ? heading("The party") : []),
      ...columns(party.map(({ id, standing }) => [id, `${standing.join(". ")}.`])),
      ...storyLines(draft, file),
      ...fightLines(draft, file),
    ]);
}

export function showLog(file: string, { last, json }: Options & { last?: number }): void {
  const book = load(file);
  const happenings = timelineOf(book).slice(last === undefined ? 0 : -last);
  if (json) printJson(happenings);
  else print(happeningLines(happenings, book.state));
}

export async function showLedger(
  file: string,
  { csv, output, force, json }: Options & { csv?: boolean; output?: string },
): Promise<void> {
  const book = load(file);
  const rows = (): string[][] =>
    ledgerOf(book).map((line) => {
      const { day, ship = "", text, money, balance = 0, cargo } = line;
      return [
        showNumber(day),
        money ? `${showSigned(money.amount)} ${money.currency}` : showTons(line, book.state),
        money ? showNumber(balance) : "",
        ship,
        money && cargo ? `${text} (${showTons(line, book.state)})` : text,
      ];
    });
  if (output !== undefined) await createFile(output, ledgerCsv(book), force);
  else if (json) printJson(ledgerOf(book));
  else if (csv) process.stdout.write(ledgerCsv(book));
  else print([...table(["Day", "Amount", "Balance", "Ship", "Entry"], rows()), ...accountLines(accountsOf(book))]);
}

export async function stepThrough(file: string, way: "undo" | "redo", { json }: Options): Promise<void> {
  const { state, journal, position } = await change(file, way === "undo" ? undo : redo);
  const deed = journal[way === "undo" ? position : position - 1]?.deed;
  if (json) printJson({ deed, day: state.day, purse: state.purse });
  else print([`${way === "undo" ? "Took back" : "Made again"}: ${deed}.`, todayLine(state)]);
}

export async function takeShip(
  file: string,
  id: string,
  { output, force }: Options & { output: string },
): Promise<void> {
  const { ship } = shipNamed(draftOf(load(file)), id);
  await createFile(output, writeShip(ship, formatOf(output)), force);
  print(`Wrote ${ship.name} to ${output}.`);
}

export async function takeCharacter(
  file: string,
  who: string,
  { output, force }: Options & { output: string },
): Promise<void> {
  const { creature } = memberNamed(draftOf(load(file)), who);
  await createFile(output, writeCreature(creature, formatOf(output)), force);
  print(`Wrote ${creature.name} to ${output}.`);
}

export async function musterBattle(
  file: string,
  ids: string[],
  { enemy = [], system, output, force }: Options & { enemy?: string[]; system?: string; output: string },
): Promise<void> {
  const draft = draftOf(load(file));
  const ours = [...new Set(ids.map(toId))].map((id) => shipNamed(draft, id));
  const { scenario, conversions } = refusing(() =>
    muster(draft, system ?? systemForMuster(ours), ours, enemy.map(shipAt)),
  );
  for (const { original, conversion } of conversions) warnOfConversion(original, conversion);
  await createFile(output, writeData(scenario, formatOf(output)), force);
  print(
    `Wrote the scenario to ${output}. Start it with "keelson battle new", and afterwards use "keelson campaign aftermath".`,
  );
}
