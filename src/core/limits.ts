/** Past any of these, Keelson refuses at once and names the limit. */
export const LIMITS = {
  fileBytes: 20_000_000,
  backupBytes: 500_000_000,
  nesting: 64,
  tons: 100_000,
  partsPerShip: 1_000,
  squaresPerPlan: 250_000,
  shipsPerBattle: 200,
  dicePerRoll: 1_000,
  sidesPerDie: 1_000,
} as const;
