import {
  Coins,
  Download,
  Ellipsis,
  FastForward,
  Feather,
  Plus,
  Redo2,
  Scale,
  Sheet,
  Swords,
  Undo2,
} from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { useStore } from "zustand";
import { MOST_DAYS_AT_ONCE } from "../../campaign/days.ts";
import { daysToNextEnd } from "../../campaign/ledger.ts";
import { deedOf, type Logbook, type Order } from "../../campaign/logbook.ts";
import { showMoney } from "../../campaign/page.ts";
import { BOOKS, berthsOf, CURRENCIES, CURRENCY_OF, type Currency } from "../../campaign/state.ts";
import { counted, listed, showNumber } from "../../core/wording.ts";
import { ledgerCsv, writeCampaign } from "../../documents/campaign-text.ts";
import { fileNameFor } from "../../documents/file-name.ts";
import { Button, IconButton } from "../kit/Button.tsx";
import { download } from "../kit/download.ts";
import { Menu } from "../kit/Menu.tsx";
import { attempt } from "../kit/toast.ts";
import { useTitle } from "../shell/route.ts";
import { SaveStatus } from "../table/stored/SaveStatus.tsx";
import { BerthCard } from "./BerthCard.tsx";
import { DeedDialog } from "./DeedDialog.tsx";
import type { Keeper } from "./keeper.ts";
import { MusterDialog } from "./MusterDialog.tsx";
import { storeCampaign } from "./stored.ts";
import { Timeline } from "./Timeline.tsx";

const PurseChart = lazy(() => import("./PurseChart.tsx"));

function currenciesOf({ state }: Logbook): Currency[] {
  const used = CURRENCIES.filter(
    (currency) =>
      state.purse[currency] !== 0 || berthsOf(state).some(({ ship }) => CURRENCY_OF[ship.system] === currency),
  );
  return used.length > 0 ? used : ["gp"];
}

function Calendar({ keeper, book, onAsk }: { keeper: Keeper; book: Logbook; onAsk: () => void }): ReactNode {
  const next = daysToNextEnd(book.state);
  const advance = (days: number) => () => attempt(() => keeper.enter({ deed: "advance", args: { days } }));
  return (
    <div className="row">
      <Button look="primary" icon={FastForward} onPress={advance(Math.min(next ?? 1, MOST_DAYS_AT_ONCE))}>
        Advance {counted(Math.min(next ?? 1, MOST_DAYS_AT_ONCE), "day")}
      </Button>
      {(next ?? 1) > 1 && <Button onPress={advance(1)}>A day</Button>}
      <Button onPress={advance(7)}>A week</Button>
      <Button onPress={onAsk}>More…</Button>
    </div>
  );
}

export function Campaign({ keeper }: { keeper: Keeper }): ReactNode {
  const book = useStore(keeper.book);
  const { state } = book;
  const [asked, ask] = useState<Order | "muster">();
  useTitle(state.name);
  const berths = berthsOf(state);
  const currencies = currenciesOf(book);
  const unkept = BOOKS.filter((id) => !state.keeps[id]);
  const saveFile = (): void => download(fileNameFor(state.name, "json"), writeCampaign(book));
  const more = [
    ...["ruling", "pack", "keep"].map((deed) => ({ name: deedOf(deed).name, icon: Scale, run: () => ask({ deed }) })),
    { name: "Save as a file", icon: Download, run: saveFile },
    {
      name: "Export the ledger as CSV",
      icon: Sheet,
      run: () => download(fileNameFor(`${state.name} ledger`, "csv"), ledgerCsv(book), "text/csv"),
    },
  ];
  const houseRules = [
    ...Object.entries(state.rulings).map(([id, choice]) => `${id}: ${choice}`),
    ...state.packs.map(({ pack }) => pack.name),
    ...(unkept.length > 0 ? [`no books kept of ${listed(unkept, "or")}`] : []),
  ];

  return (
    <div className="page logbook">
      <header className="logbook-head paper">
        <div className="logbook-title">
          <h1>{state.name}</h1>
          <SaveStatus saver={keeper.saver} download={saveFile} keepCopy={() => storeCampaign(book)} />
          <div className="row">
            <IconButton
              icon={Undo2}
              label="Undo"
              isDisabled={book.position === 0}
              onPress={() => attempt(() => keeper.undo())}
            />
            <IconButton
              icon={Redo2}
              label="Redo"
              isDisabled={book.position === book.journal.length}
              onPress={() => attempt(() => keeper.redo())}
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
            <div key={currency} data-owing={state.purse[currency] < 0}>
              <dt className="aside">{state.purse[currency] < 0 ? "Owing" : "Purse"}</dt>
              <dd>{showMoney(state.purse[currency], currency)}</dd>
            </div>
          ))}
        </dl>
        <Calendar keeper={keeper} book={book} onAsk={() => ask({ deed: "advance", args: { days: "30" } })} />
        {houseRules.length > 0 && <p className="aside logbook-rules">At this table: {houseRules.join("; ")}.</p>}
      </header>

      <section className="stack" aria-label="Fleet">
        <div className="row">
          <Button icon={Plus} look={berths.length > 0 ? "plain" : "primary"} onPress={() => ask({ deed: "add" })}>
            Add a ship
          </Button>
          <Button icon={Coins} onPress={() => ask({ deed: "money", args: { currency: currencies[0] } })}>
            Enter money
          </Button>
          <Button icon={Feather} onPress={() => ask({ deed: "note" })}>
            Write a note
          </Button>
          {berths.some(({ built }) => built) && (
            <Menu
              entries={[
                { name: "Set up a battle", icon: Swords, run: () => ask("muster") },
                { name: deedOf("aftermath").name, icon: Feather, run: () => ask({ deed: "aftermath" }) },
              ]}
            >
              <Button icon={Swords}>Battle</Button>
            </Menu>
          )}
        </div>
        {berths.length === 0 && (
          <p className="logbook-motto">
            No ship yet. Add one that the party owns, or a design that they mean to build.
          </p>
        )}
        <ul className="logbook-fleet">
          {berths.map((berth) => (
            <BerthCard key={berth.id} state={state} berth={berth} onAsk={ask} />
          ))}
        </ul>
        <Suspense>
          {currencies.map((currency) => (
            <PurseChart key={currency} book={book} currency={currency} />
          ))}
        </Suspense>
      </section>
      <Timeline book={book} />

      {asked === "muster" && <MusterDialog state={state} onClose={() => ask(undefined)} />}
      {typeof asked === "object" && <DeedDialog keeper={keeper} order={asked} onClose={() => ask(undefined)} />}
    </div>
  );
}
