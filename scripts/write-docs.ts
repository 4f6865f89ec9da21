import { writeFileSync } from "node:fs";
import { SYSTEMS } from "../src/registry/systems.ts";
import { rulingsPage, rulingsPagePath } from "./rulings-page.ts";

for (const system of SYSTEMS) writeFileSync(rulingsPagePath(system), rulingsPage(system));
