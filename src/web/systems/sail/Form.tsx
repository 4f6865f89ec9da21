import type { ReactNode } from "react";
import { showNumber } from "../../../core/wording.ts";
import { POSITIONS } from "../../../systems/sail/data/tables.ts";
import type { GunEntry, SailShip } from "../../../systems/sail/design/ship.ts";
import { ChoiceField } from "../../form/ChoiceField.tsx";
import { CountedList } from "../../form/CountedList.tsx";
import { setting } from "../../form/field.ts";
import { Step } from "../../form/Step.tsx";
import { NumberField } from "../../form/TypedField.tsx";
import { titled } from "../../kit/Inputs.tsx";
import { hrefTo } from "../../shell/route.ts";
import { useEditor, useShip } from "../../shipyard/editor.ts";
import { USUAL_POUNDS } from "./guns.ts";

export default function Form(): ReactNode {
  const { guns } = useShip<SailShip>();
  const id = useEditor((state) => state.id);
  const sizes = USUAL_POUNDS.map((pounds) => ({
    value: pounds,
    label: `${pounds}-pounder`,
    edits: setting(["guns", guns.length], { pounds, count: 2 }),
  }));
  return (
    <>
      <Step title="As she was built">
        <p className="aside field-wide">
          These are her starting values. Work done since is under <a href={hrefTo("ship", id, "refits")}>Refits</a>, and
          the sheet adds it up.
        </p>
        <NumberField path={["hull"]} label="Hull" placeholder="Unknown" />
        <NumberField path={["structure"]} label="Structure" placeholder="Unknown" />
        <NumberField path={["speedKnots"]} label="Speed in knots" placeholder="Unknown" />
        <NumberField path={["capacityTons"]} label="Capacity in tons" placeholder="Unknown" />
        <NumberField path={["lengthFeet"]} label="Length in feet" placeholder="Unknown" />
        <NumberField path={["beamFeet"]} label="Beam in feet" placeholder="From the length" />
        <NumberField path={["draftFeet"]} label="Draft in feet" placeholder="Unknown" />
        <NumberField path={["shiphandling"]} label="Shiphandling" placeholder="+0" signed />
      </Step>
      <Step title="Guns" stats={["gunCount"]}>
        <NumberField path={["usualGun"]} label="Usual gun, in pounds" placeholder="Her heaviest" />
        <CountedList<GunEntry>
          path={["guns"]}
          addLabel="Add guns"
          options={sizes}
          nameOf={({ name, pounds }) => name || `${showNumber(pounds)}-pounder`}
          details={(_entry, path) => (
            <ChoiceField
              path={[...path, "position"]}
              label="Mounted"
              options={titled(POSITIONS)}
              usually="broadside"
              spread
            />
          )}
        />
      </Step>
      <Step title="Crew and stores" stats={["supplies"]}>
        <NumberField path={["crew"]} label="Crew" placeholder="Unknown" />
        <NumberField path={["shipwright"]} label="Shipwright skill" placeholder="Unknown" signed />
        <NumberField path={["supplies"]} label="Starting supplies, tons" placeholder="Unknown" />
        <NumberField path={["daysSinceCareening"]} label="Days since careening" placeholder="None" />
      </Step>
    </>
  );
}
