import type { ReactNode } from "react";
import { fittedModifications } from "../../../systems/arcane/design/fitted.ts";
import type { ModificationEntry } from "../../../systems/arcane/design/modification-entry.ts";
import { optionsTaken } from "../../../systems/arcane/design/modification-entry.ts";
import { ChoiceField, optionsOf } from "../../form/ChoiceField.tsx";
import { CountedList } from "../../form/CountedList.tsx";
import { EditButton } from "../../form/EditButton.tsx";
import { Findings } from "../../form/Findings.tsx";
import { Fold } from "../../form/Fold.tsx";
import { setting } from "../../form/field.ts";
import { RollButton } from "../../form/RollButton.tsx";
import { NumberField } from "../../form/TypedField.tsx";
import { useEditor } from "../../shipyard/editor.ts";
import { ModificationOptions } from "./ModificationOptions.tsx";
import { useArcane } from "./ship.ts";

/** Those that the builders always add, and that the file does not list. */
function FromBuilders(): ReactNode {
  const { ship, catalog } = useArcane();
  return [...fittedModifications(ship, catalog).values()]
    .filter(({ byCulture }) => byCulture)
    .map(({ rule: { id, name, summary }, entries: [entry] }) => (
      <div key={id} className="counted-entry">
        <div className="counted-head">
          <p>
            <strong>{name}</strong> <span className="aside">From its builders. {summary}</span>
          </p>
          {optionsTaken(id).length > 0 && (
            <EditButton label="Adjust" edits={setting(["modifications", ship.modifications.length], entry)} />
          )}
        </div>
        <Findings at={[["modifications", id]]} />
      </div>
    ));
}

export function Modifications(): ReactNode {
  const { modifications } = useArcane().catalog;
  const hasScores = useEditor(({ sheet }) => "intelligence" in sheet.stats || "charisma" in sheet.stats);
  const repeats = (id: string): boolean => {
    const { repeatsFreely, limit = 1 } = modifications.get(id);
    return repeatsFreely || limit > 1;
  };
  return (
    <>
      <FromBuilders />
      <CountedList<ModificationEntry>
        path={["modifications"]}
        addLabel="Add a modification"
        options={optionsOf(modifications, ({ summary }) => summary)}
        repeats={repeats}
        details={(entry, path) => <ModificationOptions entry={entry} path={path} />}
      />
      {hasScores && <RollButton id="scores" />}
      <Fold title="Pay for more slots" holds={["paidTons"]}>
        <NumberField path={["paidTons"]} label="Tons paid for" placeholder="As built" />
      </Fold>
    </>
  );
}

const RIGS = [
  { label: "No sails", ids: [] },
  { label: "Sails", ids: ["sails"] },
  { label: "Topped out", ids: ["sails", "topped-out"] },
];

/** A short way to the two modifications that are rigging. */
export function Rigging(): ReactNode {
  const { modifications } = useArcane().ship;
  const others = modifications.filter(({ id }) => id !== "sails" && id !== "topped-out");
  const current = RIGS.findLast(({ ids }) => ids.every((id) => modifications.some((entry) => entry.id === id)));
  const options = RIGS.map(({ label, ids }) => ({
    value: label,
    label,
    chosen: label === current?.label,
    edits: setting(["modifications"], [...others, ...ids]),
  }));
  return (
    <ChoiceField
      path={["modifications", "topped-out"]}
      label="Rig"
      hint="Sails and Topped Out each take a modification slot."
      options={options}
      spread
    />
  );
}
