import type { ReactNode } from "react";
import { isWeaponPost } from "../../battle/posts.ts";
import { BareButton } from "../kit/Button.tsx";
import type { Controls } from "../table/boards.ts";
import { Posts } from "../table/play/Orders.tsx";
import { withoutEnd } from "../table/play/order-groups.ts";
import { useWhile } from "../table/play/use-while.ts";
import type { Shown } from "./shown.ts";

/** One post at a time, starting with the first that has something to do. */
export function Choices({ snapshot, boards, controls, turn }: Shown & { controls: Controls; turn: string }): ReactNode {
  const { view } = snapshot;
  const [chosen, choose] = useWhile<string>(turn);
  const busy = snapshot.duties.filter((duty) => withoutEnd(duty).length > 0);
  // An idle weapon still has its state to show.
  const telling = snapshot.duties.filter((duty) => busy.includes(duty) || duty.id === chosen || isWeaponPost(duty.id));
  const duties = telling.length > 0 ? telling : snapshot.duties;
  const shown = duties.find(({ id }) => id === chosen) ?? busy[0] ?? duties[0];
  function show(id: string): void {
    choose(id);
    controls.aim(undefined);
  }
  return (
    <>
      {snapshot.walks.length > 0 && <p className="aside seat-hint">Tap a square twice to walk, or a foe to attack.</p>}
      <Posts
        ship={view.ships.find(({ id }) => id === view.active)}
        duties={shown ? [shown] : []}
        boards={boards}
        controls={controls}
      />
      {duties.length > 1 && (
        <fieldset className="seat-posts" aria-label="Your posts">
          {duties.map((duty) => (
            <BareButton
              key={duty.id}
              className="stage-tab"
              aria-pressed={duty === shown}
              data-idle={!busy.includes(duty)}
              onPress={() => show(duty.id)}
            >
              {duty.name}
            </BareButton>
          ))}
        </fieldset>
      )}
    </>
  );
}
