/** The decks of a fight as text, with everyone on them, and as the JSON of `--json`. */
import { surveyOf } from "../../battle/decks/plans.ts";
import type { LaidShipView, LevelView, SceneView } from "../../battle/decks/view.ts";
import type { BattleView, CharacterView } from "../../battle/view.ts";
import { holds, rectOf, type Square } from "../../geometry/squares.ts";
import { deckTitle } from "../../plan/plan.ts";
import type { SurveyedDeck } from "../../plan/survey.ts";
import { gridLines, TOO_LARGE } from "../decks/deck-text.ts";
import { heading, wrapped } from "../terminal.ts";

const LEGEND = [
  "+ door   / open door   > way down   < way up   = gangway   E entrance",
  "# equipment   W weapon   ^ fire   o breach   x fallen   ? not yet seen",
];
const HAZARD_MARKS = { fire: "^ ", breach: "o " } as const;
const GUTTER = 4;

/** Two characters: a letter for its side, and one of these for itself. */
const PLACES = "123456789abcdefghijklmnopqrstuvwxyz";

function isStanding({ status }: CharacterView): boolean {
  return status !== "down" && status !== "dead" && status !== "gone";
}

/** Past the 35th of a side, they share a star. */
function marksOf({ sides, characters }: BattleView): Map<CharacterView, string> {
  return new Map(
    sides.flatMap(({ id }, side) =>
      characters
        .filter((unit) => unit.side === id && unit.square)
        .map((unit, place) => [unit, String.fromCharCode(65 + (side % 26)) + (PLACES[place] ?? "*")]),
    ),
  );
}

function levelLines(view: BattleView, scene: SceneView, ship: LaidShipView, level: number): string[] {
  const surveyed = surveyOf(ship.plan)[level] as SurveyedDeck;
  const { doors, unknown, hazards } = ship.levels[level] as LevelView;
  const here = [...marksOf(view)].filter(([unit]) => unit.aboard === ship.id && unit.level === level);
  if (level > 0 && hazards.length === 0 && !here.some(([unit]) => isStanding(unit))) return [];
  const gangways = scene.gangways.flat().filter((end) => end.ship === ship.id && end.level === level);
  function markAt(square: Square): string | undefined {
    const isHere = ({ x, y }: { x: number; y: number }): boolean => x === square[0] && y === square[1];
    const on = here.filter(([unit]) => holds({ ...rectOf(unit.square as Square), w: unit.span, h: unit.span }, square));
    const standing = on.find(([unit]) => isStanding(unit));
    if (standing) return standing[1];
    if (unknown.some((area) => holds(area, square))) return "? ";
    const hazard = hazards.find(({ squares }) => squares.some((area) => holds(area, square)));
    if (hazard) return HAZARD_MARKS[hazard.kind];
    if (gangways.some(isHere)) return "= ";
    if (ship.plan.decks[level - 1]?.stairs.some(isHere)) return "< ";
    return on.length > 0 ? "x " : undefined;
  }
  const open = new Set(doors.filter((door) => door.open).map(({ line }) => String(line)));
  const grid = gridLines(surveyed, { markAt, isOpen: (line) => open.has(String(line)) });
  const { x, y, w } = surveyed.floor.box;
  const columns = Array.from({ length: w - 2 }, (_, index) => ` ${x + 1 + index}`.padEnd(3)).join("");
  const numbered = grid?.map(
    (line, index) => `${index % 2 === 1 ? y + 1 + (index - 1) / 2 : ""} `.padStart(GUTTER) + line,
  );
  const key = here
    .filter(([unit]) => isStanding(unit))
    .map(([{ id, members }, mark]) => `${mark}\u00a0${id}${members === null ? "" : `\u00a0(${members})`}`);
  return [
    ...heading(
      `${ship.id}, deck ${level + 1}: ${deckTitle(surveyed.deck, level)}${ship.helmTaken ? " (her helm is taken)" : ""}`,
    ),
    ...(numbered ? [" ".repeat(GUTTER) + columns, ...numbered].map((line) => line.trimEnd()) : [TOO_LARGE]),
    ...(key.length > 0 ? wrapped(key.join(", ")).map((line) => line.replaceAll("\u00a0", " ")) : []),
  ];
}

/** Each ship's top deck, and any other with someone or some danger on it, in her own squares. Her bow is to the right. */
export function fightLines(view: BattleView): string[] {
  const maps = view.decks
    .filter(({ fight }) => fight)
    .flatMap((scene) =>
      scene.ships.flatMap((ship) => ship.levels.flatMap((_, level) => levelLines(view, scene, ship, level))),
    );
  return maps.length > 0 ? [...maps, "", ...LEGEND] : [];
}

/** Without the plans, which `keelson decks` gives. */
export function decksJson({ decks }: BattleView): object[] {
  return decks.map(({ fight, gangways, ships }) => ({
    fight,
    gangways,
    ships: ships.map(({ id, at, helmTaken, levels }) => ({
      id,
      at,
      helmTaken,
      levels: levels.map(({ doors, hazards, wrecked }) => ({
        openDoors: doors.filter(({ open }) => open).map(({ line }) => line),
        hazards,
        wrecked,
      })),
    })),
  }));
}
