/** A battle with no map: a lane for each thing, laid off by its distance from one ship. */

import "./range-post.css";
import { type ReactNode, useContext, useState } from "react";
import type { Command } from "../../../../battle/order.ts";
import type { Point } from "../../../../battle/state.ts";
import type { UnitView } from "../../../../battle/view.ts";
import { counted, listed } from "../../../../core/wording.ts";
import { feetBetween, heading, moved } from "../../../../geometry/plane.ts";
import type { OpenMoves } from "../../../../systems/astral/battle/movement.ts";
import { reachAt } from "../../../../systems/astral/battle/shot.ts";
import { type OpenShipView, type OpenView, roundsToMeet } from "../../../../systems/astral/battle/view.ts";
import { Button } from "../../../kit/Button.tsx";
import type { BoardProps } from "../../../table/boards.ts";
import { PointButton } from "../../../table/chart/Pointers.tsx";
import { PointingContext } from "../../../table/chart/pointing.ts";
import { sideClass } from "../../../table/chart/SideSign.tsx";
import { LoneToken, tokenOf } from "../../../table/chart/Token.tsx";
import { isAfloat } from "../../../table/play/scene.ts";
import { useWhile } from "../../../table/play/use-while.ts";
import { Band } from "./Band.tsx";
import { HelmBar, PlaceBar } from "./bars.tsx";
import { Rock, Ruler, scaleFor, showFeet } from "./Ruler.tsx";
import { Flash, Pointed } from "./signs.tsx";

interface Mark {
  readonly id: string;
  readonly name: string;
  readonly at: Point;
  readonly feet: number;
  /** An obstacle has none. */
  readonly unit?: UnitView;
}

function remarksOn({ unit, feet, at }: Mark, from: UnitView, view: OpenView): string[] {
  const ship = view.ships.find(({ id }) => id === from.id);
  const hostile = unit?.status === "fighting" && unit.side !== from.side;
  const rounds = ship ? roundsToMeet(view, ship, unit ?? { at }) : null;
  const reaching = (["normal", "long"] as const).flatMap((reach) => {
    const weapons = (ship?.weapons ?? []).filter(
      (it) => it.kind === "shot" && !it.destroyed && reachAt(it, feet) === reach,
    );
    const numbers = listed(weapons.map(({ number }) => String(number)));
    return hostile && weapons.length > 0
      ? `${reach === "long" ? "long range" : "in range"} for ${weapons.length > 1 ? "weapons" : "weapon"} ${numbers}`
      : [];
  });
  const meeting = rounds === 0 ? ["alongside"] : hostile && rounds ? [`can meet in ${counted(rounds, "round")}`] : [];
  return [
    ...(unit && unit.status !== "fighting" ? [unit.status] : []),
    ...meeting,
    ...reaching,
    ...(unit?.notes ?? []),
  ];
}

/** A ship is steered by its mark. A creature goes to a place. */
function moveOf(mover: UnitView, mark: Mark, closing: number): Command {
  if ("speedLeft" in mover)
    return { do: closing < 0 ? "retreat" : "approach", target: mark.id, feet: Math.abs(closing) } as Command;
  const [east, south] = moved([0, 0], heading(mover.at, mark.at) ?? [1, 0], closing);
  return {
    do: "go",
    x: Math.round(mover.at[0]) + Math.trunc(east),
    y: Math.round(mover.at[1]) + Math.trunc(south),
  } as Command;
}

export function RangeBoard({ scene, selected, onPick, controls }: BoardProps): ReactNode {
  const view = scene.view as OpenView;
  const afloat = scene.units.filter(isAfloat);
  const [origin, setOrigin] = useWhile<string>(view.active);
  const [closing = 0, setClosing] = useWhile<number>(controls?.moves);
  const [obstacle, setObstacle] = useState<string>();
  const pointing = useContext(PointingContext);
  const [isPointing, setPointing] = useState(false);
  const wanted = origin ?? view.active;
  const from = afloat.find(({ id }) => id === wanted) ?? afloat[0];
  if (!from) return <div className="board sky" />;
  const others: Mark[] = [
    ...afloat.filter((unit) => unit !== from).map((unit) => ({ ...unit, unit })),
    ...view.obstacles,
  ].map((mark) => ({ ...mark, feet: feetBetween(from.at, mark.at) }));
  const ship = "speedLeft" in from ? (from as OpenShipView) : undefined;
  const scale = scaleFor(0, Math.max(0, ...others.map(({ feet }) => feet)) + (ship?.speed ?? 0));
  const foes = others.filter(({ unit }) => unit?.status === "fighting" && unit.side !== from.side);
  const mark =
    others.find(({ id }) => id === (selected ?? obstacle)) ??
    foes.toSorted((one, other) => one.feet - other.feet)[0] ??
    others[0];
  const speedLeft = from.id === view.active ? ((controls?.moves as OpenMoves | null | undefined)?.feet ?? 0) : 0;
  const canSteer = speedLeft > 0;

  function press({ id, unit }: Pick<Mark, "id" | "unit">): void {
    setPointing(false);
    if (isPointing) pointing?.point?.({ unit: id });
    else {
      setObstacle(unit ? undefined : id);
      onPick(unit?.id);
    }
  }

  return (
    <div className="board sky">
      <div className="range-scroll">
        <div className={`range-line ${sideClass(scene.sides.indexOf(from.side))}`}>
          <Ruler scale={scale} />
          <div className="range-lane range-origin">
            <button
              type="button"
              className="range-mark"
              style={{ left: 0 }}
              onClick={() => press({ id: from.id, unit: from })}
            >
              <Pointed id={from.id} />
              <LoneToken {...tokenOf(scene, from, selected, false)} degrees={90} />
              <span className="range-caption">
                <b>{from.name}</b>
                <span className="aside">{["Distances are from here", ...from.notes].join(" · ")}</span>
              </span>
            </button>
            <Flash scene={scene} at={from.at} isOrigin />
          </div>
          {[...foes, ...others.filter((other) => !foes.includes(other))].map((other) => {
            const { id, name, unit, feet, at } = other;
            const label = controls?.targets.get(id);
            const left = scale.along(feet);
            return (
              <div key={id} className="range-lane" data-chosen={other === mark && canSteer}>
                <span className="range-gap" style={{ width: left }}>
                  <Flash scene={scene} at={at} />
                </span>
                {other === mark && closing !== 0 && (
                  <span className="range-ghost" style={{ left: scale.along(feet - closing) }} />
                )}
                <button
                  type="button"
                  className="range-mark"
                  data-flipped={Number.parseFloat(left) > 50}
                  style={{ left }}
                  onClick={() => press(other)}
                >
                  <Pointed id={id} />
                  {unit ? (
                    <LoneToken
                      {...tokenOf(scene, unit, selected, label !== undefined)}
                      degrees={unit.side === from.side ? 90 : -90}
                    />
                  ) : (
                    <Rock />
                  )}
                  <span className="range-caption">
                    <b>
                      {label ?? name} <em>{showFeet(feet)}</em>
                    </b>
                    <span className="aside">{remarksOn(other, from, view).join(" · ")}</span>
                  </span>
                </button>
              </div>
            );
          })}
          {ship?.weapons
            ?.filter(({ kind, destroyed }) => kind === "shot" && !destroyed)
            .map((weapon) => (
              <Band
                key={weapon.number}
                weapon={weapon}
                scale={scale}
                controls={from.id === view.active ? controls : undefined}
              />
            ))}
        </div>
      </div>
      <div className="range-foot">
        {controls?.placing ? (
          <PlaceBar
            placing={controls.placing}
            from={controls.placing.moving?.id === from.id ? (foes[0] ?? others[0] ?? from) : from}
          />
        ) : controls?.weapon ? (
          <div className="board-bar paper" role="status">
            {controls.targets.size > 0 ? "Press a target to fire." : "This weapon can fire at nothing now."}
            <Button onPress={() => controls.aim(undefined)}>Cancel</Button>
          </div>
        ) : (
          canSteer &&
          controls &&
          mark && (
            <HelmBar
              mark={mark}
              closing={closing}
              onGo={() => controls.give(moveOf(from, mark, closing))}
              speed={speedLeft}
              gap={mark.feet - view.touchingFeet}
              onSteer={setClosing}
            />
          )
        )}
        {pointing?.point && <PointButton isDown={isPointing} onChange={setPointing} />}
        <label className="range-from aside">
          Measure from
          <select className="input" value={from.id} onChange={({ target }) => setOrigin(target.value)}>
            {afloat.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
      </div>
    </div>
  );
}
