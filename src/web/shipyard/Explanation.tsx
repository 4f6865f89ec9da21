import { ArrowLeft } from "lucide-react";
import { type ReactNode, useState } from "react";
import { showFigure } from "../../core/figure.ts";
import type { Stat } from "../../core/sheet.ts";
import { systemOf } from "../../registry/systems.ts";
import { ChoiceField } from "../form/ChoiceField.tsx";
import { NumberField } from "../form/TypedField.tsx";
import { Button } from "../kit/Button.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { titled } from "../kit/Inputs.tsx";
import { Steps } from "../sheet/Steps.tsx";
import { useEditor } from "./editor.ts";
import { type FigurePlace, figureAt } from "./FigureButton.tsx";
import { RulingField } from "./Rulings.tsx";

function OverrideField({ id, stat, label }: { id: string; stat: Pick<Stat, "ladder">; label: string }): ReactNode {
  const path = ["overrides", id];
  if (!stat.ladder) return <NumberField path={path} label={label} placeholder="By the rules" signed />;
  const rungs = titled(stat.ladder);
  return <ChoiceField path={path} label={label} options={[{ value: undefined, label: "By the rules" }, ...rungs]} />;
}

/** A number's steps, with the rulings behind them and the GM's override. */
export function Explanation({ place, onClose }: { place: FigurePlace; onClose: () => void }): ReactNode {
  const sheet = useEditor((state) => state.sheet);
  const isShip = useEditor(({ subject }) => subject.kind === "ship");
  const [trail, setTrail] = useState<readonly string[]>([]);
  const current = trail.at(-1) ?? place;
  const figure = figureAt(sheet, current);
  if (!figure) return null;
  const cameFrom = trail.length > 0 && figureAt(sheet, trail.at(-2) ?? place);
  const rulings = (isShip ? systemOf(sheet.system).rulebook.rulings : []).filter(({ id }) =>
    figure.steps.some(({ ruling }) => ruling === id),
  );
  const switchFor = (id: string | undefined): ReactNode =>
    id !== undefined && (
      <button
        type="button"
        onClick={() => document.getElementById(id)?.querySelector<HTMLElement>(":checked, .input")?.focus()}
      >
        Switch<span className="unseen"> {rulings.find((ruling) => ruling.id === id)?.name}</span>
      </button>
    );
  const linkTo = (id: string | undefined): ReactNode =>
    id !== undefined &&
    sheet.stats[id] && (
      <button type="button" onClick={() => setTrail([...trail, id])}>
        See {sheet.stats[id].label}
      </button>
    );
  return (
    <Dialog key={trail.length} title={`${figure.label}: ${showFigure(figure)}`} onClose={onClose}>
      {cameFrom && (
        <div>
          <Button icon={ArrowLeft} onPress={() => setTrail(trail.slice(0, -1))}>
            Back to {cameFrom.label}
          </Button>
        </div>
      )}
      <Steps
        figure={figure}
        linkFor={({ stat, ruling }) => (
          <>
            {switchFor(ruling)} {linkTo(stat)}
          </>
        )}
      />
      {rulings.map((ruling) => (
        <div key={ruling.id} id={ruling.id}>
          <RulingField ruling={ruling} />
        </div>
      ))}
      {isShip && typeof current === "string" && (
        <>
          {figure.value === null && (
            <p>Nothing gives this number. Type it in below, and all that rests on it follows.</p>
          )}
          <OverrideField id={current} stat={figure} label="GM's override" />
        </>
      )}
    </Dialog>
  );
}
