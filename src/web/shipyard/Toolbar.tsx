import "./Toolbar.css";
import { BookOpen, Check, Ellipsis, Redo2, Trash2, TriangleAlert, Undo2 } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { Button, IconButton } from "../kit/Button.tsx";
import { attempt } from "../kit/toast.ts";
import { Headline } from "../sheet/Headline.tsx";
import { Verdict } from "../sheet/Verdict.tsx";
import { useBinned } from "../storage/records.ts";
import type { Named } from "../storage/subject.ts";
import { type EditorState, useEditor } from "./editor.ts";
import { StatButton } from "./FigureButton.tsx";

function useUndoKeys(undo: () => void, redo: () => void): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
      // A box that is no part of the ship, such as typed dice, keeps the browser's own undo.
      if ((event.target as Element).matches(":read-write:not([data-bound])")) return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) redo();
      else undo();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [undo, redo]);
}

function savedState(
  { saveFailure, unsaved, revision }: EditorState<Named>,
  binned: boolean,
): { icon: typeof Check; text: string } {
  if (saveFailure !== undefined) return { icon: TriangleAlert, text: "Not saved" };
  if (unsaved) return { icon: Ellipsis, text: "Saving" };
  if (binned) return { icon: Trash2, text: "In the bin" };
  return revision === undefined ? { icon: BookOpen, text: "Example" } : { icon: Check, text: "Saved" };
}

interface Props {
  readonly retry: () => void;
  readonly menu: ReactNode;
  readonly children?: ReactNode;
}

export function Toolbar({ retry, menu, children }: Props): ReactNode {
  const state = useEditor((whole) => whole);
  const { subject, id, value, sheet, saveFailure, history, undo, redo } = state;
  const { icon: Icon, text } = savedState(state, useBinned([id]) !== undefined);
  useUndoKeys(undo, redo);
  const saveFile = async (): Promise<void> =>
    (await import("../storage/save-file.ts")).saveAsFile(subject, state, "yaml");
  return (
    <div className="toolbar">
      <div className="toolbar-title">
        <h1>{value.name}</h1>
        {subject.kind === "ship" && <Verdict sheet={sheet} />}
        <p className="toolbar-saved aside" role="status">
          <Icon aria-hidden />
          {text}
        </p>
      </div>
      {children}
      <div className="toolbar-buttons">
        <IconButton icon={Undo2} repeats label="Undo" isDisabled={history.position === 0} onPress={undo} />
        <IconButton
          icon={Redo2}
          repeats
          label="Redo"
          isDisabled={history.position === history.journal.length}
          onPress={redo}
        />
        {menu}
      </div>
      <Headline sheet={sheet} show={(stat) => <StatButton id={stat} steady />} />
      {saveFailure !== undefined && (
        <div className="toolbar-failure row" role="alert">
          <p>Your last changes could not be stored. {saveFailure}</p>
          <Button look="primary" onPress={() => attempt(saveFile)}>
            Download the {subject.kind}
          </Button>
          <Button onPress={retry}>Try again</Button>
        </div>
      )}
    </div>
  );
}
