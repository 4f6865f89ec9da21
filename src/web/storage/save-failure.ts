import { messageOf } from "../kit/toast.ts";

/** Why a write failed, in words for the user. A browser gives none of its own when it is full. */
export function saveFailureOf(error: unknown): string {
  // Dexie wraps the browser's error, at times in the abort that it caused.
  const { name, inner } = error as Error & { inner?: Error };
  const isFull = [name, inner?.name].includes("QuotaExceededError");
  return isFull ? "The browser's storage is full. Empty the bin, or make room on the disk." : messageOf(error);
}
