import { FileOutput, History, Share2 } from "lucide-react";
import { lazy, type ReactNode, useState } from "react";
import type { Creature } from "../../creature/creature.ts";
import { Boundary } from "../kit/Boundary.tsx";
import { type MenuProps, RecordMenu } from "../storage/RecordMenu.tsx";
import { CREATURES } from "./stored.ts";

const Share = lazy(async () => ({ default: (await import("../sharing/Share.tsx")).Share }));
const Versions = lazy(() => import("../safekeeping/EditedVersions.tsx"));

export function CreatureMenu({ loaded, inEditor }: MenuProps<Creature>): ReactNode {
  const [dialog, setDialog] = useState<"share" | "versions">();
  const close = (): void => setDialog(undefined);
  const exportActor = async (): Promise<void> => (await import("../export/creature-actor.ts")).saveActor(loaded.value);
  const more = [
    { name: "Share", icon: Share2, run: () => setDialog("share") },
    { name: "Export for Foundry", icon: FileOutput, run: exportActor },
    ...(inEditor ? [{ name: "Earlier versions", icon: History, run: () => setDialog("versions") }] : []),
  ];
  return (
    <>
      <RecordMenu subject={CREATURES} loaded={loaded} inEditor={inEditor} more={more} />
      {dialog && (
        <Boundary>
          {dialog === "share" && <Share shared={{ kind: "creature", creature: loaded.value }} onClose={close} />}
          {dialog === "versions" && <Versions id={loaded.id} onClose={close} />}
        </Boundary>
      )}
    </>
  );
}
