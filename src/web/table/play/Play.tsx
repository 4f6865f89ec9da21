import { Wrench } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import type { Command } from "../../../battle/order.ts";
import { END } from "../../../battle/shared-orders.ts";
import { designOf } from "../../../table/designs.ts";
import type { GmSnapshot } from "../../../table/host.ts";
import { GM_SEAT } from "../../../table/seats.ts";
import { Button } from "../../kit/Button.tsx";
import { Urgent } from "../../kit/Dialog.tsx";
import { Invite } from "../../live/Invite.tsx";
import { LiveNotes } from "../../live/LiveTable.tsx";
import { useFreshTurn } from "../../live/use-fresh-turn.ts";
import { usePointing } from "../../live/use-pointing.ts";
import { useSeatsElsewhere } from "../../live/use-seats-elsewhere.ts";
import { hrefTo } from "../../shell/route.ts";
import { battleHref } from "../stored/battles.ts";
import type { StoredBattle } from "../stored/stored-battle.ts";
import { boardsOf } from "../system-boards.ts";
import { Aftermath, ToCampaign } from "./Aftermath.tsx";
import { Captains } from "./Captains.tsx";
import { Desk } from "./Desk.tsx";
import { Dying } from "./Dying.tsx";
import { GmDie } from "./GmDie.tsx";
import { HostStory } from "./HostStory.tsx";
import { Initiative } from "./Initiative.tsx";
import { Latest } from "./Latest.tsx";
import { isComputersTurn, MainActions } from "./MainActions.tsx";
import { OrderDialog } from "./OrderDialog.tsx";
import { Posts } from "./Orders.tsx";
import { leadOf, withoutMain } from "./order-groups.ts";
import { Questions } from "./Questions.tsx";
import { Reinforce } from "./Reinforce.tsx";
import { Settle } from "./Settle.tsx";
import { ShipSheet } from "./ShipSheet.tsx";
import { Stage } from "./Stage.tsx";
import { unitIn } from "./scene.ts";
import { Tools } from "./Tools.tsx";
import { TurnHead, Victory } from "./Turn.tsx";
import { OwnActions, UnitCard } from "./UnitCard.tsx";
import { UnitOrders } from "./UnitOrders.tsx";
import { useControls } from "./use-controls.ts";
import { useNarrow } from "./use-narrow.ts";
import { useSnapshot } from "./use-snapshot.ts";

/** The GM's side of the table. */
export function Play({ battle }: { battle: StoredBattle }): ReactNode {
  const { host } = battle;
  const seen = useSnapshot(host, GM_SEAT);
  const { scene } = seen;
  const snapshot = seen.snapshot as GmSnapshot;
  const { view, duties, awaited, canUndo, canRedo } = snapshot;
  const boards = boardsOf(snapshot);
  const { controls, refusal, place } = useControls(host, seen);
  const [selected, select] = useState<string>();
  const [dialog, open] = useState<string>();
  const pointing = usePointing(battle.id);
  const isFreshTurn = useFreshTurn(host);
  const isNarrow = useNarrow();
  useSeatsElsewhere(battle);
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (view.active) requestAnimationFrame(() => panel.current?.scrollTo(0, 0));
  }, [view.active]);
  const actor = view.ships.find(({ id }) => id === view.active);
  const creature = view.characters.find(({ id }) => id === view.active);
  const unit = unitIn(scene, selected);
  const lead = leadOf(snapshot);

  function pick(id: string | undefined): void {
    const { weapon, give } = controls;
    if (weapon !== undefined && id !== undefined && id !== view.active)
      give({ do: "fire", weapon, target: id } as Command);
    else select(id);
  }
  function endTurn(): void {
    select(undefined);
    if (isComputersTurn(snapshot)) controls.refuse("The computer is playing this turn. Pause it to step in.");
    else if (isFreshTurn()) controls.refuse("The players have just ended that turn.");
    else controls.give(END);
  }
  function showSheet(): void {
    select(undefined);
    open("sheet");
  }
  function dialogNamed(name: string): ReactNode {
    const onClose = (): void => open(undefined);
    if (name === "aftermath") return <Aftermath table={host.table} onClose={onClose} />;
    if (name === "invite") return <Invite host={host} view={view} onClose={onClose} />;
    if (name === "settle") return <Settle host={host} view={view} onClose={onClose} />;
    if (name === "ship" || name === "character")
      return <Reinforce kind={name} host={host} scene={scene} place={place} onClose={onClose} />;
    if (name !== "sheet")
      return <OrderDialog first={name} host={host} view={view} selected={selected} onClose={onClose} />;
    const design = designOf(host.table.record, unit?.id ?? view.active ?? "");
    return design && <ShipSheet ship={design} onClose={onClose} />;
  }

  const board = (
    <>
      <Initiative scene={scene} selected={selected} onSelect={select} />
      <Stage
        scene={scene}
        snapshot={snapshot}
        boards={boards}
        selected={selected}
        controls={controls}
        pointing={pointing}
        onPick={pick}
      />
      {refusal && (
        <p className="desk-refusal" role="alert">
          {refusal}
        </p>
      )}
    </>
  );
  const die = awaited && <GmDie host={host} snapshot={snapshot} request={awaited} />;
  const latest = isNarrow && <Latest log={snapshot.log} />;
  const tools = <Tools battle={battle} canUndo={canUndo} canRedo={canRedo} open={open} />;
  return (
    <Desk title={snapshot.name ?? ""} back={hrefTo("table")} tools={tools} board={board}>
      <TurnHead scene={scene} boards={boards} onSheet={actor && showSheet}>
        {awaited && latest}
      </TurnHead>
      <MainActions host={host} snapshot={snapshot} controls={controls} lead={lead} onEnd={endTurn}>
        {latest}
      </MainActions>
      <div className="desk-scroll" ref={panel}>
        {!dialog && die}
        {dialog !== "invite" && <LiveNotes battle={battle} snapshot={snapshot} openInvite={() => open("invite")} />}
        <Questions questions={snapshot.questions} give={controls.give} host={host} open={open} />
        <Victory view={view}>
          <Dying view={view} give={controls.give} />
          <ToCampaign table={host.table} />
          <Button
            look={host.table.record.scenario.campaign ? "quiet" : "primary"}
            icon={Wrench}
            onPress={() => open("aftermath")}
          >
            Keep the damage…
          </Button>
          <a className="button button-quiet" href={battleHref(battle.id, "replay")}>
            Watch the replay
          </a>
        </Victory>
        <Captains
          host={host}
          snapshot={snapshot}
          scene={scene}
          controls={controls}
          held={(dialog !== undefined && dialog !== "invite") || controls.placing !== undefined}
        />
        {unit && !awaited && (
          <UnitCard scene={scene} boards={boards} unit={unit} onSelect={select}>
            <UnitOrders unit={unit} duties={duties} controls={controls} place={place} open={open} />
          </UnitCard>
        )}
        {!awaited && (
          <>
            <Posts
              ship={view.over && actor ? { ...actor, weapons: [] } : actor}
              boards={boards}
              controls={controls}
              duties={withoutMain(snapshot, lead)}
            />
            {creature && !view.over && <OwnActions creature={creature} />}
            <Button
              look="quiet"
              title="Pick an area's targets, aim at one deck or weapon, give an exact number, or type a command"
              onPress={() => open(creature ? "use" : "fire")}
            >
              Another order…
            </Button>
          </>
        )}
      </div>
      <HostStory seat={GM_SEAT} host={host} seen={seen} />
      <Urgent value={die}>{dialog && dialogNamed(dialog)}</Urgent>
    </Desk>
  );
}
