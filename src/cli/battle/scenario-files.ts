import { existsSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import type { Scenario } from "../../battle/scenario.ts";
import { spelled, unknownWord } from "../../core/ids.ts";
import { InputError } from "../../core/input-error.ts";
import { type OpenShip, parseScenario } from "../../documents/scenario-text.ts";
import { readText } from "../files.ts";
import { exampleIds, packageFile } from "../package-files.ts";
import { warnOfConversion } from "../ships/conversion-text.ts";
import { exampleShips } from "../ships/examples.ts";

interface Audience {
  readonly players?: boolean;
}

export function scenarioIds(): string[] {
  return exampleIds("scenarios");
}

/** Opens a ship by its path from `folder` or, where there is no such file, by an example's id. */
export function shipsIn(folder: string, { players }: Audience = {}): OpenShip {
  const open: OpenShip = (path) => {
    const own = isAbsolute(path) ? path : join(folder, path.replaceAll("\\", "/"));
    const file = existsSync(own) ? own : exampleShips().find(({ id }) => spelled(path, [id]))?.file;
    if (file === undefined) throw new InputError(`There is no file ${own}.`);
    return { text: readText(file), file };
  };
  // A report of a conversion names the design, which may be a secret.
  return players ? open : Object.assign(open, { onConverted: warnOfConversion });
}

export function loadReadyScenario(id: string): Scenario {
  return loadFile(packageFile(`examples/scenarios/${id}.yaml`));
}

function loadFile(file: string, audience?: Audience): Scenario {
  return parseScenario(readText(file), file, shipsIn(dirname(file), audience));
}

/** A file, or failing that a ready scenario's id. */
export function loadScenario(given: string, audience?: Audience): Scenario {
  if (existsSync(given) || /[./\\]/.test(given)) return loadFile(given, audience);
  const id = spelled(given, scenarioIds());
  if (id === undefined)
    throw new InputError(`There is no such file. ${unknownWord("scenario", given, scenarioIds())}`, given);
  return loadReadyScenario(id);
}
