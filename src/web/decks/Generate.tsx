/** Drawing a plan from a ship's sheet, for the first time or again. */
import { Dices, DraftingCompass } from "lucide-react";
import { type ReactNode, useState } from "react";
import { LARGEST_SEED, randomSeed } from "../../core/dice.ts";
import { parseNumber } from "../../core/typed-number.ts";
import { generatePlan } from "../../decks/generate/generate.ts";
import { planOf } from "../../decks/ship-plan.ts";
import { profileOf } from "../../registry/ships.ts";
import type { Ship } from "../../registry/systems.ts";
import { HULL_FORMS, type HullForm } from "../../ship/profile.ts";
import { becoming, setting } from "../form/field.ts";
import { Button } from "../kit/Button.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { SelectInput, TextInput, titled } from "../kit/Inputs.tsx";
import { attempt } from "../kit/toast.ts";
import { unlessRefused } from "../kit/unless-refused.ts";
import { SHIPS } from "../ships/stored.ts";
import { outcomeOf, useEditor, useShip } from "../shipyard/editor.ts";
import { useBoardStore } from "./board.ts";
import { changePlan } from "./commands.ts";
import { DeckPicture } from "./DeckPicture.tsx";
import { OwnMap } from "./OwnMap.tsx";

/** Short enough to note down. */
const MOST_ROLLED = 100_000;

export function FirstPlan(): ReactNode {
  const ship = useShip();
  const edit = useEditor((state) => state.edit);
  return (
    <div className="first-plan paper stack">
      <DeckPicture ship={ship} />
      <h2>Every deck, drawn from the sheet</h2>
      <p>
        The hull follows the ship's size and form, with each weapon at its facing and berths for the crew. Then it is
        yours to change.
      </p>
      <div className="row">
        <Button
          look="primary"
          icon={DraftingCompass}
          onPress={() => attempt(() => edit(setting(["plan"], planOf(ship))))}
        >
          Draw the decks
        </Button>
        <OwnMap onAccept={(value) => edit(becoming(value))} />
      </div>
    </div>
  );
}

function formOf(ship: Ship): HullForm {
  return ship.plan?.form ?? profileOf(ship).form;
}

/** Whether the same plan could be had again from its seed, so that replacing it loses nothing. */
function isAsGenerated(ship: Ship): boolean {
  const plan = unlessRefused(() => generatePlan({ ...profileOf(ship), form: formOf(ship) }, ship.plan?.seed));
  const fresh = typeof plan === "string" ? plan : outcomeOf(SHIPS, ship, setting(["plan"], plan));
  return typeof fresh !== "string" && JSON.stringify(fresh.value.plan) === JSON.stringify(ship.plan);
}

interface Layout {
  readonly form: HullForm;
  readonly seed: number;
}

export function Redraw(): ReactNode {
  const board = useBoardStore();
  const ship = useShip();
  const form = formOf(ship);
  const [typed, setTyped] = useState<string>();
  const [asked, ask] = useState<Layout>();
  const seed = typed === undefined ? (ship.plan?.seed ?? 1) : (parseNumber(typed) ?? -1);
  const isSeed = Number.isInteger(seed) && seed >= 0 && seed <= LARGEST_SEED;
  function draw(layout: Layout): void {
    changePlan(board, () => generatePlan({ ...profileOf(ship), form: layout.form }, layout.seed), "Drew a new plan");
    board.setState(({ redrawn }) => ({ redrawn: redrawn + 1, overlay: undefined, keel: undefined }));
    setTyped(undefined);
    ask(undefined);
  }
  const request = (layout: Layout): void => (isAsGenerated(ship) ? draw : ask)(layout);
  return (
    <section aria-label="Generate">
      <h2 className="rubric">Generate</h2>
      <div className="drawing-pair">
        <SelectInput
          label="Hull form"
          options={titled(HULL_FORMS)}
          value={form}
          onChange={(chosen) => request({ form: chosen, seed: ship.plan?.seed ?? 1 })}
        />
        <TextInput label="Seed" numeric value={typed ?? String(seed)} onChange={setTyped} />
      </div>
      {!isSeed && <p className="refusal">A seed is a whole number from 0 to {LARGEST_SEED}.</p>}
      <div className="row">
        <Button icon={Dices} onPress={() => request({ form, seed: randomSeed() % MOST_ROLLED })}>
          Another layout
        </Button>
        <Button isDisabled={!isSeed} onPress={() => request({ form, seed })}>
          Redraw
        </Button>
      </div>
      {asked && (
        <Dialog title="Replace this plan?" onClose={() => ask(undefined)}>
          <p>
            This plan, or its ship, has changed since it was generated. A new one replaces every deck. Undo brings it
            back.
          </p>
          <div className="row">
            <Button look="primary" onPress={() => draw(asked)}>
              Replace it
            </Button>
            <Button onPress={() => ask(undefined)}>Keep mine</Button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
