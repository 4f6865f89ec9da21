import { type ReactNode, useState } from "react";
import type { Dice } from "../../../core/dice.ts";
import { InputError } from "../../../core/input-error.ts";
import type { Refused } from "../../../systems/sail/design/quote.ts";
import type { Done } from "../../../systems/sail/design/refit.ts";
import { becoming } from "../../form/field.ts";
import { Button } from "../../kit/Button.tsx";
import { Dialog } from "../../kit/Dialog.tsx";
import { DiceEntry } from "../../kit/DiceEntry.tsx";
import { rollWith } from "../../kit/typed-roll.ts";
import { useEditor } from "../../shipyard/editor.ts";

/** Something that waits only for its dice. */
export interface Work {
  readonly title: string;
  readonly about: string;
  roll(dice: Dice): Done | Pick<Done, "story"> | Refused;
  after?(success: boolean): unknown;
}

export function WorkDialog({ work, onClose }: { work: Work; onClose: () => void }): ReactNode {
  const edit = useEditor((state) => state.edit);
  const [story, setStory] = useState<readonly string[]>();
  function roll(faces: readonly number[]): void {
    const { result, remarks } = rollWith(faces, work.roll);
    if (!("story" in result)) throw new InputError(result.refused);
    const refusal = "ship" in result ? edit(becoming(result.ship)) : undefined;
    if (refusal) throw new InputError(refusal);
    setStory([...result.story, ...remarks]);
    if ("job" in result) work.after?.(result.job.success);
  }
  return (
    <Dialog title={work.title} onClose={onClose}>
      {!story && <DiceEntry about={work.about} onRoll={roll} />}
      <div className="stack" role="status">
        {story?.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      {story && (
        <Button look="primary" autoFocus onPress={onClose}>
          Done
        </Button>
      )}
    </Dialog>
  );
}
