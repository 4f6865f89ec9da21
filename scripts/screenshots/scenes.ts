/** Every picture of the manual, by the name of its file. */
import * as fleet from "./fleet-scenes.ts";
import * as live from "./live-scenes.ts";
import type { Studio } from "./studio.ts";
import * as table from "./table-scenes.ts";

/** A scene gives one PNG, or several to stand side by side. */
export const SCENES: Record<string, (studio: Studio) => Promise<Buffer[]>> = {
  "first-screen": fleet.firstScreen,
  fleet: fleet.cards,
  shipyard: fleet.shipyard,
  explanation: fleet.explanation,
  "deck-editor": fleet.deckEditor,
  "record-sheet": fleet.recordSheet,
  "house-rules": fleet.houseRules,
  "table-hex": table.hexMap,
  "table-range": table.rangeLine,
  boarding: table.boarding,
  lab: table.lab,
  chart: table.chart,
  invite: live.invitation,
  post: live.posts,
};
