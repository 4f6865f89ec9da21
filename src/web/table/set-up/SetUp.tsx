import { TonightsEncounter } from "../../encounter/TonightsEncounter.tsx";
import { readinessOf } from "./readiness.ts";
import "./set-up.css";
import { Download, Share2, Swords, Telescope, Undo2 } from "lucide-react";
import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import type { Scenario } from "../../../battle/scenario.ts";
import type { Point } from "../../../battle/state.ts";
import { sidesInUse } from "../../../documents/scenario-data.ts";
import type { Ship } from "../../../registry/systems.ts";
import { BareButton, Button, IconButton } from "../../kit/Button.tsx";
import { Dialog } from "../../kit/Dialog.tsx";
import { Refusal, TextInput, Tick } from "../../kit/Inputs.tsx";
import { attempt } from "../../kit/toast.ts";
import { FairFight } from "../../lab/fight/FairFight.tsx";
import { ScenarioPacks } from "../../packs/ScenarioPacks.tsx";
import { Share } from "../../sharing/Share.tsx";
import { hrefTo } from "../../shell/route.ts";
import type { Locate } from "../boards.ts";
import { beginDrag } from "../chart/drag.ts";
import { SideSign } from "../chart/SideSign.tsx";
import { Desk } from "../play/Desk.tsx";
import { battleHref, startBattle } from "../stored/battles.ts";
import { saveScenarioFile } from "../stored/files.ts";
import { SaveStatus } from "../stored/SaveStatus.tsx";
import { Saver } from "../stored/saver.ts";
import { contentsOf, type LoadedScenario, loadScenario, scenarioHref, storeScenario } from "../stored/scenarios.ts";
import { Unsaved } from "../stored/unsaved.ts";
import { boardsOf } from "../system-boards.ts";
import { Characters } from "./Characters.tsx";
import { type Draft, everyoneIn, finished, namedSidesOf, withEntry, without } from "./draft.ts";
import { Converted, type Recruit, recruit, uniqueName } from "./recruit.tsx";
import { ShipEntryForm } from "./ShipEntryForm.tsx";
import { ShipList } from "./ShipList.tsx";
import { Rules, Sides } from "./Terms.tsx";

function Fold({ title, open, children }: { title: string; open?: boolean; children: ReactNode }): ReactNode {
  return (
    <details className="muster-part" open={open}>
      <summary className="rubric">{title}</summary>
      <div className="stack">{children}</div>
    </details>
  );
}

interface OpenScenario {
  readonly saver: Saver;
  /** A ship is loaded before it joins, and by then the draft may have changed. */
  readonly latest: { current: Draft };
}

const unsaved = new Unsaved<OpenScenario>();

function openScenario({ id, revision, draft }: LoadedScenario): OpenScenario {
  return unsaved.find(id) ?? unsaved.watch({ saver: new Saver(id, revision), latest: { current: draft } });
}

export function SetUp({ loaded }: { loaded: LoadedScenario }): ReactNode {
  const [{ saver, latest }] = useState(() => openScenario(loaded));
  const [{ draft, past, gesture }, setHistory] = useState({ draft: latest.current, past: [] as Draft[], gesture: "" });
  const boards = boardsOf(draft);
  const sides = namedSidesOf(draft);
  const [side, setSide] = useState(sides[0]?.id ?? "party");
  const [selected, select] = useState(draft.battle.find(({ ship }) => boards.lacksNumbers?.(ship))?.id);
  const [converted, setConverted] = useState<Recruit>();
  const [sharing, setSharing] = useState<Scenario>();
  const [party, setParty] = useState<Scenario>();
  const locate = useRef<Locate>(null);
  const { problem, remark } = useMemo(() => readinessOf(draft), [draft]);

  function change(next: Draft, nextGesture = ""): void {
    setHistory({
      draft: next,
      gesture: nextGesture,
      past: nextGesture && nextGesture === gesture ? past : [...past, latest.current],
    });
    latest.current = next;
    saver.save(contentsOf(next));
  }
  useEffect(
    () =>
      saver.follow(async () => {
        const { draft, revision } = await loadScenario(saver.id);
        if (!saver.isBehind(revision)) return;
        saver.revision = revision;
        latest.current = draft;
        setHistory({ draft, past: [], gesture: "" });
      }),
    [saver, latest],
  );
  function undo(): void {
    const before = past.at(-1) ?? draft;
    setHistory({ draft: before, gesture: "", past: past.slice(0, -1) });
    latest.current = before;
    saver.save(contentsOf(before));
    select(undefined);
  }
  function enlist({ ship, mustered }: { ship: Ship; mustered?: string }, onSide: string, at?: Point): string {
    const draft = latest.current;
    const entry = {
      ...uniqueName(ship.name, everyoneIn(draft)),
      side: onSide,
      ...boards.placement(draft, onSide, at),
      ship,
      mustered,
    };
    change({ ...draft, battle: [...draft.battle, entry] });
    return entry.id;
  }
  const add = (id: string, at?: Point): unknown =>
    attempt(async () => {
      const newcomer = await recruit(id, draft.system);
      const added = enlist(newcomer, side, at);
      if (boards.lacksNumbers?.(newcomer.ship)) select(added);
      if (newcomer.from !== draft.system) setConverted(newcomer);
    });
  const start = (): unknown => attempt(async () => location.assign(battleHref(await startBattle(finished(draft)))));
  const download = (): Promise<void> => saveScenarioFile(draft);
  const entry = draft.battle.find(({ id }) => id === selected);

  const tools = (
    <>
      <SaveStatus saver={saver} download={download} keepCopy={async () => scenarioHref(await storeScenario(draft))} />
      <div className="desk-tools">
        <IconButton icon={Undo2} repeats label="Undo" isDisabled={past.length === 0} onPress={undo} />
        <IconButton icon={Download} label="Save as a file" onPress={download} />
        <IconButton
          icon={Share2}
          label="Share"
          isDisabled={draft.battle.length === 0}
          onPress={() => attempt(() => setSharing(finished(draft)))}
        />
        <Button
          look="primary"
          icon={Swords}
          isDisabled={draft.battle.length === 0 || problem !== undefined}
          onPress={start}
        >
          Roll initiative
        </Button>
      </div>
    </>
  );
  const board = (
    <boards.SetUpBoard draft={draft} selected={selected} locate={locate} onSelect={select} onChange={change} />
  );
  return (
    <Desk title={draft.name || "Unnamed battle"} back={hrefTo("table")} tools={tools} board={board}>
      <div className="desk-scroll">
        <Refusal reason={problem ?? remark} />
        {entry && (
          <ShipEntryForm
            key={entry.id}
            entry={entry}
            boards={boards}
            sides={sides}
            onChange={(fields) => change(withEntry(draft, entry.id, fields), `${entry.id} ${Object.keys(fields)}`)}
            onCopy={() => select(enlist(entry, entry.side ?? entry.id))}
            onRemove={() => change(without(draft, entry.id))}
            onClose={() => select(undefined)}
          />
        )}
        {sidesInUse(draft).length > 1 && <FairFight scenario={loaded.id} />}
        {sidesInUse(draft).length === 1 && (
          <Button icon={Telescope} onPress={() => attempt(() => setParty(finished(draft)))}>
            Tonight's encounter
          </Button>
        )}
        {draft.battle.length > 1 && (
          <Tick
            label="Start with the ships touching, wherever they are put"
            checked={draft.alongside ?? false}
            onChange={(on) => change({ ...draft, alongside: on || undefined })}
          />
        )}
        <Fold title="Ships" open>
          <fieldset className="row" aria-label="Side for new ships">
            <span className="aside">Add to</span>
            {sides.map(({ id, name }, index) => (
              <BareButton key={id} className="muster-pill" aria-pressed={id === side} onPress={() => setSide(id)}>
                <SideSign side={index} />
                {name}
              </BareButton>
            ))}
          </fieldset>
          {sidesInUse(draft).length === 1 && (
            <p className="aside">
              Now give another side a ship, or for a mutiny put a creature of another side aboard this one.
            </p>
          )}
          <ShipList
            system={draft.system}
            side={Math.max(
              0,
              sides.findIndex(({ id }) => id === side),
            )}
            onChoose={add}
            onGrab={(press, id) =>
              beginDrag(press, (x, y) => {
                const at = locate.current?.(x, y);
                if (at) add(id, at);
              })
            }
          />
        </Fold>
        <Fold title="Sides and dice" open>
          <Sides draft={draft} onChange={change} />
        </Fold>
        <Fold title="Characters and monsters" open>
          <Characters draft={draft} boards={boards} onChange={change} />
        </Fold>
        <Fold title="Name and notes" open>
          <TextInput
            label="Name of the battle"
            maxLength={160}
            value={draft.name}
            onChange={(value) => change({ ...draft, name: value }, "name")}
          />
          <label className="field">
            <span className="field-label">Notes</span>
            <textarea
              className="input"
              maxLength={20_000}
              value={draft.notes ?? ""}
              onChange={({ target }) => change({ ...draft, notes: target.value || undefined }, "notes")}
            />
          </label>
        </Fold>
        <Fold title="Rules and rulings">
          <Rules draft={draft} onChange={change} />
        </Fold>
        <Fold title="House rules">
          <ScenarioPacks draft={draft} onChange={change} />
        </Fold>
      </div>
      {sharing && <Share shared={{ kind: "scenario", scenario: sharing }} onClose={() => setSharing(undefined)} />}
      {party && <TonightsEncounter party={party} onClose={() => setParty(undefined)} />}
      {converted && (
        <Dialog title={`${converted.ship.name}, converted`} onClose={() => setConverted(undefined)}>
          <Converted recruit={converted} />
        </Dialog>
      )}
    </Desk>
  );
}
