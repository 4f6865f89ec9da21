import { lazy, type ReactNode, Suspense } from "react";
import type { Ruling } from "../../core/rulings.ts";
import { systemOf } from "../../registry/systems.ts";
import { ChoiceField } from "../form/ChoiceField.tsx";
import { Fold } from "../form/Fold.tsx";
import { SwitchField } from "../form/SwitchField.tsx";
import { NumberField } from "../form/TypedField.tsx";
import { useShip } from "./editor.ts";

const ShipPacks = lazy(() => import("../packs/ShipPacks.tsx"));

export function RulingField({ ruling: { id, name, question, choices, range } }: { ruling: Ruling }): ReactNode {
  const field = { path: ["rulings", id], label: `Ruling: ${name}`, hint: question };
  if (range) return <NumberField {...field} hint={`${question} Usually ${choices[0].label}.`} signed={range.min < 0} />;
  return <ChoiceField {...field} options={choices} spread />;
}

export function RulingsPanel(): ReactNode {
  const { system, rulings: chosen, fillIns } = useShip();
  const { rulings } = systemOf(system).rulebook;
  const changed =
    rulings.filter(({ id, choices }) => chosen[id] !== choices[0].value).length + (fillIns === false ? 1 : 0);
  return (
    <Fold title="Rulings and fill-ins" aside={changed > 0 ? `${changed} changed` : undefined}>
      <SwitchField
        path={["fillIns"]}
        label="Use Keelson's fill-ins"
        hint="Numbers that the rules lack, marked †. Without them, those numbers are unknown until you type them in."
        usually
      />
      {rulings.map((ruling) => (
        <RulingField key={ruling.id} ruling={ruling} />
      ))}
    </Fold>
  );
}

export function HouseRulesPanel(): ReactNode {
  return (
    <Fold title="House rules" holds={["packs"]}>
      <Suspense>
        <ShipPacks />
      </Suspense>
    </Fold>
  );
}
