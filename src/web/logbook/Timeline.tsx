import { TriangleAlert } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { showTons, timelineOf } from "../../campaign/ledger.ts";
import type { Logbook } from "../../campaign/logbook.ts";
import { grouped } from "../../core/grouped.ts";
import { showNumber, showSigned, titleOf } from "../../core/wording.ts";
import { findInFleet } from "../../upkeep/state.ts";
import { Button } from "../kit/Button.tsx";

const A_PAGE = 80;

/** The ship's name leads, whether or not the sentence opens with it. */
function Sentence({ name, text }: { name: string | undefined; text: string }): ReactNode {
  if (!name) return text;
  return (
    <>
      <b>{name}</b>
      {text.startsWith(name) ? text.slice(name.length) : `. ${text}`}
    </>
  );
}

/** The latest day first, and within a day things as they happened. What the last entry brought is marked. */
export function Timeline({ book }: { book: Logbook }): ReactNode {
  const [shown, setShown] = useState(A_PAGE);
  const all = useMemo(() => timelineOf(book), [book]);
  const fresh = book.journal[book.position - 1]?.happenings ?? [];
  const from = Math.max(0, all.length - shown);
  const days = grouped(
    all.slice(from).map((line, index) => ({ line, number: from + index })),
    ({ line }) => showNumber(line.day),
  );
  return (
    <section className="timeline paper" aria-label="Timeline">
      <h2 className="rubric">The log</h2>
      <p className="unseen" role="status">
        {fresh
          .slice(-5)
          .map(({ text }) => text)
          .join(" ")}
      </p>
      {all.length === 0 && <p className="motto">The first page is blank.</p>}
      {days.toReversed().map(([day, lines]) => (
        <div key={day} className="timeline-day">
          <h3>Day {day}</h3>
          <ul>
            {lines.map(({ line: { ship, text, money, warns }, line, number }) => (
              <li key={number} data-fresh={number >= all.length - fresh.length}>
                <span className={warns ? "concern" : undefined}>
                  {warns && <TriangleAlert aria-label="Warning" />}{" "}
                  <Sentence name={ship && (findInFleet(book.state, ship)?.ship.name ?? titleOf(ship))} text={text} />
                </span>
                {money && <span className="timeline-sum">{`${showSigned(money.amount)} ${money.currency}`}</span>}
                {showTons(line, book.state) && <span className="timeline-sum">{showTons(line, book.state)}</span>}
              </li>
            ))}
          </ul>
        </div>
      ))}
      {from > 0 && <Button onPress={() => setShown(shown + 5 * A_PAGE)}>Earlier days</Button>}
    </section>
  );
}
