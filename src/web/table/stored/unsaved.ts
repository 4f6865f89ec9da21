import type { Saver } from "./saver.ts";

/** Holds what has changes that are not stored yet, by id, so that they outlast a visit to any other screen. */
export class Unsaved<Open extends { readonly saver: Saver }> {
  readonly #held = new Map<string, Open>();

  find(id: string): Open | undefined {
    return this.#held.get(id);
  }

  watch(open: Open): Open {
    const { id, state } = open.saver;
    const warnBeforeLeaving = (event: Event): void => event.preventDefault();
    state.subscribe((now) => {
      if (now === "saving" || now === "failed") {
        this.#held.set(id, open);
        addEventListener("beforeunload", warnBeforeLeaving);
      } else {
        this.#held.delete(id);
        removeEventListener("beforeunload", warnBeforeLeaving);
      }
    });
    return open;
  }
}
