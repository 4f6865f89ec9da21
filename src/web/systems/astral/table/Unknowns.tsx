/** A number that an import could not find is asked for before the ship fights. */
import { type FormEvent, type ReactNode, useState } from "react";
import { evaluateShip, readShip } from "../../../../registry/ships.ts";
import type { Ship } from "../../../../registry/systems.ts";
import { NEEDED_TO_FIGHT } from "../../../../systems/astral/design/evaluate.ts";
import type { AstralShip } from "../../../../systems/astral/design/ship.ts";
import { missingNumbers, weaponsOf } from "../../../../systems/astral/design/weapons.ts";
import { Button } from "../../../kit/Button.tsx";
import { filledIn, Refusal, TextInput } from "../../../kit/Inputs.tsx";
import { refusalOf } from "../../../kit/refusal-words.ts";

interface Unknown {
  readonly label: string;
  readonly field: string;
  /** The index of the weapon's entry, if it is a weapon's. */
  readonly weapon?: number;
}

const WEAPON_NUMBERS: Readonly<Record<string, string>> = {
  bonus: "to hit",
  damage: "damage dice",
  range: "range in feet",
};

export function unknownsOf(ship: Ship): Unknown[] {
  const { stats } = evaluateShip(ship);
  return [
    ...NEEDED_TO_FIGHT.flatMap((field) => (stats[field]?.value === null ? [{ field, label: stats[field].label }] : [])),
    ...weaponsOf(ship as AstralShip).flatMap((it, weapon) =>
      missingNumbers(it).map((field) => ({ field, weapon, label: `${it.name}: ${WEAPON_NUMBERS[field] ?? field}` })),
    ),
  ];
}

export function Unknowns({ ship, onChange }: { ship: Ship; onChange: (ship: Ship) => void }): ReactNode {
  const [refusal, setRefusal] = useState<string>();
  const unknowns = unknownsOf(ship);
  if (unknowns.length === 0) return null;
  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const given = filledIn(event.currentTarget);
    const answersFor = (weapon?: number): object =>
      Object.fromEntries(unknowns.flatMap((it, index) => (it.weapon === weapon ? [[it.field, given[index]]] : [])));
    const weapons = (ship as AstralShip).weapons.map((weapon, index) => ({ ...weapon, ...answersFor(index) }));
    try {
      onChange(readShip({ ...ship, ...answersFor(), weapons }));
    } catch (error) {
      setRefusal(refusalOf(error));
    }
  }
  return (
    <form className="die-wanted stack" aria-label="Unknown numbers" onSubmit={submit}>
      <p>{ship.name} needs these before it can fight.</p>
      <div className="fields">
        {[...unknowns.entries()].map(([order, { label, field }]) => (
          <TextInput
            key={order}
            label={label}
            name={String(order)}
            required
            type={field === "damage" ? "text" : "number"}
          />
        ))}
      </div>
      <Refusal reason={refusal} />
      <Button type="submit" look="primary">
        Use these numbers
      </Button>
    </form>
  );
}
