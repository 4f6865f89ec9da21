/** A GM may have the battle open in a second tab, whose captains must leave the players' posts alone too. */
import { useEffect } from "react";
import { playersIn } from "../../live/guests.ts";
import type { StoredBattle } from "../table/stored/stored-battle.ts";
import { hostedHere, lockOf } from "./hosted-here.ts";
import { rememberedGuests } from "./remembered.ts";
import { useSession } from "./session.ts";

export function useSeatsElsewhere({ id, host }: StoredBattle): void {
  const isHostedHere = useSession(({ battle }) => battle === id);
  useEffect(() => {
    if (isHostedHere) return;
    async function look(): Promise<void> {
      const { held = [] } = (await navigator.locks?.query()) ?? {};
      const isHosted = held.some(({ name }) => name === lockOf(id));
      if (hostedHere() !== id) host.seatElsewhere(isHosted ? playersIn(rememberedGuests()) : []);
    }
    const listening = new AbortController();
    addEventListener("focus", look, listening);
    addEventListener("storage", look, listening);
    void look();
    return () => listening.abort();
  }, [id, host, isHostedHere]);
}
