/** A scenario's data: two lines of Kestrels, or of this ship, eight hexes apart. */
export function twoLines(ships: number, ship = "kestrel"): object {
  const battle = Array.from({ length: ships }, (_, index) => {
    const south = index % 2 === 0;
    const file = Math.floor(index / 2);
    const at = [2 * file, (south ? 4 : -4) - file];
    return { id: `ship-${index}`, side: south ? "red" : "blue", ship, at, facing: south ? 0 : 3 };
  });
  return { keelson: 1, system: "wildspace", battle };
}
