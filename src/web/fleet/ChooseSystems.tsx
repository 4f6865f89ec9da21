import "./NewShip.css";
import type { ReactNode } from "react";
import { SYSTEM_IDS, SYSTEMS } from "../../registry/systems.ts";
import { Button } from "../kit/Button.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { hideSystems, useShownSystems } from "../ships/shown-systems.ts";

export default function ChooseSystems({ onClose }: { onClose: () => void }): ReactNode {
  const shown = useShownSystems().map(({ id }) => id);
  const hidden = SYSTEM_IDS.filter((id) => !shown.includes(id));
  return (
    <Dialog title="What do you play?" onClose={onClose}>
      <p>
        Untick a game to put away its examples and choices. Your own ships, battles and files all stay, and still open.
      </p>
      <fieldset aria-label="Games">
        {SYSTEMS.map(({ id, plays, about }) => (
          <label key={id} className="new-ship-system">
            <input
              type="checkbox"
              checked={shown.includes(id)}
              disabled={shown.length === 1 && shown.includes(id)}
              onChange={({ target }) =>
                hideSystems(target.checked ? hidden.filter((other) => other !== id) : [...hidden, id])
              }
            />
            <strong>{plays}</strong>
            <span className="aside">{about}</span>
          </label>
        ))}
      </fieldset>
      <div className="row">
        <Button look="primary" onPress={onClose}>
          Done
        </Button>
        {hidden.length > 0 && <Button onPress={() => hideSystems([])}>Show them all</Button>}
      </div>
    </Dialog>
  );
}
