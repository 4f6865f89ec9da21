/** The hex map of a battle. It is handed the legal moves, and knows no rules. */

import { type ReactNode, useMemo, useState } from "react";
import type { Command } from "../../../../battle/order.ts";
import { counted, showChance } from "../../../../core/wording.ts";
import { type Hex, sameHex } from "../../../../geometry/hex.ts";
import { fieldOfFire } from "../../../../systems/wildspace/battle/field-of-fire.ts";
import type { HexMoves, Reach } from "../../../../systems/wildspace/battle/reach.ts";
import type { HexShipView, HexView } from "../../../../systems/wildspace/battle/view.ts";
import { Button } from "../../../kit/Button.tsx";
import type { BoardProps } from "../../../table/boards.ts";
import { CourseBar, CourseLine, PlacingBar } from "../../../table/chart/hexes/Course.tsx";
import { HexChart } from "../../../table/chart/hexes/HexChart.tsx";
import { Lines, Shots, spread, Tokens } from "../../../table/chart/hexes/pieces.tsx";
import { distinct, hexesPath, outlinePath, pixelOf, RADIUS } from "../../../table/chart/hexes/shapes.ts";
import { sideClass } from "../../../table/chart/SideSign.tsx";
import { Token, tokenOf } from "../../../table/chart/Token.tsx";
import { isAfloat, unitIn } from "../../../table/play/scene.ts";
import { useWhile } from "../../../table/play/use-while.ts";
import { Asteroids } from "./Asteroids.tsx";
import { bestTo } from "./best-course.ts";

const NO_MOVES: HexMoves = { courses: [], strides: [] };

function goTo([x, y]: Hex): Command {
  return { do: "go", x, y } as Command;
}

/** The hexes that a ship's chosen weapon, or all its ready ones, would cover from a place. */
function fieldOf(ship: HexShipView, from: Pick<Reach, "at" | "facing">, view: HexView, chosen?: number): Hex[] {
  const weapons = (ship.weapons ?? []).filter(({ number, state }) => (chosen ? number === chosen : state === "ready"));
  return distinct(
    weapons.flatMap((weapon) => fieldOfFire(weapon, from.at, (from.facing + weapon.facing) % 6, view.asteroids)),
  );
}

function showPlan({ cost, endsMovement, chance }: Reach): string {
  const warnings = [
    endsMovement && "ends its movement",
    chance < 1 && `the turn works ${showChance(chance)} of the time`,
  ];
  return [`${counted(cost, "point")} of speed`, ...warnings].filter(Boolean).join("; ");
}

export function HexBoard({ scene, selected, onPick, controls }: BoardProps): ReactNode {
  const view = scene.view as HexView;
  const moves = (controls?.moves as HexMoves | null | undefined) ?? NO_MOVES;
  const reach = moves.courses;
  const reached = useMemo(
    () => hexesPath(distinct([...moves.courses.map(({ at }) => at), ...moves.strides]), RADIUS - 3),
    [moves],
  );
  const [chosen, choose] = useState<Reach>();
  const [hover, setHover] = useWhile<Hex>(reach);
  const { weapon, placing, targets } = controls ?? {};
  const plan = chosen && reach.includes(chosen) && !placing ? chosen : undefined;
  const course = plan ?? (weapon || placing ? undefined : bestTo(reach, hover));
  const active = unitIn(scene, view.active);
  const actor = view.ships.find(({ id }) => id === view.active);
  const afloat = scene.units.filter(isAfloat);
  const tokens = spread(
    afloat.map((unit) => {
      const { facing = 0, fire } = unit as Partial<HexShipView>;
      const label = targets?.get(unit.id);
      const token = tokenOf(scene, unit, selected, label !== undefined);
      return { ...token, at: unit.at, label: label ?? unit.name, degrees: 60 * facing, fire };
    }),
  );
  const armed = weapon || plan ? actor : view.ships.find(({ id }) => id === selected);
  const field = armed ? fieldOf(armed, plan ?? armed, view, weapon) : [];

  function press(hex: Hex, pressed: string | undefined): void {
    const here = afloat.filter(({ at }) => sameHex(at, hex));
    const unit = pressed ?? (here.find(({ id }) => id !== view.active && id !== selected) ?? here[0])?.id;
    if (!controls) onPick(unit);
    else if (placing) placing.put(hex);
    else if (weapon && unit && unit !== view.active) onPick(unit);
    else if (plan && sameHex(plan.at, hex) && !pressed) controls.give(...plan.commands);
    else if (active && !actor && !unit && !selected && !view.over) controls.give(goTo(hex));
    else {
      const way = bestTo(reach, hex);
      const lost = actor && !way && !unit && !selected && !plan && !weapon && moves !== NO_MOVES && !view.over;
      choose(way);
      controls.aim(undefined);
      controls.refuse(lost ? whyNotThere(actor, hex) : undefined);
      onPick(unit);
    }
  }
  function whyNotThere({ name, speedLeft }: HexShipView, hex: Hex): string {
    if (view.asteroids.some((rock) => sameHex(rock, hex))) return "An asteroid fills that hex.";
    const stuck = reach.length === 0;
    return stuck
      ? `${name} can move no more this turn.`
      : `${name} cannot get there with ${counted(speedLeft ?? 0, "point")} of speed. Choose a shaded hex.`;
  }

  return (
    <div className="board">
      <HexChart extent={afloat.map(({ at }) => at)} focus={active?.at} onPress={press} onHover={setHover}>
        <g className={sideClass(scene.sides.indexOf(active?.side ?? ""))}>
          <path className="hex-field" data-aimed={weapon !== undefined} d={hexesPath(field)} />
          {!weapon && <path className="hex-reach" d={reached} />}

          <path className="hex-field-edge" d={outlinePath(field)} />
          <Asteroids hexes={view.asteroids} />
          {course && <CourseLine path={course.path} />}
        </g>
        <Tokens tokens={tokens} />
        <Lines ships={view.ships} tokens={tokens} />
        {course && actor && (
          <Token
            id={actor.id}
            side={scene.sides.indexOf(actor.side)}
            looks={scene.looks[actor.id]}
            {...pixelOf(course.at)}
            degrees={60 * course.facing}
            label={`${course.cost} of ${actor.speedLeft} speed`}
            mark="ghost"
          />
        )}
        <Shots shots={scene.shots} />
      </HexChart>
      {placing ? (
        <PlacingBar placing={placing} />
      ) : plan && controls ? (
        <CourseBar
          plan={plan}
          reach={reach}
          costOf={({ cost }) => String(cost)}
          status={showPlan(plan)}
          go="Move here"
          onChoose={choose}
          onGo={() => controls.give(...plan.commands)}
        />
      ) : (
        weapon && (
          <div className="board-bar paper" role="status">
            {targets?.size ? "Press a target to fire." : "Nothing is in this weapon's field of fire."}
            <Button onPress={() => controls?.aim(undefined)}>Cancel</Button>
          </div>
        )
      )}
    </div>
  );
}
