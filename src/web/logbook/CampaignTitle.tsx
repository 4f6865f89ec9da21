import { Download, Ellipsis, Pencil, Redo2, Scale, Sheet, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { deedOf } from "../../campaign/deeds.ts";
import type { Logbook } from "../../campaign/logbook.ts";
import { writeCampaign } from "../../documents/campaign-text.ts";
import { fileNameFor } from "../../documents/file-name.ts";
import { ledgerCsv } from "../../documents/ledger-csv.ts";
import { IconButton } from "../kit/Button.tsx";
import { download } from "../kit/download.ts";
import { Menu } from "../kit/Menu.tsx";
import { attempt } from "../kit/toast.ts";
import { saveDocument } from "../pictures/save-document.ts";
import { SaveStatus } from "../table/stored/SaveStatus.tsx";
import type { Entering } from "./entry-form.ts";
import type { OpenCampaign } from "./open-campaign.ts";
import { storeCampaign } from "./stored.ts";

interface Props extends Pick<Entering, "onAsk"> {
  readonly campaign: OpenCampaign;
  readonly book: Logbook;
}

/** A campaign's name, whether it is saved, and what can be done to the whole of it. */
export function CampaignTitle({ campaign, book, onAsk }: Props): ReactNode {
  const { state } = book;
  const saveFile = (): Promise<void> => saveDocument(fileNameFor(state.name, "json"), writeCampaign(book));
  const more = [
    ...["ruling", "pack", "keep"].map((deed) => ({ name: deedOf(deed).name, icon: Scale, run: () => onAsk({ deed }) })),
    { name: deedOf("rename").name, icon: Pencil, run: () => onAsk({ deed: "rename", args: { name: state.name } }) },
    { name: "Save as a file", icon: Download, run: saveFile },
    {
      name: "Export the ledger as CSV",
      icon: Sheet,
      run: () => download(fileNameFor(`${state.name} ledger`, "csv"), ledgerCsv(book), "text/csv"),
    },
  ];
  return (
    <div className="logbook-title">
      <h1>{state.name}</h1>
      <SaveStatus saver={campaign.saver} download={saveFile} keepCopy={() => storeCampaign(book)} />
      <div className="row">
        <IconButton
          icon={Undo2}
          repeats
          label="Undo"
          isDisabled={book.position === 0}
          onPress={() => attempt(() => campaign.undo())}
        />
        <IconButton
          icon={Redo2}
          repeats
          label="Redo"
          isDisabled={book.position === book.journal.length}
          onPress={() => attempt(() => campaign.redo())}
        />
        <Menu entries={more}>
          <IconButton icon={Ellipsis} label="More for this campaign" />
        </Menu>
      </div>
    </div>
  );
}
