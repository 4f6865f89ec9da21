import "./Logbook.css";
import { type ReactNode, useEffect, useState } from "react";
import type { ScreenProps } from "../extensions.ts";
import { Empty } from "../kit/Empty.tsx";
import { messageOf } from "../kit/toast.ts";
import { hrefTo } from "../shell/route.ts";
import { Unsaved } from "../table/stored/unsaved.ts";
import { Campaign } from "./Campaign.tsx";
import { Campaigns } from "./Campaigns.tsx";
import { OpenCampaign } from "./open-campaign.ts";
import { loadCampaign } from "./stored.ts";

const unsaved = new Unsaved<OpenCampaign>();

async function openCampaign(id: string): Promise<OpenCampaign> {
  return unsaved.find(id) ?? unsaved.watch(new OpenCampaign(await loadCampaign(id)));
}

function Stored({ id }: { id: string }): ReactNode {
  const [campaign, setCampaign] = useState<OpenCampaign | string>();
  useEffect(() => void openCampaign(id).catch(messageOf).then(setCampaign), [id]);
  useEffect(() => (campaign instanceof OpenCampaign ? campaign.follow() : undefined), [campaign]);
  if (typeof campaign !== "string") return campaign && <Campaign campaign={campaign} />;
  return (
    <Empty title="This campaign cannot be opened">
      {campaign} <a href={hrefTo("logbook")}>Back to the Logbook</a>
    </Empty>
  );
}

export default function Logbook({ path: [id] }: ScreenProps): ReactNode {
  return id ? <Stored key={id} id={id} /> : <Campaigns />;
}
