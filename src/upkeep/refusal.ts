import type { Figure } from "../core/figure.ts";

/** What can be known of an entry before it is made, and before any die is rolled. */
export interface Quote {
  readonly figures: readonly Figure[];
  readonly remarks?: readonly string[];
  readonly warnings?: readonly string[];
}

/** Why an entry cannot be made: a code for programs, beside the words for people. */
export interface Refusal {
  readonly code: string;
  readonly reason: string;
}

export function refusal(code: string, reason: string): Refusal {
  return { code, reason };
}

/** Understood, but it cannot be done. */
export class Refused extends Error {
  readonly code: string;
  /** The bill, as far as it could be worked out. */
  readonly quote: Quote | undefined;

  constructor(code: string, reason: string, quote?: Quote) {
    super(reason);
    this.code = code;
    this.quote = quote;
  }
}

export function refuseIf(refused: Refusal | undefined): void {
  if (refused) throw new Refused(refused.code, refused.reason);
}
