import { fixBySetting } from "../../../core/findings.ts";
import { FILE, FILL_IN, fromStat, TEXT } from "../../../core/origin.ts";
import { trace } from "../../../core/trace.ts";
import { counted } from "../../../core/wording.ts";
import type { Design, Row } from "./design.ts";
import { CLASS_LADDER } from "./stats.ts";

const WORST = 0;
const WORST_BUILT = 1;
const BEST = CLASS_LADDER.length - 1;

export function classAt({ catalog }: Design, rung: number): Row<"classes"> {
  return catalog.classes.get((CLASS_LADDER[rung] ?? "G").toLowerCase());
}

function suggestedClass(design: Design): number | null {
  const { ship, material, sheet } = design;
  const rung = CLASS_LADDER.findIndex((_, at) => (classAt(design, at).suggestedFromTons ?? Infinity) <= ship.tons);
  const origin = classAt(design, rung).origins.suggestedFromTons;
  const traced = trace(rung < 0 ? null : rung, `For ${counted(ship.tons, "ton")}`, origin);
  if (material.handling) traced.add(material.handling, material.name, material.origins.handling);
  traced.atLeast(WORST_BUILT, "No ship is built worse than F", TEXT).atMost(BEST, "A is the best", TEXT);
  return sheet.stat("suggestedClass", traced);
}

function classTrait({ sheet }: Design, { name, turnsFree, advancesFirst, turnsOn, origins }: Row<"classes">): void {
  const title = `Class ${name}`;
  if (turnsFree) sheet.trait(title, "Turning costs it no speed.", origins.turnsFree);
  if (advancesFirst) sheet.trait(title, "It must go forward a hex before each turn.", origins.advancesFirst);
  if (turnsOn) sheet.trait(title, `A turn is one face, and works on ${turnsOn} or less on a d10.`, origins.turnsOn);
}

export function maneuverability(design: Design, shortHanded: boolean, powered: boolean): number | null {
  const { ship, sheet } = design;
  const suggested = suggestedClass(design);
  const traced = ship.maneuverability
    ? trace(CLASS_LADDER.indexOf(ship.maneuverability), "As built", FILE)
    : trace(suggested, "The suggested class", fromStat("suggestedClass", FILL_IN));
  if (ship.maneuverability === "G") {
    sheet.finding({
      id: "built-as-class-g",
      severity: "error",
      message: "No ship is built as class G. Only damage or a short crew brings one to it.",
      cause: ["maneuverability"],
      fix: fixBySetting("Build it as class F", ["maneuverability"], "F"),
    });
  }
  if (shortHanded) traced.add(-1, "Short of the minimum crew", TEXT).atLeast(WORST, "G is the worst", TEXT);
  const rung = sheet.stat("maneuverability", traced);
  const row = rung === null ? undefined : classAt(design, rung);
  const label = `Class ${row?.name ?? "unknown"}`;
  sheet.stat(
    "turnAllowance",
    trace(row?.turnAllowance, label, fromStat("maneuverability", row?.origins.turnAllowance)),
  );
  const reaction = trace(row?.reaction, label, fromStat("maneuverability", row?.origins.reaction));
  if (!powered) reaction.set(0, "An unpowered ship adds none", TEXT);
  const initiative = trace(sheet.stat("reactionModifier", reaction), "Reaction modifier", fromStat("reactionModifier"));
  sheet.stat("initiative", design.withFeatures(initiative, "initiative"));
  if (row) classTrait(design, row);
  return rung;
}
