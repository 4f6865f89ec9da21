import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import type { Path } from "../../../core/input-error.ts";
import { counted, showNumber, showSigned } from "../../../core/wording.ts";
import { MATERIAL_CLASSES } from "../../../systems/arcane/data/tables.ts";
import type { MaterialEntry } from "../../../systems/arcane/design/ship.ts";
import { ChoiceField, type Option, optionsOf } from "../../form/ChoiceField.tsx";
import { EditButton } from "../../form/EditButton.tsx";
import { Fold } from "../../form/Fold.tsx";
import { setting } from "../../form/field.ts";
import { HullFormField } from "../../form/HullFormField.tsx";
import { Picker } from "../../form/Picker.tsx";
import { SwitchField } from "../../form/SwitchField.tsx";
import { NumberField, TextField } from "../../form/TypedField.tsx";
import { Button } from "../../kit/Button.tsx";
import { titled } from "../../kit/Inputs.tsx";
import { useEditor } from "../../shipyard/editor.ts";
import { useArcane } from "./ship.ts";

/** Where a material of the GM's own starts from. */
const OWN_MATERIAL = { name: "New material", price: 1000, armorBonus: 5, hardness: 5 };

/** Choosing a material replaces the whole entry at `path`, but for the fields in `kept`. */
function useMaterials(path: Path, kept: object = {}): Option[] {
  const listed = optionsOf(
    useArcane().catalog.materials,
    ({ price, armorBonus, hardness }) =>
      `${showNumber(price)} gp a ton, armor ${showSigned(armorBonus)}, hardness ${hardness}`,
  );
  return [
    ...listed.map((option) => ({ ...option, edits: setting(path, { id: option.value, ...kept }) })),
    { value: undefined, label: "A material of your own", edits: setting(path, { ...OWN_MATERIAL, ...kept }) },
  ];
}

function MaterialNumbers({ path, entry }: { path: Path; entry: MaterialEntry }): ReactNode {
  const listed = useArcane().catalog.materials.find(entry.id ?? "");
  const classes = titled(MATERIAL_CLASSES);
  return (
    <>
      <TextField path={[...path, "name"]} label="Material's name" placeholder={listed?.name} />
      <NumberField path={[...path, "price"]} label="Gold a ton" placeholder={listed?.price.toString()} />
      <NumberField
        path={[...path, "armorBonus"]}
        label="Armor bonus"
        placeholder={listed?.armorBonus.toString()}
        signed
      />
      <NumberField path={[...path, "hardness"]} label="Hardness" placeholder={listed?.hardness.toString()} />
      <NumberField path={[...path, "maneuverability"]} label="Maneuverability" placeholder="As usual" signed />
      <ChoiceField path={[...path, "class"]} label="Counts as" options={classes} usually={listed?.class ?? "other"} />
    </>
  );
}

function Admixture({ index, entry }: { index: number; entry: MaterialEntry & { percent: number } }): ReactNode {
  const path = ["mixedWith", index];
  const numbers = <MaterialNumbers path={path} entry={entry} />;
  return (
    <fieldset className="fields" aria-label={`Mixed material ${index + 1}`}>
      <ChoiceField path={[...path, "id"]} label="Mixed with" options={useMaterials(path, { percent: entry.percent })} />
      <NumberField path={[...path, "percent"]} label="Percent of the hull" />
      {entry.id === undefined ? numbers : <Fold title="Change its numbers">{numbers}</Fold>}
      <div>
        <EditButton label="Take it out" edits={setting(path)} />
      </div>
    </fieldset>
  );
}

function Mixture(): ReactNode {
  const { mixedWith = [] } = useArcane().ship;
  const offers = useMaterials(["mixedWith", mixedWith.length], { percent: 10 }).map(({ edits = [], ...text }) => ({
    ...text,
    edits,
  }));
  return (
    <>
      {[...mixedWith.entries()].map(([index, entry]) => (
        <Admixture key={index} index={index} entry={entry} />
      ))}
      <div>
        <Picker offers={offers}>
          <Button icon={Plus}>Mix in a material</Button>
        </Picker>
      </div>
    </>
  );
}

function ShipTypes(): ReactNode {
  const offers = useArcane().catalog.types.all.map(({ name, fromTons, upToTons }) => ({
    label: name,
    about: `${fromTons > 0 ? `${fromTons} to` : "Up to"} ${counted(upToTons, "ton")}`,
    edits: setting(["tons"], Math.ceil((fromTons + upToTons) / 2)),
  }));
  return (
    <div className="field">
      <span className="field-label">Not sure?</span>
      <Picker offers={offers}>
        <Button>Size by type</Button>
      </Picker>
    </div>
  );
}

export function Hull(): ReactNode {
  const { material } = useArcane().ship;
  const stats = useEditor(({ sheet }) => sheet.stats);
  const numbers = <MaterialNumbers path={["material"]} entry={material} />;
  return (
    <>
      <NumberField path={["tons"]} label="Tons" />
      <ShipTypes />
      <ChoiceField path={["material", "id"]} label="Material" options={useMaterials(["material"])} />
      {material.id === undefined && numbers}
      <HullFormField />
      <Fold title="Length, beam and decks" holds={["lengthFeet", "beamFeet", "decks", "giant"]}>
        <NumberField path={["lengthFeet"]} label="Length in feet" placeholder={stats.lengthFeet?.value?.toString()} />
        <NumberField path={["beamFeet"]} label="Beam in feet" placeholder={stats.beamFeet?.value?.toString()} />
        <NumberField path={["decks"]} label="Decks" placeholder={stats.decks?.value?.toString()} />
        <SwitchField path={["giant"]} label="Built for giants" hint="Decks 20 feet high." />
      </Fold>
      <Fold title="Mixed materials" holds={["mixedWith"]}>
        <Mixture />
      </Fold>
      {material.id !== undefined && (
        <Fold title="Change the material's numbers" aside={Object.keys(material).length > 1 ? "in use" : undefined}>
          {numbers}
        </Fold>
      )}
    </>
  );
}
