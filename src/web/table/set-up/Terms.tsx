/** Who fights whom, and under what rules. */
import { Plus } from "lucide-react";
import type { FormEvent, ReactNode } from "react";
import { toId } from "../../../core/ids.ts";
import type { Choice } from "../../../core/rulings.ts";
import { titleOf } from "../../../core/wording.ts";
import { systemOf } from "../../../registry/systems.ts";
import { Button } from "../../kit/Button.tsx";
import { SideSign } from "../chart/SideSign.tsx";
import { filledIn, Input, Select, Tick } from "../inputs.tsx";
import { CaptainChoice } from "../play/CaptainChoice.tsx";
import type { Draft } from "../stored/scenarios.ts";
import { sidesOf, withSide } from "./draft.ts";

interface Props {
  readonly draft: Draft;
  /** Changes that share a `gesture` are one step of undo. */
  readonly onChange: (draft: Draft, gesture?: string) => void;
}

export function Sides({ draft, onChange }: Props): ReactNode {
  function add(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const id = toId(filledIn(event.currentTarget).side ?? "");
    if (id) onChange(withSide(draft, id, {}));
    event.currentTarget.reset();
  }
  return (
    <div className="stack">
      {sidesOf(draft).map((id, index) => {
        const { players = false, dice, captain } = draft.sides?.find((side) => side.id === id) ?? {};
        return (
          <fieldset key={id} className="muster-side">
            <legend>
              <SideSign side={index} /> {titleOf(id)}
            </legend>
            <Tick
              label="The players' side"
              checked={players}
              onChange={(on) => onChange(withSide(draft, id, { players: on }))}
            />
            <Tick
              label="Rolls real dice"
              checked={dice === "typed"}
              onChange={(on) => onChange(withSide(draft, id, { dice: on ? "typed" : "rolled" }))}
            />
            <CaptainChoice orders={captain} onChange={(to) => onChange(withSide(draft, id, { captain: to }))} />
          </fieldset>
        );
      })}
      <form className="muster-new-side" onSubmit={add}>
        <input
          className="input"
          name="side"
          aria-label="Another side"
          placeholder="Another side"
          maxLength={40}
          required
        />
        <Button type="submit" icon={Plus}>
          Add
        </Button>
      </form>
    </div>
  );
}

export function Rules({ draft, onChange }: Props): ReactNode {
  function rule(id: string, choice: Choice | undefined): void {
    const chosen = Object.entries({ ...draft.rulings, [id]: choice }).filter(([, value]) => value !== undefined);
    onChange({ ...draft, rulings: chosen.length > 0 ? Object.fromEntries(chosen) : undefined }, id);
  }
  return (
    <div className="fields">
      <Tick
        label="Crew actions for the captain, lookout and damage control †"
        checked={draft.crewActions ?? false}
        onChange={(crewActions) => onChange({ ...draft, crewActions })}
      />
      <Tick
        label="Morale: the GM's ships may flee or surrender †"
        checked={draft.morale ?? false}
        onChange={(morale) => onChange({ ...draft, morale })}
      />
      <Tick
        label="Keelson's own numbers (†) where the rules give none"
        checked={draft.fillIns !== false}
        onChange={(on) => onChange({ ...draft, fillIns: on && undefined })}
      />
      {systemOf(draft.system).rulebook.rulings.map(({ id, name, question, choices, range }) => {
        const chosen = draft.rulings?.[id];
        return (
          <div key={id}>
            {range ? (
              <Input
                label={name}
                type="number"
                {...range}
                placeholder="As each ship has it"
                value={chosen === undefined ? "" : String(chosen)}
                onChange={({ target }) => rule(id, target.value ? target.valueAsNumber : undefined)}
              />
            ) : (
              <Select
                label={name}
                choices={[
                  ["", "As each ship has it"],
                  ...choices.map(({ value, label }) => [String(value), label] as const),
                ]}
                value={String(chosen ?? "")}
                onChange={({ target }) => rule(id, choices.find(({ value }) => String(value) === target.value)?.value)}
              />
            )}
            <p className="aside">{question}</p>
          </div>
        );
      })}
    </div>
  );
}
