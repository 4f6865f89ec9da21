import { ClipboardPaste, Download, FlipVertical2, type LucideIcon, Plus, Printer, Tags } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { deckTitle } from "../../plan/plan.ts";
import { BareButton, Button, IconButton } from "../kit/Button.tsx";
import { withAbilities } from "../shell/with-abilities.ts";
import { useShip } from "../shipyard/editor.ts";
import { useBoard, useBoardStore } from "./board.ts";
import { addDeckBelow, beginPaste, showDeck, takeUp, toggleMirroring } from "./commands.ts";
import { TOOLS, toolsFor } from "./tools.ts";

const Export = withAbilities(lazy(() => import("../export/Export.tsx")));

/** One stop for the Tab key, as any group of radio buttons is. `onPointed` follows a choice made with a pointer. */
export function ToolRail({ onPointed }: { onPointed: () => void }): ReactNode {
  const board = useBoardStore();
  const inHand = useBoard(({ tool }) => tool);
  const ship = useShip();
  return (
    <div className="drawing-tools" role="radiogroup" aria-label="Tools">
      {toolsFor(ship).map((id) => {
        const { name, key = "", icon: Icon } = TOOLS[id];
        return (
          <label key={id} className="radio-tile drawing-choice" title={`${name} (${key.toUpperCase()})`}>
            <input
              type="radio"
              name="tool"
              aria-keyshortcuts={key}
              checked={id === inHand}
              onChange={() => takeUp(board, id)}
              onClick={({ detail }) => detail > 0 && onPointed()}
            />
            <Icon aria-hidden />
            {name}
          </label>
        );
      })}
    </div>
  );
}

function Toggle({
  icon: Icon,
  label,
  on,
  onPress,
}: {
  icon: LucideIcon;
  label: string;
  on: boolean;
  onPress: () => void;
}): ReactNode {
  return (
    <BareButton className="button button-quiet" aria-label={label} title={label} aria-pressed={on} onPress={onPress}>
      <Icon aria-hidden />
      <span className="drawing-wordy">{label}</span>
    </BareButton>
  );
}

export function DeckBar(): ReactNode {
  const board = useBoardStore();
  const { ship, chart } = useBoard(({ kept }) => kept);
  const shown = useBoard(({ deck }) => deck);
  const labels = useBoard((state) => state.labels);
  const ink = useBoard((state) => state.ink);
  const mirroring = useBoard(({ keel }) => keel !== undefined);
  const hasCopy = useBoard(({ copied }) => Boolean(copied));
  const [exporting, setExporting] = useState(false);
  return (
    <div className="drawing-bar">
      <fieldset className="drawing-decks" aria-label="Decks">
        {[...chart.plan.decks.entries()].map(([index, deck]) => (
          <Button key={index} look="quiet" aria-pressed={index === shown} onPress={() => showDeck(board, index)}>
            {deckTitle(deck, index)}
          </Button>
        ))}
        <IconButton icon={Plus} label="Add a deck" onPress={() => addDeckBelow(board)} />
      </fieldset>
      <div className="drawing-switches">
        {hasCopy && <IconButton icon={ClipboardPaste} label="Paste" onPress={() => beginPaste(board)} />}
        <Toggle icon={FlipVertical2} label="Mirror" on={mirroring} onPress={() => toggleMirroring(board)} />
        <Toggle icon={Tags} label="Labels" on={labels} onPress={() => board.setState({ labels: !labels })} />
        <Toggle icon={Printer} label="Save ink" on={ink} onPress={() => board.setState({ ink: !ink })} />
        <Button icon={Download} aria-label="Export" onPress={() => setExporting(true)}>
          <span className="drawing-wordy">Export</span>
        </Button>
      </div>
      <Suspense>
        {exporting && (
          <Export ship={ship} usual={{ deck: shown + 1, labels, ink }} onClose={() => setExporting(false)} />
        )}
      </Suspense>
    </div>
  );
}
