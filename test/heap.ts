/** Tests make much short-lived garbage, and collecting it less often saves a twentieth of their time. */
export const ROOMY_HEAP = ["--min-semi-space-size=64", "--max-semi-space-size=64"];
