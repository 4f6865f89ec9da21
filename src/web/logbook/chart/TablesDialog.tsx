import { Download, FolderOpen, Pencil, Plus } from "lucide-react";
import type { ReactNode } from "react";
import type { EntryRequest } from "../../../campaign/logbook.ts";
import { counted, listed, showNumber, titleOf } from "../../../core/wording.ts";
import { fileNameFor } from "../../../documents/file-name.ts";
import { writeVoyagePack } from "../../../documents/voyage-pack-text.ts";
import type { CampaignState } from "../../../upkeep/state.ts";
import { voyageCatalog } from "../../../upkeep/voyage-tables.ts";
import { Button, IconButton } from "../../kit/Button.tsx";
import { Dialog } from "../../kit/Dialog.tsx";
import { download } from "../../kit/download.ts";

interface Props {
  readonly state: CampaignState;
  readonly onAsk: (asked: EntryRequest) => void;
  readonly onClose: () => void;
}

export function TablesDialog({ state, onAsk, onClose }: Props): ReactNode {
  const { goods, regions, encounters, upgrades } = voyageCatalog(state);
  const tables = {
    encounter: encounters.all.map((row) => ({
      about: `${titleOf(row.kind)}, weight ${row.weight}, in ${listed(row.regions.map((id) => regions.get(id).name)) || "no region"}`,
      args: { ...row, regions: row.regions.join() },
    })),
    region: regions.all.map((row) => ({ about: `${showNumber(row.chance)}% a day`, args: row })),
    upgrade: upgrades.all.map((row) => ({
      about: `${counted(row.days, "day")}, up to ${counted(row.most, "time")}`,
      args: row,
    })),
    good: goods.all.map((row) => ({ about: `${showNumber(row.price)} a ton`, args: row })),
  };
  return (
    <Dialog title="Encounters, goods and upgrades" onClose={onClose}>
      <div className="row">
        <Button icon={FolderOpen} onPress={() => onAsk({ deed: "load-tables" })}>
          Load a pack
        </Button>
        <Button
          icon={Download}
          onPress={() => download(fileNameFor(`${state.name} tables`, "yaml"), writeVoyagePack(state))}
        >
          Save as a pack
        </Button>
      </div>
      {Object.entries(tables).map(([kind, rows]) => (
        <section key={kind} className="stack">
          <h3 className="rubric">{titleOf(kind)}s</h3>
          <ul>
            {rows.map(({ about, args }) => (
              <li key={args.id} className="row voyage-title">
                <p>
                  <b>{args.name}</b> <span className="aside">{about}</span>
                </p>
                <IconButton
                  icon={Pencil}
                  label={`Change ${args.name}`}
                  onPress={() => onAsk({ deed: `set-${kind}`, args: { ...args } })}
                />
              </li>
            ))}
          </ul>
          <Button icon={Plus} onPress={() => onAsk({ deed: `set-${kind}` })}>
            New {kind}
          </Button>
        </section>
      ))}
    </Dialog>
  );
}
