import { Dices } from "lucide-react";
import { type ReactNode, useState } from "react";
import { InputError } from "../../core/input-error.ts";
import { systemOf } from "../../registry/systems.ts";
import { Button } from "../kit/Button.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { DiceEntry } from "../kit/DiceEntry.tsx";
import { rollWith } from "../kit/typed-roll.ts";
import { useEditor, useShip } from "../shipyard/editor.ts";

/** One of the system's design rolls, by its id, with dice rolled by Keelson or at the table. */
export function RollButton({ id }: { id: string }): ReactNode {
  const ship = useShip();
  const edit = useEditor((state) => state.edit);
  const [story, setStory] = useState<readonly string[]>();
  const roll = systemOf(ship.system).rolls?.find((candidate) => candidate.id === id);
  if (!roll) return null;
  const whyNot = roll.whyNot(ship);
  const rollFor = (faces: readonly number[]): void => {
    const { result, remarks } = rollWith(faces, (dice) => roll.roll(ship, dice));
    const refusal = edit(result.edits);
    if (refusal) throw new InputError(refusal);
    setStory([...result.story, ...remarks]);
  };
  return (
    <div className="row">
      <Button icon={Dices} isDisabled={whyNot !== undefined} onPress={() => setStory([])}>
        {roll.name}
      </Button>
      <span className="aside">
        {whyNot ?? (roll.isRolled(ship) ? "Rolled. Rolling again replaces it." : "Not rolled yet.")}
      </span>
      {story && (
        <Dialog title={roll.name} onClose={() => setStory(undefined)}>
          <DiceEntry about={roll.about} onRoll={rollFor} />
          <div role="status">
            {story.map((line) => (
              <p key={line}>{line}</p>
            ))}
          </div>
        </Dialog>
      )}
    </div>
  );
}
