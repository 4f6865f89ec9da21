import "./Story.css";
import { memo, type ReactNode } from "react";
import type { LogLine } from "../../../battle/log.ts";
import { FILL_IN_MARK } from "../../../documents/listing.ts";
import type { Snapshot } from "../../../table/snapshot.ts";
import { Button } from "../../kit/Button.tsx";
import { Marks } from "../../sheet/Marked.tsx";

const LINES_A_PASSAGE = 16;

const Line = memo(function Line({ kind, text, fillIn, players }: LogLine): ReactNode {
  return (
    <p data-kind={kind}>
      {text}
      {fillIn && <Marks sources={["fill-in"]} />}
      {players === null && <span className="story-secret">GM only</span>}
    </p>
  );
});

interface PassageProps {
  /** The number of its first line in the whole story. */
  readonly first: number;
  readonly lines: readonly LogLine[];
}

function isSamePassage(one: PassageProps, other: PassageProps): boolean {
  return (
    one.first === other.first &&
    one.lines.length === other.lines.length &&
    one.lines.every((line, index) => line === other.lines[index])
  );
}

/** A new line moves all the others up, and a whole passage moves without being drawn again. */
const Passage = memo(function Passage({ first, lines }: PassageProps): ReactNode {
  return (
    <div className="story-passage">
      {[...lines.entries()].map(([offset, line]) => (
        <Line key={first + offset} {...line} />
      ))}
    </div>
  );
}, isSamePassage);

/** Each ends at a multiple of their length, so that a line stays in one passage as the story grows. */
function passagesOf({ earlier, lines }: Snapshot["log"]): ReactNode[] {
  const passages: ReactNode[] = [];
  for (let start = earlier - (earlier % LINES_A_PASSAGE); start < earlier + lines.length; start += LINES_A_PASSAGE) {
    const first = Math.max(start, earlier);
    const own = lines.slice(first - earlier, start + LINES_A_PASSAGE - earlier);
    passages.push(<Passage key={start} first={first} lines={own} />);
  }
  return passages;
}

interface Props {
  readonly log: Snapshot["log"];
  readonly onEarlier?: () => void;
  /** The tools in its head. */
  readonly children?: ReactNode;
}

export function Story({ log, onEarlier, children }: Props): ReactNode {
  return (
    <section className="story">
      <header>
        <h2 className="rubric">Log</h2>
        <span className="aside">
          <span className="mark">{FILL_IN_MARK}</span> Keelson's own rule
        </span>
        {children}
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div className="story-scroll" role="log" aria-label="Log" tabIndex={0}>
        <div>
          {log.earlier > 0 && onEarlier && (
            <Button look="quiet" onPress={onEarlier}>
              Show earlier
            </Button>
          )}
          {passagesOf(log)}
        </div>
      </div>
    </section>
  );
}
