import type { ReactNode } from "react";
import type { LogLine } from "../../../battle/log.ts";
import type { Command } from "../../../battle/order.ts";
import { orderOf } from "../../../battle/phrases.ts";
import { parseCommands } from "../../../documents/scenario-text.ts";
import type { Host } from "../../../table/host.ts";
import { Button } from "../../kit/Button.tsx";

const USUAL_RULINGS = ["gm-damage", "gm-set", "gm-effect", "gm-weapon", "gm-mark"];

interface Props {
  readonly host: Host;
  readonly questions: readonly LogLine[];
  readonly give: (...commands: readonly Command[]) => void;
  readonly open: (order: string) => void;
}

export function Questions({ host, questions, give, open }: Props): ReactNode {
  if (questions.length === 0) return null;
  const { record, rules } = host.table;
  const rulings = USUAL_RULINGS.flatMap((name) => orderOf(rules.orders, { do: name }) ?? []);
  return (
    <section className="die-wanted stack" aria-label="Questions for the GM">
      <h3>Your call</h3>
      {[...questions.entries()].map(([order, { text, answers = [] }]) => (
        <div key={order} className="row">
          <p>{text}</p>
          {answers.map(({ label, command }) => (
            <Button key={command} look="primary" onPress={() => give(...parseCommands(record.scenario, command))}>
              {label}
            </Button>
          ))}
        </div>
      ))}
      <p className="aside">If nothing comes of it, play on. Or:</p>
      <div className="post-orders">
        {rulings.map((order) => (
          <Button key={order.do} onPress={() => open(order.do)}>
            {order.name}
          </Button>
        ))}
      </div>
    </section>
  );
}
