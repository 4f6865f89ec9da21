import "./Portrait.css";
import { type ReactNode, useMemo } from "react";
import { drawPortrait, PORTRAIT_SIZE } from "../../decks/portrait/portrait.ts";
import { profileOf } from "../../registry/ships.ts";
import type { Ship } from "../../registry/systems.ts";

export function Portrait({ ship }: { ship: Ship }): ReactNode {
  const picture = useMemo(() => `data:image/svg+xml,${encodeURIComponent(drawPortrait(profileOf(ship)))}`, [ship]);
  return (
    <div className="portrait">
      <img src={picture} alt={`Side view of ${ship.name}`} draggable={false} {...PORTRAIT_SIZE} />
    </div>
  );
}
