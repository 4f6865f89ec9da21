import type { ReactNode } from "react";
import type { Path } from "../../../core/input-error.ts";
import { IMPROVED_RAMS } from "../../../systems/arcane/data/tables.ts";
import {
  type ModificationEntry,
  type ModificationOption,
  optionsTaken,
  PLAIN_RAMS,
} from "../../../systems/arcane/design/modification-entry.ts";
import { ChoiceField, type Option, optionsOf } from "../../form/ChoiceField.tsx";
import { SwitchField } from "../../form/SwitchField.tsx";
import { NumberField, TextField } from "../../form/TypedField.tsx";
import { titled } from "../../kit/Inputs.tsx";
import { useArcane } from "./ship.ts";

const LABELS: Readonly<Record<ModificationOption, string>> = {
  type: "Type",
  facing: "Facing",
  claws: "Claws",
  size: "Size of the hides",
  armorClass: "Creature's Armor Class",
  cr: "Creature's CR",
  magic: "Magical bonus",
  magicPrice: "Price of the magic",
  rooms: "Rooms",
  price: "Price in gold",
  intelligence: "Intelligence",
  wisdom: "Wisdom",
  charisma: "Charisma",
  skillRoll: "Skill roll (5d4)",
  description: "Description",
  swap: "Swap one prerequisite for another",
};

const FIRST_SWAP = { modification: "burst-of-speed", waives: "nimble", instead: "streamlined" };
const NOT_GIVEN: Option = { value: undefined, label: "Not given" };

function OptionField({
  entry,
  option,
  path,
}: {
  entry: ModificationEntry;
  option: ModificationOption;
  path: Path;
}): ReactNode {
  const { hides, modifications } = useArcane().catalog;
  const field = { path, label: LABELS[option] };
  switch (option) {
    case "type":
      return (
        <ChoiceField {...field} options={[NOT_GIVEN, ...titled(entry.id === "ram" ? PLAIN_RAMS : IMPROVED_RAMS)]} />
      );
    case "facing":
      return <ChoiceField {...field} options={titled(["fore", "aft"])} usually="fore" />;
    case "size":
      return <ChoiceField {...field} options={[NOT_GIVEN, ...optionsOf(hides)]} />;
    case "claws":
      return (entry.type === "claw" || entry.claws) && <NumberField {...field} />;
    case "description":
      return <TextField {...field} />;
    case "swap":
      return (
        <>
          <SwitchField {...field} whenOn={FIRST_SWAP} />
          {entry.swap && (
            <>
              <ChoiceField path={[...path, "modification"]} label="For" options={optionsOf(modifications)} />
              <ChoiceField path={[...path, "waives"]} label="In place of" options={optionsOf(modifications)} />
              <ChoiceField path={[...path, "instead"]} label="It needs" options={optionsOf(modifications)} />
            </>
          )}
        </>
      );
    default:
      return <NumberField {...field} />;
  }
}

export function ModificationOptions({ entry, path }: { entry: ModificationEntry; path: Path }): ReactNode {
  return optionsTaken(entry.id).map((option) => (
    <OptionField key={option} entry={entry} option={option} path={[...path, option]} />
  ));
}
