import type { ReactNode } from "react";
import type { Pack } from "../../core/packs.ts";
import { shipWithPack } from "../../registry/house-rules.ts";
import { becoming } from "../form/field.ts";
import { causeOf } from "../kit/refusal-words.ts";
import { useEditorStore, useShip } from "../shipyard/editor.ts";
import { LaidPacks } from "./LaidPacks.tsx";
import { ShipChanges } from "./ShipChanges.tsx";

export default function ShipPacks(): ReactNode {
  const editor = useEditorStore();
  const ship = useShip();
  function outlook(pack: Pack): ReactNode {
    try {
      return <ShipChanges before={ship} after={shipWithPack(ship, pack.name, pack)} />;
    } catch (error) {
      return <p className="refusal">{causeOf(error)}</p>;
    }
  }
  function relay(name: string, pack?: Pack): void {
    const refusal = editor.getState().edit(becoming(shipWithPack(ship, name, pack)));
    if (refusal) throw new Error(refusal);
  }
  return <LaidPacks system={ship.system} packs={ship.packs ?? []} onRelay={relay} outlook={outlook} />;
}
