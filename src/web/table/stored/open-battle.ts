/** A tab has one copy of a battle open, whether a screen or the live table asks for it. */
import { loadBattle } from "./battles.ts";
import { StoredBattle } from "./stored-battle.ts";
import { Unsaved } from "./unsaved.ts";

interface Opened {
  readonly id: string;
  readonly battle: Promise<StoredBattle>;
}

const unsaved = new Unsaved<StoredBattle>();
let latest: Opened | undefined;
let kept: Opened | undefined;

async function open(id: string): Promise<StoredBattle> {
  return unsaved.find(id) ?? unsaved.watch(new StoredBattle(await loadBattle(id)));
}

export function battleAt(id: string): Promise<StoredBattle> {
  latest = kept?.id === id ? kept : { id, battle: open(id) };
  return latest.battle;
}

/** Every screen gets this same copy, until another is kept or `release` is called. */
export function keepOpen(id: string): Promise<StoredBattle> {
  kept = [kept, latest].find((it) => it?.id === id) ?? { id, battle: open(id) };
  return kept.battle;
}

export function release(): void {
  kept = undefined;
}
