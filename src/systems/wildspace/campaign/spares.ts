/** A spare weapon, brought up from the hold. */
import { read } from "../../../core/fields.ts";
import { isHurt, SOUND_WEAPON, writeCondition } from "../../../ship/condition.ts";
import { gathered, oneByOne } from "../../../ship/ship-file.ts";
import { flagParam, positional, shipDeed, tableParam } from "../../../upkeep/deed.ts";
import type { ShipDraft } from "../../../upkeep/draft.ts";
import { checkNoNewError, whyNotAfloat } from "../../../upkeep/jobs.ts";
import { Refused, refusal } from "../../../upkeep/refusal.ts";
import { RULEBOOK } from "../data/rulebook.ts";
import type { WildspaceShip } from "../design/ship.ts";

type Her = ShipDraft<WildspaceShip>;

const PARAMS = {
  weapon: positional(
    tableParam("Weapon's number", ({ makeup, condition }) =>
      makeup.weapons.map(({ name }, index) => ({
        id: String(index + 1),
        name: `${index + 1}. ${name}${condition.weapons[index]?.wrecked ? " (wrecked)" : ""}`,
      })),
    ),
  ),
  spare: positional(
    tableParam("Spare", ({ ship }: Her) => ship.stowed.map(({ id }) => RULEBOOK.catalog(ship).weapons.get(id))),
  ),
  discard: flagParam("Throw the old one overboard"),
};

function singly(entries: WildspaceShip["weapons"]): WildspaceShip["weapons"] {
  return oneByOne(entries).map((entry) => ({ ...entry, count: 1 }));
}

export const SWAP = shipDeed<typeof PARAMS, WildspaceShip>({
  id: "swap",
  name: "Mount a spare weapon",
  about: "replace a wildspace ship's weapon with a spare from the hold, which takes half an hour",
  whyNot: (her) =>
    whyNotAfloat(her) ??
    (her.ship.stowed.length > 0 ? undefined : refusal("no-spare", `${her.name} has no spare weapon.`)),
  params: PARAMS,
  act(her, args): void {
    const { ship, condition } = her;
    const table = RULEBOOK.catalog(ship).weapons;
    const mounted = singly(ship.weapons);
    const stowed = singly(ship.stowed);
    const index = Number(args.weapon) - 1;
    const old = mounted[index];
    const spare = table.get(read(table.idField(), args.spare, ["spare"]));
    const place = stowed.findIndex(({ id }) => id === spare.id);
    if (!old)
      throw new Refused("no-such-weapon", `${her.name} has no weapon ${args.weapon}: she has ${mounted.length}.`);
    if (place < 0) throw new Refused("no-spare", `There is no ${spare.name.toLowerCase()} in her hold.`);
    const replaced = table.get(old.id);
    if (replaced.ram || spare.ram) throw new Refused("needs-a-yard", "A ram is part of the hull, and needs a yard.");
    if (old.turret && spare.size === "heavy" && replaced.size !== "heavy")
      throw new Refused("too-heavy", "A heavy weapon cannot stand on a normal turret.");

    // The hold keeps no record of harm, so a hurt weapon cannot become a spare.
    const wasHurt = isHurt(condition.weapons[index] ?? SOUND_WEAPON);
    const kept = args.discard || wasHurt ? [] : [{ id: old.id, count: 1 }];
    const { name: _ownName, ...mount } = old;
    const swapped = {
      ...ship,
      weapons: gathered(mounted.with(index, { ...mount, id: spare.id })),
      stowed: gathered(stowed.toSpliced(place, 1, ...kept)),
    };
    checkNoNewError(her, swapped);
    const weapons = condition.weapons.with(index, SOUND_WEAPON);
    const fate = kept.length > 0 ? "stowed" : "thrown overboard";
    her.change(
      writeCondition(swapped, her.draft.lookup.makeupOf(swapped), { ...condition, weapons }),
      `In half an hour a ${spare.name.toLowerCase()} replaces weapon ${index + 1}, and the old one is ${fate}.`,
      wasHurt ? { restores: "repair" } : {},
    );
  },
});
