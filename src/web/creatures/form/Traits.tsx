/** The parts of the form that are words, and how it stands now. */
import { X } from "lucide-react";
import type { ReactNode } from "react";
import { actionName } from "../../../creature/action.ts";
import { rested } from "../../../creature/wound-changes.ts";
import { isUnhurt } from "../../../creature/wounds.ts";
import { EditButton } from "../../form/EditButton.tsx";
import { Fold } from "../../form/Fold.tsx";
import { becoming, setting } from "../../form/field.ts";
import { Step } from "../../form/Step.tsx";
import { SwitchField } from "../../form/SwitchField.tsx";
import { NumberField, TextField } from "../../form/TypedField.tsx";
import { useCreature } from "./creature.ts";
import { SlotFields } from "./Spells.tsx";

export function Traits(): ReactNode {
  const { traits = [], remarks } = useCreature();
  return (
    <Step title="Traits">
      {[...traits.entries()].map(([index, { name, text }]) => (
        <fieldset key={index} className="action-fold" aria-label={name}>
          <Fold title={name} aside={text} startsOpen={text === ""}>
            <TextField
              path={["traits", index, "name"]}
              label="Trait's name"
              editsFor={(typed = "") => setting(["traits", index, "name"], typed)}
            />
            <TextField
              path={["traits", index, "text"]}
              label="What it does"
              editsFor={(typed = "") => setting(["traits", index, "text"], typed)}
              multiline
            />
          </Fold>
          <EditButton icon={X} label={`Remove ${name}`} edits={setting(["traits", index])} />
        </fieldset>
      ))}
      <div className="row">
        <EditButton label="Add a trait" edits={setting(["traits", traits.length], { name: "New trait", text: "" })} />
        {remarks && <EditButton label="Clear the import's remarks" edits={setting(["remarks"])} />}
      </div>
    </Step>
  );
}

export function Standing(): ReactNode {
  const creature = useCreature();
  const { spellSlots = [], actions, dead } = creature;
  const limited = actions.filter(({ uses }) => uses !== undefined);
  return (
    <Step title="Condition and notes">
      <NumberField path={["damage"]} label="Damage taken" placeholder="None" />
      <NumberField path={["hitDie"]} label="Hit Die, sides" placeholder="8" />
      <SwitchField path={["dead"]} label="Dead" />
      {spellSlots.length + limited.length > 0 && (
        <Fold title="Slots and uses spent" holds={["spentSlots", "spentUses"]}>
          <SlotFields field="spentSlots" levels={spellSlots.length} />
          {limited.map((action) => (
            <NumberField
              key={action.id}
              path={["spentUses", action.id]}
              label={`${actionName(action)}, used`}
              placeholder="0"
            />
          ))}
        </Fold>
      )}
      {!dead && !isUnhurt(creature) && (
        <div className="row">
          <EditButton label="Short rest" edits={becoming(rested(creature, "short"))} />
          <EditButton label="Long rest" edits={becoming(rested(creature, "long"))} />
        </div>
      )}
      <TextField path={["notes"]} label="Notes" placeholder="History, looks, secrets" multiline />
    </Step>
  );
}
