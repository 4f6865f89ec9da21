/** What the app and `keelson export` can write. A new format is one more entry, which loads its code when used. */

import { InputError } from "../core/input-error.ts";
import { picturesIn } from "../core/picture-name.ts";
import type { PictureLinks } from "../decks/draw/deck-picture.ts";
import type { Chart } from "../decks/ship-plan.ts";
import { ownPlanOf } from "../registry/ships.ts";
import type { Ship } from "../registry/systems.ts";
import type { Report } from "../ship/summary.ts";
import type { ExportAssets } from "./assets.ts";
import type { StatBlock } from "./foreign/stat-block.ts";
import { disclosedShip } from "./notes.ts";
import { letteringWarnings, namesOnPlans, stalePlanWarnings, wordsIn } from "./plan-warnings.ts";
import type { Paper } from "./print/pdf.ts";

export interface ExportOptions {
  /** Counted from 1. */
  readonly deck?: number;
  readonly paper: Paper;
  readonly seed?: number;
  readonly labels: boolean;
  readonly ink?: boolean;
  /** Her notes and her packs' may hold secrets, so they are left out unless this is true. */
  readonly notes?: boolean;
  /** Hears what share of a PDF's deck plans is drawn. */
  readonly onProgress?: (share: number) => void;
}

export const FORMAT_GROUPS = ["To print", "For a virtual tabletop", "To paste", "Deck pictures"] as const;

export interface Format {
  readonly group: (typeof FORMAT_GROUPS)[number];
  readonly name: string;
  readonly about: string;
  readonly extension: string;
  readonly mediaType: string;
  /** The options that it heeds. With `deck` it is a picture of one deck, and with `decks` of all unless one is named. */
  readonly takes: readonly ("deck" | "decks" | "paper" | "labels" | "ink" | "notes")[];
  /** How it shows her deck plan, if it does. */
  readonly plan?: "drawing" | "picture" | "print";
  /** Text that people paste somewhere, so the app shows it and offers to copy it. */
  readonly pasted?: boolean;
  /** What the format cannot hold of this ship, and what had to be assumed. */
  report?(ship: Ship): Promise<Report>;
  /** Call it through `writeExport`. */
  write(ship: Ship, options: ExportOptions, assets: ExportAssets): Promise<string | Uint8Array>;
}

export function showsDecks({ takes }: Format): boolean {
  return takes.includes("deck") || takes.includes("decks");
}

/** Every export goes this way, so that none can carry notes unasked. */
export function writeExport(
  ship: Ship,
  format: Format,
  options: ExportOptions,
  assets: ExportAssets,
): ReturnType<Format["write"]> {
  return format.write(disclosedShip(ship, options), options, assets);
}

/** With the pictures of the decks that will be drawn, and with `own` the ship's too. */
async function illustrated(
  ship: Ship,
  options: ExportOptions,
  assets: ExportAssets,
  own?: string,
): Promise<ExportOptions & { readonly pictures?: PictureLinks }> {
  const names = picturesIn([own, deckPicturesOf(ship, options)]);
  if (names.length === 0) return options;
  return { ...options, pictures: await (await import("./pictures/drawable.ts")).linksTo(names, assets) };
}

function deckPicturesOf(ship: Ship, { deck, ink }: ExportOptions): unknown[] {
  const decks = ink ? [] : (ownPlanOf(ship)?.decks ?? []);
  return decks.filter((_, index) => deck === undefined || index === deck - 1).map(({ deckPicture }) => deckPicture);
}

/** Gives a function, so that a format can carry on if the plan is refused. */
async function lazyChart(ship: Ship, { seed }: ExportOptions): Promise<() => Chart> {
  if (seed !== undefined && ownPlanOf(ship))
    throw new InputError("This ship's file has its own plan, so --seed would change nothing.");
  const { chartOf } = await import("../decks/ship-plan.ts");
  return () => chartOf(ship, seed);
}

async function chart(ship: Ship, options: ExportOptions): Promise<Chart> {
  return (await lazyChart(ship, options))();
}

async function statBlock(ship: Ship): Promise<StatBlock> {
  return (await import("./foreign/stat-block.ts")).statBlockOf(ship);
}

async function conversionReport(ship: Ship): Promise<Report> {
  const { lost, assumed } = await statBlock(ship);
  return { lost: [...lost], assumed: [...assumed] };
}

function deckIndex({ deck = 1 }: ExportOptions): number {
  return deck - 1;
}

/** Where this export would not show her decks as her sheet and her file have them. */
export function warningsOf(format: Format, ship: Ship, options: ExportOptions, assets: ExportAssets): string[] {
  const { plan, takes } = format;
  if (!plan) return [];
  const hasEveryLetter = plan === "drawing" || (plan === "picture" && assets.paint !== undefined);
  const deck = takes.includes("deck") ? (options.deck ?? 1) : options.deck;
  const onPlans = options.labels ? namesOnPlans(ship, deck) : [];
  const printed = showsDecks(format) ? onPlans : wordsIn(disclosedShip(ship, options));
  return [...stalePlanWarnings(ship), ...(hasEveryLetter ? [] : letteringWarnings(printed))];
}

export const FORMATS: Readonly<Record<string, Format>> = {
  pdf: {
    group: "To print",
    name: "Record sheet",
    about: "a PDF of her numbers, deck plans and crew cards",
    extension: "pdf",
    plan: "print",
    mediaType: "application/pdf",
    takes: ["paper", "labels", "ink", "notes"],
    async write(ship, options, assets): Promise<Uint8Array> {
      const { recordSheet } = await import("./print/record-sheet.ts");
      return recordSheet(
        ship,
        await lazyChart(ship, options),
        await illustrated(ship, options, assets, ship.picture),
        assets.font,
      );
    },
  },
  foundry: {
    group: "For a virtual tabletop",
    name: "Foundry VTT",
    about: "a dnd5e vehicle actor with its attacks and its token",
    extension: "foundry.json",
    mediaType: "application/json",
    takes: ["notes"],
    pasted: true,
    report: conversionReport,
    async write(ship, _options, assets): Promise<string> {
      const art = await (await import("./pictures/actor-art.ts")).shipArt(ship, assets);
      return (await import("./foreign/foundry-export.ts")).toFoundry(await statBlock(ship), art);
    },
  },
  "5etools": {
    group: "For a virtual tabletop",
    name: "5etools",
    about: "a homebrew file with her stat block",
    extension: "5etools.json",
    mediaType: "application/json",
    takes: ["notes"],
    pasted: true,
    report: conversionReport,
    async write(ship): Promise<string> {
      return (await import("./foreign/five-etools-export.ts")).toFiveEtools(await statBlock(ship));
    },
  },
  homebrewery: {
    group: "To paste",
    name: "Homebrewery",
    about: "a stat block in V3 Markdown",
    extension: "md",
    mediaType: "text/markdown",
    takes: ["notes"],
    pasted: true,
    async write(ship): Promise<string> {
      return (await import("./record/homebrewery.ts")).toHomebrewery(ship);
    },
  },
  text: {
    group: "To paste",
    name: "Plain text",
    about: "a few lines for a chat",
    extension: "txt",
    mediaType: "text/plain",
    takes: [],
    pasted: true,
    async write(ship): Promise<string> {
      return (await import("./record/chat.ts")).toChat(ship);
    },
  },
  svg: {
    group: "Deck pictures",
    name: "SVG",
    about: "a deck plan, as a drawing",
    extension: "svg",
    plan: "drawing",
    mediaType: "image/svg+xml",
    takes: ["deck", "labels", "ink"],
    async write(ship, options, assets): Promise<string> {
      const { drawDeck } = await import("../decks/draw/draw.ts");
      return drawDeck(await chart(ship, options), deckIndex(options), await illustrated(ship, options, assets));
    },
  },
  png: {
    group: "Deck pictures",
    name: "PNG",
    about: "a deck plan, as a picture",
    extension: "png",
    plan: "picture",
    mediaType: "image/png",
    takes: ["deck", "labels", "ink"],
    async write(ship, options, assets): Promise<Uint8Array> {
      const { deckPng } = await import("./deck-png.ts");
      return deckPng(await chart(ship, options), deckIndex(options), await illustrated(ship, options, assets), assets);
    },
  },
  uvtt: {
    group: "For a virtual tabletop",
    name: "Universal VTT",
    about: "a deck plan with walls and doors",
    extension: "uvtt",
    plan: "picture",
    mediaType: "application/octet-stream",
    takes: ["deck", "labels", "ink"],
    async write(ship, options, assets): Promise<string> {
      const { deckUvtt } = await import("./universal-vtt.ts");
      return deckUvtt(await chart(ship, options), deckIndex(options), await illustrated(ship, options, assets), assets);
    },
  },
  map: {
    group: "To print",
    name: "Battle map",
    about: "a PDF battle map of every deck, at one inch to five feet",
    extension: "map.pdf",
    plan: "print",
    mediaType: "application/pdf",
    takes: ["decks", "paper", "labels", "ink"],
    async write(ship, options, assets): Promise<Uint8Array> {
      const drawn = await chart(ship, options);
      const decks = options.deck === undefined ? [...drawn.survey.keys()] : [deckIndex(options)];
      const style = await illustrated(ship, options, assets);
      return (await import("./battle-map.ts")).battleMap(drawn, decks, style, await assets.font());
    },
  },
};
