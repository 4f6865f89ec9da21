import { lazy, type ReactNode, Suspense, useMemo, useState } from "react";
import { useStore } from "zustand";
import { storiesFor } from "../../campaign/chart/story.ts";
import { questionsOf } from "../../campaign/ledger.ts";
import { draftOf, type EntryRequest } from "../../campaign/logbook.ts";
import { whyNotMuster } from "../../campaign/muster.ts";
import { currenciesInUse, houseRulesInWords } from "../../campaign/standing.ts";
import { showNumber } from "../../core/wording.ts";
import { showMoney } from "../../upkeep/draft.ts";
import { findInFleet } from "../../upkeep/state.ts";
import { attempt } from "../kit/toast.ts";
import { useTitle } from "../shell/route.ts";
import { Beaten } from "./Beaten.tsx";
import { Calendar } from "./Calendar.tsx";
import { CampaignTitle } from "./CampaignTitle.tsx";
import { Accounts } from "./chart/Accounts.tsx";
import { ChartPanel } from "./chart/ChartPanel.tsx";
import { Sighted } from "./chart/Sighted.tsx";
import { StoryNote } from "./chart/StoryNote.tsx";
import { DeedDialog } from "./DeedDialog.tsx";
import { FleetCard } from "./FleetCard.tsx";
import { FleetOrders } from "./FleetOrders.tsx";
import { Meeting } from "./Meeting.tsx";
import type { OpenCampaign } from "./open-campaign.ts";
import { Party } from "./Party.tsx";
import { Prizes } from "./Prizes.tsx";
import { Timeline } from "./Timeline.tsx";

const PurseChart = lazy(() => import("./PurseChart.tsx"));

export function Campaign({ campaign }: { campaign: OpenCampaign }): ReactNode {
  const book = useStore(campaign.book);
  const { state } = book;
  const [asked, ask] = useState<EntryRequest>();
  const [meeting, meet] = useState<string>();
  useTitle(state.name);
  const draft = useMemo(() => draftOf(book), [book]);
  const { ships } = draft;
  const stories = useMemo(() => storiesFor(ships), [ships]);
  const currencies = currenciesInUse(state);
  const enter = (request: EntryRequest): unknown => attempt(() => campaign.enter(request));
  const questions = questionsOf(book).filter(
    ({ ship = "", text }) => findInFleet(state, ship)?.sighting?.text !== text,
  );
  const met = ships.find((her) => her.record.id === meeting && !whyNotMuster(her));
  const houseRules = houseRulesInWords(state);

  return (
    <div className="page logbook">
      <header className="logbook-head paper">
        <CampaignTitle campaign={campaign} book={book} onAsk={ask} />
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
        {stories.map((story) => (
          <StoryNote key={story.place.id} book={book} story={story} onEnter={enter} />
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
        {ships.map((her) => (
          <Beaten key={her.record.id} her={her} onEnter={enter} />
        ))}
        {houseRules.length > 0 && <p className="aside logbook-rules">At this table: {houseRules.join("; ")}.</p>}
      </header>
      <ChartPanel book={book} ships={ships} onAsk={ask} onEnter={enter} />

      <section className="stack" aria-label="Fleet">
        <FleetOrders draft={draft} onAsk={ask} onMeet={meet} />
        {ships.length === 0 && (
          <p className="motto">No ship yet. Add one that the party owns, or a design that they mean to build.</p>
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

      {met && <Meeting her={met} onClose={() => meet(undefined)} />}
      {asked && <DeedDialog campaign={campaign} asked={asked} onClose={() => ask(undefined)} />}
    </div>
  );
}
