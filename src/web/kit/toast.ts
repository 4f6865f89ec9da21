import { create } from "zustand";

export interface Toast {
  readonly message: string;
  readonly action?: { readonly label: string; readonly run: () => unknown };
}

export const useToast = create<{ shown?: Toast }>(() => ({}));

/** A passing word on what just happened. It replaces the one before. */
export function toast(message: string, action?: Toast["action"]): void {
  useToast.setState({ shown: { message, action } });
}

/** A browser has no words of its own for this. Dexie wraps its error, at times in the abort that it caused. */
function isStorageFull({ name, inner }: Error & { inner?: Error }): boolean {
  return [name, inner?.name].includes("QuotaExceededError");
}

export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return isStorageFull(error)
    ? "The browser's storage is full. Empty the bin, or make room on the disk."
    : error.message;
}

/** Runs something that the user asked for, and tells them if it fails. */
export async function attempt(run: () => unknown): Promise<void> {
  try {
    await run();
  } catch (error) {
    toast(`That did not work. ${messageOf(error)}`);
  }
}
