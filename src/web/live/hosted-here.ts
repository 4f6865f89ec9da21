/** The battle that this tab hosts. It outlasts a reload, but not the tab, so a table never opens unasked on another day. */
const HOSTED = "keelson-live-battle";

export function hostedHere(): string | null {
  return sessionStorage.getItem(HOSTED);
}

export function setHostedHere(id: string | undefined): void {
  if (id === undefined) sessionStorage.removeItem(HOSTED);
  else sessionStorage.setItem(HOSTED, id);
}

export function lockOf(battle: string): string {
  return `keelson-live-battle ${battle}`;
}

/** Lets other tabs know, until the function that it gives is called or this tab is closed. */
export function showAsHosted(battle: string): () => void {
  let release: () => void;
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  void navigator.locks?.request(lockOf(battle), { mode: "shared" }, () => held);
  return () => release();
}
