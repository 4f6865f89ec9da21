import type { FormEvent, ReactNode } from "react";
import { nameRoom } from "../../decks/edit-structure.ts";
import { roomNames } from "../../plan/survey.ts";
import { Button } from "../kit/Button.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { surveyedOf, useBoard, useBoardStore } from "./board.ts";
import { changeDeck } from "./commands.ts";

export function NameRoom(): ReactNode {
  const board = useBoardStore();
  const surveyed = useBoard(surveyedOf);
  const square = useBoard(({ naming }) => naming);
  if (!square) return null;
  const known = roomNames(surveyed).get(surveyed.rooms.of[surveyed.floor.cell(...square)] as number);
  const close = (): void => board.setState({ naming: undefined });
  const submit = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const name = String(new FormData(event.currentTarget).get("room")).trim();
    changeDeck(board, (deck) => nameRoom(deck, square, name), name ? `Named the room ${name}` : "Took the name away");
    close();
  };
  return (
    <Dialog title="Name this room" onClose={close}>
      <form className="stack" onSubmit={submit}>
        <label className="field">
          <span className="field-label">Room name</span>
          <input
            className="input"
            name="room"
            autoComplete="off"
            autoFocus
            defaultValue={known}
            placeholder="No name"
            maxLength={200}
            onFocus={({ target }) => target.select()}
          />
        </label>
        <Button look="primary" type="submit">
          Name it
        </Button>
      </form>
    </Dialog>
  );
}
