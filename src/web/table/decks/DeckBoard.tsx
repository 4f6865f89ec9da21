/** The decks of ships that lie together. It is handed the legal moves, and knows no rules. */
import "./decks.css";
import "./pieces.css";
import { Eye } from "lucide-react";
import { type PointerEvent, type ReactNode, useMemo, useRef, useState } from "react";
import type { Spot } from "../../../battle/decks/scene.ts";
import type { Point } from "../../../battle/state.ts";
import type { CharacterView } from "../../../battle/view.ts";
import type { Place } from "../../../live/protocol.ts";
import type { Snapshot } from "../../../table/snapshot.ts";
import { IconButton } from "../../kit/Button.tsx";
import type { BoardProps, Locate } from "../boards.ts";
import { beginDrag } from "../chart/drag.ts";
import { type Grid, GridMap, type Places, type Press } from "../chart/GridMap.tsx";
import { oddsLabel } from "../play/order-groups.ts";
import { useEscape } from "../play/use-escape.ts";
import { useWhile } from "../play/use-while.ts";
import { DeckBar } from "./DeckBar.tsx";
import { type Door, doorsOn } from "./doors.ts";
import { Aboard, Ground, Shadow } from "./Ground.tsx";
import { Hazards } from "./Hazards.tsx";
import { Course, Feet, Handles, Odds, Reach, Sights, Squares, Wounds } from "./Marks.tsx";
import { type Mark, Piece, pieceOf } from "./Piece.tsx";
import { dropOf, meaningOf, nextCell } from "./presses.ts";
import {
  cellOf,
  centreOf,
  creatureAt,
  creaturesOn,
  extentOf,
  isFallen,
  isShown,
  levelOf,
  type Shown,
  SQUARE,
  spotOf,
  spotUnder,
} from "./shown.ts";
import { type Area, bestAttackOn, commandAt, placeCommand, turnOf, walkTo } from "./turn.ts";
import { useTemplate } from "./use-template.ts";
import { showCatch, showCreature, showSquare, showWalk } from "./words.ts";

interface Props extends BoardProps {
  readonly snapshot: Snapshot;
  readonly shown: Shown;
  readonly isForPlayers: boolean;
}

const SQUARES: Grid = {
  label:
    "Decks. Arrows move the cursor, N and P take it from creature to creature, and Enter chooses. Shift and arrows pan; plus and minus zoom.",
  // A square is still wide enough for a finger.
  leastScale: 0.6,
  centreOf,
  cellUnder: (x, y) => [Math.floor(x / SQUARE), Math.floor(y / SQUARE)],
  step: ([x, y], [across, down]) => [x + across, y + down],
};
const JUMPS: Readonly<Record<string, 1 | -1>> = { n: 1, p: -1 };

function placesOn(shown: Shown): Places {
  return {
    placeOf(cell): Place | undefined {
      const spot = spotUnder(shown, cell);
      return spot && { ship: spot.ship, level: spot.level, at: [spot.x, spot.y] };
    },
    cellOf({ ship, level, at }): Point | undefined {
      const spot = at && ship !== undefined && level !== undefined ? { ship, level, x: at[0], y: at[1] } : undefined;
      return isShown(shown, spot) ? cellOf(shown, spot) : undefined;
    },
  };
}

export default function DeckBoard(props: Props): ReactNode {
  const { scene, snapshot, shown, isForPlayers, selected, onPick, controls } = props;
  const turn = useMemo(() => turnOf(snapshot), [snapshot]);
  const creatures = useMemo(() => creaturesOn(shown, scene.view.characters), [shown, scene]);
  const doors = useMemo(() => doorsOn(shown), [shown]);
  const ground = useMemo(
    () => <Ground scene={scene} shown={shown} isForPlayers={isForPlayers} />,
    [scene, shown, isForPlayers],
  );
  const here = turn.actor && spotOf(turn.actor);
  const focus = isShown(shown, here) ? cellOf(shown, here) : undefined;
  const [cursor, point] = useWhile<Point>(`${scene.view.active} ${focus}`);
  const [area, aim] = useWhile<Area>(snapshot);
  const [door, chooseDoor] = useWhile<Door>(doors);
  const [isShaded, shade] = useState(false);
  const locate = useRef<Locate>(null);
  const board = useRef<HTMLDivElement>(null);
  const placing = controls?.placing;

  const spot = cursor && spotUnder(shown, cursor);
  const creature = spot && creatureAt(creatures, spot);
  const isIdle = !area && !placing;
  const walk = isIdle && (!creature || isFallen(creature)) ? walkTo(turn, spot) : undefined;
  const { template, isAnswered } = useTemplate(controls, area && spot && commandAt(area.command, spot));

  function cancel(): void {
    aim(undefined);
    chooseDoor(undefined);
    placing?.cancel();
    onPick(undefined);
  }
  useEscape(cancel);
  function startAiming(chosen: Area): void {
    aim(chosen);
    board.current?.querySelector<HTMLElement>("[role=application]")?.focus();
  }
  function press(cell: Point, { element, isFirstTap }: Press): void {
    const at = spotUnder(shown, cell);
    const standing = at && creatureAt(creatures, at);
    if (!controls) onPick(standing?.id);
    else if (placing?.moving) at && placing.give(placeCommand(placing.moving.id, at));
    else {
      const pressed = doors.find(({ key }) => key === element?.getAttribute("data-door"));
      const meaning = meaningOf(turn, { selected, area }, { spot: at, creature: standing, door: pressed, isFirstTap });
      chooseDoor(meaning.kind === "door" ? meaning.door : undefined);
      controls.refuse(undefined);
      if (meaning.kind === "give") controls.give(...meaning.commands);
      else if (meaning.kind === "pick") onPick(meaning.id);
    }
  }
  function grab(grabbed: PointerEvent, id: string): void {
    if (!isIdle) return;
    beginDrag(grabbed, (clientX, clientY) => {
      const cell = locate.current?.(clientX, clientY);
      const at = cell && spotUnder(shown, cell);
      const isBack = at && creatureAt(creatures, at)?.id === id;
      if (at && !isBack) controls?.give(dropOf(turn, id, at));
    });
  }
  function jump(key: string, from: Point): Point | undefined {
    const step = JUMPS[key.toLowerCase()];
    const cells = creatures.flatMap((unit) => (isFallen(unit) ? [] : [cellOf(shown, spotOf(unit) as Spot)]));
    return step && nextCell(cells, from, step);
  }
  function markOf({ id, side }: CharacterView): Mark | undefined {
    if (template?.caught.includes(id)) return side === area?.user.side ? "friend-caught" : "caught";
    return id === selected ? "selected" : undefined;
  }
  function told(at: Spot): string {
    const attack = isIdle ? bestAttackOn(turn, creature?.id) : undefined;
    const facts = [
      area && isAnswered && (template ? showCatch(scene, area.user.side, template) : "It cannot be aimed there"),
      creature && showCreature(scene, creature),
      attack && oddsLabel(attack),
      walk && showWalk(walk),
      showSquare(scene, shown, doors, at),
    ];
    return facts.filter(Boolean).join(". ");
  }

  const tools = !isForPlayers && (
    <IconButton
      icon={Eye}
      label="Shade what the players cannot see"
      aria-pressed={isShaded}
      onPress={() => shade(!isShaded)}
    />
  );
  const sighted = { shown, turn, creatures };
  return (
    <div className="board deck-board" ref={board}>
      <div className="map sky">
        <GridMap
          focus={focus}
          cursor={cursor}
          ground={ground}
          tools={tools}
          locate={locate}
          grid={SQUARES}
          places={placesOn(shown)}
          extent={extentOf(shown)}
          onPoint={point}
          onPress={press}
          onGrab={controls && !isForPlayers ? grab : undefined}
          onKey={jump}
        >
          {shown.ships.map((ship) => (
            <Aboard key={ship.id} ship={ship}>
              <Hazards ship={ship} level={levelOf(shown, ship)} />
              {(isForPlayers || isShaded) && <Shadow ship={ship} level={levelOf(shown, ship)} kind="unlit" />}
            </Aboard>
          ))}
          {isIdle && <Reach shown={shown} turn={turn} />}
          {isIdle && <Sights {...sighted} />}
          {isIdle && <Sights {...sighted} only={creature?.id ?? selected ?? ""} />}
          {template && <Squares shown={shown} spots={template.squares} className="deck-area" />}
          {spot && !walk && <Squares shown={shown} spots={[spot]} className="deck-cursor" />}
          {walk && <Course shown={shown} turn={turn} walk={walk} />}
          {creatures.map((unit) => (
            <Piece key={unit.id} {...pieceOf(scene, shown, unit, markOf(unit))} />
          ))}
          {controls && isIdle && <Handles shown={shown} turn={turn} doors={doors} chosen={door} />}
          {isIdle && <Odds {...sighted} />}
          {walk && <Feet shown={shown} turn={turn} walk={walk} />}
          <Wounds shown={shown} creatures={creatures} wounds={scene.wounds} />
        </GridMap>
        {controls && (
          <DeckBar
            scene={scene}
            turn={turn}
            doors={doors}
            door={door}
            area={area}
            selected={selected}
            controls={controls}
            onAim={startAiming}
            onCancel={cancel}
          />
        )}
      </div>
      <output className="deck-told">{spot ? told(spot) : cursor && "No deck here"}</output>
    </div>
  );
}
