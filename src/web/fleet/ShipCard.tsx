import "./ShipCard.css";
import { type ReactNode, useMemo } from "react";
import type { Sheet } from "../../core/sheet.ts";
import { fileNameFor } from "../../documents/file-name.ts";
import { evaluateShip, readShip } from "../../registry/ships.ts";
import { type Ship, systemOf } from "../../registry/systems.ts";
import { Button } from "../kit/Button.tsx";
import { download } from "../kit/download.ts";
import { attempt, messageOf } from "../kit/toast.ts";
import { Headline } from "../sheet/Headline.tsx";
import { Verdict } from "../sheet/Verdict.tsx";
import { hrefTo } from "../shell/route.ts";
import { Portrait } from "../ships/Portrait.tsx";
import { ShipMenu } from "../ships/ShipMenu.tsx";
import type { StoredRecord } from "../storage/database.ts";
import { setBinned } from "../storage/records.ts";

/** A record or an example, not yet read. */
export type Listed = Pick<StoredRecord, "id" | "name" | "document" | "source"> & { readonly revision?: number };

function inspect(document: unknown): { ship: Ship; sheet: Sheet } | string {
  try {
    const ship = readShip(document);
    return { ship, sheet: evaluateShip(ship) };
  } catch (error) {
    return messageOf(error);
  }
}

function DamagedCard({ listed: { id, name, document }, cause }: { listed: Listed; cause: string }): ReactNode {
  return (
    <li className="ship-card-damaged paper stack">
      <h3>{name}</h3>
      <p>This ship cannot be read. Download it, mend the file and open it again.</p>
      <p className="refusal">{cause}</p>
      <div className="row">
        <Button onPress={() => download(fileNameFor(name, "json"), JSON.stringify(document ?? null, null, 2))}>
          Download
        </Button>
        <Button onPress={() => attempt(() => setBinned(id, true))}>Move to the bin</Button>
      </div>
    </li>
  );
}

export function ShipCard({ listed, chosen }: { listed: Listed; chosen: readonly string[] | undefined }): ReactNode {
  const { id, document, revision, source } = listed;
  const read = useMemo(() => inspect(document), [document]);
  if (typeof read === "string") return <DamagedCard listed={listed} cause={read} />;
  const { ship, sheet } = read;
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
          {revision !== undefined && `${system.name}, `}
          {system.describe(ship)}
        </span>
        <Verdict sheet={sheet} />
      </div>
      <Headline sheet={sheet} />
      {!chosen && <ShipMenu id={id} ship={ship} revision={revision} source={source} />}
    </li>
  );
}
