import { EyeOff } from "lucide-react";
import { memo, type ReactNode, useEffect, useRef } from "react";
import { SideSign } from "../chart/SideSign.tsx";
import { type Scene, showHealth } from "./scene.ts";

interface ChipProps {
  readonly id: string;
  readonly name: string;
  readonly side: number;
  readonly health: string;
  readonly initiative: number | null;
  readonly state: "active" | "waiting" | "out";
  readonly hidden: boolean;
  readonly selected: boolean;
  readonly onSelect: (id: string | undefined) => void;
}

const Chip = memo(function Chip(props: ChipProps): ReactNode {
  const { id, name, side, health, initiative, state, hidden, selected, onSelect } = props;
  const item = useRef<HTMLLIElement>(null);
  useEffect(() => {
    const chip = item.current;
    // Only the strip scrolls. `scrollIntoView` would drag a phone's page away from the orders.
    if (state === "active" && chip) requestAnimationFrame(() => chip.parentElement?.scrollTo(chip.offsetLeft - 60, 0));
  }, [state]);
  return (
    <li ref={item} data-state={state} aria-current={state === "active"}>
      <button type="button" aria-pressed={selected} onClick={() => onSelect(selected ? undefined : id)}>
        <SideSign side={side} />
        <b>{name}</b>
        <span className="aside">
          {health} {hidden && <EyeOff role="img" aria-label="hidden" />}
        </span>
        {initiative !== null && <i title="Initiative">{initiative}</i>}
      </button>
    </li>
  );
});

/** Everyone in the battle: those who take turns in their order, and then the rest. */
export function Initiative({
  scene: { view, units, sides },
  selected,
  onSelect,
}: {
  scene: Scene;
  selected: string | undefined;
  onSelect: ChipProps["onSelect"];
}): ReactNode {
  const places = new Map(view.order.map((id, place) => [id, place]));
  const placeOf = (id: string): number => places.get(id) ?? units.length;
  return (
    <ol className="initiative" aria-label="Initiative order">
      {units
        .toSorted((one, other) => placeOf(one.id) - placeOf(other.id))
        .map((unit) => (
          <Chip
            key={unit.id}
            id={unit.id}
            name={unit.name}
            side={sides.indexOf(unit.side)}
            health={showHealth(unit)}
            initiative={places.has(unit.id) ? unit.initiative : null}
            state={unit.status !== "fighting" ? "out" : unit.id === view.active && !view.over ? "active" : "waiting"}
            hidden={unit.hidden.includes("ship")}
            selected={unit.id === selected}
            onSelect={onSelect}
          />
        ))}
    </ol>
  );
}
