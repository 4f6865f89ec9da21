import type { Scenario } from "../../battle/scenario.ts";
import { counted } from "../../core/wording.ts";
import { writeData } from "../data-text.ts";
import { disclosedScenario, secretsInWords } from "../disclosure.ts";
import { reviseScenario } from "../revise.ts";
import { readDraft, scenarioData } from "../scenario-data.ts";
import { parseScenario, readScenario } from "../scenario-text.ts";
import type { SharedKind } from "./kind.ts";

export const SCENARIO_KIND: SharedKind<Scenario> = {
  id: "scenario",
  format: "yaml",
  route: ["table", "scenario"],
  namePath: ["name"],
  namesShips: true,
  sharing: { shelf: "scenarios", disclosed: disclosedScenario, secrets: secretsInWords },
  read: (data) => readScenario(data),
  readStored: readDraft,
  parse: parseScenario,
  data: scenarioData,
  write: (scenario, format, source) =>
    source?.read
      ? reviseScenario(source.text, scenarioData(source.read), scenarioData(scenario), format)
      : writeData(scenarioData(scenario), format),
  contents: (scenario) => ({
    name: scenario.name,
    summary: { system: scenario.system, about: counted(scenario.battle.length, "ship") },
    document: scenario,
  }),
};
