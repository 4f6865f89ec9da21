import { HeartPulse, Skull } from "lucide-react";
import type { ReactNode } from "react";
import type { Command } from "../../../battle/order.ts";
import type { BattleView } from "../../../battle/view.ts";
import { Button } from "../../kit/Button.tsx";
import type { Controls } from "../boards.ts";

/** A battle's end stops the death saves, so the GM says how each of the dying fares. */
export function Dying({ view, give }: { view: BattleView; give: Controls["give"] }): ReactNode {
  const mark = (id: string, status: string) => () => give({ do: "gm-mark", id, status } as Command);
  return view.characters
    .filter(({ status }) => status === "dying")
    .map(({ id, name }) => (
      <div key={id} className="row victory-dying">
        <b>{name} is dying.</b>
        <Button icon={HeartPulse} aria-label={`Stabilize ${name}`} onPress={mark(id, "down")}>
          Stabilize
        </Button>
        <Button look="quiet" icon={Skull} aria-label={`${name} dies`} onPress={mark(id, "dead")}>
          Dies
        </Button>
      </div>
    ));
}
