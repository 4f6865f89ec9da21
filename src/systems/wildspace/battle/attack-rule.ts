/** When a hit on a ship is critical. With `hits` and `afterThreshold`, this is all that exact odds need. */

/**
 * `passed` is whether its damage passed the threshold, which against volatile stores makes one number lower critical.
 * That lower number must hit in the ordinary way.
 */
export function isCritical(roll: number, criticalFrom: number, volatile: boolean, passed: boolean): boolean {
  return roll >= criticalFrom - (volatile && passed ? 1 : 0);
}
