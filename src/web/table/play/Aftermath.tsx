/** Carries what a battle did back to the ships that were mustered for it. */
import { lazy, type ReactNode, Suspense, useState } from "react";
import { conditionOf } from "../../../registry/condition.ts";
import { readShip } from "../../../registry/ships.ts";
import { broughtHome, differenceInWords, hasKept, kept, reportsOf, type ShipReport } from "../../../table/aftermath.ts";
import { companyNews } from "../../../table/creature-aftermath.ts";
import type { Table } from "../../../table/table.ts";
import { Button } from "../../kit/Button.tsx";
import { Dialog } from "../../kit/Dialog.tsx";
import { attempt } from "../../kit/toast.ts";
import { hrefTo } from "../../shell/route.ts";
import { addShip, SHIP, saveShip } from "../../ships/stored.ts";
import type { StoredRecord } from "../../storage/database.ts";
import { useRecords } from "../../storage/records.ts";
import { CreatureHomes } from "./CreatureHomes.tsx";
import { homesOf } from "./homes.ts";

const BringHome = lazy(() => import("../../logbook/BringHome.tsx"));

/** One press, for a battle that was mustered from a campaign. */
export function ToCampaign({ table }: { table: Table }): ReactNode {
  if (table.record.scenario.campaign === undefined) return null;
  return (
    <Suspense>
      <BringHome table={table} />
    </Suspense>
  );
}

interface RowProps {
  readonly table: Table;
  readonly report: ShipReport;
  readonly fleet: readonly StoredRecord[];
}

function Keep({
  table: { record },
  report,
  home,
  isOneOfSeveral,
}: Omit<RowProps, "fleet"> & { home: StoredRecord; isOneOfSeveral: boolean }): ReactNode {
  const { id, revision, name, summary, updated } = home;
  const ship = readShip(home.document);
  if (hasKept(ship, record)) return <a href={hrefTo("ship", id)}>Kept. See {name} and its repairs</a>;
  return (
    <Button
      look="primary"
      onPress={() => attempt(() => saveShip(id, revision, kept(broughtHome(ship, report), record)))}
    >
      Keep this damage on the ship in my fleet
      {isOneOfSeveral && ` (${summary.about}, changed ${new Date(updated).toLocaleString()})`}
    </Button>
  );
}

function Row({ table, report, fleet }: RowProps): ReactNode {
  const [added, setAdded] = useState<string>();
  const { vessel, fought } = report;
  const after = broughtHome(fought, report);
  const homes = homesOf(table, report, fleet).filter(({ id }) => id !== added);
  const add = async (): Promise<void> => setAdded(await addShip(kept(after, table.record)));
  return (
    <li className="aftermath-row row">
      <h3>{vessel.name}</h3>
      <span className="aside">
        Comes out {differenceInWords(conditionOf(fought), conditionOf(after))}.{" "}
        {companyNews(fought.company, after.company).join(" ")}
      </span>
      {homes.map((home) => (
        <Keep key={home.id} table={table} report={report} home={home} isOneOfSeveral={homes.length > 1} />
      ))}
      {added && <a href={hrefTo("ship", added)}>Kept. See {fought.name} and its repairs</a>}
      {!added && homes.length === 0 && <Button onPress={() => attempt(add)}>Add it to my fleet as it is</Button>}
    </li>
  );
}

export function Aftermath({ table, onClose }: { table: Table; onClose: () => void }): ReactNode {
  const fleet = useRecords(SHIP);
  return (
    <Dialog title="After the battle" onClose={onClose}>
      <p className="aside">A battle changes nothing in your fleet or campaign unless you say so here.</p>
      <ToCampaign table={table} />
      <ul>
        {fleet &&
          reportsOf(table).map((report) => <Row key={report.vessel.id} table={table} report={report} fleet={fleet} />)}
        <CreatureHomes table={table} />
      </ul>
    </Dialog>
  );
}
