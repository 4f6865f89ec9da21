import "../form/Fold.css";
import { ChevronRight, TriangleAlert } from "lucide-react";
import { type FormEvent, type ReactNode, useDeferredValue, useMemo, useState } from "react";
import type { Deed, Quote, Typed } from "../../campaign/deed.ts";
import { deedOf, type Logbook, type Order, quoteOrder } from "../../campaign/logbook.ts";
import { Refused } from "../../campaign/page.ts";
import { findBerth } from "../../campaign/state.ts";
import { parseFaces } from "../../core/dice.ts";
import { showFigure } from "../../core/figure.ts";
import { InputError } from "../../core/input-error.ts";
import { Button } from "../kit/Button.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { TextInput } from "../kit/Inputs.tsx";
import { Steps } from "../sheet/Steps.tsx";
import type { Keeper } from "./keeper.ts";
import { ParamInput } from "./ParamInput.tsx";

/** What `work` gives, or why it cannot be done, with each field under the name it has in the form. */
function orReason<Value>({ params }: Deed, work: () => Value): Value | string {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refused) return error.message;
    if (!(error instanceof InputError)) throw error;
    return error.problems
      .map(({ path: [name], message }) => [params[String(name)]?.label, message].filter(Boolean).join(": "))
      .join("\n");
  }
}

function QuoteView({ quote: { figures, remarks = [], warnings = [] } }: { quote: Quote }): ReactNode {
  return (
    <>
      {figures.map((figure) => (
        <details key={figure.label} className="fold">
          <summary>
            <ChevronRight aria-hidden />
            {figure.label}: {showFigure(figure)}
          </summary>
          <Steps figure={figure} />
        </details>
      ))}
      {[...new Set(remarks)].map((remark) => (
        <p key={remark}>{remark}</p>
      ))}
      {[...new Set(warnings)].map((warning) => (
        <p key={warning} className="berth-concern">
          <TriangleAlert aria-hidden /> {warning}
        </p>
      ))}
    </>
  );
}

function useQuote(book: Logbook, { deed, ship }: Order, args: Typed): Quote | string {
  const settled = useDeferredValue(args);
  return useMemo(
    () => orReason(deedOf(deed), () => quoteOrder(book, { deed, ship, args: settled })),
    [book, deed, ship, settled],
  );
}

/** The form for any entry, with its bill and warnings shown before it is made. */
export function DeedDialog({
  keeper,
  order,
  onClose,
}: {
  keeper: Keeper;
  order: Order;
  onClose: () => void;
}): ReactNode {
  const [book] = useState(keeper.book.getState());
  const [deed, berth] = [deedOf(order.deed), findBerth(book.state, order.ship ?? "")];
  const [typed, setTyped] = useState<Typed>(order.args ?? {});
  const [faces, setFaces] = useState("");
  const [refusal, setRefusal] = useState<string>();
  const params = useMemo(
    () => Object.entries(deed.params).filter(([, { concerns }]) => !berth || (concerns?.(berth, typed) ?? true)),
    [deed, berth, typed],
  );
  const args = useMemo(() => Object.fromEntries(params.map(([name]) => [name, typed[name]])), [params, typed]);
  const quote = useQuote(book, order, args);
  const complete = params.every(([name, { otherwise }]) => otherwise !== undefined || typed[name] !== undefined);

  function submit(event: FormEvent): void {
    event.preventDefault();
    const reason = orReason(deed, () => keeper.enter({ ...order, args }, parseFaces(faces)));
    if (typeof reason === "string") setRefusal(reason);
    else onClose();
  }
  function change(name: string, value: unknown): void {
    setRefusal(undefined);
    setTyped((before) => ({ ...before, [name]: value }));
  }

  return (
    <Dialog title={berth ? `${berth.ship.name}: ${deed.name.toLowerCase()}` : deed.name} onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <div className="fields logbook-fields">
          {params.map(([name, param]) => (
            <ParamInput
              key={name}
              {...{ param, berth, typed }}
              value={typed[name]}
              onChange={(value) => change(name, value)}
            />
          ))}
        </div>
        <div className="stack" role="status">
          {typeof quote === "object" && <QuoteView quote={quote} />}
          {(refusal ?? (complete && typeof quote === "string")) && (
            <p className="refusal">{refusal ?? String(quote)}</p>
          )}
        </div>
        {deed.dice && (
          <div>
            <TextInput
              label="Your own dice"
              placeholder="Keelson rolls if you leave this empty"
              value={faces}
              onChange={setFaces}
            />
            <p className="aside">{deed.dice}</p>
          </div>
        )}
        <Button type="submit" look="primary" isDisabled={!complete}>
          Enter it in the log
        </Button>
      </form>
    </Dialog>
  );
}
