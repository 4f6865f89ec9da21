/** One entry of any table. Its boxes come from the table's schema, and what is typed is read as a file would be. */
import "../form/field.css";
import { type FormEvent, type ReactNode, useId, useMemo, useState } from "react";
import type { Entry } from "../../core/catalog.ts";
import { toId } from "../../core/ids.ts";
import { InputError } from "../../core/input-error.ts";
import { fieldLabel, showSetting } from "../../core/pack-changes.ts";
import type { Pack, TableInfo } from "../../core/packs.ts";
import type { Rulebook } from "../../core/rulebook.ts";
import { titleOf } from "../../core/wording.ts";
import { type PackField, packFields } from "../../documents/pack-fields.ts";
import { Button } from "../kit/Button.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { named, Refusal, SelectInput } from "../kit/Inputs.tsx";
import { messageOf } from "../kit/toast.ts";

type Typed = Readonly<Record<string, string | undefined>>;

const NAME: PackField = { name: "name", label: "Name", kind: "text", required: true };

function typedOf(fields: readonly PackField[], entry: Readonly<Record<string, unknown>> = {}): Typed {
  const typed = (value: unknown): string | undefined =>
    typeof value === "number" ? String(value) : showSetting(value);
  return Object.fromEntries(fields.map(({ name }) => [name, typed(entry[name])]));
}

function valueFrom({ kind }: PackField, typed = ""): unknown {
  const text = typed.trim();
  if (text === "" || kind !== "list") return text || undefined;
  return text.toLowerCase() === "none" ? [] : text.split(",").filter((item) => item.trim());
}

interface BoxProps {
  readonly field: PackField;
  readonly value: string;
  /** What holds if it is left empty. */
  readonly usually: string | undefined;
  readonly needed: boolean;
  readonly refusal: string | undefined;
  readonly onChange: (typed: string) => void;
}

function Box({ field, value, usually, needed, refusal, onChange }: BoxProps): ReactNode {
  const id = useId();
  const { label, kind, about, refers } = field;
  const choices = kind === "yes or no" ? ["yes", "no"] : kind === "choice" ? field.choices : undefined;
  const listing = kind === "list" && `With commas between: ${showSetting(field.choices) ?? `names of ${refers}`}.`;
  const wide = kind === "prose" || kind === "list" || field === NAME;
  const Text = kind === "prose" ? "textarea" : "input";
  const control = {
    id,
    value,
    className: "input",
    required: needed,
    "aria-invalid": refusal !== undefined,
    "aria-describedby": `${id}-about`,
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };
  return (
    <div className={wide ? "field field-wide" : "field"}>
      <label className="field-label" htmlFor={id} data-needed={needed || undefined}>
        {label}
      </label>
      {choices ? (
        <select {...control}>
          <option value="">{usually === undefined ? "–" : `Still ${fieldLabel(usually).toLowerCase()}`}</option>
          {choices.map((choice) => (
            <option key={choice} value={choice}>
              {fieldLabel(choice)}
            </option>
          ))}
        </select>
      ) : (
        <Text {...control} autoComplete="off" placeholder={usually} />
      )}
      <p id={`${id}-about`} className={refusal ? "refusal" : "aside"} aria-live="polite">
        {refusal ?? [about, listing].filter(Boolean).join(" ")}
      </p>
    </div>
  );
}

interface Props {
  readonly rulebook: Rulebook;
  readonly pack: Pack;
  readonly table: string;
  /** Left out for a new entry. */
  readonly id: string | undefined;
  /** With nothing, the pack no longer says anything of this entry. */
  readonly onSave: (entry: unknown) => Promise<unknown>;
  readonly onClose: () => void;
}

export function EntryForm({ rulebook, pack, table, id, onSave, onClose }: Props): ReactNode {
  const info = rulebook.tables[table] as TableInfo;
  const fields = useMemo(() => [NAME, ...packFields(info)], [info]);
  const all: readonly Entry[] = rulebook.catalog({ packs: [pack] })[table]?.all ?? [];
  const builtIn = id === undefined ? undefined : rulebook.catalog()[table]?.find(id);
  const given = pack.tables[table]?.find((entry) => entry.id === id);
  const current = all.find((entry) => entry.id === id);
  const [typed, setTyped] = useState(() => typedOf(fields, builtIn ? given : current));
  const [model, setModel] = useState("");
  const [refusals, setRefusals] = useState<Typed>({});
  const usual = typedOf(fields, builtIn);

  function copy(from: string): void {
    setModel(from);
    setTyped({
      ...typedOf(
        fields,
        all.find((entry) => entry.id === from),
      ),
      name: typed.name,
    });
  }

  async function save(): Promise<void> {
    const values = Object.fromEntries(fields.map((field) => [field.name, valueFrom(field, typed[field.name])]));
    const own = id ?? toId(typed.name ?? "");
    const taken = id === undefined && all.find((entry) => entry.id === own || toId(entry.name) === own);
    if (taken) throw new InputError([{ message: `There is already a ${info.kind} of this name.`, path: ["name"] }]);
    const entry = {
      ...given,
      id: own,
      ...values,
      ...(!builtIn && values.name === titleOf(own) && { name: undefined }),
    };
    const saysNothing = builtIn && Object.values(entry).filter((value) => value !== undefined).length === 1;
    await onSave(saysNothing ? undefined : entry);
    onClose();
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    save().catch((error) => {
      const problems = error instanceof InputError ? error.problems : [{ message: messageOf(error), path: [] }];
      const boxOf = (path: readonly unknown[]): string => {
        const name = path.findLast((key) => typeof key === "string");
        return name === "id" ? "name" : (fields.find((field) => field.name === name && path.length !== 3)?.name ?? "");
      };
      setRefusals(Object.fromEntries(problems.map(({ path, message }) => [boxOf(path), message])));
    });
  }

  return (
    <Dialog title={current?.name ?? `A new ${info.kind}`} onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <p className="aside">
          {builtIn
            ? "Fill in only what changes. The rest stays as the rules have it."
            : "It needs the fields marked *."}
        </p>
        <div className="fields pack-fields">
          {id === undefined && (
            <SelectInput
              wide
              label="Start from"
              options={[{ value: "", label: "Nothing" }, ...named(all)]}
              value={model}
              onChange={copy}
            />
          )}
          {fields.map((field) => (
            <Box
              key={field.name}
              field={field}
              value={typed[field.name] ?? ""}
              usually={usual[field.name]}
              needed={field.required && !builtIn}
              refusal={refusals[field.name]}
              onChange={(text) => setTyped({ ...typed, [field.name]: text })}
            />
          ))}
        </div>
        <Refusal
          reason={refusals[""] ?? (Object.keys(refusals).length > 0 ? "Not saved. See the marked boxes." : undefined)}
        />
        <Button type="submit" look="primary">
          Save
        </Button>
      </form>
    </Dialog>
  );
}
