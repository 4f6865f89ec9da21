/** What the folder must be told of the library's changes. */
import { firstFree } from "../../core/ids.ts";
import { numbered } from "../file-name.ts";
import { fileNameOfRecord, textOfRecord } from "../store/forms.ts";
import type { Folder, Home, Library, Write } from "./sides.ts";
import type { Survey } from "./survey.ts";

export interface Departure {
  readonly record: string;
  readonly name: string;
  /** The version of the file that it replaces. */
  readonly seen?: string;
  /** The file goes to the folder's bin. */
  readonly binned?: boolean;
}

/** Nothing is written over a file that has changed, or is missing, until that has been dealt with. */
function ofHome({ files, records }: Survey, { record: id, name, version, revision, vacant }: Home): Departure[] {
  const record = records.get(id);
  const binned = !record || record.binned;
  if (vacant) return binned || files.has(name) ? [] : [{ record: id, name }];
  if (files.get(name)?.version !== version) return [];
  return binned || record.revision !== revision ? [{ record: id, name, seen: version, binned }] : [];
}

/** A record with no home gets one here. One whose home is in another folder is never written to this one. */
export function departures(survey: Survey): Departure[] {
  const taken = new Set([...survey.files.keys(), ...survey.here.keys()].map((name) => name.toLowerCase()));
  const homeless = [...survey.records.values()].filter(({ id, binned }) => !binned && !survey.homes.has(id));
  const newcomers = homeless.map((record) => {
    const wanted = fileNameOfRecord(record);
    const isTaken = (other: string): boolean => taken.has(other.toLowerCase());
    const name = firstFree(wanted, isTaken, (use) => numbered(wanted, use));
    taken.add(name.toLowerCase());
    return { record: record.id, name };
  });
  return [...[...survey.here.values()].flatMap((home) => ofHome(survey, home)), ...newcomers];
}

/** Changes the folder, and gives what the library must remember of that. */
export async function depart(library: Library, folder: Folder, id: string, departure: Departure): Promise<Write> {
  const { name, seen, binned } = departure;
  if (binned && seen) {
    await folder.moveToBin(name, seen);
    return { evict: departure.record };
  }
  const record = await library.read(departure.record);
  if (!record) return {};
  const version = await folder.write(name, textOfRecord(record, name), seen);
  return { home: { record: record.id, folder: id, name, version, revision: record.revision } };
}
