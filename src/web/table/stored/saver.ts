import { liveQuery } from "dexie";
import { createStore } from "zustand";
import { messageOf } from "../../kit/toast.ts";
import type { Contents } from "../../storage/database.ts";
import { Conflict, readRecord, saveRecord } from "../../storage/records.ts";

type SaveState = "saved" | "saving" | "failed" | "conflict";

/** Writes one record's changes in order. What a write fails to store is kept, and goes with the next. */
export class Saver {
  readonly id: string;
  readonly state = createStore<SaveState>(() => "saved");
  revision: number;
  /** Why the last write failed, while the state is `failed`. */
  failure = "";
  #contents: Contents | undefined;
  readonly #lines: unknown[] = [];

  constructor(id: string, revision: number) {
    this.id = id;
    this.revision = revision;
  }

  save(contents: Contents, ...lines: readonly unknown[]): void {
    this.#contents = contents;
    this.#lines.push(...lines);
    this.retry();
  }

  retry(): void {
    const state = this.state.getState();
    if (state !== "saving" && state !== "conflict") void this.#write();
  }

  /** The store has gone past this tab, which has no change of its own on the way. */
  isBehind(revision: number): boolean {
    return revision > this.revision && this.state.getState() === "saved";
  }

  /** Calls `catchUp` when another tab or the library folder changes the record, until what it gives is called. */
  follow(catchUp: () => unknown): () => void {
    const watch = liveQuery(async () => (await readRecord(this.id))?.revision).subscribe((revision = 0) => {
      if (this.isBehind(revision)) catchUp();
    });
    return () => watch.unsubscribe();
  }

  async #write(): Promise<void> {
    this.state.setState("saving", true);
    try {
      while (this.#contents) {
        const contents = this.#contents;
        const lines = [...this.#lines];
        this.revision = await saveRecord(this.id, this.revision, contents, lines);
        this.#lines.splice(0, lines.length);
        if (this.#contents === contents) this.#contents = undefined;
      }
      this.state.setState("saved", true);
    } catch (error) {
      this.failure = messageOf(error);
      this.state.setState(error instanceof Conflict ? "conflict" : "failed", true);
    }
  }
}
