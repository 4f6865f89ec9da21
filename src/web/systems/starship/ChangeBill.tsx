import { type ReactNode, useState } from "react";
import { parseNumber } from "../../../core/typed-number.ts";
import { readShip } from "../../../registry/ships.ts";
import { changeBill } from "../../../systems/starship/design/bill.ts";
import type { Starship } from "../../../systems/starship/design/ship.ts";
import { Step } from "../../form/Step.tsx";
import { named, SelectInput, TextInput } from "../../kit/Inputs.tsx";
import { unlessRefused } from "../../kit/unless-refused.ts";
import { Marked } from "../../sheet/Marked.tsx";
import { Steps } from "../../sheet/Steps.tsx";
import { SHIP } from "../../ships/stored.ts";
import { useEditor, useEditorStore, useShip } from "../../shipyard/editor.ts";
import { useUnbinned } from "../../storage/records.ts";

/** What it costs to turn a ship that is already built into this one. */
export function ChangeBill(): ReactNode {
  const ship = useShip<Starship>();
  const ownId = useEditor(({ id }) => id);
  const opened = useEditorStore().getInitialState().value as Starship;
  const fleet = useUnbinned(SHIP).filter(({ id, summary }) => id !== ownId && summary.system === "starship");
  const [chosen, choose] = useState("");
  const [typed, setTyped] = useState("");
  const record = fleet.find(({ id }) => id === chosen);
  const built = record ? unlessRefused(() => readShip(record.document)) : opened;
  const labour = parseNumber(typed);
  const bill = typeof built === "object" && built.system === "starship" ? changeBill(built, ship, labour) : undefined;
  const options = [{ value: "", label: "This ship, as it was opened" }, ...named(fleet)];
  return (
    <Step title="The bill for a change">
      <div className="starship-bill">
        <SelectInput label="Starting from" options={options} value={chosen} onChange={choose} />
        <TextInput label="Labour for it" numeric placeholder="None" value={typed} onChange={setTyped} />
      </div>
      {typed.trim() && (labour === undefined || labour < 0) ? (
        <p className="refusal">Give the labour as a number of credits, such as 50.</p>
      ) : bill ? (
        <div className="stack">
          <Steps figure={bill} />
          <p className="starship-total">
            {bill.label}{" "}
            <strong>
              <Marked figure={bill} />
            </strong>
          </p>
        </div>
      ) : (
        <p className="refusal">That ship cannot be read. {typeof built === "string" && built}</p>
      )}
    </Step>
  );
}
