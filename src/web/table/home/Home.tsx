import "./home.css";
import { Copy, Download, Ellipsis, History, Link2, Pencil, Plus, Share2, Swords, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Scenario } from "../../../battle/scenario.ts";
import { BinButton } from "../../fleet/BinButton.tsx";
import { Button, IconButton } from "../../kit/Button.tsx";
import { Dialog } from "../../kit/Dialog.tsx";
import { Menu, type MenuEntry } from "../../kit/Menu.tsx";
import { showMoment } from "../../kit/show-moment.ts";
import { attempt, toast } from "../../kit/toast.ts";
import { Share } from "../../sharing/Share.tsx";
import { OpenFiles } from "../../shell/OpenFiles.tsx";
import { goTo, useTitle } from "../../shell/route.ts";
import { playsOf, useIsShown } from "../../ships/shown-systems.ts";
import type { StoredRecord } from "../../storage/database.ts";
import { setBinned, useRecords } from "../../storage/records.ts";
import { Token } from "../chart/Token.tsx";
import { type Draft, finished, newDraft, piecesOf } from "../set-up/draft.ts";
import { BATTLE, battleHref, loadBattle, startBattle } from "../stored/battles.ts";
import { saveBattleFile, saveScenarioFile } from "../stored/files.ts";
import { loadScenario, readyScenarios, SCENARIO, scenarioHref, storeScenario } from "../stored/scenarios.ts";
import { BOARDS } from "../system-boards.ts";

async function edit(scenario: Scenario): Promise<void> {
  location.assign(scenarioHref(await storeScenario(scenario)));
}

async function fight(scenario: Scenario): Promise<void> {
  location.assign(battleHref(await startBattle(scenario)));
}

function Entry({
  record,
  href,
  about,
  entries,
}: {
  record: StoredRecord;
  href: string;
  about: string;
  entries: MenuEntry[];
}): ReactNode {
  const { id, name, summary, updated } = record;
  async function bin(): Promise<void> {
    await setBinned(id, true);
    toast(`${name} is in the bin.`, { label: "Undo", run: () => setBinned(id, false) });
  }
  return (
    <li className="table-entry paper">
      <h3>
        <a href={href}>{name || "Unnamed battle"}</a>
      </h3>
      <p>{about}</p>
      <p className="aside">
        {playsOf(summary.system)} · {showMoment(updated)}
      </p>
      <Menu entries={[...entries, { name: "Delete", icon: Trash2, run: bin }]}>
        <IconButton icon={Ellipsis} label={`More for ${name}`} />
      </Menu>
    </li>
  );
}

function BattleEntry({ record }: { record: StoredRecord }): ReactNode {
  const { over, winner, round, about } = record.summary;
  const result = winner ? `${winner} won` : "Nobody won";
  return (
    <Entry
      record={record}
      href={battleHref(record.id)}
      about={over ? `${result} in round ${round}` : `${round ? `Round ${round}` : "Initiative"}: ${about}`}
      entries={[
        { name: "Replay", icon: History, run: () => location.assign(battleHref(record.id, "replay")) },
        {
          name: "Save as a file",
          icon: Download,
          run: async () => saveBattleFile((await loadBattle(record.id)).table),
        },
        {
          name: "Set it up again",
          icon: Copy,
          run: async () => edit((await loadBattle(record.id)).table.record.scenario),
        },
      ]}
    />
  );
}

function ScenarioEntry({ record }: { record: StoredRecord }): ReactNode {
  const draft = async (): Promise<Draft> => (await loadScenario(record.id)).draft;
  const [sharing, setSharing] = useState<Scenario>();
  return (
    <>
      <Entry
        record={record}
        href={scenarioHref(record.id)}
        about={String(record.summary.about)}
        entries={[
          {
            name: "Duplicate",
            icon: Copy,
            run: async () => edit({ ...(await draft()), name: `${record.name.slice(0, 160)} (copy)` }),
          },
          { name: "Save as a file", icon: Download, run: async () => saveScenarioFile(await draft()) },
          { name: "Share", icon: Share2, run: async () => setSharing(finished(await draft())) },
        ]}
      />
      {sharing && <Share shared={{ kind: "scenario", scenario: sharing }} onClose={() => setSharing(undefined)} />}
    </>
  );
}

/** The first side drawn up against all the others. */
function Lineup({ scenario }: { scenario: Scenario }): ReactNode {
  const pieces = piecesOf(scenario as Draft, undefined);
  const ranks = [pieces.filter(({ side }) => side === 0), pieces.filter(({ side }) => side > 0)];
  return (
    <svg className="table-lineup sky" viewBox="-190 -70 380 140" aria-hidden>
      <path className="table-gulf" d="M-26 0h52" />
      {ranks.flatMap((rank, foe) =>
        rank.slice(0, 4).map(({ id, side, looks, picture }, index) => {
          const [x, y] = rank.length === 1 ? [88, 0] : [62 + 32 * index, index % 2 ? 30 : -30];
          return (
            <Token
              key={id}
              id={id}
              side={side}
              looks={looks}
              picture={picture}
              y={y}
              x={foe ? x : -x}
              scale={rank.length === 1 ? 1.45 : 0.92}
              degrees={foe ? -90 : 90}
            />
          );
        }),
      )}
    </svg>
  );
}

function Shelf({ title, children }: { title: string; children: readonly ReactNode[] }): ReactNode {
  if (children.length === 0) return null;
  return (
    <section className="table-shelf" aria-label={title}>
      <h2 className="rubric">{title}</h2>
      <ul>{children}</ul>
    </section>
  );
}

export function Home(): ReactNode {
  useTitle("Table");
  const battles = useRecords(BATTLE) ?? [];
  const scenarios = useRecords(SCENARIO) ?? [];
  const [ready] = useState(readyScenarios);
  const [isMaking, setMaking] = useState(false);
  const isShown = useIsShown();
  const kinds = BOARDS.filter(isShown);
  const battlesThatAre = (over: boolean): ReactNode[] =>
    battles
      .filter(({ binned, summary }) => !binned && summary.over === over)
      .map((record) => <BattleEntry key={record.id} record={record} />);
  return (
    <div className="page table-home">
      <header>
        <div>
          <h1>The Table</h1>
          <p>Run the whole fight without opening the rules.</p>
        </div>
        <div className="row">
          <OpenFiles />
          <Button icon={Link2} onPress={() => goTo("open")}>
            Open a link
          </Button>
          <BinButton records={[...battles, ...scenarios]} />
          <Button look="primary" icon={Plus} onPress={() => setMaking(true)}>
            New battle
          </Button>
        </div>
      </header>
      <Shelf title="In progress">{battlesThatAre(false)}</Shelf>
      <Shelf title="My scenarios">
        {scenarios
          .filter((record) => !record.binned)
          .map((record) => (
            <ScenarioEntry key={record.id} record={record} />
          ))}
      </Shelf>
      <Shelf title="Ready to play">
        {ready.filter(isShown).map((scenario) => (
          <li key={scenario.name} className="table-ready paper">
            <Lineup scenario={scenario} />
            <h3>{scenario.name}</h3>
            <p className="table-notes">{scenario.notes}</p>
            <div className="row">
              <span className="aside">{playsOf(scenario.system)}</span>
              <Button
                look="quiet"
                icon={Pencil}
                aria-label={`Adapt ${scenario.name}`}
                onPress={() => attempt(() => edit(scenario))}
              >
                Adapt
              </Button>
              <Button icon={Swords} aria-label={`Play ${scenario.name}`} onPress={() => attempt(() => fight(scenario))}>
                Play
              </Button>
            </div>
          </li>
        ))}
      </Shelf>
      <Shelf title="Finished">{battlesThatAre(true)}</Shelf>
      {isMaking && (
        <Dialog title="A new battle" onClose={() => setMaking(false)}>
          {(kinds.length > 0 ? kinds : BOARDS).map(({ system, about }) => (
            <button
              key={system}
              type="button"
              className="table-choice"
              onClick={() => attempt(() => edit(newDraft(system)))}
            >
              <b>{playsOf(system)}</b> {about}
            </button>
          ))}
          <p className="aside">A ship built under any other rules is converted as it joins.</p>
        </Dialog>
      )}
    </div>
  );
}
