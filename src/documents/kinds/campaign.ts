import type { Logbook } from "../../campaign/logbook.ts";
import { peek } from "../../core/fields.ts";
import { counted } from "../../core/wording.ts";
import { campaignHead, parseCampaign, readCampaign, writeCampaign } from "../campaign-text.ts";
import type { Contents } from "../store/record.ts";
import type { Kind } from "./kind.ts";

/** Its document holds today. */
function campaignContents(book: Logbook): Contents {
  const { name, day, fleet } = book.state;
  return {
    name,
    summary: { about: `Day ${day}, with ${counted(Object.keys(fleet).length, "ship")}` },
    document: campaignHead(book),
  };
}

export const CAMPAIGN_KIND: Kind<Logbook> = {
  id: "campaign",
  format: "json",
  route: ["logbook"],
  namePath: ["campaign", "name"],
  journal: { opening: false, origin: ({ seed, campaign }) => [seed, peek(campaign, "id")] },
  read: readCampaign,
  parse: parseCampaign,
  data: (book) => JSON.parse(writeCampaign(book)),
  write: writeCampaign,
  contents: campaignContents,
};
