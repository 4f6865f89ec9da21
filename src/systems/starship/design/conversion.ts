import { clamp } from "../../../core/clamp.ts";
import { LIMITS } from "../../../core/limits.ts";
import type { Sheet } from "../../../core/sheet.ts";
import { FEET_A_SQUARE } from "../../../geometry/squares.ts";
import { FACINGS, type Station } from "../../../plan/plan.ts";
import { CUBIC_FEET_A_TON, DECK_HEIGHT_FEET } from "../../../ship/hull-shape.ts";
import {
  type Arm,
  type Building,
  type Converter,
  type Described,
  numberOn,
  outlineOf,
  type ShipFields,
  type Summary,
} from "../../../ship/summary.ts";
import { armamentOf } from "./armament.ts";
import { starshipProfile } from "./profile.ts";
import type { Starship } from "./ship.ts";

const WEAPONS = {
  energy: { light: "pulse-laser", medium: "ion-cannon", heavy: "plasma-lance" },
  missile: { light: "rocket-pod", medium: "seeker-missiles", heavy: "torpedo-tube" },
} as const;
/** Room for an engine, a helm and a passage between two rows of bays. */
const LEAST = { length: 4, beam: 2 };
const ARMED_BEAM = 6;
const BAY = 2;

function summarise(ship: Starship, sheet: Sheet): Described {
  const profile = starshipProfile(ship);
  const volume = (numberOn(sheet, "squares") ?? 0) * FEET_A_SQUARE ** 2 * DECK_HEIGHT_FEET;
  const fitted = armamentOf(ship).map(({ id }) => id);
  const weapons = profile.mounts.map((mount, index): Arm => {
    const size = (["light", "heavy"] as const).find((each) =>
      Object.values(WEAPONS).some((bay) => bay[each] === fitted[index]),
    );
    return { ...mount, look: mount.look === "projector" ? "ballista" : "catapult", size: size ?? "medium" };
  });
  return {
    ...outlineOf(profile),
    tons: Math.max(0.25, Math.round((4 * volume) / CUBIC_FEET_A_TON) / 4),
    substance: "metal",
    armorClass: null,
    hitPoints: null,
    threshold: null,
    speed: null,
    agility: null,
    material: null,
    crewMin: null,
    gold: null,
    cargoTons: null,
    helm: null,
    weapons,
    features: [],
  };
}

/** Bays stand in a row along each side of every deck, between the engine and the helm. */
function bays(arms: readonly Arm[], decks: number, from: number, to: number, beam: number): Station[][] {
  const onDecks = Array.from({ length: decks }, (): Station[] => []);
  const perDeck = 2 * Math.max(0, Math.floor((to - from) / BAY));
  for (const [index, { look, size, bearing }] of arms.slice(0, perDeck * decks).entries()) {
    const place = index % perDeck;
    const bay = look === "ballista" || look === "projector" ? "energy" : "missile";
    const starboard = place % 2 === 1;
    onDecks[Math.floor(index / perDeck)]?.push({
      id: `${bay}-bay`,
      x: to - BAY * (1 + Math.floor(place / 2)),
      y: starboard ? beam - BAY : 0,
      w: BAY,
      h: BAY,
      facing: bearing % 180 === 0 ? FACINGS[bearing / 90] : starboard ? "starboard" : "port",
      weapons: [{ id: WEAPONS[bay][size], count: 1 }],
    });
  }
  return onDecks;
}

function build(summary: Summary, { report }: Building): ShipFields {
  const arms = summary.weapons.filter(({ ram }) => !ram);
  const shrink = Math.min(
    1,
    Math.sqrt(
      (0.9 * LIMITS.squaresPerPlan * FEET_A_SQUARE ** 2) / (summary.lengthFeet * summary.beamFeet * summary.decks),
    ),
  );
  const squares = (feet: number): number => Math.round((feet * shrink) / FEET_A_SQUARE);
  const h = clamp(squares(summary.beamFeet), arms.length > 0 ? ARMED_BEAM : LEAST.beam, 500);
  const w = clamp(
    squares(summary.lengthFeet),
    Math.max(h, arms.length > 0 ? LEAST.length + 2 * BAY : LEAST.length),
    2000,
  );
  const engine = { id: "engine", x: 0, w: Math.max(2, Math.ceil(w / 5)), h: Math.ceil(h / 5) };
  const middle = Math.floor(h / 2);
  const core = [
    { ...engine, y: Math.floor((h - engine.h) / 2) },
    { id: "helm", x: w - 1, y: middle, w: 1, h: 1 },
  ];
  report.assumed.push(
    "A plain oblong chassis with a helm, an engine and a bay for each weapon, ready to be drawn over.",
  );
  const [top, ...lowerDecks] = bays(arms, summary.decks, engine.w + 1, w - 1, h).map((stations, deck) => ({
    chassis: [{ x: 0, y: 0, w, h }],
    stations: deck === 0 ? [...core, ...stations] : stations,
    stairs: deck < summary.decks - 1 ? [{ id: "stairs", x: engine.w, y: middle - (deck % 2) }] : [],
  }));
  return { ...top, entrances: [[engine.w, h, engine.w + 1, h]], lowerDecks };
}

export const starshipConverter: Converter<Starship> = { summarise, build, usualIds: {} };
