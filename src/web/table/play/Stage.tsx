/** The ships' board or the decks, whichever the turn is played on. */
import "./Stage.css";
import { Footprints, Sailboat, Swords } from "lucide-react";
import { Activity, lazy, type ReactNode, Suspense, useMemo } from "react";
import type { LaidShipView, SceneView } from "../../../battle/decks/view.ts";
import { listed } from "../../../core/wording.ts";
import { deckTitle } from "../../../plan/plan.ts";
import type { Snapshot } from "../../../table/snapshot.ts";
import { BareButton, Glyph } from "../../kit/Button.tsx";
import type { BattleBoards, BoardProps } from "../boards.ts";
import { type Pointing, PointingContext, pointerName } from "../chart/pointing.ts";
import { SideSign } from "../chart/SideSign.tsx";
import { isFallen, levelOf, type Shown, shipIn } from "../decks/shown.ts";
import { type Scene, sideNameIn, unitIn } from "./scene.ts";
import { SHIPS, type Staging, scenesIn, stagingOf } from "./staging.ts";
import { useStaging } from "./use-staging.ts";
import { useWhile } from "./use-while.ts";

const DeckBoard = lazy(() => import("../decks/DeckBoard.tsx"));

interface LevelsProps {
  readonly scene: Scene;
  readonly snapshot: Snapshot;
  readonly shown: Shown;
  readonly ship: LaidShipView;
  readonly onChoose: (level: number) => void;
}

/** A ship's decks, each with how many of each side are on it. */
function Levels({ scene, snapshot, shown, ship, onChoose }: LevelsProps): ReactNode {
  const { name, side } = unitIn(scene, ship.id) ?? { name: ship.id, side: "" };
  const heads = ship.levels.map(() => new Map<string, number>());
  for (const unit of scene.view.characters) {
    const onLevel = unit.aboard === ship.id && unit.square && !isFallen(unit) ? heads[unit.level] : undefined;
    onLevel?.set(unit.side, (onLevel.get(unit.side) ?? 0) + (unit.members ?? 1));
  }
  const headsOf = (id: string, level: number): number => heads[level]?.get(id) ?? 0;
  const leadsTo = (level: number): boolean =>
    level !== levelOf(shown, ship) && snapshot.walks.some((walk) => walk.ship === ship.id && walk.level === level);
  return (
    <fieldset className="stage-group" aria-label={`${name}'s decks`}>
      <b>
        <SideSign side={scene.sides.indexOf(side)} /> {name}
        {ship.helmTaken && <span className="stage-helm">helm taken</span>}
      </b>
      {[...ship.plan.decks.entries()].map(([level, deck]) => (
        <BareButton
          key={level}
          className="stage-tab"
          aria-pressed={level === levelOf(shown, ship)}
          onPress={() => onChoose(level)}
        >
          {deckTitle(deck, level)}
          {scene.sides.map(
            (id, index) =>
              headsOf(id, level) > 0 && (
                <span
                  key={id}
                  className="stage-heads"
                  role="img"
                  aria-label={`${headsOf(id, level)} of ${sideNameIn(scene.view, id)}`}
                >
                  <SideSign side={index} />
                  {headsOf(id, level)}
                </span>
              ),
          )}
          {leadsTo(level) && <Footprints role="img" aria-label="can be reached" />}
        </BareButton>
      ))}
    </fieldset>
  );
}

/** A weapon is aimed on the ships' board, and a thing is put down on the board that it is on. */
function neededFor({ scene, controls }: BoardProps): Staging | undefined {
  const moving = scene.view.characters.find(({ id }) => id === controls?.placing?.moving?.id);
  if (controls?.placing) return (moving && stagingOf(scene.view, moving)) ?? SHIPS;
  return controls?.weapon === undefined ? undefined : SHIPS;
}

interface Props extends BoardProps {
  readonly snapshot: Snapshot;
  readonly boards: BattleBoards;
  readonly isForPlayers?: boolean;
  /** At a live table. */
  readonly pointing?: Pointing;
}

export function Stage({ snapshot, boards: { Board }, isForPlayers = false, pointing, ...board }: Props): ReactNode {
  const { scene, controls } = board;
  const [followed, follow] = useStaging(snapshot);
  const [whilePlacing, chooseWhilePlacing] = useWhile<Staging>(controls?.placing);
  const { ship, levels } = whilePlacing ?? neededFor(board) ?? followed;
  const choose = controls?.placing ? chooseWhilePlacing : follow;
  const scenes = useMemo(() => scenesIn(scene.view), [scene]);
  const onDecks = scenes.find((each) => shipIn(each, ship));
  const laid = onDecks ?? scenes[0];
  const shown = useMemo(() => laid && { ...laid, levels }, [laid, levels]);
  const nameOf = ({ ships }: SceneView): string =>
    scenes.length === 1 ? "Decks" : listed(ships.map(({ id }) => unitIn(scene, id)?.name ?? id));
  return (
    <PointingContext value={pointing}>
      {shown && (
        <div className="stage-bar" data-decks={onDecks !== undefined}>
          <fieldset className="stage-group stage-switch" aria-label="Board">
            <BareButton className="stage-tab" aria-pressed={!onDecks} onPress={() => choose(SHIPS)}>
              <Glyph icon={Sailboat} /> Ships
            </BareButton>
            {scenes.map((each) => (
              <BareButton
                key={each.ships[0]?.id}
                className="stage-tab"
                aria-pressed={each === onDecks}
                onPress={() => choose({ ship: each.ships[0]?.id ?? null, levels })}
              >
                <Glyph icon={Swords} /> {nameOf(each)}
              </BareButton>
            ))}
          </fieldset>
          {onDecks?.ships.map((each) => (
            <Levels
              key={each.id}
              scene={scene}
              snapshot={snapshot}
              shown={shown}
              ship={each}
              onChoose={(level) => choose({ ship, levels: { ...levels, [each.id]: level } })}
            />
          ))}
        </div>
      )}
      {!onDecks && <Board {...board} />}
      {shown && (
        // Hidden and not removed, so that it keeps its pan and zoom through the ships' turns.
        <Activity mode={onDecks ? "visible" : "hidden"}>
          <Suspense fallback={<div className="board sky" />}>
            <DeckBoard
              key={shown.ships.map(({ id }) => id).join(" ")}
              {...board}
              snapshot={snapshot}
              shown={shown}
              isForPlayers={isForPlayers}
            />
          </Suspense>
        </Activity>
      )}
      {pointing && (
        <p className="unseen" aria-live="polite">
          {pointing.pointers.map((pointer) => `${pointerName(pointer)} points at the board. `)}
        </p>
      )}
    </PointingContext>
  );
}
