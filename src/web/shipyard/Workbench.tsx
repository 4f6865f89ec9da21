import "./Workbench.css";
import { ArrowDown } from "lucide-react";
import { type ComponentType, lazy, type ReactNode, useEffect, useState } from "react";
import { Step } from "../form/Step.tsx";
import { NumberField, TextField } from "../form/TypedField.tsx";
import { Boundary } from "../kit/Boundary.tsx";
import { Button } from "../kit/Button.tsx";
import { TABS } from "../shell/installed.ts";
import { hrefTo, useTitle } from "../shell/route.ts";
import { Portrait } from "../ships/Portrait.tsx";
import { followOtherTabs } from "./autosave.ts";
import { Explanation } from "./Explanation.tsx";
import { useEditor, useEditorStore, useShip } from "./editor.ts";
import { ExplainContext, type FigurePlace } from "./FigureButton.tsx";
import { PreviewBar } from "./PreviewBar.tsx";
import { RECORD_SHEET, RecordSheet } from "./RecordSheet.tsx";
import { HouseRulesPanel, RulingsPanel } from "./Rulings.tsx";
import { Toolbar } from "./Toolbar.tsx";

/** A system's form is the default export of `systems/<id>/Form.tsx`. */
const FORMS = new Map(
  Object.entries(import.meta.glob<{ default: ComponentType }>("../systems/*/Form.tsx")).map(([path, load]) => [
    path.split("/").at(-2),
    lazy(load),
  ]),
);

function Design(): ReactNode {
  const ship = useShip();
  const isExample = useEditor(({ revision }) => revision === undefined);
  const Form = FORMS.get(ship.system);
  return (
    <div className="workbench">
      <section className="workbench-choices" aria-label="Choices">
        <div className="workbench-glance">
          <Portrait ship={ship} />
          <Button icon={ArrowDown} onPress={() => document.getElementById(RECORD_SHEET)?.focus()}>
            Record sheet
          </Button>
        </div>
        <div className="workbench-name">
          <TextField
            path={["name"]}
            label="Name"
            hint={isExample ? "This is an example. Your first change makes a copy of your own." : undefined}
          />
        </div>
        <Boundary>
          {Form ? <Form /> : <p>To change this ship's design, save it as a file, edit that and open it again.</p>}
          <Step title="Condition and notes">
            <NumberField path={["damage"]} label="Damage taken" placeholder="None" />
            <TextField path={["notes"]} label="Notes" placeholder="History, looks, secrets" multiline />
            <RulingsPanel />
            <HouseRulesPanel />
          </Step>
        </Boundary>
      </section>
      <RecordSheet />
    </div>
  );
}

export function Workbench({ tab, retry }: { tab: string | undefined; retry: () => void }): ReactNode {
  const editor = useEditorStore();
  const ship = useShip();
  const id = useEditor((state) => state.id);
  const [explained, explain] = useState<FigurePlace>();
  useTitle(ship.name);
  useEffect(() => followOtherTabs(editor, id), [editor, id]);
  useEffect(
    () =>
      editor.subscribe(
        (now, before) => now.id !== before.id && location.replace(hrefTo("ship", now.id, ...(tab ? [tab] : []))),
      ),
    [editor, tab],
  );

  const tabs = TABS.filter(({ appliesTo }) => appliesTo?.(ship) ?? true);
  const View = tabs.find((candidate) => candidate.id === tab)?.View ?? Design;
  return (
    <ExplainContext value={explain}>
      <Toolbar retry={retry}>
        {tabs.length > 0 && (
          <nav className="workbench-tabs" aria-label="Shipyard">
            <a href={hrefTo("ship", id)} aria-current={View === Design ? "page" : undefined}>
              Design
            </a>
            {tabs.map((other) => (
              <a
                key={other.id}
                href={hrefTo("ship", id, other.id)}
                aria-current={other.id === tab ? "page" : undefined}
              >
                {other.name}
              </a>
            ))}
          </nav>
        )}
      </Toolbar>
      <Boundary key={tab}>
        <View />
      </Boundary>
      <PreviewBar />
      {explained && <Explanation place={explained} onClose={() => explain(undefined)} />}
    </ExplainContext>
  );
}
