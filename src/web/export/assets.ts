/** The font and the rasteriser that exports need. They are among the app's own files, and load when first used. */
import fontUrl from "@expo-google-fonts/alegreya/700Bold/Alegreya_700Bold.ttf?url";
import resvgUrl from "@resvg/resvg-wasm/index_bg.wasm?url";
import type { ExportAssets } from "../../documents/export-formats.ts";

async function ownFile(url: string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(url);
  if (!response.ok) throw new Error("A part of the app is missing. Reload the page and try again.");
  return new Uint8Array(await response.arrayBuffer());
}

export const BUNDLED_ASSETS: ExportAssets = { font: () => ownFile(fontUrl), resvg: () => ownFile(resvgUrl) };
