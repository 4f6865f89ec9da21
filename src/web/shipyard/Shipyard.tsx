import { type ReactNode, useEffect, useState } from "react";
import type { ScreenProps } from "../extensions.ts";
import { Empty } from "../kit/Empty.tsx";
import { messageOf } from "../kit/toast.ts";
import { hrefTo } from "../shell/route.ts";
import { loadShip } from "../ships/stored.ts";
import { saveEdits } from "./autosave.ts";
import { createEditor, type Editor, EditorContext } from "./editor.ts";
import { Workbench } from "./Workbench.tsx";

interface Slip {
  readonly key: number;
  readonly editor: Editor;
  readonly retry: () => void;
}

/** Slips whose last edits could not be stored wait here, so that leaving the Shipyard and coming back loses nothing. */
const slips = new Set<Slip>();
let opened = 0;

async function openSlip(id: string): Promise<Slip> {
  for (const slip of slips) {
    const state = slip.editor.getState();
    if (!state.unsaved) slips.delete(slip);
    else if (state.id === id) return slip;
  }
  const editor = createEditor(await loadShip(id));
  const slip = { key: opened++, editor, retry: saveEdits(editor) };
  slips.add(slip);
  return slip;
}

export default function Shipyard({ path: [id = "", tab] }: ScreenProps): ReactNode {
  const [slip, setSlip] = useState<Slip | string>();
  // An example that has just become the user's own copy changes its address, but stays on the slipway.
  const isOpen = typeof slip === "object" && slip.editor.getState().id === id;
  useEffect(() => {
    if (isOpen) return;
    let wanted = true;
    openSlip(id)
      .catch(messageOf)
      .then((found) => {
        if (!wanted) return;
        setSlip(found);
        scrollTo(0, 0);
      });
    return () => {
      wanted = false;
    };
  }, [id, isOpen]);

  if (slip === undefined) return null;
  if (typeof slip === "string") {
    return (
      <Empty title="This ship cannot be opened">
        <p>{slip}</p>
        <a href={hrefTo("fleet")}>Back to the fleet</a>
      </Empty>
    );
  }
  return (
    <EditorContext value={slip.editor}>
      <Workbench key={slip.key} tab={tab} retry={slip.retry} />
    </EditorContext>
  );
}
