import type { ReactNode } from "react";
import { titleOf } from "../../../core/wording.ts";
import { showShakedown } from "../../../systems/arcane/design/architecture.ts";
import { fittedModifications } from "../../../systems/arcane/design/fitted.ts";
import { pricedIds } from "../../../systems/arcane/design/ship.ts";
import { ChoiceField } from "../../form/ChoiceField.tsx";
import { EditButton } from "../../form/EditButton.tsx";
import { Findings } from "../../form/Findings.tsx";
import { Fold } from "../../form/Fold.tsx";
import { setting } from "../../form/field.ts";
import { RollButton } from "../../form/RollButton.tsx";
import { SwitchField } from "../../form/SwitchField.tsx";
import { NumberField } from "../../form/TypedField.tsx";
import { ShakedownOdds } from "./ShakedownOdds.tsx";
import { useArcane } from "./ship.ts";

const FLAWS = [
  { value: undefined, label: "None" },
  { value: "maneuverability", label: "Maneuverability" },
  { value: "structure", label: "Structure" },
];

function NewDesign(): ReactNode {
  const shakedown = useArcane().ship.design?.shakedown;
  return (
    <>
      <NumberField path={["design", "skill"]} label="Shipwright's bonus" signed />
      <NumberField path={["design", "failedChecks"]} label="Failed checks" placeholder="Not rolled" />
      <ChoiceField path={["design", "flaw"]} label="Hidden flaw" options={FLAWS} />
      <RollButton id="plans" />
      <RollButton id="shakedown" />
      {!shakedown && <ShakedownOdds />}
      {shakedown && (
        <div className="row">
          <p className="aside">
            Maneuverability: {showShakedown(shakedown.maneuverability)}. Armor Class:{" "}
            {showShakedown(shakedown.armorClass)}.
          </p>
          <EditButton label="Forget the shakedown" edits={setting(["design", "shakedown"])} />
        </div>
      )}
      <Findings at={[["design", "shakedown"]]} />
    </>
  );
}

/** A box for each part that the ship has, and for any other that already has a price. */
function Prices(): ReactNode {
  const { ship, catalog } = useArcane();
  const { materials, modifications, weapons, helms } = catalog;
  const used = new Set([
    ...[ship.material, ...(ship.mixedWith ?? []), ...ship.weapons].map(({ id }) => id),
    ...fittedModifications(ship, catalog).keys(),
    ...ship.weapons.filter(({ turret }) => turret).map(({ id }) => `${weapons.get(id).size}-turret`),
    ...Object.keys(ship.prices ?? {}),
    ship.helm,
  ]);
  return [...new Set(pricedIds(catalog))]
    .filter((id) => used.has(id))
    .map((id) => {
      const part = materials.find(id) ?? modifications.find(id) ?? weapons.find(id) ?? helms.find(id);
      const per = materials.find(id) ? "ton" : (modifications.find(id)?.pricePer ?? "each");
      const hint = per === "each" ? "gp each" : `gp a ${titleOf(per).toLowerCase()}`;
      return (
        <NumberField
          key={id}
          path={["prices", id]}
          label={part?.name ?? titleOf(id)}
          hint={hint}
          placeholder={part?.price?.toString()}
        />
      );
    });
}

export function Yard(): ReactNode {
  const { design } = useArcane().ship;
  return (
    <>
      <SwitchField path={["design"]} label="A new design" hint="It needs plans and a shakedown cruise." whenOn={{}} />
      {design && <NewDesign />}
      <Fold title="A faster or slower yard" holds={["yard"]}>
        <NumberField path={["yard"]} label="Building time ×" placeholder="1" hint="0.5 is fast, 2 is poor." />
      </Fold>
      <Fold title="Prices for scarce parts" holds={["prices"]}>
        <Prices />
      </Fold>
    </>
  );
}
