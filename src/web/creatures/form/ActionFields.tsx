/** The fields of one action. */
import { X } from "lucide-react";
import type { ReactNode } from "react";
import type { Edit } from "../../../core/edit.ts";
import type { Path } from "../../../core/input-error.ts";
import { titleOf } from "../../../core/wording.ts";
import { type Action, actionName, type Effect } from "../../../creature/action.ts";
import { withActionRenamed } from "../../../creature/action-edits.ts";
import { ENDING_WORDS } from "../../../creature/action-words.ts";
import type { Creature } from "../../../creature/creature.ts";
import { abilityModifier, proficiencyOf } from "../../../creature/modifiers.ts";
import { ABILITIES, CONDITIONS, COSTS, DAMAGE_TYPES, ENDINGS, SHAPES, SIZES } from "../../../creature/terms.ts";
import { ChoiceField, type Option } from "../../form/ChoiceField.tsx";
import { EditButton } from "../../form/EditButton.tsx";
import { Fold } from "../../form/Fold.tsx";
import { becoming, setting } from "../../form/field.ts";
import { SwitchField } from "../../form/SwitchField.tsx";
import { TicksField } from "../../form/TicksField.tsx";
import { NumberField, TextField } from "../../form/TypedField.tsx";
import { titled } from "../../kit/Inputs.tsx";
import { ABILITY_OPTIONS, optionalWords, useCreature } from "./creature.ts";

const TYPES = optionalWords(DAMAGE_TYPES, "None");
const UNTIL: readonly Option[] = [
  { value: undefined, label: "No set end" },
  ...ENDINGS.map((value) => ({ value, label: titleOf(ENDING_WORDS[value]) })),
];

interface Part<Of = Action> {
  readonly at: Path;
  readonly of: Of;
}

function bestBonus(creature: Creature): number {
  return Math.max(...ABILITIES.map((ability) => abilityModifier(creature, ability))) + proficiencyOf(creature);
}

export function usualDc(creature: Creature): number {
  return creature.spellcasting?.dc ?? 8 + bestBonus(creature);
}

function settings(at: Path, fields: Partial<Action>): Edit[] {
  return Object.entries(fields).flatMap(([name, value]) => setting([...at, name], value));
}

function inUse(...values: unknown[]): string {
  return values.some((value) => value !== undefined) ? "in use" : "";
}

function SaveFields({ at }: { at: Path }): ReactNode {
  return (
    <>
      <ChoiceField path={[...at, "save"]} label="Save" options={ABILITY_OPTIONS} />
      <NumberField path={[...at, "dc"]} label="DC" required />
      <SwitchField path={[...at, "half"]} label="Half damage on a save" />
    </>
  );
}

function Roll({ at, of: { toHit, save } }: Part): ReactNode {
  const creature = useCreature();
  const noAttack = { toHit: undefined, onHit: undefined };
  const noSave = { save: undefined, dc: undefined, half: undefined };
  const ways: [string, boolean, Partial<Action>][] = [
    ["An attack", toHit !== undefined, { ...noSave, area: undefined, toHit: bestBonus(creature) }],
    ["A save", save !== undefined, { ...noAttack, save: "dex", dc: usualDc(creature) }],
    ["No roll", (toHit ?? save) === undefined, { ...noAttack, ...noSave }],
  ];
  const options = ways.map(([label, chosen, fields]) => ({ value: label, label, chosen, edits: settings(at, fields) }));
  return (
    <>
      <ChoiceField path={[...at, "toHit"]} label="It takes effect by" options={options} spread />
      {toHit !== undefined && <NumberField path={[...at, "toHit"]} label="To hit" signed required />}
      {save !== undefined && <SaveFields at={at} />}
    </>
  );
}

function Damage({ at, more }: { at: Path; more?: boolean }): ReactNode {
  return (
    <>
      <TextField
        path={[...at, "damage"]}
        label={more ? "And also" : "Damage"}
        placeholder="None"
        narrow
        required={more}
      />
      <ChoiceField path={[...at, "type"]} label="Damage type" options={TYPES} />
    </>
  );
}

function Extras({ at, of: { plus = [], conditions = [] } }: Part<Effect>): ReactNode {
  return (
    <Fold title="More damage, and conditions" aside={inUse(plus[0], conditions[0])}>
      {[...plus.keys()].map((index) => (
        <div key={index} className="attack-row">
          <div className="fields">
            <Damage at={[...at, "plus", index]} more />
          </div>
          <EditButton icon={X} label="Remove this damage" edits={setting([...at, "plus", index])} />
        </div>
      ))}
      <div>
        <EditButton label="Add damage" edits={setting([...at, "plus", plus.length], { damage: "1d6", type: "fire" })} />
      </div>
      <TicksField path={[...at, "conditions"]} label="Leaves its target" options={titled(CONDITIONS)} />
      {[...conditions.entries()].map(([index, { id }]) => (
        <fieldset key={index} className="fields" aria-label={titleOf(id)}>
          <ChoiceField path={[...at, "conditions", index, "until"]} label={titleOf(id)} options={UNTIL} />
          <NumberField path={[...at, "conditions", index, "rounds"]} label="Rounds at most" />
          <NumberField path={[...at, "conditions", index, "escape"]} label="Escape DC" />
          <ChoiceField
            path={[...at, "conditions", index, "largest"]}
            label="Largest size"
            options={optionalWords(SIZES.slice(0, -1), "Any")}
          />
        </fieldset>
      ))}
    </Fold>
  );
}

function OnHit({ at, of: { onHit } }: Part): ReactNode {
  const path = [...at, "onHit"];
  const dc = usualDc(useCreature());
  return (
    <Fold title="A save after a hit" aside={inUse(onHit)}>
      <SwitchField path={path} label="A hit forces a save" whenOn={{ save: "con", dc }} />
      {onHit && (
        <>
          <SaveFields at={path} />
          <Damage at={path} />
          <Extras at={path} of={onHit} />
        </>
      )}
    </Fold>
  );
}

function Targets({ at, of: { area = {}, toHit, targets, self } }: Part): ReactNode {
  const [shape, feet = 20] = Object.entries(area)[0] ?? [];
  const shapes = optionalWords(SHAPES, "None").map((option) => ({
    ...option,
    chosen: option.value === shape,
    edits: setting([...at, "area"], option.value && { [String(option.value)]: feet }),
  }));
  return (
    <Fold title="Area and targets" aside={inUse(shape, targets, self)}>
      {toHit === undefined && <ChoiceField path={[...at, "area"]} label="Area" options={shapes} />}
      {shape && <NumberField path={[...at, "area", shape]} label="Its size, ft" required />}
      <NumberField path={[...at, "targets"]} label="Targets" placeholder={shape ? "All in it" : "1"} />
      {shape && <SwitchField path={[...at, "sparesAllies"]} label="It spares allies" />}
      <SwitchField path={[...at, "self"]} label="On itself alone" />
    </Fold>
  );
}

function Limits({ at, of: { recharge, uses, spell, magical, requires } }: Part): ReactNode {
  return (
    <Fold title="Limits and magic" aside={inUse(recharge, uses, spell, magical, requires)}>
      <NumberField path={[...at, "recharge"]} label="Recharges on" placeholder="5, for 5–6" />
      <NumberField path={[...at, "uses"]} label="Uses" placeholder="No limit" />
      <ChoiceField
        path={[...at, "per"]}
        label="Back after"
        options={titled(["short-rest", "long-rest"])}
        usually="long-rest"
      />
      <NumberField path={[...at, "spell"]} label="Spell level" placeholder="No spell" />
      <TextField path={[...at, "upcast"]} label="Each higher slot" placeholder="Nothing" narrow />
      <SwitchField path={[...at, "concentration"]} label="Concentration" />
      <SwitchField path={[...at, "magical"]} label="Magical" />
      <TextField path={[...at, "requires"]} label="Only when" />
    </Fold>
  );
}

function OwnNumbers(part: Part): ReactNode {
  const { at, of } = part;
  return (
    <>
      <Roll {...part} />
      {of.heal === undefined && <Damage at={at} />}
      {of.damage === undefined && <TextField path={[...at, "heal"]} label="Heals" placeholder="None" narrow />}
      <NumberField path={[...at, "reach"]} label="Reach, ft" />
      <NumberField path={[...at, "range"]} label="Range, ft" />
      <NumberField path={[...at, "longRange"]} label="Long range, ft" />
      <Extras {...part} />
      {of.toHit !== undefined && <OnHit {...part} />}
      <Targets {...part} />
    </>
  );
}

export function ActionFields({ action, index }: { action: Action; index: number }): ReactNode {
  const creature = useCreature();
  const at = ["actions", index];
  const others = creature.actions.filter((other) => other !== action && other.as === undefined);
  const lenders = others.map((other) => ({ value: other.id, label: actionName(other) }));
  const mayBorrow = action.as !== undefined || (action.takes ?? "action") !== "action";
  const { id, name, takes, legendaryCost, text } = action;
  return (
    <>
      <TextField
        path={[...at, "name"]}
        label="Action's name"
        placeholder={titleOf(id)}
        editsFor={(typed) => becoming(withActionRenamed(creature, index, typed))}
        narrow
      />
      <ChoiceField path={[...at, "takes"]} label="Takes" options={titled(COSTS)} usually="action" />
      {takes === "legendary" && <NumberField path={[...at, "legendaryCost"]} label="Costs" placeholder="1" />}
      {mayBorrow && (
        <ChoiceField
          path={[...at, "as"]}
          label="Same as"
          options={[
            { value: undefined, label: "No other" },
            ...lenders.map((lender) => ({
              ...lender,
              edits: setting(at, { id, name, takes, legendaryCost, text, as: lender.value }),
            })),
          ]}
        />
      )}
      {action.as === undefined && <OwnNumbers at={at} of={action} />}
      <Limits at={at} of={action} />
      <TextField path={[...at, "text"]} label="Text for the GM" multiline />
    </>
  );
}
