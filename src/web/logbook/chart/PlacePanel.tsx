import { Eraser, Pencil, Sailboat } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { placeInWords } from "../../../campaign/chart/place-words.ts";
import type { EntryRequest, Logbook } from "../../../campaign/logbook.ts";
import { showNumber } from "../../../core/wording.ts";
import type { Place } from "../../../upkeep/chart-state.ts";
import type { ShipDraft } from "../../../upkeep/draft.ts";
import { Button, IconButton } from "../../kit/Button.tsx";
import { Refusal } from "../../kit/Inputs.tsx";
import { type Entering, formOf, previewOf } from "../entry-form.ts";
import { QuoteView } from "../QuoteView.tsx";
import { Market } from "./Market.tsx";

interface Props extends Entering {
  readonly book: Logbook;
  readonly place: Place;
  readonly her: ShipDraft | undefined;
}

function Course({ book, place, her, onEnter }: Props & { her: ShipDraft }): ReactNode {
  const { id, voyage } = her.record;
  const deed = voyage ? "divert" : "voyage";
  const form = useMemo(() => formOf(book, { deed, ship: id }, { to: place.id }), [book, deed, id, place.id]);
  const { quote, refusal } = useMemo(() => previewOf(book, form), [book, form]);
  return (
    <>
      <div>{quote && <QuoteView quote={quote} />}</div>
      <Refusal reason={refusal} />
      {!refusal && (
        <Button look="primary" icon={Sailboat} onPress={() => onEnter(form.request)}>
          {voyage ? "Turn aside" : "Set sail"} for {place.name}
        </Button>
      )}
    </>
  );
}

function asTyped({ name, x, y, size, weather, region, port, hidden, story, leadsTo }: Place): EntryRequest["args"] {
  const said = (is: boolean): string => (is ? "yes" : "no");
  return {
    place: name,
    name,
    x,
    y,
    size: size ?? "none",
    weather: weather ?? "none",
    region,
    port: said(port),
    hidden: said(hidden),
    story,
    leadsTo: leadsTo ?? "none",
  };
}

export function PlacePanel(props: Props): ReactNode {
  const { book, place, her, onAsk, onEnter } = props;
  const { at, voyage } = her?.record ?? {};
  const isBound = voyage?.course?.place === place.id;
  return (
    <>
      <div>
        <div className="row voyage-title">
          <h3>{place.name}</h3>
          <IconButton
            icon={Pencil}
            label={`Change ${place.name}`}
            onPress={() => onAsk({ deed: "place", args: asTyped(place) })}
          />
          <IconButton
            icon={Eraser}
            label={`Erase ${place.name}`}
            onPress={() => onEnter({ deed: "erase", args: { place: place.id } })}
          />
        </div>
        <p className="aside">{placeInWords(book.state, place)}</p>
      </div>
      {place.story && at !== place.id && (
        <details>
          <summary>The story here</summary>
          <p>{place.story}</p>
        </details>
      )}
      {isBound && (
        <p>
          {her?.name} is due here on day {showNumber(voyage.ends)}.
        </p>
      )}
      {her && at === place.id && <p>{her.name} lies here. Press another place to set a course.</p>}
      {her && at !== place.id && !isBound && <Course {...props} her={her} />}
      {her && place.port && <Market her={her} port={place} onAsk={onAsk} />}
    </>
  );
}
