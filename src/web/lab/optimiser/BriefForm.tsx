import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { WIN_RATE } from "../../../analysis/optimiser/brief.ts";
import { titleOf } from "../../../core/wording.ts";
import { systemsWith } from "../../../registry/abilities.ts";
import { designSpaceOf } from "../../../registry/design-spaces.ts";
import { type Ship, systemOf } from "../../../registry/systems.ts";
import { Button, IconButton } from "../../kit/Button.tsx";
import { SelectInput, TextInput, titled } from "../../kit/Inputs.tsx";
import { loadShip } from "../../ships/stored.ts";
import { SamplingPanel } from "../fight/Choices.tsx";
import { Panel } from "../LabPage.tsx";
import { ShipSelect } from "../ShipSelect.tsx";
import { useJob } from "../threads/job.ts";
import { fitted, lockable, partName, type TypedBrief, type TypedLimit, useTypedBrief } from "./typed-brief.ts";

const DIRECTIONS = [
  { value: "maximize", label: "Highest" },
  { value: "minimize", label: "Lowest" },
] as const;
const ENDS = [
  { value: "max", label: "At most" },
  { value: "min", label: "At least" },
] as const;

interface Props {
  readonly ship: Ship;
  readonly draft: TypedBrief;
}

function statOptions(ship: Ship): { value: string; label: string }[] {
  return Object.entries(systemOf(ship.system).stats).map(([value, { label }]) => ({ value, label }));
}

interface TicksProps {
  readonly legend: string;
  readonly ids: readonly string[];
  readonly nameOf: (id: string) => string;
  readonly list: "free" | "locked";
  readonly draft: TypedBrief;
}

function Ticks({ legend, ids, nameOf, list, draft }: TicksProps): ReactNode {
  const tick = (id: string, on: boolean): void =>
    useTypedBrief.setState({ [list]: ids.filter((it) => (it === id ? on : draft[list].includes(it))) });
  if (ids.length === 0) return null;
  return (
    <fieldset className="lab-ticks">
      <legend className="field-label">{legend}</legend>
      {ids.map((id) => (
        <label key={id}>
          <input
            type="checkbox"
            checked={draft[list].includes(id)}
            onChange={({ target }) => tick(id, target.checked)}
          />
          {nameOf(id)}
        </label>
      ))}
    </fieldset>
  );
}

function Goal({ ship, draft }: Props): ReactNode {
  const { goal, direction, rival, free, tons } = draft;
  const aim = (stat: string): void =>
    useTypedBrief.setState({
      goal: stat,
      direction: systemOf(ship.system).stats[stat]?.better === "lower" ? "minimize" : "maximize",
    });
  return (
    <>
      <div>
        <SelectInput
          label="Goal"
          value={goal}
          options={[{ value: WIN_RATE, label: "Win rate" }, ...statOptions(ship)]}
          onChange={aim}
        />
      </div>
      {goal === WIN_RATE ? (
        <ShipSelect label="Rival" value={rival} onChange={(id) => useTypedBrief.setState({ rival: id })} />
      ) : (
        <div>
          <SelectInput
            label="Make it"
            value={direction}
            options={DIRECTIONS}
            onChange={(to) => useTypedBrief.setState({ direction: to })}
          />
        </div>
      )}
      <Ticks
        legend="Free to change"
        ids={designSpaceOf(ship.system).fields}
        nameOf={titleOf}
        list="free"
        draft={draft}
      />
      {free.includes("tons") && (
        <>
          <TextInput
            label="Tons, from"
            numeric
            placeholder="Any"
            value={tons.min}
            onChange={(min) => useTypedBrief.setState({ tons: { ...tons, min } })}
          />
          <TextInput
            label="Tons, to"
            numeric
            placeholder="Any"
            value={tons.max}
            onChange={(max) => useTypedBrief.setState({ tons: { ...tons, max } })}
          />
        </>
      )}
      <Ticks
        legend="Parts that must stay"
        ids={lockable(ship, free)}
        nameOf={(id) => partName(ship, id)}
        list="locked"
        draft={draft}
      />
    </>
  );
}

function Limits({ ship, draft: { limits } }: Props): ReactNode {
  const { stats } = systemOf(ship.system);
  const set = (next: readonly TypedLimit[]): void => useTypedBrief.setState({ limits: next });
  return (
    <Panel title="Limits">
      {[...limits.entries()].map(([index, limit]) => {
        const change = (fields: Partial<TypedLimit>): void => set(limits.with(index, { ...limit, ...fields }));
        const { ladder, label = "" } = stats[limit.stat] ?? {};
        const value = { label: "Value", value: limit.value, onChange: (typed: string) => change({ value: typed }) };
        const rungs = ladder && titled(ladder);
        return (
          <fieldset key={index} className="lab-limit" aria-label={`Limit on ${label}`}>
            <SelectInput
              label="Stat"
              value={limit.stat}
              options={statOptions(ship)}
              onChange={(stat) => change({ stat, value: "" })}
            />
            <IconButton icon={X} label="Remove" onPress={() => set(limits.toSpliced(index, 1))} />
            <SelectInput label="Bound" value={limit.end} options={ENDS} onChange={(end) => change({ end })} />
            {rungs ? (
              <SelectInput {...value} options={[{ value: "", label: "Any" }, ...rungs]} />
            ) : (
              <TextInput {...value} numeric placeholder="Any" />
            )}
          </fieldset>
        );
      })}
      <Button icon={Plus} onPress={() => set([...limits, { stat: "hitPoints", end: "min", value: "" }])}>
        Add a limit
      </Button>
    </Panel>
  );
}

export function BriefForm(): ReactNode {
  const typed = useTypedBrief();
  const ship = useJob(typed.ship, loadShip).result?.ship;
  const props = ship && { ship, draft: fitted(typed, ship) };
  return (
    <>
      <Panel title="The brief">
        <ShipSelect
          label="Start from"
          systems={systemsWith("designSpace")}
          value={typed.ship}
          onChange={(id) => useTypedBrief.setState({ ship: id })}
        />
        {props && <Goal {...props} />}
      </Panel>
      {props && <Limits {...props} />}
      {typed.goal === WIN_RATE && <SamplingPanel searching />}
    </>
  );
}
