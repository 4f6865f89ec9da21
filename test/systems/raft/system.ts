import { deferred } from "../../../src/core/deferred.ts";
import type { SystemEntry } from "../../../src/systems/entry.ts";
import type { RaftBattle } from "./battle.ts";
import { CREW, evaluateRaft, type Raft, type RaftTables, RULEBOOK, raftField, raftProfile, STATS } from "./design.ts";

export const raft: SystemEntry<Raft, RaftTables, RaftBattle> = {
  id: "raft",
  name: "Raft",
  plays: "Castaways, on rafts",
  about: "Lash logs together, and bump other rafts.",
  rulebook: RULEBOOK,
  stats: STATS,
  headline: ["hitPoints", "price"],
  toughness: "hitPoints",
  bill: "price",
  starter: { logs: 4, timber: "pine" },
  shipField: raftField,
  evaluate: evaluateRaft,
  makeup: () => ({ weapons: [], complement: CREW }),
  profile: raftProfile,
  describe: ({ logs }) => `Raft of ${logs} logs`,
  drawn: null,
  conversion: deferred(() => import("./conversion.ts"), "raftConverter"),
  designSpace: null,
  battle: {
    rules: deferred(() => import("./battle.ts"), "raftBattle"),
    odds: deferred(() => import("./battle.ts"), "raftOdds"),
    captains: deferred(() => import("./battle.ts"), "appointRaftCaptains"),
  },
  campaign: deferred(() => import("./campaign.ts"), "campaignRules"),
};
