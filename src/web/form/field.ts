import "./field.css";
import type { Edit } from "../../core/edit.ts";
import type { Path } from "../../core/input-error.ts";
import { valueAt } from "../../journal/edits.ts";
import { useEditor } from "../shipyard/editor.ts";
import type { Named } from "../storage/subject.ts";

/** Every control is bound to a path in what is being edited, and shows the findings that the path causes. */
export interface FieldProps {
  readonly path: Path;
  readonly label: string;
  readonly hint?: string;
}

export function useValue(path: Path): unknown {
  return useEditor(({ value }) => valueAt(value, path));
}

/** The edit that sets a field, or removes it when there is no value. */
export function setting(path: Path, value?: unknown): Edit[] {
  return [{ path, value }];
}

/** The edit that makes what is open into another ship or creature. */
export function becoming(other: Named): Edit[] {
  return setting([], other);
}
