export const EXIT = { done: 0, againstTheRules: 1, badInput: 2, bug: 70 } as const;

/** A request that is understood, but that the rules do not allow. */
export class Refusal extends Error {}
