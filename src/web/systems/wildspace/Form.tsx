import type { ReactNode } from "react";
import type { Catalog } from "../../../core/catalog.ts";
import type { Path } from "../../../core/input-error.ts";
import { counted, showSigned, titleOf } from "../../../core/wording.ts";
import { ARC_NAMES } from "../../../geometry/arcs.ts";
import { RULEBOOK } from "../../../systems/wildspace/data/rulebook.ts";
import type { WildspaceTables } from "../../../systems/wildspace/data/tables.ts";
import type { Row } from "../../../systems/wildspace/design/design.ts";
import { NO_HELM, type WeaponEntry, type WildspaceShip } from "../../../systems/wildspace/design/ship.ts";
import { CLASS_LADDER } from "../../../systems/wildspace/design/stats.ts";
import { FACING_NAMES } from "../../../systems/wildspace/design/weapons.ts";
import { ChoiceField, optionsOf } from "../../form/ChoiceField.tsx";
import { CountedList } from "../../form/CountedList.tsx";
import { Features } from "../../form/Features.tsx";
import { Fold } from "../../form/Fold.tsx";
import { setting } from "../../form/field.ts";
import { HullFormField } from "../../form/HullFormField.tsx";
import { Step } from "../../form/Step.tsx";
import { SwitchField } from "../../form/SwitchField.tsx";
import { NumberField } from "../../form/TypedField.tsx";
import { useShip } from "../../shipyard/editor.ts";

const OPERATORS = {
  slot: { label: "Operator's highest spell slot", usual: 3 },
  level: { label: "The captive's level or CR", usual: 6 },
  operators: { label: "Operators", usual: 3 },
} as const;

function useWildspace(): { ship: WildspaceShip; catalog: Catalog<WildspaceTables> } {
  const ship = useShip<WildspaceShip>();
  return { ship, catalog: RULEBOOK.catalog(ship) };
}

function Helm({ field, label }: { field: "helm" | "spareHelm"; label: string }): ReactNode {
  const { ship, catalog } = useWildspace();
  const helm = ship[field];
  const options = catalog.helms.all.map(({ id, name, tons, ratedBy }) => ({
    value: id,
    label: name,
    about: tons === undefined ? undefined : `Moves ${counted(tons, "ton")}.`,
    edits: setting([field], ratedBy ? { id, [ratedBy]: helm?.[ratedBy] ?? OPERATORS[ratedBy].usual } : { id }),
  }));
  const none = { value: NO_HELM, label: "None", edits: setting([field]) };
  const ratedBy = catalog.helms.find(helm?.id ?? "")?.ratedBy;
  return (
    <>
      <ChoiceField path={[field, "id"]} label={label} options={[...options, none]} usually={NO_HELM} />
      {ratedBy && <NumberField path={[field, ratedBy]} label={OPERATORS[ratedBy].label} />}
    </>
  );
}

function aboutWeapon({ ram, toHit = 0, damage, range, arc, antiPersonnel }: Row<"weapons">): string {
  if (ram) return ram === "grappling" ? "Locks the ships together" : "Tons × hexes of straight run";
  return `${showSigned(toHit)}, ${damage}${antiPersonnel ? " against crew" : ""}, range ${range}, ${ARC_NAMES[arc]}`;
}

function Mounting({ entry, path }: { entry: WeaponEntry; path: Path }): ReactNode {
  const { ram } = useWildspace().catalog.weapons.get(entry.id);
  const facings = FACING_NAMES.map((name, value) => ({ value, label: titleOf(name) }));
  const offered = facings.filter(({ value }) => !ram || value % 3 === 0 || value === entry.facing);
  return (
    <>
      <ChoiceField path={[...path, "facing"]} label="Facing" options={offered} usually={0} />
      {(!ram || entry.turret) && <SwitchField path={[...path, "turret"]} label="In a turret" />}
    </>
  );
}

export default function Form(): ReactNode {
  const { catalog } = useWildspace();
  const classes = CLASS_LADDER.slice(1)
    .toReversed()
    .map((value) => ({ value, label: value }));
  const ancestries = optionsOf(catalog.ancestries, ({ traits = [] }) => traits.map(titleOf).join(", "));
  const spares = optionsOf(
    { all: catalog.weapons.all.filter(({ ram }) => !ram) },
    ({ stowedTons = 0 }) => `${counted(stowedTons, "ton")} stowed`,
  );
  return (
    <>
      <Step title="Hull" stats={["armorClass", "hitPoints", "damageThreshold"]}>
        <NumberField path={["tons"]} label="Tons" />
        <ChoiceField
          path={["material"]}
          label="Material"
          options={optionsOf(catalog.materials, ({ armorClass }) => `Armor Class ${armorClass}`)}
        />
        <HullFormField />
        <Fold title="Length, beam and decks" holds={["lengthFeet", "beamFeet", "decks"]}>
          <NumberField path={["lengthFeet"]} label="Length in feet" placeholder="From the tons" />
          <NumberField path={["beamFeet"]} label="Beam in feet" placeholder="From the tons" />
          <NumberField path={["decks"]} label="Decks" placeholder="From the tons" />
        </Fold>
      </Step>
      <Step title="Helm and handling" stats={["speed", "maneuverability"]}>
        <Helm field="helm" label="Helm" />
        <ChoiceField
          path={["maneuverability"]}
          label="Maneuverability class"
          hint="A turns best. The suggestion goes by tonnage and material."
          options={[{ value: undefined, label: "As suggested" }, ...classes]}
          spread
        />
        <Fold title="A spare helm" holds={["spareHelm"]}>
          <Helm field="spareHelm" label="Spare helm" />
        </Fold>
      </Step>
      <Step title="Weapons" stats={["weaponTons", "weaponTonsMax"]}>
        <CountedList<WeaponEntry>
          path={["weapons"]}
          addLabel="Add a weapon"
          options={optionsOf(catalog.weapons, aboutWeapon)}
          nameOf={({ name }) => name}
          details={(entry, path) => <Mounting entry={entry} path={path} />}
        />
        <Fold title="Spares in the hold" holds={["stowed"]}>
          <CountedList path={["stowed"]} addLabel="Stow a spare" options={spares} />
        </Fold>
      </Step>
      <Step title="Crew" stats={["crewMin", "crewCapacity", "cargoTons"]}>
        <NumberField path={["crew"]} label="Crew aboard" placeholder="The capacity" />
        <ChoiceField
          path={["ancestry"]}
          label="Ancestry"
          options={[{ value: undefined, label: "Ordinary sailors" }, ...ancestries]}
        />
      </Step>
      <Step title="What sets her apart" stats={["totalCost"]}>
        <Fold title="Features" holds={["features"]}>
          <Features offered={catalog.features.all} />
        </Fold>
        <Fold title="Bonuses and old wounds" holds={["armorBonus", "hitPointBonus", "condition"]}>
          <NumberField path={["armorBonus"]} label="Armor Class bonus" placeholder="None" signed />
          <NumberField path={["hitPointBonus"]} label="Hit point bonus" placeholder="None" signed />
          <NumberField
            path={["condition", "effects", "rigging"]}
            label="Classes lost to torn rigging"
            placeholder="None"
          />
          <NumberField path={["condition", "effects", "armor"]} label="Armor Class lost to holes" placeholder="None" />
          <NumberField
            path={["condition", "effects", "keel"]}
            label="Speed lost to a strained keel"
            placeholder="None"
          />
          <NumberField
            path={["condition", "effects", "other"]}
            label="Other critical effects to mend"
            placeholder="None"
          />
        </Fold>
      </Step>
    </>
  );
}
