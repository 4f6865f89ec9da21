import { BookPlus, Sailboat, Trash2 } from "lucide-react";
import { type FormEvent, type ReactNode, useState } from "react";
import { newLogbook } from "../../campaign/logbook.ts";
import { randomSeed } from "../../core/dice.ts";
import { plainText } from "../../core/fields.ts";
import { BinButton } from "../fleet/BinButton.tsx";
import { Button, IconButton } from "../kit/Button.tsx";
import { TextInput } from "../kit/Inputs.tsx";
import { attempt, toast } from "../kit/toast.ts";
import { OpenFiles } from "../shell/OpenFiles.tsx";
import { hrefTo, useTitle } from "../shell/route.ts";
import { setBinned, useRecords } from "../storage/records.ts";
import { playAdventure } from "./AdventureButtons.tsx";
import { CAMPAIGN, storeCampaign } from "./stored.ts";

async function bin(id: string, name: string): Promise<void> {
  await setBinned(id, true);
  toast(`${name} is in the bin.`, { label: "Undo", run: () => setBinned(id, false) });
}

export function Campaigns(): ReactNode {
  useTitle("Logbook");
  const records = useRecords(CAMPAIGN) ?? [];
  const [name, setName] = useState("");
  function begin(event: FormEvent): void {
    event.preventDefault();
    attempt(async () =>
      location.assign(await storeCampaign(newLogbook(plainText(name).slice(0, 200) || "Our campaign", randomSeed()))),
    );
  }
  return (
    <div className="page logbook-home stack">
      <header>
        <h1>The Logbook</h1>
        <p className="motto">A fleet, a calendar and a purse, so that nobody needs a spreadsheet.</p>
      </header>
      <ul className="stack">
        {records
          .filter((record) => !record.binned)
          .map((record) => (
            <li key={record.id} className="logbook-spine paper">
              <h2>
                <a href={hrefTo("logbook", record.id)}>{record.name}</a>
              </h2>
              <span className="aside">{record.summary.about}</span>
              <IconButton
                icon={Trash2}
                label={`Delete ${record.name}`}
                onPress={() => attempt(() => bin(record.id, record.name))}
              />
            </li>
          ))}
      </ul>
      <form className="logbook-new paper" onSubmit={begin}>
        <TextInput label="A new campaign's name" placeholder="Our campaign" value={name} onChange={setName} />
        <Button type="submit" look="primary" icon={BookPlus}>
          Start a logbook
        </Button>
      </form>
      <div className="row">
        <Button icon={Sailboat} onPress={() => attempt(playAdventure)}>
          Play the ready adventure
        </Button>
        <OpenFiles />
        <BinButton records={records} />
      </div>
    </div>
  );
}
