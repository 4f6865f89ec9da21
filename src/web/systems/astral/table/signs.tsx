/** What shows on a lane for a moment. */
import { type ReactNode, useContext } from "react";
import type { Point } from "../../../../battle/state.ts";
import { feetBetween } from "../../../../geometry/plane.ts";
import { PointerMark } from "../../../table/chart/Pointers.tsx";
import { PointingContext } from "../../../table/chart/pointing.ts";
import type { Scene } from "../../../table/play/scene.ts";

/** Between ships that touch, a shot would land on both lanes, so the one that is measured from leaves it out. */
export function Flash({ scene, at, isOrigin }: { scene: Scene; at: Point; isOrigin?: boolean }): ReactNode {
  const shot = scene.shots.findLast(
    ({ from, to }) => feetBetween(to, at) === 0 && !(isOrigin && feetBetween(from, to) === 0),
  );
  return (
    shot && (
      <span key={shot.key} className="range-shot" data-hit={shot.hit} aria-hidden>
        <b>{shot.hit ? "Hit!" : "Miss"}</b>
      </span>
    )
  );
}

export function Pointed({ id }: { id: string }): ReactNode {
  const pointer = useContext(PointingContext)?.pointers.findLast(({ place }) => place.unit === id);
  return (
    pointer && (
      <svg key={pointer.key} className="range-pointer" viewBox="-20 -20 40 40" aria-hidden>
        <PointerMark pointer={pointer} x={0} y={0} />
      </svg>
    )
  );
}
