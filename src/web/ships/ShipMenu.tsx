import { Braces, Columns3, Copy, Download, Ellipsis, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { TextFormat } from "../../documents/ship-text.ts";
import type { ShipAction } from "../extensions.ts";
import { Boundary } from "../kit/Boundary.tsx";
import { IconButton } from "../kit/Button.tsx";
import { Menu, type MenuEntry } from "../kit/Menu.tsx";
import { toast } from "../kit/toast.ts";
import { ACTIONS } from "../shell/installed.ts";
import { goTo } from "../shell/route.ts";
import { setBinned } from "../storage/records.ts";
import { addShip, type LoadedShip, renamed } from "./stored.ts";

export function ShipMenu({
  id,
  ship,
  revision,
  source,
  inShipyard = false,
}: LoadedShip & { inShipyard?: boolean }): ReactNode {
  const [action, setAction] = useState<ShipAction>();
  const save = async (format: TextFormat): Promise<void> =>
    (await import("./save-file.ts")).saveShipFile(ship, format, source);

  async function duplicate(): Promise<void> {
    const copy = renamed(ship, "copy");
    const copyId = await addShip(copy, source && { ...source, name: `copy-of-${source.name}` });
    toast(`Added ${copy.name} to your fleet.`, { label: "Open", run: () => goTo("ship", copyId) });
  }

  async function bin(): Promise<void> {
    await setBinned(id, true);
    if (inShipyard) goTo("fleet");
    toast(`${ship.name} is in the bin.`, { label: "Restore", run: () => setBinned(id, false) });
  }

  const extra = ACTIONS.filter(({ edits, appliesTo }) => (inShipyard || !edits) && (appliesTo?.(ship) ?? true));
  const entries: MenuEntry[] = [
    { name: "Save as YAML", icon: Download, run: () => save("yaml") },
    { name: "Save as JSON", icon: Braces, run: () => save("json") },
    { name: "Duplicate", icon: Copy, run: duplicate },
    { name: "Compare with…", icon: Columns3, run: () => goTo("fleet", "compare", id) },
    ...extra.map((chosen) => ({ name: chosen.name, icon: chosen.icon, run: () => setAction(chosen) })),
    ...(revision === undefined ? [] : [{ name: "Move to the bin", icon: Trash2, run: bin }]),
  ];
  return (
    <>
      <Menu entries={entries}>
        <IconButton icon={Ellipsis} label={`Actions for ${ship.name}`} />
      </Menu>
      {action && (
        <Boundary>
          <action.View id={id} ship={ship} onClose={() => setAction(undefined)} />
        </Boundary>
      )}
    </>
  );
}
