/** What runs in the background once the first screen is up. */
import { registerSW } from "virtual:pwa-register";
import { toast } from "../kit/toast.ts";

export async function startKeeping(): Promise<void> {
  // The new version is never made to take over, so it cannot pull a page from under a battle.
  registerSW({ onNeedRefresh: () => toast("A new Keelson is ready. It starts once you have closed all of its tabs.") });
  // The static app's own copy of this file says null.
  const served = await (await fetch("./library.json")).json();
  if (served) (await import("./folder.ts")).keepFolderInStep();
}
