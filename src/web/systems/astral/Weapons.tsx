import type { ReactNode } from "react";
import type { Edit } from "../../../core/edit.ts";
import type { Path } from "../../../core/input-error.ts";
import { showSigned } from "../../../core/wording.ts";
import { RULEBOOK } from "../../../systems/astral/data/rulebook.ts";
import type { AstralShip } from "../../../systems/astral/design/ship.ts";
import type { WeaponEntry, WeaponNumbers } from "../../../systems/astral/design/weapons.ts";
import { type Weapon, weaponsOf } from "../../../systems/astral/design/weapons.ts";
import { ChoiceField, optionsOf } from "../../form/ChoiceField.tsx";
import { CountedList } from "../../form/CountedList.tsx";
import { Fold } from "../../form/Fold.tsx";
import { setting } from "../../form/field.ts";
import { SwitchField } from "../../form/SwitchField.tsx";
import { NumberField, TextField } from "../../form/TypedField.tsx";
import { useShip } from "../../shipyard/editor.ts";

const KINDS = [
  { value: "shot", label: "Fired or swung" },
  { value: "ram", label: "A ram" },
  { value: "text", label: "Run by the GM" },
];

const OWN = [
  {
    label: "A weapon of your own",
    about: "Written in full",
    entry: { name: "New weapon", bonus: 5, damage: "3d10", range: 120, longRange: 480, load: 1, aim: 1, fire: 1 },
  },
  {
    label: "A ram",
    about: "Replaces the ship's crash",
    entry: { name: "Ram", kind: "ram", bonus: 7, damage: "12d10" },
  },
];

function Numbers({ weapon, path }: { weapon: Weapon; path: Path }): ReactNode {
  const number = (field: keyof WeaponNumbers, label: string, signed?: boolean): ReactNode => (
    <NumberField
      path={[...path, field]}
      label={label}
      placeholder={weapon[field]?.toString() ?? "None"}
      signed={signed}
    />
  );
  return (
    <>
      <TextField path={[...path, "name"]} label="Weapon's name" placeholder={weapon.name} />
      <ChoiceField path={[...path, "kind"]} label="Kind" options={KINDS} usually={weapon.kind} spread />
      {weapon.kind !== "text" && (
        <>
          {number("bonus", "To hit", true)}
          {number("damage", "Damage dice", true)}
          {number("extraDamage", "More dice", true)}
        </>
      )}
      {weapon.kind === "shot" && (
        <>
          {number("range", "Range in feet")}
          {number("longRange", "Long range")}
          {number("minimumRange", "Nothing within")}
          {number("load", "Actions to load")}
          {number("aim", "Actions to aim")}
          {number("fire", "Actions to fire")}
        </>
      )}
      {number("crew", "Its crew")}
      {number("armorClass", "Its Armor Class")}
      {number("hitPoints", "Its hit points")}
      {weapon.kind !== "text" && <SwitchField path={[...path, "grapples"]} label="A hit grapples" />}
      <TextField path={[...path, "damageType"]} label="Type of damage" placeholder={weapon.damageType} />
      <TextField path={[...path, "text"]} label="Anything else it does" multiline />
    </>
  );
}

function summaryOf({ kind, bonus = 0, damage, range }: Weapon): string {
  return kind === "text"
    ? "kept as text"
    : [showSigned(bonus), damage, range && `${range} ft`].filter(Boolean).join(", ");
}

export function Weapons(): ReactNode {
  const ship = useShip<AstralShip>();
  const weapons = weaponsOf(ship);
  const adding = (entry: object): Edit[] => setting(["weapons", weapons.length], entry);
  const options = [
    ...optionsOf(RULEBOOK.catalog(ship).weapons),
    ...OWN.map(({ entry, ...text }) => ({ ...text, value: text.label, edits: adding(entry) })),
  ];
  return (
    <CountedList<WeaponEntry>
      path={["weapons"]}
      addLabel="Add a weapon"
      options={options}
      nameOf={({ name }) => name}
      details={(_entry, path) => {
        const weapon = weapons[Number(path.at(-1))] as Weapon;
        return (
          <Fold title="Its numbers" aside={summaryOf(weapon)}>
            <Numbers weapon={weapon} path={path} />
          </Fold>
        );
      }}
    />
  );
}
