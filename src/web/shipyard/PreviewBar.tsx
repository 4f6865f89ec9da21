import "./PreviewBar.css";
import { type ReactNode, useEffect, useState } from "react";
import { Changes } from "../form/Changes.tsx";
import { useEditor } from "./editor.ts";

const SHOWN_MS = 4000;

/** A tap makes a choice without pointing at it first, so a touch screen is told afterwards what it changed. */
function JustChanged(): ReactNode {
  const choice = useEditor(({ lastChoice, sheet }) => (lastChoice?.after === sheet ? lastChoice : undefined));
  const previewing = useEditor(({ preview }) => preview !== undefined);
  const [past, setPast] = useState<typeof choice>();
  useEffect(() => {
    const timer = setTimeout(() => setPast(choice), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [choice]);
  if (!choice || choice === past || previewing) return null;
  return (
    <div className="preview-made paper">
      <strong>That changed</strong>
      <Changes {...choice} most={4} otherwise="The numbers are as they were." />
    </div>
  );
}

/** Says what the choice being pointed at would change, however far the sheet is scrolled. */
export function PreviewBar(): ReactNode {
  const sheet = useEditor((state) => state.sheet);
  const preview = useEditor((state) => state.preview);
  return (
    <aside className="preview-bar" aria-label="Preview" aria-live="polite">
      {preview && (
        <div className="paper">
          <strong>{preview.label}</strong>
          <Changes before={sheet} after={preview.sheet} most={8} otherwise="No number changes." />
        </div>
      )}
      <JustChanged />
    </aside>
  );
}
