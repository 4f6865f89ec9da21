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

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Runs something that the user asked for, and tells them if it fails. */
export async function attempt(run: () => unknown): Promise<void> {
  try {
    await run();
  } catch (error) {
    toast(`That did not work. ${messageOf(error)}`);
  }
}
