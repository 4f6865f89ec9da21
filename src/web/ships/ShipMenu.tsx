import { Columns3 } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Ship } from "../../registry/systems.ts";
import type { ShipAction } from "../extensions.ts";
import { Boundary } from "../kit/Boundary.tsx";
import { ACTIONS } from "../shell/installed.ts";
import { goTo } from "../shell/route.ts";
import { type MenuProps, RecordMenu } from "../storage/RecordMenu.tsx";
import { SHIPS } from "./stored.ts";

export function ShipMenu({ loaded, inEditor }: MenuProps<Ship>): ReactNode {
  const { id, value: ship } = loaded;
  const [action, setAction] = useState<ShipAction>();
  const extra = ACTIONS.filter(({ edits }) => inEditor || !edits);
  const more = [
    { name: "Compare with…", icon: Columns3, run: () => goTo("fleet", "compare", id) },
    ...extra.map((chosen) => ({ name: chosen.name, icon: chosen.icon, run: () => setAction(chosen) })),
  ];
  return (
    <>
      <RecordMenu subject={SHIPS} loaded={loaded} inEditor={inEditor} more={more} />
      {action && (
        <Boundary>
          <action.View id={id} ship={ship} onClose={() => setAction(undefined)} />
        </Boundary>
      )}
    </>
  );
}
