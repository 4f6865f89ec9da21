import type { Command } from "commander";
import { oneOf, read } from "../../core/fields.ts";
import type { Ruling } from "../../core/rulings.ts";
import { FILL_IN_MARK, listingOf } from "../../documents/listing.ts";
import { type Ship, SYSTEMS } from "../../registry/systems.ts";
import type { ShipSystem } from "../../ship/system.ts";
import { examples, jsonOption, systemOption } from "../options.ts";
import { columns, heading, paint, print, printJson, table, wrapped } from "../terminal.ts";
import { exampleShips } from "./examples.ts";
import { loadShip } from "./ship-files.ts";

interface Listed {
  readonly entries: readonly object[];
  readonly lines: readonly string[];
}

function rulingLines({ id, question, choices, range }: Ruling): string[] {
  const rows = choices.map(({ value, label }, index) => [
    "",
    String(value),
    index === 0 ? `${label} (default)` : label,
  ]);
  if (range) rows.push(["", `${range.min} to ${range.max}`, "Anything between"]);
  return [`  ${paint("bold", id)}`, ...wrapped(question, "    "), ...columns(rows)];
}

const BESIDES_TABLES: Readonly<Record<string, (system: ShipSystem<Ship>) => Listed>> = {
  rulings: ({ rulebook }) => ({ entries: rulebook.rulings, lines: rulebook.rulings.flatMap(rulingLines) }),
  stats({ stats }): Listed {
    const entries = Object.entries(stats).map(([id, { label }]) => ({ id, label }));
    return { entries, lines: columns(entries.map(({ id, label }) => [id, label])) };
  },
  examples(system): Listed {
    const entries = exampleShips(system.id).map(({ id, file }) => {
      const ship = loadShip(file);
      return { id, name: ship.name, about: system.describe(ship) };
    });
    return { entries, lines: columns(entries.map(({ id, about }) => [id, about])) };
  },
};

function listTable({ rulebook }: ShipSystem<Ship>, name: string): Listed {
  const info = rulebook.tables[name];
  const entries = rulebook.catalog()[name]?.all;
  if (!info || !entries) return { entries: [], lines: [] };
  const { columns: headings, rows, hasFillIns } = listingOf(info, entries);
  const legend = hasFillIns ? [paint("dim", `  ${FILL_IN_MARK} Keelson's fill-in`)] : [];
  return { entries, lines: [...table(headings, rows), ...legend] };
}

function topicsOf({ rulebook }: ShipSystem<Ship>): string[] {
  return [...Object.keys(rulebook.tables), ...Object.keys(BESIDES_TABLES)];
}

function listTopics(system: ShipSystem<Ship>): Listed {
  return { entries: topicsOf(system).map((id) => ({ id })), lines: wrapped(topicsOf(system).join(", "), "  ") };
}

export function addList(program: Command): void {
  program
    .command("list")
    .description("list materials, modifications, weapons, rulings, examples and the other tables")
    .argument("[what]", "what to list; names all that can be if left out")
    .addOption(systemOption("list for one rule system only"))
    .addOption(jsonOption())
    .addHelpText("after", examples("keelson list", "keelson list materials --system arcane", "keelson list rulings"))
    .action((what: string | undefined, options: { system?: string; json?: boolean }) => {
      const systems = SYSTEMS.filter(({ id }) => options.system === undefined || id === options.system);
      const topic = what && read(oneOf("list", [...new Set(systems.flatMap(topicsOf))]), what);
      const lists = systems
        .map((system) => ({
          system,
          ...(topic ? (BESIDES_TABLES[topic]?.(system) ?? listTable(system, topic)) : listTopics(system)),
        }))
        .filter(({ entries }) => entries.length > 0);
      if (options.json)
        printJson(lists.flatMap(({ system, entries }) => entries.map((entry) => ({ system: system.id, ...entry }))));
      else
        print(
          lists
            .flatMap(({ system, lines }) => [...heading(`${system.name} rules: ${system.plays}`), ...lines])
            .slice(1),
        );
    });
}
