import { Ellipsis, Image, Map as MapIcon, MapPinPlus, Orbit, PenTool, Swords, Table2, Waves, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { marksOf } from "../../../campaign/chart/marks.ts";
import type { Logbook } from "../../../campaign/logbook.ts";
import { findPlace, homePort, positionOf } from "../../../upkeep/chart.ts";
import type { Spot } from "../../../upkeep/chart-state.ts";
import type { ShipDraft } from "../../../upkeep/draft.ts";
import { Button, IconButton } from "../../kit/Button.tsx";
import { SelectInput } from "../../kit/Inputs.tsx";
import { Menu } from "../../kit/Menu.tsx";
import { usePicture } from "../../pictures/links.ts";
import type { Entering } from "../entry-form.ts";
import { ChartMap } from "./ChartMap.tsx";
import { PlacePanel } from "./PlacePanel.tsx";
import { TablesDialog } from "./TablesDialog.tsx";

interface Props extends Entering {
  readonly book: Logbook;
  readonly ships: readonly ShipDraft[];
}

function NoChart({ onAsk, onEnter }: Props): ReactNode {
  return (
    <section className="voyage-none paper row" aria-label="Chart">
      <p className="motto">With a chart, there are ports to trade in and sails to sight.</p>
      <Button icon={Orbit} onPress={() => onEnter({ deed: "new-chart" })}>
        Chart a star system
      </Button>
      <Button icon={Waves} onPress={() => onEnter({ deed: "new-chart", args: { sea: true } })}>
        Chart a sea
      </Button>
      <Button icon={PenTool} look="quiet" onPress={() => onAsk({ deed: "new-chart", args: { blank: true } })}>
        Draw my own
      </Button>
    </section>
  );
}

export function ChartPanel(props: Props): ReactNode {
  const { book, ships, onAsk, onEnter } = props;
  const { state } = book;
  const [shipId, setShipId] = useState<string>();
  const [placeId, setPlaceId] = useState<string>();
  const [doing, setDoing] = useState<"marking" | "tables">();
  const picture = usePicture(state.chart?.picture);
  if (!state.chart) return <NoChart {...props} />;
  const afloat = ships.filter(({ record }) => record.built);
  const her = afloat.find(({ record }) => record.id === shipId) ?? afloat[0];
  const place =
    findPlace(state, placeId) ??
    findPlace(state, her?.record.voyage?.course?.place ?? her?.record.at) ??
    homePort(state);
  function draw(spot?: Spot): void {
    setDoing(undefined);
    onAsk({ deed: "place", args: { ...spot } });
  }
  const more = [
    { name: "Encounters, goods and upgrades", icon: Table2, run: () => setDoing("tables") },
    { name: "Lay a battle in wait", icon: Swords, run: () => onAsk({ deed: "ambush" }) },
    ...(state.ambushes?.length
      ? [{ name: "Call off a battle in wait", icon: X, run: () => onAsk({ deed: "call-off" }) }]
      : []),
    { name: "Change the chart's picture", icon: Image, run: () => onAsk({ deed: "chart-picture" }) },
    { name: "Make a new chart", icon: MapIcon, run: () => onAsk({ deed: "new-chart" }) },
  ];
  return (
    <section className="voyage paper" aria-label="Chart">
      <div>
        <ChartMap
          chart={marksOf(state, state.chart)}
          picture={picture}
          selected={place}
          from={her && positionOf(state, her.record)}
          onSelect={({ id }) => setPlaceId(id)}
          onMark={doing === "marking" ? draw : undefined}
        />
        <div className="row voyage-tools">
          <h2 className="rubric">The chart</h2>
          {doing === "marking" ? (
            <>
              <p role="status">Press where it lies.</p>
              <Button onPress={() => draw()}>Type its position</Button>
              <Button look="quiet" onPress={() => setDoing(undefined)}>
                Cancel
              </Button>
            </>
          ) : (
            <Button look="quiet" icon={MapPinPlus} onPress={() => setDoing("marking")}>
              Add a place
            </Button>
          )}
          <Menu entries={more}>
            <IconButton icon={Ellipsis} label="More for the chart" />
          </Menu>
        </div>
      </div>
      <div className="stack voyage-side">
        {afloat.length > 1 && (
          <SelectInput
            label="Orders for"
            value={her?.record.id}
            options={afloat.map(({ record, name }) => ({ value: record.id, label: name }))}
            onChange={setShipId}
          />
        )}
        {place ? (
          <PlacePanel book={book} place={place} her={her} onAsk={onAsk} onEnter={onEnter} />
        ) : (
          <p className="motto">Add a place, or press one.</p>
        )}
      </div>
      {doing === "tables" && <TablesDialog state={state} onAsk={onAsk} onClose={() => setDoing(undefined)} />}
    </section>
  );
}
