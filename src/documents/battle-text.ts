/** A battle in progress as the text of its file, and back. */

import * as z from "zod";
import { LINE_KINDS } from "../battle/log.ts";
import { pointState, tally } from "../battle/state.ts";
import { LARGEST_SEED } from "../core/dice.ts";
import { read } from "../core/fields.ts";
import { kindOfFile } from "../core/file-kinds.ts";
import { InputError, inFile, type Path, within } from "../core/input-error.ts";
import { LIMITS } from "../core/limits.ts";
import { FORMAT_VERSION, upgraded } from "../core/migrations.ts";
import { changesState } from "../journal/diff.ts";
import { battleRulesOf } from "../registry/battles.ts";
import { systemOfFile } from "../registry/ships.ts";
import { readCommands, withEntryRead } from "../table/commands.ts";
import { type BattleRecord, progressIn, type Waiting } from "../table/record.ts";
import { handoverState } from "../table/requests.ts";
import { Table } from "../table/table.ts";
import { BATTLE_MIGRATIONS } from "./battle-migration.ts";
import { checkJsonText } from "./extent.ts";
import { checkPosition, writeJournalled } from "./journal-text.ts";
import { readScenario } from "./scenario-text.ts";
import { checkSize } from "./text.ts";

const NOT_A_BATTLE = 'This is not a battle in progress. Start one from a scenario with "keelson battle new".';

const request = {
  count: z.int().min(1),
  sides: z.int().min(1).max(LIMITS.sidesPerDie),
  purpose: z.string(),
  roller: z.string().optional(),
  bonus: z.number().optional(),
  edge: z.number().optional(),
};
const rolls = z.array(z.object({ ...request, faces: z.array(z.int().min(1)), typed: z.boolean().optional() }));
const story = {
  by: z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("gm") }),
    z.object({ kind: z.literal("player"), name: z.string() }),
    z.object({ kind: z.literal("captain"), side: z.string() }),
  ]),
  commands: z.array(z.looseObject({ do: z.string() })),
  rolls,
  log: z.array(
    z.object({
      kind: z.enum(LINE_KINDS),
      text: z.string(),
      players: z.string().nullable().optional(),
      fillIn: z.boolean().optional(),
      answers: z.array(z.object({ label: z.string(), command: z.string() })).optional(),
      shot: z.object({ from: pointState, to: pointState, hit: z.boolean() }).optional(),
    }),
  ),
};
const waitingState = z.object({
  ...story,
  request: z.object(request),
  together: z.array(z.object(request)).optional(),
  promised: rolls.optional(),
});
const playerState = z.strictObject({
  name: z.string(),
  isDone: z.literal(true).optional(),
  pending: waitingState.optional(),
  dropped: z.string().optional(),
  accepted: tally.optional(),
  receipts: z.array(z.object({ device: z.string(), number: tally })).optional(),
});
const battleFile = z
  .strictObject({
    keelson: z.unknown(),
    system: z.string(),
    id: z.string().max(200),
    seed: tally.max(LARGEST_SEED),
    position: tally,
    waiting: waitingState.nullable(),
    players: z.array(playerState).optional(),
    secretDice: z.literal(true).optional(),
    captains: z.array(handoverState).default([]),
    scenario: z.unknown(),
    start: z.unknown(),
    journal: z.array(z.object({ ...story, changes: changesState })),
  })
  .superRefine(checkPosition);

/** Takes up the battle that plain data holds. Throws an InputError if it is damaged. */
export function readBattle(given: unknown): Table {
  const isBattle = kindOfFile(given) === "battle";
  const data = upgraded(given, isBattle ? BATTLE_MIGRATIONS : {});
  const { id: system } = systemOfFile(data);
  if (!isBattle) throw new InputError(NOT_A_BATTLE);
  const rules = battleRulesOf(system);
  const { stateField } = rules;
  const { id, seed, position, captains, secretDice, start, ...file } = read(battleFile, data);
  const scenario = within(["scenario"], () => readScenario(file.scenario));
  if (scenario.system !== system) throw new InputError([{ message: "It is not its scenario's.", path: ["system"] }]);
  // A waiting command will be played, so it is read as strictly as a new one. Of past ones, only the ships are used.
  const strictly = (held: z.output<typeof waitingState>, ...path: Path): Waiting => ({
    ...held,
    commands: within(path, () => readCommands(rules, scenario, held.commands)),
  });
  const waiting = file.waiting && strictly(file.waiting, "waiting");
  const players = file.players?.map(({ pending, ...player }, index) => ({
    ...player,
    ...(pending && { pending: strictly(pending, "players", index, "pending") }),
  }));
  const journal = file.journal.map((entry, index) => ({
    ...entry,
    commands: within(["journal", index], () => entry.commands.map((command) => withEntryRead(scenario, command))),
  }));
  // The schema only judges the state: its copy would put the fields in another order than the journal has them.
  read(stateField, start, ["start"]);
  const progress = progressIn({ position, waiting, captains, players, secretDice });
  const table = new Table({ id, seed, scenario, start, journal, ...progress } as BattleRecord);
  read(stateField, table.state, ["journal", "result"]);
  return table;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch (error) {
    if (!text.trimStart().startsWith("{")) throw new InputError(NOT_A_BATTLE);
    throw new InputError(`The battle is damaged, and is no longer JSON. ${(error as Error).message}.`);
  }
}

export function parseBattle(text: string, file?: string): Table {
  checkSize(text.length, file);
  return inFile(file, () => {
    checkJsonText(text);
    return readBattle(parseJson(text));
  });
}

export function writeBattle(record: BattleRecord): string {
  const { id, seed, scenario, start, journal } = record;
  const head = { keelson: FORMAT_VERSION, system: scenario.system, id, seed, ...progressIn(record), scenario, start };
  return writeJournalled(head, journal);
}
