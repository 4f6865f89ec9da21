import { type ReactNode, useState } from "react";
import { parseNumber } from "../../../core/typed-number.ts";
import { careen, fireFirst, loadSupplies, search } from "../../../systems/sail/design/chores.ts";
import { gunsOf } from "../../../systems/sail/design/guns.ts";
import type { SailShip } from "../../../systems/sail/design/ship.ts";
import { EditButton } from "../../form/EditButton.tsx";
import { becoming } from "../../form/field.ts";
import { Step } from "../../form/Step.tsx";
import { Button } from "../../kit/Button.tsx";
import { TextInput } from "../../kit/Inputs.tsx";
import { useEditor, useShip } from "../../shipyard/editor.ts";
import type { Work } from "./WorkDialog.tsx";

export function Chores({ onBegin }: { onBegin: (work: Work) => void }): ReactNode {
  const ship = useShip<SailShip>();
  const hasHiddenHold = useEditor(({ sheet }) => "hiddenTons" in sheet.stats);
  const [typedTons, setTons] = useState("10");
  const [typedSkill, setSkill] = useState("10");
  const tons = parseNumber(typedTons) ?? 0;
  const perception = parseNumber(typedSkill);
  const scraped = careen(ship);
  const firing: Work = {
    title: "First firing",
    about: "The Shipwright test, then 2d6 if the gun breaks free.",
    roll: (dice) => fireFirst(ship, dice),
  };
  const searching: Work = {
    title: "A search",
    about: "The searcher's die, then the builder's for each hidden hold.",
    roll: (dice) => search(ship, perception ?? 0, dice),
  };
  return (
    <Step title="Between refits">
      <TextInput label="Tons of supplies" numeric value={typedTons} onChange={setTons} />
      {hasHiddenHold && <TextInput label="A searcher's Perception" numeric value={typedSkill} onChange={setSkill} />}
      <div className="row field-wide">
        <EditButton label="Load supplies" edits={tons > 0 ? becoming(loadSupplies(ship, tons).ship) : undefined} />
        <EditButton
          label="Careen"
          edits={"ship" in scraped && ship.daysSinceCareening ? becoming(scraped.ship) : undefined}
        />
        <Button isDisabled={!gunsOf(ship).some(({ untested }) => untested)} onPress={() => onBegin(firing)}>
          Fire an oversized gun
        </Button>
        <Button isDisabled={!hasHiddenHold || perception === undefined} onPress={() => onBegin(searching)}>
          Search for the hidden hold
        </Button>
      </div>
    </Step>
  );
}
