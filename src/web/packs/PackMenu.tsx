import { Copy, Download, Ellipsis, Share2, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { IconButton } from "../kit/Button.tsx";
import { Menu } from "../kit/Menu.tsx";
import { toast } from "../kit/toast.ts";
import { Share } from "../sharing/Share.tsx";
import { goTo } from "../shell/route.ts";
import { setBinned } from "../storage/records.ts";
import { renamed } from "../storage/subject.ts";
import { addNamedApart, type LoadedPack, loadPack, packHref, savePackFile } from "./stored.ts";

export function PackMenu({ id, name, isStored }: { id: string; name: string; isStored: boolean }): ReactNode {
  const [sharing, setSharing] = useState<LoadedPack>();
  async function save(): Promise<void> {
    const loaded = await loadPack(id);
    savePackFile(loaded, loaded.source);
  }
  async function duplicate(): Promise<void> {
    const { system, pack } = await loadPack(id);
    location.assign(packHref(await addNamedApart({ system, pack: renamed(pack, "copy") })));
  }
  async function bin(): Promise<void> {
    await setBinned(id, true);
    goTo("house-rules");
    toast(`${name} is in the bin. Ships keep their own copies.`, { label: "Restore", run: () => setBinned(id, false) });
  }
  const entries = [
    { name: "Save as a file", icon: Download, run: save },
    { name: "Share", icon: Share2, run: async (): Promise<void> => setSharing(await loadPack(id)) },
    { name: "Duplicate", icon: Copy, run: duplicate },
    ...(isStored ? [{ name: "Move to the bin", icon: Trash2, run: bin }] : []),
  ];
  return (
    <>
      <Menu entries={entries}>
        <IconButton icon={Ellipsis} label={`Actions for ${name}`} />
      </Menu>
      {sharing && <Share shared={{ kind: "pack", pack: sharing }} onClose={() => setSharing(undefined)} />}
    </>
  );
}
