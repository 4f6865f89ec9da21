import { BookMarked } from "lucide-react";
import { type ReactNode, useState } from "react";
import { peek } from "../../core/fields.ts";
import { hasChangedSince } from "../../table/identity.ts";
import type { Table } from "../../table/table.ts";
import { Button } from "../kit/Button.tsx";
import { attempt } from "../kit/toast.ts";
import { hrefTo } from "../shell/route.ts";
import type { StoredRecord } from "../storage/database.ts";
import { useRecords } from "../storage/records.ts";
import { CAMPAIGN, enterInStored } from "./stored.ts";

const CHANGED_SINCE =
  "The logbook holds an earlier ending of this battle. To replace it, undo that entry there, and come back.";

function stateField({ document }: StoredRecord, name: string): unknown {
  return peek(peek(document, "campaign"), name);
}

interface OfferProps {
  readonly table: Table;
  readonly record: StoredRecord;
  readonly isOneOfSeveral: boolean;
}

function Offer({ table, record, isOneOfSeveral }: OfferProps): ReactNode {
  const [told, setTold] = useState<readonly string[]>();
  const entered = stateField(record, "battles");
  async function bringHome(): Promise<void> {
    setTold([]);
    try {
      const happenings = await enterInStored(record.id, { deed: "aftermath", args: { battle: table } });
      setTold(happenings.slice(1).map(({ text }) => text));
    } catch (error) {
      setTold(undefined);
      throw error;
    }
  }
  if (!Array.isArray(entered) || !entered.includes(table.record.id)) {
    return (
      <Button look="primary" icon={BookMarked} isDisabled={told?.length === 0} onPress={() => attempt(bringHome)}>
        Bring the losses home to {record.name}
        {isOneOfSeveral && ` (${record.summary.about}, changed ${new Date(record.updated).toLocaleString()})`}
      </Button>
    );
  }
  const hasChanged = hasChangedSince(table.record, entered);
  return (
    <>
      {(hasChanged ? [CHANGED_SINCE] : told)?.map((line) => (
        <p key={line}>{line}</p>
      ))}
      <a className="button button-primary" href={hrefTo("logbook", record.id)}>
        {hasChanged ? "Open" : "Entered. Open"} {record.name}
      </a>
    </>
  );
}

/** For a battle that was mustered from a campaign. Of several copies of that campaign, the GM chooses one. */
export default function BringHome({ table }: { table: Table }): ReactNode {
  const { campaign } = table.record.scenario;
  const records = useRecords(CAMPAIGN)?.filter((record) => !record.binned && stateField(record, "id") === campaign);
  if (records?.length === 0) return <p className="aside">This battle's campaign is not in this browser.</p>;
  return records?.map((record) => (
    <Offer key={record.id} table={table} record={record} isOneOfSeveral={records.length > 1} />
  ));
}
