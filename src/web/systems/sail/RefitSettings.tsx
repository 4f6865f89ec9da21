import type { ReactNode } from "react";
import { titleOf } from "../../../core/wording.ts";
import { RULEBOOK } from "../../../systems/sail/data/rulebook.ts";
import { usualGun } from "../../../systems/sail/design/guns.ts";
import { settingsOf } from "../../../systems/sail/design/order.ts";
import type { SailShip } from "../../../systems/sail/design/ship.ts";
import { SelectInput, TextInput } from "../../kit/Inputs.tsx";
import { useShip } from "../../shipyard/editor.ts";
import type { Typed } from "./refit-plan.ts";
import { BOX_LABELS } from "./refit-plan.ts";

const PLACES = [
  { value: "port", label: "In port" },
  { value: "drydock", label: "In a drydock" },
  { value: "sea", label: "At sea" },
];

export function RefitSettings({ typed, onChange }: { typed: Typed; onChange: (typed: Typed) => void }): ReactNode {
  const ship = useShip<SailShip>();
  const { refits, sacrifices } = RULEBOOK.catalog(ship);
  const refit = refits.find(typed.id);
  const settings = refit ? settingsOf(ship, refit) : [];
  const by = typed.by ?? refit?.by?.[0] ?? "";
  const prices = (refit?.by ?? []).map((value) => ({ value, label: titleOf(sacrifices.get(value).summary) }));
  const boxes = [
    ["pounds", String(usualGun(ship))],
    ["count", "1"],
    ["tons", "1"],
    ["dc", "21"],
    ...(sacrifices.find(by)?.guns ? [["remove", "The lightest"] as const] : []),
  ] as const;
  return (
    <>
      <SelectInput label="Where" options={PLACES} value={typed.at} onChange={(at) => onChange({ ...typed, at })} />
      {prices.length > 0 && (
        <SelectInput
          label="Give up"
          options={prices}
          value={by}
          onChange={(chosen) => onChange({ ...typed, by: chosen, remove: "" })}
        />
      )}
      {boxes
        .filter(([name]) => settings.includes(name))
        .map(([name, placeholder]) => (
          <TextInput
            key={name}
            label={BOX_LABELS[name] ?? name}
            placeholder={placeholder}
            numeric={name !== "remove"}
            value={typed[name] ?? ""}
            onChange={(value) => onChange({ ...typed, [name]: value })}
          />
        ))}
    </>
  );
}
