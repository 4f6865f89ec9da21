import { Radius } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../kit/Button.tsx";
import type { Controls } from "../boards.ts";
import { type Scene, unitIn } from "../play/scene.ts";
import { choicesAt, type Door, workOf } from "./doors.ts";
import type { Doing } from "./presses.ts";
import { type Area, bestAttackOn, type Choice, choicesAgainst, climbsOf, type Turn } from "./turn.ts";

interface Props extends Doing {
  readonly scene: Scene;
  readonly turn: Turn;
  readonly doors: readonly Door[];
  /** The one that was pressed. */
  readonly door: Door | undefined;
  readonly controls: Controls;
  readonly onAim: (area: Area) => void;
  readonly onCancel: () => void;
}

function Choices({
  choices,
  controls,
  leads,
}: {
  choices: readonly Choice[];
  controls: Controls;
  leads?: boolean;
}): ReactNode {
  return choices.map(({ label, odds, commands }, index) => (
    <Button
      key={JSON.stringify(commands)}
      look={leads && index === 0 ? "primary" : "plain"}
      onPress={() => controls.give(...commands)}
    >
      {label}
      {odds && <small className="deck-odds">{odds}</small>}
    </Button>
  ));
}

function contentsOf(props: Props): ReactNode {
  const { scene, turn, doors, door, area, selected, controls, onAim, onCancel } = props;
  const cancel = (
    <Button look="quiet" onPress={onCancel}>
      Cancel
    </Button>
  );
  if (controls.placing)
    return (
      <>
        <b>Choose a square for {controls.placing.name}.</b>
        {cancel}
      </>
    );
  if (area)
    return (
      <>
        <b>Aim {area.name}, and press.</b>
        {cancel}
      </>
    );
  if (door)
    return (
      <>
        <b>
          The {door.kind} is {door.open ? "open" : "shut"}.
        </b>
        <Choices choices={choicesAt(turn, door)} controls={controls} />
        {cancel}
      </>
    );
  const against = choicesAgainst(turn, selected);
  if (against.length > 0)
    return (
      <>
        <b>{unitIn(scene, selected)?.name}</b>
        <Choices choices={against} controls={controls} leads={bestAttackOn(turn, selected) !== undefined} />
        {cancel}
      </>
    );
  const choices = [...doors.flatMap((each) => workOf(turn, each) ?? []), ...climbsOf(turn)];
  if (choices.length + turn.areas.length === 0) return null;
  return (
    <>
      <Choices choices={choices} controls={controls} />
      {turn.areas.map((each) => (
        <Button key={each.name} icon={Radius} onPress={() => onAim(each)}>
          {each.name}
        </Button>
      ))}
    </>
  );
}

/** What can be done on the board just now, or the step that the GM is in the middle of. */
export function DeckBar(props: Props): ReactNode {
  const contents = contentsOf(props);
  return (
    contents && (
      <section className="board-bar deck-bar paper" aria-label="On the decks">
        {contents}
      </section>
    )
  );
}
