import type { ReactNode } from "react";
import type { Simulation } from "../../../analysis/simulation.ts";
import { DRAWS, type Draw } from "../../../battle/captain/referee.ts";
import { listed, showChance } from "../../../core/wording.ts";
import { Portrait } from "../../ships/Portrait.tsx";
import { SideSign, sideClass } from "../../table/chart/SideSign.tsx";
import { type Draft, nameOf, nameOfSide, sidesOf } from "../../table/set-up/draft.ts";
import { inColours } from "./scenarios.ts";
import { WinRate } from "./WinRate.tsx";

/** A side's place gives it its colour and sign, as at the Table. */
export function placeOf(scenario: Draft, side: string): number {
  return sidesOf(inColours(scenario)).indexOf(side);
}

function forcesOf({ battle, characters = [] }: Draft, side: string): string {
  const names = [
    ...battle.filter((entry) => (entry.side ?? entry.id) === side).map(({ ship }) => ship.name),
    ...characters.filter((it) => it.aboard === undefined && (it.side ?? it.id) === side).map(nameOf),
  ];
  const counts = [...new Set(names)].map((name) => [name, names.filter((it) => it === name).length] as const);
  return listed(counts.map(([name, count]) => (count > 1 ? `${count} × ${name}` : name)));
}

/** Each side, with its first ship and how often it wins. */
export function Sides({ scenario, simulation }: { scenario: Draft; simulation: Simulation }): ReactNode {
  const { winRates, escapes, drawCauses, runs } = simulation;
  return (
    <>
      <ul className="lab-sides">
        {Object.entries(winRates).map(([side, rate]) => {
          const flagship = scenario.battle.find((entry) => (entry.side ?? entry.id) === side)?.ship;
          const place = placeOf(scenario, side);
          return (
            <li key={side} className={sideClass(place)}>
              {flagship && <Portrait ship={flagship} />}
              <h3>
                <SideSign side={place} /> {nameOfSide(scenario, side)}
              </h3>
              <p className="lab-forces">{forcesOf(scenario, side)}</p>
              <WinRate rate={rate} />
            </li>
          );
        })}
      </ul>
      {Object.entries(escapes)
        .filter(([, count]) => count > 0)
        .map(([side, count]) => (
          <p key={side} className="aside">
            {nameOfSide(scenario, side)} gets clear in {showChance(count / runs)}, and leaves the field.
          </p>
        ))}
      {Object.entries(drawCauses).map(([cause, count]) => (
        <p key={cause} className="aside">
          {showChance(count / runs)} are drawn: {DRAWS[cause as Draw]}.
        </p>
      ))}
    </>
  );
}
