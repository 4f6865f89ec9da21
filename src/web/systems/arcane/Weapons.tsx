import type { ReactNode } from "react";
import type { Path } from "../../../core/input-error.ts";
import { counted } from "../../../core/wording.ts";
import { FACINGS } from "../../../plan/plan.ts";
import type { WeaponEntry } from "../../../systems/arcane/design/ship.ts";
import { showInBattle } from "../../../systems/arcane/design/weapons.ts";
import { ChoiceField, optionsOf } from "../../form/ChoiceField.tsx";
import { CountedList } from "../../form/CountedList.tsx";
import { SwitchField } from "../../form/SwitchField.tsx";
import { titled } from "../../kit/Inputs.tsx";
import { useArcane } from "./ship.ts";

function Mounting({ entry, path }: { entry: WeaponEntry; path: Path }): ReactNode {
  const mounts = [
    { value: undefined, label: "Fixed", edits: [{ path: [...path, "turret"] }, { path: [...path, "dual"] }] },
    { value: "standard", label: "Turret" },
    { value: "protected", label: "Protected turret" },
  ];
  return (
    <>
      <ChoiceField path={[...path, "facing"]} label="Facing" options={titled(FACINGS)} usually="fore" />
      <ChoiceField path={[...path, "turret"]} label="Mount" options={mounts} />
      {(entry.turret || entry.dual) && <SwitchField path={[...path, "dual"]} label="Two to a turret" />}
    </>
  );
}

export function Weapons(): ReactNode {
  const { weapons, mounts } = useArcane().catalog;
  return (
    <CountedList<WeaponEntry>
      path={["weapons"]}
      addLabel="Add a weapon"
      options={optionsOf(weapons, (rule) =>
        [`${counted(mounts.get(rule.size).tons, "ton")} each`, showInBattle(rule)].filter(Boolean).join(", "),
      )}
      details={(entry, path) => <Mounting entry={entry} path={path} />}
    />
  );
}
