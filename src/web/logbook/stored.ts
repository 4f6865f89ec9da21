/** A campaign in the browser's store. Its record holds today, and its journal gains a line for each entry. */
import type { Logbook, LogEntry } from "../../campaign/logbook.ts";
import { InputError } from "../../core/input-error.ts";
import { counted } from "../../core/wording.ts";
import { campaignHead, parseCampaign, readCampaign } from "../../documents/campaign-text.ts";
import { dataOfRecord, type JournalLine } from "../../documents/records.ts";
import type { FileReader, Opened } from "../extensions.ts";
import { hrefTo } from "../shell/route.ts";
import { type Contents, database } from "../storage/database.ts";
import { addRecord, readJournal, readRecord, saveRecord } from "../storage/records.ts";

export const CAMPAIGN = "campaign";

export type EntryLine = JournalLine<LogEntry>;

export interface LoadedCampaign {
  readonly id: string;
  readonly book: Logbook;
  readonly revision: number;
}

export function contentsOf(book: Logbook): Contents {
  const { name, day, fleet } = book.state;
  return {
    name,
    summary: { about: `Day ${day}, with ${counted(Object.keys(fleet).length, "ship")}` },
    document: campaignHead(book),
  };
}

/** Stores a campaign as it stands, and gives its address. */
export function storeCampaign(book: Logbook): Promise<string> {
  return database.transaction("rw", database.records, database.entries, async () => {
    const id = await addRecord(CAMPAIGN, contentsOf(book));
    await saveRecord(
      id,
      1,
      {},
      book.journal.map((entry, index): EntryLine => ({ index, entry })),
    );
    return hrefTo("logbook", id);
  });
}

/** Throws an InputError if it is gone or damaged. */
export async function loadCampaign(id: string): Promise<LoadedCampaign> {
  const [record, lines] = await database.transaction("r", database.records, database.entries, () =>
    Promise.all([readRecord(id), readJournal(id)]),
  );
  if (record?.kind !== CAMPAIGN) throw new InputError("This browser holds no such campaign. It may have been deleted.");
  return { id, revision: record.revision, book: readCampaign(dataOfRecord({ ...record, journal: lines })) };
}

export async function openCampaignFile({ name, text }: Parameters<FileReader>[0]): Promise<Opened[]> {
  const book = parseCampaign(text, name);
  return [{ name: book.state.name, href: await storeCampaign(book) }];
}
