/** Carries what a battle did back to the creatures of the Fleet that were mustered for it. */
import type { ReactNode } from "react";
import { showChange, wounded } from "../../../creature/wound-changes.ts";
import {
  type CreatureReport,
  creatureReportsOf,
  hasKeptWounds,
  withWoundsKept,
} from "../../../table/creature-aftermath.ts";
import type { Table } from "../../../table/table.ts";
import { CREATURE, CREATURES } from "../../creatures/stored.ts";
import { useInspected } from "../../fleet/DamagedCard.tsx";
import { Button } from "../../kit/Button.tsx";
import { attempt } from "../../kit/toast.ts";
import { hrefTo } from "../../shell/route.ts";
import type { StoredRecord } from "../../storage/database.ts";
import { useRecords } from "../../storage/records.ts";
import { saveStored } from "../../storage/subject.ts";

function Row({
  table: { record },
  report,
  home,
}: {
  table: Table;
  report: CreatureReport;
  home: StoredRecord;
}): ReactNode {
  const read = useInspected(CREATURES, home);
  if (typeof read === "string") return null;
  const { id, revision } = home;
  const creature = read.value;
  const isKept = hasKeptWounds(creature, record);
  const words = showChange(creature, wounded(creature, report.change));
  if (!isKept && !words) return null;
  const keep = (): Promise<number> =>
    saveStored(CREATURES, { id, revision, value: withWoundsKept(creature, report, record) });
  return (
    <li className="aftermath-row row">
      <h3>{creature.name}</h3>
      {isKept ? (
        <a href={hrefTo(CREATURE, id)}>Kept. See {creature.name}</a>
      ) : (
        <>
          <span className="aside">{`${words.charAt(0).toUpperCase()}${words.slice(1)}`}</span>
          <Button onPress={() => attempt(keep)}>Keep this on {creature.name} in my fleet</Button>
        </>
      )}
    </li>
  );
}

export function CreatureHomes({ table }: { table: Table }): ReactNode {
  const records = useRecords(CREATURE);
  return creatureReportsOf(table).map((report) => {
    const home = records?.find(({ id, binned }) => id === report.mustered && !binned);
    return home && <Row key={home.id} table={table} report={report} home={home} />;
  });
}
