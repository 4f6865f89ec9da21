import type { ReactNode } from "react";
import type { OpenWeaponView } from "../../../../systems/astral/battle/view.ts";
import type { Controls } from "../../../table/boards.ts";
import { Pips } from "./Pips.tsx";
import { type Scale, showFeet } from "./Ruler.tsx";

export function Band({
  weapon,
  scale,
  controls,
}: {
  weapon: OpenWeaponView;
  scale: Scale;
  controls?: Controls;
}): ReactNode {
  const { number, name, range, longRange, minimumRange } = weapon;
  const between = (near: number, far: number): object => ({
    left: scale.along(near),
    width: `calc(${scale.along(far)} - ${scale.along(near)})`,
  });
  const chosen = controls?.weapon === number;
  return (
    <button
      type="button"
      className="range-band"
      aria-pressed={chosen}
      disabled={!controls}
      onClick={() => controls?.aim(chosen ? undefined : number)}
    >
      <span className="range-band-name">
        <b>
          {number}. {name}
        </b>
        <Pips weapon={weapon} />
        <span className="aside">
          {minimumRange > 0 && `beyond ${showFeet(minimumRange)}, `}to {showFeet(range)}
          {longRange > range && `, long to ${showFeet(longRange)}`}
        </span>
      </span>
      <span className="range-band-reach" style={between(Math.max(0, minimumRange), range)} />
      <span className="range-band-reach" data-long style={between(range, longRange)} />
    </button>
  );
}
