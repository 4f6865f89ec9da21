import type { Command } from "commander";
import type { Destination } from "../files.ts";
import { createFile } from "../files.ts";
import { examples, forceOption } from "../options.ts";
import { print } from "../terminal.ts";

export function addSchema(program: Command): void {
  program
    .command("schema")
    .description("print the JSON Schema that lets an editor complete ship files")
    .option("-o, --output <file>", "write it to a file")
    .addOption(forceOption())
    .addHelpText("after", examples("keelson schema -o ship.schema.json"))
    .action(async ({ output, force }: Destination) => {
      const { shipJsonSchema } = await import("../../documents/json-schema.ts");
      const text = JSON.stringify(shipJsonSchema(), null, 2);
      if (output === undefined) print(text);
      else await createFile(output, `${text}\n`, force);
    });
}
