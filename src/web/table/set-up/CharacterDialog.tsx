import { BookOpen } from "lucide-react";
import { type FormEvent, type ReactNode, useState } from "react";
import type { Post } from "../../../battle/posts.ts";
import { type CharacterEntry, characterField } from "../../../battle/scenario.ts";
import { DECKS, MOST_CHARACTERS } from "../../../battle/state.ts";
import { read } from "../../../core/fields.ts";
import { titleOf } from "../../../core/wording.ts";
import { describeCreature } from "../../../creature/creature-words.ts";
import { creatureOf } from "../../../creature/reference.ts";
import { SIZES } from "../../../creature/terms.ts";
import { CreaturePicker, type Picked } from "../../creatures/CreaturePicker.tsx";
import { Button } from "../../kit/Button.tsx";
import { Dialog } from "../../kit/Dialog.tsx";
import { filledIn, named, Refusal, SelectInput, TextInput, Tick, titled } from "../../kit/Inputs.tsx";
import { refusalOf } from "../../kit/refusal-words.ts";
import type { NamedSide } from "./draft.ts";
import { uniqueName } from "./recruit.tsx";

interface Props {
  /** The one to change, if it is not a new one. */
  readonly entry?: CharacterEntry;
  /** For a new one, the stat block that has been chosen. */
  readonly picked?: Picked;
  readonly ships: readonly { readonly id: string; readonly name: string; readonly posts: readonly Post[] }[];
  readonly taken: readonly { readonly id: string }[];
  readonly sides: readonly NamedSide[];
  readonly unit: string;
  /** One that is aboard no ship is at [0, 0] until it is given a place. */
  readonly onSave: (entry: CharacterEntry) => void;
  readonly onClose: () => void;
}

/** A side that needs no ship, for a fight that starts aboard one. */
const MUTINEERS = { value: "mutineers", label: "Mutineers, or a stowaway" };

/** For one with no stat block. */
function OwnNumbers({ entry, unit, isAboard }: Pick<Props, "entry" | "unit"> & { isAboard: boolean }): ReactNode {
  const { armorClass, hitPoints, size = "medium", save, speed, slot, initiativeBonus, attack } = entry ?? {};
  return (
    <>
      <TextInput label="Armor Class" name="armorClass" type="number" required min={0} defaultValue={armorClass} />
      <TextInput label="Hit points" name="hitPoints" type="number" required min={1} defaultValue={hitPoints} />
      <SelectInput label="Size" name="size" options={titled(SIZES)} defaultValue={size} />
      <TextInput label="Saving throws" name="save" type="number" placeholder="+0" defaultValue={save} />
      {!isAboard && <TextInput label={`Speed, in ${unit}`} name="speed" type="number" min={0} defaultValue={speed} />}
      <TextInput label="Highest spell slot" name="slot" type="number" min={0} max={9} defaultValue={slot} />
      <p className="aside">With an initiative bonus, or aboard no ship, it takes turns of its own.</p>
      <TextInput label="Initiative bonus" name="initiativeBonus" type="number" defaultValue={initiativeBonus} />
      <TextInput label="Attack bonus" name="toHit" type="number" defaultValue={attack?.toHit} />
      <TextInput label="Attack damage" name="damage" placeholder="2d6+3" defaultValue={attack?.damage} />
      <TextInput label={`Range, in ${unit}`} name="range" type="number" min={0} defaultValue={attack?.range} />
    </>
  );
}

/** What an entry says that the form has no box for. Its own numbers go with the stat block that they were to beat. */
function keptOf(entry: CharacterEntry, aboard: string, picked: Picked | undefined): Partial<CharacterEntry> {
  const { id, initiative, square, armorClass, hitPoints, size, speed, slot, initiativeBonus } = entry;
  const isSameCreature = picked !== undefined && picked.creature === entry.creature;
  return {
    id,
    initiative,
    square: aboard === entry.aboard ? square : undefined,
    ...(isSameCreature && { armorClass, hitPoints, size, speed, slot, initiativeBonus }),
  };
}

export function CharacterDialog(props: Props): ReactNode {
  const { entry, ships, taken, sides, unit, onSave, onClose } = props;
  const [picked, pick] = useState(entry?.creature ? { creature: entry.creature, id: entry.mustered } : props.picked);
  const [isPicking, setPicking] = useState(false);
  const [aboard, setAboard] = useState(entry ? (entry.aboard ?? "") : (ships[0]?.id ?? ""));
  const [hidden, setHidden] = useState(entry?.hidden?.includes("ship") ?? false);
  const [refusal, setRefusal] = useState<string>();
  const creature = picked && creatureOf(picked.creature);
  const posts = ships.find(({ id }) => id === aboard)?.posts;
  const mutineers = aboard && sides.every(({ id }) => id !== MUTINEERS.value) ? [MUTINEERS] : [];
  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const {
      name = creature?.name ?? "",
      toHit = 0,
      damage,
      range,
      count = "1",
      ...given
    } = filledIn(event.currentTarget);
    const secrets = [...(entry?.hidden ?? []).filter((secret) => secret !== "ship"), ...(hidden ? ["ship"] : [])];
    const isAlone = Number(count) === 1;
    try {
      onSave(
        read(characterField(), {
          ...(entry ? { ...keptOf(entry, aboard, picked), name } : uniqueName(name, taken)),
          ...given,
          creature: picked?.creature,
          count: isAlone ? entry?.count && 1 : count,
          // The wounds of several copies cannot all go home to one.
          mustered: isAlone ? picked?.id : undefined,
          at: aboard ? undefined : (entry?.at ?? [0, 0]),
          hidden: secrets.length > 0 ? secrets : undefined,
          attack: damage && { toHit, damage, range },
        }),
      );
      onClose();
    } catch (error) {
      setRefusal(refusalOf(error));
    }
  }
  return (
    <Dialog title="A character or monster" onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <div className="row">
          <Button icon={BookOpen} onPress={() => setPicking(true)}>
            {creature ? "Another stat block…" : "Choose a stat block…"}
          </Button>
          <p className="aside">
            {creature ? `${creature.name}. ${describeCreature(creature)}` : "Or type a few numbers."}
          </p>
        </div>
        <div className="fields">
          <TextInput
            label="Name"
            name="name"
            required={!creature}
            wide
            maxLength={160}
            placeholder={creature?.name}
            defaultValue={entry && (entry.name ?? titleOf(entry.id))}
          />
          <SelectInput
            label="Aboard"
            name="aboard"
            options={[...named(ships), { value: "", label: "No ship" }]}
            value={aboard}
            onChange={(value) => setAboard(value)}
          />
          {posts && (
            <>
              <SelectInput
                label="Post"
                name="post"
                options={[{ value: "", label: "None" }, ...named(posts)]}
                defaultValue={entry?.post}
              />
              <SelectInput label="Deck" name="deck" options={titled(DECKS)} defaultValue={entry?.deck} />
            </>
          )}
          <SelectInput
            label="Side"
            name="side"
            options={[{ value: "", label: aboard ? "Its ship's" : "Its own" }, ...named(sides), ...mutineers]}
            defaultValue={entry?.side}
          />
          <TextInput label="Player" name="player" maxLength={80} placeholder="The GM" defaultValue={entry?.player} />
          <TextInput
            label="How many"
            name="count"
            type="number"
            min={1}
            max={MOST_CHARACTERS}
            placeholder="1"
            defaultValue={entry?.count}
          />
          {!creature && <OwnNumbers entry={entry} unit={unit} isAboard={aboard !== ""} />}
          <Tick label="Hidden from the players" checked={hidden} onChange={setHidden} />
        </div>
        <Refusal reason={refusal} />
        <Button type="submit" look="primary">
          {entry ? "Keep the changes" : "Add to the battle"}
        </Button>
      </form>
      {isPicking && <CreaturePicker title="Choose a stat block" onPick={pick} onClose={() => setPicking(false)} />}
    </Dialog>
  );
}
