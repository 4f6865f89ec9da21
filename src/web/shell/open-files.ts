import { create } from "zustand";
import { counted, listed } from "../../core/wording.ts";
import { loadAbilities } from "../../registry/abilities.ts";
import type { Offered, Opened } from "../extensions.ts";
import { messageOf, toast } from "../kit/toast.ts";
import { goTo, hrefTo } from "./route.ts";

const MOST_NAMED = 8;

export interface FileReport {
  readonly opened: readonly Opened[];
  readonly refused: readonly string[];
  /** Says what was left out only because it is no ship. */
  readonly aside?: string;
}

/** Set while there are refused files to tell of. */
export const useFileReport = create<{ report?: FileReport }>(() => ({}));

/** The files of creatures from which the GM is picking, and what has been stored meanwhile without asking. */
export const useOffered = create<{ files: readonly Offered["offered"][]; opened: readonly Opened[] }>(() => ({
  files: [],
  opened: [],
}));

function offer(files: readonly Offered["offered"][], opened: readonly Opened[]): void {
  const isReplaced = ({ name }: Offered["offered"]): boolean => files.some((file) => file.name === name);
  useOffered.setState((earlier) => ({
    files: [...earlier.files.filter((file) => !isReplaced(file)), ...files],
    opened: earlier.files.length > 0 ? [...earlier.opened, ...opened] : opened,
  }));
}

function passedOver(names: readonly string[]): string {
  const more = names.length > MOST_NAMED ? [`${names.length - MOST_NAMED} more`] : [];
  const what = counted(names.length, "entry that is not a ship", "entries that are not ships");
  return `Left out ${what}: ${listed([...names.slice(0, MOST_NAMED), ...more])}.`;
}

function tell(report: FileReport): void {
  const { opened, refused, aside } = report;
  const [first] = opened;
  if (refused.length > 0) useFileReport.setState({ report });
  else if (first && opened.length === 1) {
    location.hash = first.href;
    if (aside) toast(aside);
  } else if (first) {
    const areCreatures = opened.every(({ href }) => href.startsWith(hrefTo("creature", "")));
    goTo("fleet", ...(areCreatures ? ["creatures"] : []));
    toast(aside ? `Opened ${opened.length}. ${aside}` : `Opened all ${opened.length}.`);
  }
}

/** Each file stands alone, so one that is refused costs none of the others. */
export async function openFiles(files: readonly File[]): Promise<void> {
  await loadAbilities();
  const { isPictureFile, readFile } = await import("./read-file.ts");
  const opened: Opened[] = [];
  const refused: string[] = [];
  const others: string[] = [];
  const offered: Offered["offered"][] = [];
  async function take(file: File, putOff?: (file: File) => void): Promise<void> {
    try {
      const read = /\.zip$/i.test(file.name) ? (await import("./read-zip.ts")).readZip : readFile;
      for (const held of await read(file, putOff)) {
        if ("skipped" in held) refused.push(`${file.name}: ${held.skipped}`);
        else if ("passedOver" in held) others.push(held.passedOver);
        else if ("offered" in held) offered.push(held.offered);
        else opened.push(held);
      }
    } catch (error) {
      const message = messageOf(error);
      refused.push(message.startsWith(file.name) ? message : `${file.name}: ${message}`);
    }
  }
  // Each comes after what it needs: a scenario names ships and creatures, and a picture is kept only for a file that names it.
  const scenarios: File[] = [];
  for (const file of files.filter((each) => !isPictureFile(each))) await take(file, (later) => scenarios.push(later));
  for (const file of [...scenarios, ...files.filter(isPictureFile)]) await take(file);
  if (offered.length > 0 || useOffered.getState().files.length > 0) offer(offered, opened);
  tell({ opened, refused, aside: others.length > 0 ? passedOver(others) : undefined });
}
