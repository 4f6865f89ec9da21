import "./PreviewBar.css";
import type { ReactNode } from "react";
import { Changes } from "../form/Changes.tsx";
import { useEditor } from "./editor.ts";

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
    </aside>
  );
}
