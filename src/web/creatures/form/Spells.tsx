import "../../form/Picker.css";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import type { Edit } from "../../../core/edit.ts";
import { showAction } from "../../../creature/action-words.ts";
import { spellAction, spellsKnownTo, withSpell } from "../../../creature/spells.ts";
import { SPELLS, type Spell } from "../../../creature/spells-list.ts";
import { HIGHEST_SLOT } from "../../../creature/terms.ts";
import { ChoiceField } from "../../form/ChoiceField.tsx";
import { useEdit } from "../../form/EditButton.tsx";
import { Findings } from "../../form/Findings.tsx";
import { Fold } from "../../form/Fold.tsx";
import { becoming, setting } from "../../form/field.ts";
import { Step } from "../../form/Step.tsx";
import { NumberField } from "../../form/TypedField.tsx";
import { Button } from "../../kit/Button.tsx";
import { titled } from "../../kit/Inputs.tsx";
import { Dropdown } from "../../kit/Menu.tsx";
import { attempt } from "../../kit/toast.ts";
import { useCreature } from "./creature.ts";

/** A box for each level of slot, in a list that has no gaps and ends at the last that is not 0. */
export function SlotFields({ field, levels }: { field: "spellSlots" | "spentSlots"; levels: number }): ReactNode {
  const counts = useCreature()[field] ?? [];
  function editsFor(index: number, typed: string | undefined): Edit[] {
    const all = Array.from({ length: HIGHEST_SLOT }, (_, at) => (at === index ? typed : counts[at]) ?? 0);
    return setting([field], all.slice(0, all.findLastIndex((count) => count !== 0) + 1));
  }
  return (
    <div className="fields fields-small">
      {Array.from({ length: levels }, (_, index) => index).map((index) => (
        <NumberField
          key={index}
          path={[field, index]}
          label={`${field === "spentSlots" ? "Spent, level" : "Level"} ${index + 1}`}
          placeholder="0"
          editsFor={(typed) => editsFor(index, typed)}
        />
      ))}
    </div>
  );
}

export function Spells(): ReactNode {
  const creature = useCreature();
  const edit = useEdit();
  const isNew = ({ id }: Spell): boolean => !creature.actions.some((action) => action.id === id);
  const add = ({ id }: Spell): unknown => attempt(() => edit(becoming(withSpell(creature, id))));
  const known = spellsKnownTo(creature).filter(isNew);
  const rows = SPELLS.filter(isNew).map((spell) => ({
    name: spell.name,
    run: () => add(spell),
    show: () => (
      <span>
        <strong>{spell.name}</strong> <span className="aside">{showAction(spellAction(creature, spell))}</span>
      </span>
    ),
  }));
  return (
    <Step title="Spells">
      <Findings at={[["spellNames"]]} />
      <div className="row">
        {known.map((spell) => (
          <Button key={spell.id} icon={Plus} aria-label={`Add ${spell.name}`} onPress={() => add(spell)}>
            {spell.name}
          </Button>
        ))}
        <Dropdown rows={rows} className="picker">
          <Button icon={Plus}>{known.length > 0 ? "Another spell" : "Add a spell"}</Button>
        </Dropdown>
      </div>
      <Fold title="Spell slots" holds={["spellSlots"]}>
        <SlotFields field="spellSlots" levels={HIGHEST_SLOT} />
        <ChoiceField
          path={["slotsPer"]}
          label="Back after"
          options={titled(["short-rest", "long-rest"])}
          usually="long-rest"
        />
      </Fold>
      <Fold title="Numbers for the spells that you add" holds={["spellcasting"]}>
        <NumberField path={["spellcasting", "dc"]} label="Spell save DC" />
        <NumberField path={["spellcasting", "toHit"]} label="Spell attack" signed />
        <NumberField path={["spellcasting", "modifier"]} label="Ability modifier" signed />
        <NumberField path={["spellcasting", "level"]} label="Caster level" />
      </Fold>
    </Step>
  );
}
