import { Hammer, X } from "lucide-react";
import type { ReactNode } from "react";
import { counted, showChance, showRange } from "../../../core/wording.ts";
import { evaluateShip } from "../../../registry/ships.ts";
import { loadSupplies } from "../../../systems/sail/design/chores.ts";
import { jobName } from "../../../systems/sail/design/history.ts";
import type { RefitOrder } from "../../../systems/sail/design/order.ts";
import { type Plan, planRefits } from "../../../systems/sail/design/planner.ts";
import { type Quote, quoteRefit } from "../../../systems/sail/design/quote.ts";
import type { SailShip } from "../../../systems/sail/design/ship.ts";
import { Changes } from "../../form/Changes.tsx";
import { EditButton } from "../../form/EditButton.tsx";
import { becoming } from "../../form/field.ts";
import { Step } from "../../form/Step.tsx";
import { Button, IconButton } from "../../kit/Button.tsx";
import { useEditor, useShip } from "../../shipyard/editor.ts";
import { Odds } from "./Odds.tsx";

interface Props {
  readonly queue: readonly RefitOrder[];
  readonly onChange: (queue: readonly RefitOrder[]) => void;
  readonly onBegin: (first: Quote) => void;
}

function Outlook({ plan }: { plan: Plan }): ReactNode {
  const ship = useShip<SailShip>();
  const sheet = useEditor((state) => state.sheet);
  const toLoad = counted(plan.toLoad, "ton");
  return (
    <>
      <Odds
        figures={[
          ["All succeed", showChance(plan.chance)],
          ["Time", showRange(plan.days, "day")],
          ["Supplies", showRange(plan.supplies, "ton")],
        ]}
      />
      <Changes before={sheet} after={evaluateShip(plan.after)} most={12} />
      {plan.toLoad > 0 && (
        <p className="row">
          With {toLoad} more, supplies cannot run out, and the chance is {showChance(plan.chanceWhenLoaded)}.
          <EditButton label={`Load ${toLoad}`} edits={becoming(loadSupplies(ship, plan.toLoad).ship)} />
        </p>
      )}
    </>
  );
}

export function Planner({ queue, onChange, onBegin }: Props): ReactNode {
  const ship = useShip<SailShip>();
  if (!queue[0]) return null;
  const plan = planRefits(ship, queue);
  const first = quoteRefit(ship, queue[0]);
  return (
    <Step title="The plan">
      <div className="stack field-wide">
        <ol className="refit-queue">
          {[...queue.entries()].map(([index, order]) => (
            <li key={index}>
              <span>
                {index + 1}. {jobName(ship, order)}
              </span>
              {plan.refused === undefined && (
                <span className="aside">{showChance(plan.steps[index]?.chance ?? 0)}</span>
              )}
              <IconButton
                icon={X}
                label={`Take step ${index + 1} out`}
                onPress={() => onChange(queue.toSpliced(index, 1))}
              />
            </li>
          ))}
        </ol>
        {plan.refused === undefined ? <Outlook plan={plan} /> : <p className="refusal">{plan.refused}</p>}
        <div>
          <Button
            icon={Hammer}
            isDisabled={first.refused !== undefined}
            onPress={() => first.refused === undefined && onBegin(first)}
          >
            Begin the first
          </Button>
        </div>
      </div>
    </Step>
  );
}
