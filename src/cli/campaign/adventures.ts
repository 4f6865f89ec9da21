import { readdirSync } from "node:fs";
import { basename } from "node:path";
import type { Adventure } from "../../documents/adventure.ts";
import { readYaml } from "../../documents/yaml.ts";
import { readText } from "../files.ts";
import { packageFile } from "../package-files.ts";

export function adventureIds(): string[] {
  return readdirSync(packageFile("examples/adventures")).map((name) => basename(name, ".yaml"));
}

export function loadAdventure(id: string): Adventure {
  const file = packageFile(`examples/adventures/${id}.yaml`);
  return readYaml(readText(file), file, (data) => data as Adventure);
}
