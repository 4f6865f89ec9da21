/** Keeps an editor and the store in step, in both directions. */
import { liveQuery } from "dexie";
import { historyOf } from "../../journal/journal.ts";
import { messageOf, toast } from "../kit/toast.ts";
import { Conflict } from "../storage/records.ts";
import { addStored, loadStored, type Named, renamed, saveStored } from "../storage/subject.ts";
import type { Editor } from "./editor.ts";

async function write(editor: Editor<Named>): Promise<void> {
  const { subject, id, value, revision, source } = editor.getState();
  if (revision === undefined) {
    editor.setState({ id: await addStored(subject, value), revision: 1 });
  } else {
    try {
      editor.setState({ revision: await saveStored(subject, { id, revision, value }, false) });
    } catch (error) {
      if (!(error instanceof Conflict)) throw error;
      const copy = renamed(value, "from another tab");
      editor.setState({ id: await addStored(subject, copy, source), revision: 1 });
      editor.getState().edit([{ path: ["name"], value: copy.name }]);
      toast(`Another tab changed this ${subject.kind} first, so your edits went into a copy. Both are in your fleet.`);
    }
  }
  editor.setState((now) => ({ unsaved: now.value !== value, saveFailure: undefined }));
}

/** Saves after every edit, one write at a time. Gives a way to try again after a failure. */
export function saveEdits(editor: Editor<Named>): () => Promise<void> {
  let writing = false;
  const warnBeforeLeaving = (event: Event): void => event.preventDefault();
  async function save(): Promise<void> {
    if (writing) return;
    writing = true;
    addEventListener("beforeunload", warnBeforeLeaving);
    try {
      while (editor.getState().unsaved) await write(editor);
      removeEventListener("beforeunload", warnBeforeLeaving);
    } catch (error) {
      editor.setState({ saveFailure: messageOf(error) });
    } finally {
      writing = false;
    }
  }
  editor.subscribe((now, before) => now.value !== before.value && now.unsaved && save());
  return save;
}

/** Shows another tab's edits as they are saved. Undo stops there, so that it never takes back the other tab's work. */
export function followOtherTabs(editor: Editor<Named>, id: string): () => void {
  const { subject } = editor.getState();
  // A record that is gone or damaged is not followed, so it stays as this tab has it.
  const watching = liveQuery(() => loadStored(subject, id).catch(() => undefined)).subscribe((stored) => {
    const now = editor.getState();
    if (!stored || now.unsaved || now.id !== id || (stored.revision ?? 0) <= (now.revision ?? 0)) return;
    editor.setState({
      ...stored,
      sheet: subject.evaluate(stored.value),
      history: historyOf(stored.value),
      gesture: undefined,
      preview: undefined,
    });
  });
  return () => watching.unsubscribe();
}
