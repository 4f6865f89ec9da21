/** What `keelson export` can write. A new format is one more entry, which loads its code only when it is used. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { InputError } from "../core/input-error.ts";
import type { Chart } from "../decks/ship-plan.ts";
import type { Paper } from "../documents/battle-map.ts";
import type { Rasteriser } from "../documents/deck-picture.ts";
import type { Ship } from "../registry/systems.ts";

export interface ExportOptions {
  /** Counted from 1. */
  readonly deck?: number;
  readonly paper: Paper;
  readonly seed?: number;
  readonly labels: boolean;
  readonly ink?: boolean;
}

interface Format {
  readonly about: string;
  write(ship: Ship, options: ExportOptions): Promise<string | Uint8Array>;
}

function installedFile(path: string): Buffer {
  return readFileSync(createRequire(import.meta.url).resolve(path));
}

function labelFont(): Buffer {
  return installedFile("@expo-google-fonts/alegreya/700Bold/Alegreya_700Bold.ttf");
}

async function rasteriser(): Promise<Rasteriser> {
  const { initWasm, Resvg } = await import("@resvg/resvg-wasm");
  await initWasm(installedFile("@resvg/resvg-wasm/index_bg.wasm"));
  return { Resvg, font: labelFont() };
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
    about: "a deck plan, as a drawing",
    write: async (ship, options) =>
      (await import("../decks/draw/draw.ts")).drawDeck(await chart(ship, options), deckIndex(options), options),
  },
  png: {
    about: "a deck plan, as a picture",
    write: async (ship, options) =>
      (await import("../documents/deck-picture.ts")).deckPng(
        await chart(ship, options),
        deckIndex(options),
        options,
        await rasteriser(),
      ),
  },
  uvtt: {
    about: "a deck plan with walls and doors, for a virtual tabletop",
    write: async (ship, options) =>
      (await import("../documents/deck-picture.ts")).deckUvtt(
        await chart(ship, options),
        deckIndex(options),
        options,
        await rasteriser(),
      ),
  },
  map: {
    about: "a PDF battle map of every deck, at one inch to five feet",
    async write(ship, options): Promise<Uint8Array> {
      const drawn = await chart(ship, options);
      const decks = options.deck === undefined ? [...drawn.survey.keys()] : [deckIndex(options)];
      return (await import("../documents/battle-map.ts")).battleMap(drawn, decks, options, labelFont());
    },
  },
};
