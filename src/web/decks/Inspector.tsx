import { Copy, Minus, Plus, RotateCw, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { titleOf } from "../../core/wording.ts";
import { armBay } from "../../decks/edit-pieces.ts";
import { extentOf, isPiece } from "../../decks/selection.ts";
import { showSize } from "../../geometry/squares.ts";
import type { PieceAt, SurveyedDeck } from "../../plan/survey.ts";
import { systemOf } from "../../registry/systems.ts";
import { IconButton } from "../kit/Button.tsx";
import { named, SelectInput } from "../kit/Inputs.tsx";
import { useShip } from "../shipyard/editor.ts";
import { surveyedOf, useBoard, useBoardStore } from "./board.ts";
import { changeDeck, copySelected, deleteSelected, growSelected, rotateSelected } from "./commands.ts";

function nameOf({ deck, stations }: SurveyedDeck, { list, index }: PieceAt): string | undefined {
  if (list === "furniture") return titleOf(deck.furniture[index]?.id ?? "");
  return list === "stations" ? stations[index]?.kind.name : deck.weapons[index]?.name;
}

function BayWeapon({ at }: { at: PieceAt }): ReactNode {
  const board = useBoardStore();
  const ship = useShip();
  const station = useBoard(surveyedOf).deck.stations[at.index];
  if (!station) return null;
  const fitted = station.weapons?.[0]?.id ?? "";
  const suited = systemOf(ship.system).drawn?.weaponsFor(ship, station) ?? [];
  if (suited.length === 0) return null;
  const options = [{ value: "", label: "None" }, ...named(suited)];
  const arm = (id: string): boolean =>
    changeDeck(board, (deck) => armBay(deck, at.index, id || undefined), id ? "Armed the bay" : "Emptied the bay", at);
  return <SelectInput label="Weapon in this bay" options={options} value={fitted} onChange={arm} />;
}

/** What can be done to the selection. */
export function Inspector(): ReactNode {
  const board = useBoardStore();
  const surveyed = useBoard(surveyedOf);
  const selection = useBoard((state) => state.selection);
  const rect = extentOf(surveyed.deck, selection);
  if (!rect) return null;
  const piece = isPiece(selection) ? selection : undefined;
  return (
    <section className="drawing-selection" aria-label="Selection">
      <header>
        <h2 className="rubric">{piece ? nameOf(surveyed, piece) : `Area, ${showSize(rect.w, rect.h)}`}</h2>
        {piece && <IconButton icon={RotateCw} repeats label="Rotate" onPress={() => rotateSelected(board)} />}
        <IconButton icon={Copy} label="Copy" onPress={() => copySelected(board)} />
        <IconButton icon={Trash2} label="Delete" onPress={() => deleteSelected(board)} />
      </header>
      {piece && (
        <div className="drawing-size">
          <IconButton icon={Minus} repeats label="Shorter" onPress={() => growSelected(board, -1, 0)} />
          <span>{showSize(rect.w)} long</span>
          <IconButton icon={Plus} repeats label="Longer" onPress={() => growSelected(board, 1, 0)} />
          <IconButton icon={Minus} repeats label="Narrower" onPress={() => growSelected(board, 0, -1)} />
          <span>{showSize(rect.h)} wide</span>
          <IconButton icon={Plus} repeats label="Wider" onPress={() => growSelected(board, 0, 1)} />
        </div>
      )}
      {piece?.list === "stations" && <BayWeapon at={piece} />}
    </section>
  );
}
