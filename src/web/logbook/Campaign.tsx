import {
  Coins,
  Download,
  Ellipsis,
  Feather,
  Pencil,
  Plus,
  Redo2,
  Scale,
  Sheet,
  Swords,
  Telescope,
  Undo2,
  UserPlus,
} from "lucide-react";
import { lazy, type ReactNode, Suspense, useMemo, useState } from "react";
import { useStore } from "zustand";
import { storiesFor } from "../../campaign/chart/story.ts";
import { deedOf } from "../../campaign/deeds.ts";
import { questionsOf } from "../../campaign/ledger.ts";
import { draftOf, type EntryRequest } from "../../campaign/logbook.ts";
import { whyNotMuster } from "../../campaign/muster.ts";
import { currenciesInUse, houseRulesInWords } from "../../campaign/standing.ts";
import { showNumber } from "../../core/wording.ts";
import { creatureOf } from "../../creature/reference.ts";
import { writeCampaign } from "../../documents/campaign-text.ts";
import { fileNameFor } from "../../documents/file-name.ts";
import { ledgerCsv } from "../../documents/ledger-csv.ts";
import { showMoney } from "../../upkeep/draft.ts";
import { findInFleet } from "../../upkeep/state.ts";
import { CreaturePicker } from "../creatures/CreaturePicker.tsx";
import { Button, IconButton } from "../kit/Button.tsx";
import { download } from "../kit/download.ts";
import { Menu } from "../kit/Menu.tsx";
import { attempt } from "../kit/toast.ts";
import { saveDocument } from "../pictures/save-document.ts";
import { useTitle } from "../shell/route.ts";
import { SaveStatus } from "../table/stored/SaveStatus.tsx";
import { Calendar } from "./Calendar.tsx";
import { Accounts } from "./chart/Accounts.tsx";
import { ChartPanel } from "./chart/ChartPanel.tsx";
import { Sighted } from "./chart/Sighted.tsx";
import { StoryNote } from "./chart/StoryNote.tsx";
import { DeedDialog } from "./DeedDialog.tsx";
import { FleetCard } from "./FleetCard.tsx";
import { Meeting } from "./Meeting.tsx";
import { MusterDialog } from "./MusterDialog.tsx";
import type { OpenCampaign } from "./open-campaign.ts";
import { Party } from "./Party.tsx";
import { Prizes } from "./Prizes.tsx";
import { storeCampaign } from "./stored.ts";
import { Timeline } from "./Timeline.tsx";

const PurseChart = lazy(() => import("./PurseChart.tsx"));

export function Campaign({ campaign }: { campaign: OpenCampaign }): ReactNode {
  const book = useStore(campaign.book);
  const { state } = book;
  const [asked, ask] = useState<EntryRequest | "muster">();
  const [isPicking, setPicking] = useState(false);
  const [meeting, meet] = useState<string>();
  useTitle(state.name);
  const draft = useMemo(() => draftOf(book), [book]);
  const { ships } = draft;
  const currencies = currenciesInUse(state);
  const saveFile = (): Promise<void> => saveDocument(fileNameFor(state.name, "json"), writeCampaign(book));
  const more = [
    ...["ruling", "pack", "keep"].map((deed) => ({ name: deedOf(deed).name, icon: Scale, run: () => ask({ deed }) })),
    { name: deedOf("rename").name, icon: Pencil, run: () => ask({ deed: "rename", args: { name: state.name } }) },
    { name: "Save as a file", icon: Download, run: saveFile },
    {
      name: "Export the ledger as CSV",
      icon: Sheet,
      run: () => download(fileNameFor(`${state.name} ledger`, "csv"), ledgerCsv(book), "text/csv"),
    },
  ];
  const enter = (request: EntryRequest): unknown => attempt(() => campaign.enter(request));
  const questions = questionsOf(book).filter(
    ({ ship = "", text }) => findInFleet(state, ship)?.sighting?.text !== text,
  );
  const fit = ships.filter((her) => !whyNotMuster(her));
  const met = fit.find(({ record }) => record.id === meeting);
  const houseRules = houseRulesInWords(state);

  return (
    <div className="page logbook">
      <header className="logbook-head paper">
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
        <dl className="logbook-figures">
          <div>
            <dt className="aside">Calendar</dt>
            <dd>Day {showNumber(state.day)}</dd>
          </div>
          {currencies.map((currency) => (
            <div key={currency} data-owing={draft.held(currency) < 0}>
              <dt className="aside">{draft.held(currency) < 0 ? "Owing" : "Purse"}</dt>
              <dd>{showMoney(draft.held(currency), currency)}</dd>
            </div>
          ))}
        </dl>
        <Calendar state={state} onAsk={ask} onEnter={enter} />
        {storiesFor(ships).map((story) => (
          <StoryNote key={story.place.id} {...{ book, story }} onEnter={enter} />
        ))}
        {ships.map((her) => (
          <Sighted key={her.record.id} her={her} onFight={() => meet(her.record.id)} onEnter={enter} />
        ))}
        <Prizes draft={draft} onAsk={ask} onEnter={enter} />
        {questions.map(({ ship = "", text }) => (
          <p key={`${ship} ${text}`} className="logbook-question" role="alert">
            <b>For the GM, aboard {findInFleet(state, ship)?.ship.name}.</b> {text}
          </p>
        ))}
        {houseRules.length > 0 && <p className="aside logbook-rules">At this table: {houseRules.join("; ")}.</p>}
      </header>
      <ChartPanel {...{ book, ships }} onAsk={ask} onEnter={enter} />

      <section className="stack" aria-label="Fleet">
        <div className="row">
          <Button icon={Plus} look={ships.length > 0 ? "quiet" : "primary"} onPress={() => ask({ deed: "add" })}>
            Add a ship
          </Button>
          <Button look={ships.length > 0 ? "quiet" : "plain"} icon={UserPlus} onPress={() => setPicking(true)}>
            Add a character
          </Button>
          <Button look="quiet" icon={Coins} onPress={() => ask({ deed: "money", args: { currency: currencies[0] } })}>
            Enter money
          </Button>
          <Button look="quiet" icon={Feather} onPress={() => ask({ deed: "note" })}>
            Write a note
          </Button>
          {ships.some(({ record }) => record.built) && (
            <Menu
              entries={[
                ...fit.map(({ name, record }) => ({
                  name: `Tonight's encounter${fit.length > 1 ? `, for ${name}` : ""}`,
                  icon: Telescope,
                  run: () => meet(record.id),
                })),
                { name: "Set up a battle", icon: Swords, run: () => ask("muster") },
                { name: deedOf("aftermath").name, icon: Feather, run: () => ask({ deed: "aftermath" }) },
              ]}
            >
              <Button icon={Swords}>Battle</Button>
            </Menu>
          )}
        </div>
        {ships.length === 0 && (
          <p className="logbook-motto">
            No ship yet. Add one that the party owns, or a design that they mean to build.
          </p>
        )}
        <ul className="logbook-fleet">
          {ships.map((her) => (
            <FleetCard key={her.record.id} her={her} onAsk={ask} />
          ))}
        </ul>
        <Party state={state} onAsk={ask} onEnter={enter} />
        <Accounts book={book} />
        <Suspense>
          {currencies.map((currency) => (
            <PurseChart key={currency} book={book} currency={currency} />
          ))}
        </Suspense>
      </section>
      <Timeline book={book} />

      {isPicking && (
        <CreaturePicker
          title="Who joins the party?"
          onPick={({ creature }) => ask({ deed: "join", args: { character: creatureOf(creature) } })}
          onClose={() => setPicking(false)}
        />
      )}
      {met && <Meeting her={met} onClose={() => meet(undefined)} />}
      {asked === "muster" && <MusterDialog draft={draft} onClose={() => ask(undefined)} />}
      {typeof asked === "object" && <DeedDialog campaign={campaign} asked={asked} onClose={() => ask(undefined)} />}
    </div>
  );
}
