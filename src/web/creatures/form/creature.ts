import type { Creature } from "../../../creature/creature.ts";
import { ABILITIES, ABILITY_NAMES } from "../../../creature/terms.ts";
import type { Option } from "../../form/ChoiceField.tsx";
import { titled } from "../../kit/Inputs.tsx";
import { useEdited } from "../../shipyard/editor.ts";

export function useCreature(): Creature {
  return useEdited<Creature>();
}

export const ABILITY_OPTIONS: readonly Option[] = ABILITIES.map((value) => ({ value, label: ABILITY_NAMES[value] }));

/** The first option, `none`, leaves the field out. */
export function optionalWords(ids: readonly string[], none: string): Option[] {
  return [{ value: undefined, label: none }, ...titled(ids)];
}
