import { Braces, Copy, Download, Ellipsis, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import type { TextFormat } from "../../documents/data-text.ts";
import { IconButton } from "../kit/Button.tsx";
import { Menu, type MenuEntry } from "../kit/Menu.tsx";
import { toast } from "../kit/toast.ts";
import { goTo } from "../shell/route.ts";
import { setBinned } from "./records.ts";
import { addStored, type Loaded, type Named, renamed, type Subject } from "./subject.ts";

export interface MenuProps<Value> {
  readonly loaded: Loaded<Value>;
  readonly inEditor?: boolean;
}

interface Props extends MenuProps<Named> {
  readonly subject: Subject;
  /** What only its kind can do. */
  readonly more: readonly MenuEntry[];
}

export function RecordMenu({ subject, loaded, inEditor, more }: Props): ReactNode {
  const { id, value, revision, source } = loaded;
  const save = async (format: TextFormat): Promise<void> =>
    (await import("./save-file.ts")).saveAsFile(subject, loaded, format);

  async function duplicate(): Promise<void> {
    const copy = renamed(value, "copy");
    const copyId = await addStored(subject, copy, source && { ...source, name: `copy-of-${source.name}` });
    toast(`Added ${copy.name} to your fleet.`, { label: "Open", run: () => goTo(subject.kind, copyId) });
  }

  async function bin(): Promise<void> {
    await setBinned(id, true);
    if (inEditor) goTo(...subject.shelf);
    toast(`${value.name} is in the bin.`, { label: "Restore", run: () => setBinned(id, false) });
  }

  const entries: MenuEntry[] = [
    { name: "Save as YAML", icon: Download, run: () => save("yaml") },
    { name: "Save as JSON", icon: Braces, run: () => save("json") },
    { name: "Duplicate", icon: Copy, run: duplicate },
    ...more,
    ...(revision === undefined ? [] : [{ name: "Move to the bin", icon: Trash2, run: bin }]),
  ];
  return (
    <Menu entries={entries}>
      <IconButton icon={Ellipsis} label={`Actions for ${value.name}`} />
    </Menu>
  );
}
