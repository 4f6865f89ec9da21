import { FlipVertical2, ImageMinus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { counted, showNumber } from "../../core/wording.ts";
import { showSize } from "../../geometry/squares.ts";
import { tonsASquare } from "../../plan/hull-box.ts";
import { planBounds } from "../../plan/plan.ts";
import { squareCount } from "../../plan/survey.ts";
import { isDrawn, profileOf } from "../../registry/ships.ts";
import { FindingList } from "../form/Findings.tsx";
import { Fold } from "../form/Fold.tsx";
import { Button } from "../kit/Button.tsx";
import { Marked } from "../sheet/Marked.tsx";
import { Verdict } from "../sheet/Verdict.tsx";
import { type Drawn, shownOf, useBoard, useBoardStore } from "./board.ts";
import { mirrorDeck, removePicture, removeShownDeck, takeMap } from "./commands.ts";
import { DeckName } from "./DeckName.tsx";
import { costOfPlan } from "./describe.ts";
import { Redraw } from "./Generate.tsx";
import { KEYS } from "./keys.ts";
import { OwnMap } from "./OwnMap.tsx";
import { TOOLS, toolsFor } from "./tools.ts";

function volumeOf({ ship, chart }: Drawn): string | undefined {
  const profile = profileOf(ship);
  if (profile.tons === null) return chart.plan.estimated ? "Length and beam estimated" : undefined;
  return `${showNumber(Math.round(squareCount(chart.survey) * tonsASquare(profile)))} of ${counted(profile.tons, "ton")}`;
}

/** The numbers that a drag changes, always in view beside the plan. */
export function Tally(): ReactNode {
  const shown = useBoard(shownOf);
  const { sheet, chart } = shown;
  const { w, h } = planBounds(chart.plan);
  const cost = costOfPlan(sheet);
  return (
    <section className="drawing-tally" aria-label="Tally">
      <strong>{cost ? <Marked figure={cost} /> : volumeOf(shown)}</strong>
      <span>{showSize(w, h)}</span>
      <span className="drawing-wordy">{counted(squareCount(chart.survey), "square")}</span>
      <Verdict sheet={sheet} />
    </section>
  );
}

export function Checks(): ReactNode {
  const { ship, sheet } = useBoard(shownOf);
  const findings = sheet.findings.filter(({ cause }) => isDrawn(ship) || cause[0] === "plan");
  return (
    <section aria-label="Checks">
      <h2 className="rubric">Checks</h2>
      {findings.length > 0 ? (
        <FindingList findings={findings} />
      ) : (
        <p className="aside">Nothing is wrong with this plan.</p>
      )}
    </section>
  );
}

export function DeckSettings(): ReactNode {
  const board = useBoardStore();
  const { ship, chart } = useBoard(({ kept }) => kept);
  const shown = useBoard(({ deck }) => deck);
  return (
    <>
      {!isDrawn(ship) && <Redraw />}
      <section aria-label="This deck">
        <h2 className="rubric">This deck</h2>
        <DeckName />
        <div className="row">
          <Button icon={FlipVertical2} onPress={() => mirrorDeck(board)}>
            Mirror it all
          </Button>
          <Button icon={Trash2} onPress={() => removeShownDeck(board)}>
            {chart.survey.length > 1 ? "Remove it" : "Clear it"}
          </Button>
        </div>
        <div className="row">
          <OwnMap deck={shown} onAccept={(mapped, deck) => takeMap(board, mapped, deck)} />
          {chart.plan.decks[shown]?.deckPicture && (
            <Button icon={ImageMinus} onPress={() => removePicture(board)}>
              Remove its picture
            </Button>
          )}
        </div>
        <Fold title="Keyboard">
          <dl className="drawing-keys aside">
            {[...KEYS, ...toolsFor(ship).map((id) => [TOOLS[id].key?.toUpperCase(), TOOLS[id].name])].map(
              ([keys, does]) => (
                <div key={keys}>
                  <dt>{keys}</dt>
                  <dd>{does}</dd>
                </div>
              ),
            )}
          </dl>
        </Fold>
      </section>
    </>
  );
}
