import "./NewShip.css";
import { type FormEvent, type ReactNode, useState } from "react";
import { isDrawn, newShip } from "../../registry/ships.ts";
import { SYSTEMS } from "../../registry/systems.ts";
import { Button } from "../kit/Button.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { Refusal } from "../kit/Inputs.tsx";
import { messageOf } from "../kit/toast.ts";
import { goTo } from "../shell/route.ts";
import { useShownSystems } from "../ships/shown-systems.ts";
import { addShip } from "../ships/stored.ts";

export default function NewShip({ onClose }: { onClose: () => void }): ReactNode {
  const [refusal, setRefusal] = useState<string>();
  const shown = useShownSystems();
  const [isShowingAll, setShowingAll] = useState(false);
  const offered = isShowingAll ? SYSTEMS : shown;
  async function submit(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    try {
      const ship = newShip(String(form.get("system")), String(form.get("name")).trim() || "New ship");
      goTo("ship", await addShip(ship), ...(isDrawn(ship) ? ["decks"] : []));
    } catch (error) {
      setRefusal(`The ship could not be stored. ${messageOf(error)}`);
    }
  }
  return (
    <Dialog title="A new ship" onClose={onClose}>
      <form className="new-ship stack" onSubmit={submit}>
        <label>
          <b>Name</b>
          <input className="input" name="name" autoFocus placeholder="New ship" maxLength={200} autoComplete="off" />
        </label>
        <fieldset>
          <legend>
            <b>What do you play?</b>
          </legend>
          {offered.map(({ id, name, plays, about }) => (
            <label key={id} className="new-ship-system">
              <input type="radio" name="system" value={id} defaultChecked={id === shown[0]?.id} />
              <strong>{plays}</strong>
              <span className="aside">
                {about} ({name} rules)
              </span>
            </label>
          ))}
        </fieldset>
        {offered.length < SYSTEMS.length && (
          <Button look="quiet" onPress={() => setShowingAll(true)}>
            Another game…
          </Button>
        )}
        <Refusal reason={refusal} />
        <Button type="submit" look="primary">
          Lay the keel
        </Button>
      </form>
    </Dialog>
  );
}
