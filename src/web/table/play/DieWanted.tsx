import { Dices } from "lucide-react";
import { type FormEvent, type ReactNode, useEffect, useRef, useState } from "react";
import type { BattleView } from "../../../battle/view.ts";
import { parseFaces, parseTotals } from "../../../core/dice.ts";
import { showDice } from "../../../core/dice-notation.ts";
import { InputError } from "../../../core/input-error.ts";
import type { Awaited } from "../../../table/awaited.ts";
import type { DiceRequest } from "../../../table/record.ts";
import type { DiceGiven } from "../../../table/requests.ts";
import { Button } from "../../kit/Button.tsx";
import { DiceEntry } from "../../kit/DiceEntry.tsx";
import { filledIn, Refusal, TextInput } from "../../kit/Inputs.tsx";
import { refusalOf } from "../../kit/refusal-words.ts";
import { sideNameIn } from "./scene.ts";

interface Props {
  readonly view: BattleView;
  readonly request: Awaited;
  /** Gives the reason, if it is refused. */
  readonly submit: (dice: DiceGiven) => string | undefined | Promise<string | undefined>;
  readonly children?: ReactNode;
}

type Answer = (typed: readonly (readonly number[])[]) => Promise<void>;

function showAsked({ count, sides, bonus = 0 }: DiceRequest, asTotals = false): string {
  return showDice({ count, sides, bonus: asTotals ? bonus : 0 });
}

function showEdge({ edge }: DiceRequest): string {
  return edge ? `, with ${edge > 0 ? "" : "dis"}advantage` : "";
}

function whatToType({ count, edge, asTotals }: Awaited): string {
  if (asTotals) return "The total, with the bonus";
  if (edge) return "What both dice show, with no bonus";
  return count === 1 ? "What the die shows, with no bonus" : "Each face, or their total, with no bonus";
}

/** A box for each roll of an order that has many. */
function AllAtOnce({ request, answer }: Pick<Props, "request"> & { answer: Answer }): ReactNode {
  const { together = [], asTotals } = request;
  const [isEmpty, setEmpty] = useState(true);
  const [refusal, setRefusal] = useState<string>();
  async function send(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const typed = filledIn(event.currentTarget);
    try {
      await answer(together.map((_, index) => (asTotals ? parseTotals : parseFaces)(typed[index] ?? "")));
    } catch (error) {
      setRefusal(refusalOf(error));
    }
  }
  return (
    <form
      className="stack"
      onSubmit={send}
      onChange={({ currentTarget }) => setEmpty(Object.keys(filledIn(currentTarget)).length === 0)}
    >
      <p className="aside">
        {asTotals ? "Totals, with the bonus" : "Faces, with no bonus"}. A box left empty is asked for only if it is
        needed.
      </p>
      <div className="dice-together">
        {[...together.entries()].map(([index, asked]) => (
          <TextInput
            key={index}
            name={String(index)}
            label={`${asked.purpose}${showEdge(asked)}`}
            placeholder={asked.edge && !asTotals ? "2d20" : showAsked(asked, asTotals)}
          />
        ))}
      </div>
      <Refusal reason={refusal} />
      <Button type="submit" look="primary" icon={Dices}>
        {isEmpty ? "Roll for me" : "Use these dice"}
      </Button>
    </form>
  );
}

export function DieWanted({ view, request, submit, children }: Props): ReactNode {
  const { purpose, roller, together, asTotals } = request;
  const box = useRef<HTMLElement>(null);
  useEffect(() => {
    // A touch screen's keyboard would cover what the die is for.
    if (request && !matchMedia("(pointer: coarse)").matches) box.current?.querySelector("input")?.focus();
  }, [request]);
  const answer: Answer = async ([numbers = [], ...others]) => {
    const reason = await submit({ kind: "dice", numbers, others });
    if (reason !== undefined) throw new InputError(reason);
  };
  const rolls = roller ? `${sideNameIn(view, roller)} rolls` : "Roll";
  return (
    <section ref={box} className="die-wanted stack" aria-label="Dice">
      {together ? (
        <>
          <h3>{rolls} for the volley</h3>
          <AllAtOnce request={request} answer={answer} />
        </>
      ) : (
        <>
          <h3>
            <b className="die-wanted-dice">{showAsked(request, asTotals)}</b>
            {rolls} for {purpose}
            {showEdge(request)}
          </h3>
          <DiceEntry
            about={whatToType(request)}
            dice={asTotals ? undefined : request.edge ? { ...request, count: 2 } : request}
            parse={asTotals && parseTotals}
            onRoll={(numbers) => answer([numbers])}
          />
        </>
      )}
      {children}
    </section>
  );
}
