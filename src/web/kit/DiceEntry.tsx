import { Dices } from "lucide-react";
import { type FormEvent, type ReactNode, useId, useState } from "react";
import { parseFaces } from "../../core/dice.ts";
import { InputError } from "../../core/input-error.ts";
import { Button } from "./Button.tsx";

interface Props {
  /** Which dice, in the order they are typed. */
  readonly about: string;
  /** Gets the typed faces, or none if Keelson is to roll. An InputError that it throws is shown at the field. */
  readonly onRoll: (faces: readonly number[]) => void;
}

export function DiceEntry({ about, onRoll }: Props): ReactNode {
  const id = useId();
  const [typed, setTyped] = useState("");
  const [refusal, setRefusal] = useState<string>();
  function submit(event: FormEvent): void {
    event.preventDefault();
    try {
      onRoll(parseFaces(typed));
      setTyped("");
      setRefusal(undefined);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setRefusal(error.message);
    }
  }
  return (
    <form className="stack" onSubmit={submit}>
      <label htmlFor={id}>{about}</label>
      <input
        id={id}
        className="input"
        autoComplete="off"
        placeholder="Your own dice, such as 5 2 3 3, or leave it empty"
        aria-invalid={refusal !== undefined}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      {refusal && (
        <p className="refusal" role="alert">
          {refusal}
        </p>
      )}
      <Button type="submit" look="primary" icon={Dices}>
        {typed.trim() ? "Use these dice" : "Roll for me"}
      </Button>
    </form>
  );
}
