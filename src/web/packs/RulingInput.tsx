import { type ReactNode, useState } from "react";
import type { Edit } from "../../core/edit.ts";
import { showSetting } from "../../core/pack-changes.ts";
import type { Ruling } from "../../core/rulings.ts";
import { Refusal, SelectInput, TextInput } from "../kit/Inputs.tsx";
import { useLeaveGuard } from "../kit/leave-guard.ts";
import { causeOf } from "../kit/refusal-words.ts";

interface Props {
  readonly ruling: Ruling;
  /** What the pack says, or nothing. */
  readonly chosen: string;
  readonly edit: (edits: readonly Edit[]) => Promise<unknown>;
}

export function RulingInput({ ruling, chosen, edit }: Props): ReactNode {
  const { id, name, question, choices, range } = ruling;
  const [typed, setTyped] = useState<string>();
  const [refusal, setRefusal] = useState<string>();
  useLeaveGuard(typed !== undefined && typed.trim() !== chosen);
  async function rule(choice: string): Promise<void> {
    try {
      if (choice !== chosen) await edit([{ path: ["rulings", id], value: choice || undefined }]);
      setTyped(undefined);
      setRefusal(undefined);
    } catch (error) {
      setRefusal(causeOf(error));
    }
  }
  return (
    <div>
      {range ? (
        <TextInput
          label={name}
          placeholder={`As each ship has it, usually ${showSetting(choices[0].value)}`}
          value={typed ?? chosen}
          onChange={setTyped}
          onBlur={({ target }) => rule(target.value.trim())}
          onKeyDown={({ key, currentTarget }) => key === "Enter" && currentTarget.blur()}
        />
      ) : (
        <SelectInput
          label={name}
          options={[
            { value: "", label: "As each ship has it" },
            ...choices.map(({ value, label }) => ({ value: String(value), label })),
          ]}
          value={chosen}
          onChange={rule}
        />
      )}
      <Refusal reason={refusal} />
      <p className="aside">{question}</p>
    </div>
  );
}
