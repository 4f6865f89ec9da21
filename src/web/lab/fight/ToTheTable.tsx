import { Swords } from "lucide-react";
import type { ReactNode } from "react";
import type { Scenario } from "../../../battle/scenario.ts";
import { Button } from "../../kit/Button.tsx";
import { attempt } from "../../kit/toast.ts";
import { scenarioHref, storeScenario } from "../../table/stored/scenarios.ts";
import { inColours } from "./scenarios.ts";

export function ToTheTable({ scenario }: { scenario: Scenario }): ReactNode {
  return (
    <Button
      icon={Swords}
      onPress={() => attempt(async () => location.assign(scenarioHref(await storeScenario(inColours(scenario)))))}
    >
      Set it up at the Table
    </Button>
  );
}
