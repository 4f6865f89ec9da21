// Opens the app on what an earlier Keelson stored.
import { readFileSync } from "node:fs";
import { ROOT } from "../cli/keelson.ts";
import { openFiles } from "./shipyard.ts";

const THINGS_BACKED_UP = { 1: 9, 2: 10 };

function frozen(format, name) {
  return readFileSync(`${ROOT}/test/fixtures/format-${format}/${name}`);
}

/** Starts the page again, on a store that is exactly as that format's release left it. */
export async function onFrozenStore(page, format) {
  const app = new URL(".", page.url()).href;
  await page.route("**/blank", (route) =>
    route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto(`${app}blank`);
  await page.evaluate(
    ({ version, stores }) =>
      new Promise((resolve) => {
        indexedDB.deleteDatabase("keelson");
        const opening = indexedDB.open("keelson", version);
        opening.onupgradeneeded = () => {
          for (const [name, { keyPath, autoIncrement, indexes, rows }] of Object.entries(stores)) {
            const store = opening.result.createObjectStore(name, { keyPath, autoIncrement });
            for (const index of indexes) store.createIndex(index, index);
            for (const row of rows) store.add(row.bytes ? { ...row, bytes: new Uint8Array(row.bytes) } : row);
          }
        };
        opening.onsuccess = () => resolve(opening.result.close());
      }),
    JSON.parse(frozen(format, "browser-store.json")),
  );
  await page.goto(app);
  return page;
}

export async function onFrozenBackup(page, format) {
  await openFiles(page, { "backup.zip": frozen(format, "backup.zip") });
  await page.getByText(`Restored ${THINGS_BACKED_UP[format]} things.`).waitFor();
  return page;
}

export async function undoAll(page) {
  const undo = page.getByRole("button", { name: /^Undo/ }).first();
  while (await undo.isEnabled()) await undo.click();
}
