import type { ReactNode } from "react";
import { SIZES } from "../../../creature/terms.ts";
import { FINISHES } from "../../../ship/profile.ts";
import { RULEBOOK } from "../../../systems/astral/data/rulebook.ts";
import type { AstralShip, Stated } from "../../../systems/astral/design/ship.ts";
import { ChoiceField } from "../../form/ChoiceField.tsx";
import { EditButton } from "../../form/EditButton.tsx";
import { Features } from "../../form/Features.tsx";
import { Fold } from "../../form/Fold.tsx";
import { setting } from "../../form/field.ts";
import { HullFormField } from "../../form/HullFormField.tsx";
import { Step } from "../../form/Step.tsx";
import { SwitchField } from "../../form/SwitchField.tsx";
import { NumberField, TextField } from "../../form/TypedField.tsx";
import { titled } from "../../kit/Inputs.tsx";
import { useShip } from "../../shipyard/editor.ts";
import { Repairs } from "./Repairs.tsx";
import { Weapons } from "./Weapons.tsx";

/** A number of the stat block. Once the user has typed it, it is no longer assumed. */
function StatField({ id, label }: { id: Stated; label: string }): ReactNode {
  const { assumed = [] } = useShip<AstralShip>();
  const others = assumed.filter((other) => other !== id);
  const also = setting(["assumed"], others.length > 0 ? others : undefined);
  return (
    <NumberField
      path={[id]}
      label={label}
      placeholder="Unknown"
      hint={assumed.includes(id) ? "Assumed on import" : undefined}
      also={also}
    />
  );
}

function Traits(): ReactNode {
  const { traits = [] } = useShip<AstralShip>();
  return (
    <>
      {[...traits.keys()].map((index) => (
        <fieldset key={index} className="fields" aria-label={`Trait ${index + 1}`}>
          <TextField path={["traits", index, "name"]} label="Trait" />
          <TextField path={["traits", index, "text"]} label="What it does" multiline />
          <div>
            <EditButton label="Remove this trait" edits={setting(["traits", index])} />
          </div>
        </fieldset>
      ))}
      <div>
        <EditButton
          label="Add a trait"
          edits={setting(["traits", traits.length], { name: "New trait", text: "What it does." })}
        />
      </div>
    </>
  );
}

export default function Form(): ReactNode {
  const catalog = RULEBOOK.catalog(useShip<AstralShip>());
  return (
    <>
      <Step title="Stat block">
        <StatField id="armorClass" label="Armor Class" />
        <StatField id="hitPoints" label="Hit points" />
        <StatField id="damageThreshold" label="Damage threshold" />
        <StatField id="speedFeet" label="Speed in feet" />
        <StatField id="cargoTons" label="Cargo in tons" />
        <StatField id="cost" label="Cost in gp" />
        <Fold title="Size and looks" holds={["lengthFeet", "beamFeet", "size", "form", "finish"]}>
          <StatField id="lengthFeet" label="Length in feet" />
          <StatField id="beamFeet" label="Beam in feet" />
          <ChoiceField path={["size"]} label="Size" options={titled(SIZES)} usually="gargantuan" />
          <SwitchField path={["seaShip"]} label="A sea ship, with no spelljammer" />
          <ChoiceField path={["finish"]} label="Hull" options={titled(FINISHES)} usually="wood" />
          <HullFormField />
        </Fold>
        <Fold title="Features" holds={["features"]}>
          <Features offered={catalog.features.all} />
        </Fold>
        <Fold title="Traits" holds={["traits"]}>
          <Traits />
        </Fold>
      </Step>
      <Step title="Crew" stats={["weaponCrew", "airDays"]}>
        <StatField id="crew" label="Standard crew" />
        <NumberField path={["crewAboard"]} label="Crew aboard today" placeholder="The standard" />
        <NumberField path={["passengers"]} label="Passengers aboard" placeholder="None" />
        <StatField id="berths" label="Room for passengers" />
        <NumberField path={["proficiency"]} label="Spelljammer's proficiency" placeholder="+2" signed />
        <NumberField path={["wage"]} label="Their wage, gp a day" placeholder="The least" />
      </Step>
      <Step title="Weapons" stats={["weaponCount"]}>
        <Weapons />
      </Step>
      <Step title="Repairs" stats={["repairDays", "repairCost", "mendingHours"]}>
        <Repairs />
      </Step>
    </>
  );
}
