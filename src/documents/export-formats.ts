/** What the app and `keelson export` can write. A new format is one more entry, which loads its code when used. */
import { InputError } from "../core/input-error.ts";
import type { Chart } from "../decks/ship-plan.ts";
import type { Ship } from "../registry/systems.ts";
import type { Paper } from "./battle-map.ts";
import type { Rasteriser } from "./deck-picture.ts";

export interface ExportOptions {
  /** Counted from 1. */
  readonly deck?: number;
  readonly paper: Paper;
  readonly seed?: number;
  readonly labels: boolean;
  readonly ink?: boolean;
}

/** The shell reads these, since only it knows where files come from. */
export interface ExportAssets {
  /** Alegreya Bold, as TrueType. */
  font(): Promise<Uint8Array>;
  /** The rasteriser's WebAssembly. */
  resvg(): Promise<Uint8Array<ArrayBuffer>>;
}

export interface Format {
  readonly name: string;
  readonly about: string;
  readonly extension: string;
  readonly mediaType: string;
  /** The options that it heeds. With `deck` it shows one deck, and with `decks` all of them unless one is named. */
  readonly takes: readonly ("deck" | "decks" | "paper" | "labels" | "ink")[];
  write(ship: Ship, options: ExportOptions, assets: ExportAssets): Promise<string | Uint8Array>;
}

/** The rasteriser can be started only once. */
let started = false;

async function rasteriser(assets: ExportAssets): Promise<Rasteriser> {
  const { initWasm, Resvg } = await import("@resvg/resvg-wasm");
  if (!started) await initWasm(await assets.resvg());
  started = true;
  return { Resvg, font: await assets.font() };
}

async function chart(ship: Ship, { seed }: ExportOptions): Promise<Chart> {
  if (seed !== undefined && (ship.plan || ship.system === "starship"))
    throw new InputError("This ship's file has its own plan, so --seed would change nothing.");
  return (await import("../decks/ship-plan.ts")).chartOf(ship, seed);
}

function deckIndex({ deck = 1 }: ExportOptions): number {
  return deck - 1;
}

export const FORMATS: Readonly<Record<string, Format>> = {
  svg: {
    name: "SVG",
    about: "a deck plan, as a drawing",
    extension: "svg",
    mediaType: "image/svg+xml",
    takes: ["deck", "labels", "ink"],
    async write(ship, options): Promise<string> {
      const { drawDeck } = await import("../decks/draw/draw.ts");
      return drawDeck(await chart(ship, options), deckIndex(options), options);
    },
  },
  png: {
    name: "PNG",
    about: "a deck plan, as a picture",
    extension: "png",
    mediaType: "image/png",
    takes: ["deck", "labels", "ink"],
    async write(ship, options, assets): Promise<Uint8Array> {
      const { deckPng } = await import("./deck-picture.ts");
      return deckPng(await chart(ship, options), deckIndex(options), options, await rasteriser(assets));
    },
  },
  uvtt: {
    name: "Universal VTT",
    about: "a deck plan with walls and doors, for a virtual tabletop",
    extension: "uvtt",
    mediaType: "application/octet-stream",
    takes: ["deck", "labels", "ink"],
    async write(ship, options, assets): Promise<string> {
      const { deckUvtt } = await import("./deck-picture.ts");
      return deckUvtt(await chart(ship, options), deckIndex(options), options, await rasteriser(assets));
    },
  },
  map: {
    name: "Battle map",
    about: "a PDF battle map of every deck, at one inch to five feet",
    extension: "pdf",
    mediaType: "application/pdf",
    takes: ["decks", "paper", "labels", "ink"],
    async write(ship, options, assets): Promise<Uint8Array> {
      const drawn = await chart(ship, options);
      const decks = options.deck === undefined ? [...drawn.survey.keys()] : [deckIndex(options)];
      return (await import("./battle-map.ts")).battleMap(drawn, decks, options, await assets.font());
    },
  },
};
