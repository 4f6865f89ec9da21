import { RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import { counted } from "../../core/wording.ts";
import { areaOf } from "../../geometry/squares.ts";
import type { PieceList } from "../../plan/survey.ts";
import { Button } from "../kit/Button.tsx";
import { TextInput } from "../kit/Inputs.tsx";
import { Marks } from "../sheet/Marked.tsx";
import { useBoard, useBoardStore } from "./board.ts";
import { Layer } from "./Layer.tsx";
import { useReach } from "./Marks.tsx";
import { stockOf } from "./stock.ts";
import { TOOLS } from "./tools.ts";

function Stock({ list }: { list: PieceList }): ReactNode {
  const board = useBoardStore();
  const { ship, chart } = useBoard(({ kept }) => kept);
  const inHand = useBoard(({ stocked }) => stocked);
  const stock = stockOf(ship, chart, list);
  if (stock.length === 0) return <p>This ship has no {list}.</p>;
  return (
    <>
      <div className="drawing-stock" data-list={list} role="radiogroup" aria-label="What to place">
        {stock.map(({ name, notes, piece, draw }, stocked) => {
          const rect = list === "furniture" ? piece : { ...piece, w: 1, h: 1 };
          return (
            <label key={name} className="radio-tile drawing-choice">
              <input
                type="radio"
                name="stock"
                checked={stocked === inHand}
                onChange={() => board.setState({ stocked, turns: 0 })}
              />
              <svg className="mark-picture" viewBox={`0 0 ${rect.w} ${rect.h}`} aria-hidden>
                <Layer markup={draw(rect, 0)} />
              </svg>
              <span>
                {name}
                {notes.map(({ text, origin }) => (
                  <small key={text}>
                    {" "}
                    {text}
                    {origin && <Marks sources={[origin.source]} />}
                  </small>
                ))}
              </span>
            </label>
          );
        })}
      </div>
      <Button icon={RotateCw} repeats onPress={() => board.setState(({ turns }) => ({ turns: (turns + 1) % 4 }))}>
        Turn before placing
      </Button>
    </>
  );
}

export function ToolPanel(): ReactNode {
  const { name, hint, places } = TOOLS[useBoard(({ tool }) => tool)];
  return (
    <section aria-label="The tool in hand">
      <h2 className="rubric">{name}</h2>
      <p className="aside">{hint}</p>
      {places && <Stock list={places} />}
    </section>
  );
}

export function OverlayPanel(): ReactNode {
  const board = useBoardStore();
  const reach = useReach();
  const overlay = useBoard((state) => state.overlay);
  const speed = useBoard((state) => state.speed);
  if (!overlay || !reach) return null;
  const walks = overlay.kind === "walk";
  const decks = typeof reach === "string" ? [] : reach.filter((areas) => areas.length > 0);
  const squares = decks.flat().reduce((sum, area) => sum + areaOf(area), 0);
  return (
    <section aria-label="Overlay">
      <h2 className="rubric">{walks ? "One turn's walk" : "Fire or breach"}</h2>
      {walks && (
        <TextInput label="Speed in feet" numeric value={speed} onChange={(typed) => board.setState({ speed: typed })} />
      )}
      <p aria-live="polite">
        {typeof reach === "string"
          ? reach
          : `Reaches ${counted(squares, "square")}${decks.length > 1 ? ` on ${decks.length} decks` : ""}. Open or shut doors to see it change.`}
      </p>
      <Button onPress={() => board.setState({ overlay: undefined })}>Hide the overlay</Button>
    </section>
  );
}
