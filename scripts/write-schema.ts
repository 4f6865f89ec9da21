import { writeFileSync } from "node:fs";
import { shipJsonSchema } from "../src/documents/json-schema.ts";

writeFileSync("dist/ship.schema.json", `${JSON.stringify(shipJsonSchema(), null, 2)}\n`);
