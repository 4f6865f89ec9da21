import { Hammer, PencilRuler, Sailboat, ScrollText, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { DEEDS } from "../../campaign/deeds.ts";
import { concernsOf, doingsOf } from "../../campaign/ledger.ts";
import type { Order } from "../../campaign/logbook.ts";
import { sheetOf } from "../../campaign/page.ts";
import type { Berth, CampaignState } from "../../campaign/state.ts";
import { Button } from "../kit/Button.tsx";
import { Menu } from "../kit/Menu.tsx";
import { Headline } from "../sheet/Headline.tsx";
import { goTo } from "../shell/route.ts";
import { Portrait } from "../ships/Portrait.tsx";
import { addShip, renamed } from "../ships/stored.ts";

export function BerthCard({
  state,
  berth,
  onAsk,
}: {
  state: CampaignState;
  berth: Berth;
  onAsk: (order: Order) => void;
}): ReactNode {
  const { ship, id } = berth;
  const possible = DEEDS.filter((deed) => deed.concerns?.(berth) && !deed.whyNot?.(berth));
  const first = possible.find((deed) => deed.id === "voyage" || deed.id === "build");
  const entries = [
    ...possible
      .filter((deed) => deed !== first)
      .map((deed) => ({ name: deed.name, icon: Hammer, run: () => onAsk({ deed: deed.id, ship: id }) })),
    {
      name: "Copy her to the Shipyard",
      icon: PencilRuler,
      run: async () => goTo("ship", await addShip(renamed(ship, `day ${state.day}`))),
    },
  ];
  return (
    <li className="berth paper" aria-label={ship.name} data-built={berth.built}>
      <Portrait ship={ship} />
      <div>
        <h2>{ship.name}</h2>
        {doingsOf(berth).map((doing) => (
          <p key={doing}>{doing}</p>
        ))}
        {concernsOf(state, berth).map((concern) => (
          <p key={concern} className="berth-concern">
            <TriangleAlert aria-hidden /> {concern}
          </p>
        ))}
      </div>
      <Headline sheet={sheetOf(ship)} />
      <div className="row">
        {first && (
          <Button icon={first.id === "voyage" ? Sailboat : Hammer} onPress={() => onAsk({ deed: first.id, ship: id })}>
            {first.name}
          </Button>
        )}
        <Menu entries={entries}>
          <Button icon={ScrollText}>Other orders</Button>
        </Menu>
      </div>
    </li>
  );
}
