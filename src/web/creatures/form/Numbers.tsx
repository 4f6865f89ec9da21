/** The parts of the form that are plain numbers and lists. */
import type { ReactNode } from "react";
import { showSigned, titleOf } from "../../../core/wording.ts";
import { USUAL_SPEED_FEET } from "../../../creature/evaluate.ts";
import { abilityModifier, USUAL_SCORE } from "../../../creature/modifiers.ts";
import {
  ABILITIES,
  ABILITY_NAMES,
  CONDITIONS,
  DAMAGE_TYPES,
  SIZES,
  SKILL_ABILITIES,
  SKILLS,
  type Skill,
} from "../../../creature/terms.ts";
import { ChoiceField } from "../../form/ChoiceField.tsx";
import { Fold } from "../../form/Fold.tsx";
import { setting } from "../../form/field.ts";
import { Step } from "../../form/Step.tsx";
import { SwitchField } from "../../form/SwitchField.tsx";
import { TicksField } from "../../form/TicksField.tsx";
import { NumberField, TextField } from "../../form/TypedField.tsx";
import { titled } from "../../kit/Inputs.tsx";
import { PictureField } from "../../pictures/PictureField.tsx";
import { useCreature } from "./creature.ts";

const AT_POSTS: readonly Skill[] = [
  "vehicles",
  "perception",
  "persuasion",
  "intimidation",
  "athletics",
  "investigation",
];
const DEFENCES = { resistances: "Resistances", immunities: "Immunities", vulnerabilities: "Vulnerabilities" } as const;

export function Identity(): ReactNode {
  const creature = useCreature();
  return (
    <Step title="At a glance">
      <NumberField path={["armorClass"]} label="Armor Class" />
      <NumberField path={["hitPoints"]} label="Hit points" />
      <NumberField path={["speedFeet"]} label="Speed, ft" placeholder={String(USUAL_SPEED_FEET)} />
      <NumberField
        path={["initiative"]}
        label="Initiative"
        placeholder={showSigned(abilityModifier(creature, "dex"))}
        signed
      />
      <NumberField path={["level"]} label="Level" placeholder="A monster" also={setting(["challenge"])} />
      <NumberField
        path={["challenge"]}
        label="Challenge"
        placeholder={creature.level ? "A character" : "1/4"}
        also={setting(["level"])}
        signed
      />
      <TextField path={["type"]} label="Class or type" narrow />
      <ChoiceField path={["size"]} label="Size" options={titled(SIZES)} usually="medium" />
      <PictureField />
      <Fold title="Other speeds" holds={["speeds"]}>
        {["fly", "swim", "climb", "burrow"].map((way) => (
          <NumberField key={way} path={["speeds", way]} label={`${titleOf(way)}, ft`} />
        ))}
      </Fold>
    </Step>
  );
}

export function Abilities(): ReactNode {
  const creature = useCreature();
  return (
    <Step title="Abilities and saves">
      <div className="fields fields-of-six">
        {ABILITIES.map((id) => (
          <NumberField key={id} path={["abilities", id]} label={ABILITY_NAMES[id]} placeholder={String(USUAL_SCORE)} />
        ))}
        {ABILITIES.map((id) => (
          <NumberField
            key={id}
            path={["saves", id]}
            label={`${titleOf(id)} save`}
            placeholder={showSigned(abilityModifier(creature, id))}
            signed
          />
        ))}
      </div>
    </Step>
  );
}

export function Skills(): ReactNode {
  const creature = useCreature();
  const others = SKILLS.filter((skill) => !AT_POSTS.includes(skill));
  const trained = others.filter((skill) => creature.skills?.[skill] !== undefined).length;
  const fieldOf = (skill: Skill): ReactNode => (
    <NumberField
      key={skill}
      path={["skills", skill]}
      label={titleOf(skill)}
      placeholder={showSigned(abilityModifier(creature, SKILL_ABILITIES[skill]))}
      signed
    />
  );
  return (
    <Step title="Skills that posts roll on">
      <div className="fields fields-of-six">{AT_POSTS.map(fieldOf)}</div>
      <Fold title="Other skills" aside={trained > 0 ? `${trained} given` : ""}>
        {others.map(fieldOf)}
      </Fold>
    </Step>
  );
}

function DamageDefence({ field }: { field: keyof typeof DEFENCES }): ReactNode {
  const entries = useCreature()[field] ?? [];
  return (
    <Fold title={DEFENCES[field]} holds={[field]}>
      <TicksField path={[field]} label="Damage types" options={titled(DAMAGE_TYPES)} />
      {[...entries.entries()].map(([index, { id, nonmagical }]) =>
        nonmagical || ["bludgeoning", "piercing", "slashing"].includes(id) ? (
          <SwitchField key={index} path={[field, index, "nonmagical"]} label={`Only nonmagical ${id}`} />
        ) : null,
      )}
    </Fold>
  );
}

export function Defences(): ReactNode {
  return (
    <Step title="Defences">
      <DamageDefence field="resistances" />
      <DamageDefence field="immunities" />
      <DamageDefence field="vulnerabilities" />
      <Fold title="Condition immunities" holds={["conditionImmunities"]}>
        <TicksField
          path={["conditionImmunities"]}
          label="It cannot be"
          options={titled([...CONDITIONS, "exhaustion"])}
        />
      </Fold>
      <Fold title="Magic and legend" holds={["magicResistance", "legendaryResistance", "legendaryActions"]}>
        <NumberField path={["legendaryActions"]} label="Legendary actions" hint="A round." />
        <NumberField path={["legendaryResistance"]} label="Legendary resistance" hint="A day." />
        <SwitchField path={["magicResistance"]} label="Magic resistance" hint="Advantage on saves against magic." />
      </Fold>
    </Step>
  );
}
