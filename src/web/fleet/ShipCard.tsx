import "./ShipCard.css";
import type { ReactNode } from "react";
import { systemOf } from "../../registry/systems.ts";
import { Headline } from "../sheet/Headline.tsx";
import { Verdict } from "../sheet/Verdict.tsx";
import { hrefTo } from "../shell/route.ts";
import { Portrait } from "../ships/Portrait.tsx";
import { ShipMenu } from "../ships/ShipMenu.tsx";
import { SHIPS } from "../ships/stored.ts";
import { DamagedCard, useInspected } from "./DamagedCard.tsx";
import type { Listed } from "./Shelf.tsx";

export function ShipCard({ listed, chosen }: { listed: Listed; chosen: readonly string[] | undefined }): ReactNode {
  const { id, revision } = listed;
  const read = useInspected(SHIPS, listed);
  if (typeof read === "string") return <DamagedCard subject={SHIPS} listed={listed} cause={read} />;
  const { value: ship, sheet } = read;
  const system = systemOf(ship.system);
  const toggle = (ids: readonly string[]): void =>
    location.replace(
      hrefTo("fleet", "compare", ...(ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id])),
    );
  return (
    <li className="ship-card paper">
      <Portrait ship={ship} />
      <h3>
        {chosen ? (
          <label className="ship-card-cover">
            <input type="checkbox" checked={chosen.includes(id)} onChange={() => toggle(chosen)} /> {ship.name}
          </label>
        ) : (
          <a className="ship-card-cover" href={hrefTo("ship", id)}>
            {ship.name}
          </a>
        )}
      </h3>
      <div className="ship-card-about">
        <span className="aside">
          {system.describe(ship)}
          {revision !== undefined && ` · ${system.plays}`}
        </span>
        <Verdict sheet={sheet} />
      </div>
      <Headline sheet={sheet} />
      {!chosen && <ShipMenu loaded={{ ...listed, value: ship }} />}
    </li>
  );
}
