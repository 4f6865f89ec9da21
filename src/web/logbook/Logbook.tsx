import "./Logbook.css";
import { type ReactNode, useEffect, useState } from "react";
import type { ScreenProps } from "../extensions.ts";
import { Empty } from "../kit/Empty.tsx";
import { messageOf } from "../kit/toast.ts";
import { hrefTo } from "../shell/route.ts";
import { Campaign } from "./Campaign.tsx";
import { Campaigns } from "./Campaigns.tsx";
import { Keeper } from "./keeper.ts";
import { loadCampaign } from "./stored.ts";

let latest: Keeper | undefined;

/** Entries that are not stored yet outlast a visit to another screen. */
async function keeperOf(id: string): Promise<Keeper> {
  const unsaved = latest?.saver.id === id && ["saving", "failed"].includes(latest.saver.state.getState());
  if (!latest || !unsaved) latest = new Keeper(await loadCampaign(id));
  return latest;
}

function Stored({ id }: { id: string }): ReactNode {
  const [keeper, setKeeper] = useState<Keeper | string>();
  useEffect(() => void keeperOf(id).catch(messageOf).then(setKeeper), [id]);
  useEffect(() => (keeper instanceof Keeper ? keeper.follow() : undefined), [keeper]);
  if (typeof keeper !== "string") return keeper && <Campaign keeper={keeper} />;
  return (
    <Empty title="This campaign cannot be opened">
      {keeper} <a href={hrefTo("logbook")}>Back to the Logbook</a>
    </Empty>
  );
}

export default function Logbook({ path: [id] }: ScreenProps): ReactNode {
  return id ? <Stored key={id} id={id} /> : <Campaigns />;
}
