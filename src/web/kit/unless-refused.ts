import { InputError } from "../../core/input-error.ts";

/** The result of `work`, or the reason why the rules or the limits refuse it. */
export function unlessRefused<Result extends object>(work: () => Result): Result | string {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}
