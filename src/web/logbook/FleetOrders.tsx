import { Coins, Feather, Plus, Swords, Telescope, UserPlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { deedOf } from "../../campaign/deeds.ts";
import { whyNotMuster } from "../../campaign/muster.ts";
import { currenciesInUse } from "../../campaign/standing.ts";
import { creatureOf } from "../../creature/reference.ts";
import type { Draft } from "../../upkeep/draft.ts";
import { CreaturePicker } from "../creatures/CreaturePicker.tsx";
import { Button } from "../kit/Button.tsx";
import { Menu } from "../kit/Menu.tsx";
import type { Entering } from "./entry-form.ts";
import { MusterDialog } from "./MusterDialog.tsx";

interface Props extends Pick<Entering, "onAsk"> {
  readonly draft: Draft;
  /** Asks for tonight's encounter, for the ship with this id. */
  readonly onMeet: (ship: string) => void;
}

/** The entries that are about no one ship. */
export function FleetOrders({ draft, onAsk, onMeet }: Props): ReactNode {
  const { ships, state } = draft;
  const [isPicking, setPicking] = useState(false);
  const [isMustering, setMustering] = useState(false);
  const [currency] = currenciesInUse(state);
  const fit = ships.filter((her) => !whyNotMuster(her));
  const battles = [
    ...fit.map(({ name, record }) => ({
      name: `Tonight's encounter${fit.length > 1 ? `, for ${name}` : ""}`,
      icon: Telescope,
      run: () => onMeet(record.id),
    })),
    { name: "Set up a battle", icon: Swords, run: () => setMustering(true) },
    { name: deedOf("aftermath").name, icon: Feather, run: () => onAsk({ deed: "aftermath" }) },
  ];
  return (
    <div className="row">
      <Button icon={Plus} look={ships.length > 0 ? "quiet" : "primary"} onPress={() => onAsk({ deed: "add" })}>
        Add a ship
      </Button>
      <Button look={ships.length > 0 ? "quiet" : "plain"} icon={UserPlus} onPress={() => setPicking(true)}>
        Add a character
      </Button>
      <Button look="quiet" icon={Coins} onPress={() => onAsk({ deed: "money", args: { currency } })}>
        Enter money
      </Button>
      <Button look="quiet" icon={Feather} onPress={() => onAsk({ deed: "note" })}>
        Write a note
      </Button>
      {ships.some(({ record }) => record.built) && (
        <Menu entries={battles}>
          <Button icon={Swords}>Battle</Button>
        </Menu>
      )}
      {isPicking && (
        <CreaturePicker
          title="Who joins the party?"
          onPick={({ creature }) => onAsk({ deed: "join", args: { character: creatureOf(creature) } })}
          onClose={() => setPicking(false)}
        />
      )}
      {isMustering && <MusterDialog draft={draft} onClose={() => setMustering(false)} />}
    </div>
  );
}
