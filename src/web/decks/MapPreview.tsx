/** A map as the deck that it would become. Nothing is stored or changed until it is accepted. */
import { MOST_UNDER_A_PICTURE } from "../../plan/fields.ts";
import "./MapPreview.css";
import { type ReactNode, useDeferredValue, useEffect, useMemo, useState } from "react";
import { amount, type Field, whole } from "../../core/fields.ts";
import type { PictureLinks } from "../../decks/draw/deck-picture.ts";
import { HULL_CHOICES, type HullChoice, type MapChoices, type Mapped, withMaps } from "../../decks/trace/own-map.ts";
import { BOWS, type Bow } from "../../decks/trace/trace.ts";
import { linedUpPicture, SQUARES_ACROSS } from "../../documents/foreign/map-import.ts";
import { measureOf, type Picture } from "../../documents/pictures/picture.ts";
import { FEET_A_SQUARE } from "../../geometry/squares.ts";
import { deckTitle } from "../../plan/plan.ts";
import { ownPlanOf, profileOf } from "../../registry/ships.ts";
import type { Ship } from "../../registry/systems.ts";
import { Button } from "../kit/Button.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { Refusal, SelectInput, titled } from "../kit/Inputs.tsx";
import { NumberInput } from "../kit/NumberInput.tsx";
import { attempt } from "../kit/toast.ts";
import { unlessRefused } from "../kit/unless-refused.ts";
import { linkTo } from "../pictures/links.ts";
import { storePictures } from "../pictures/stored.ts";
import { useShip } from "../shipyard/editor.ts";
import type { ChosenMap } from "./chosen-map.ts";
import { DeckPicture } from "./DeckPicture.tsx";

export interface MapTarget {
  /** The deck that is being shown, counted from 0. */
  readonly deck?: number;
  readonly onAccept: (ship: Ship, deck: number) => void;
}

interface Choices extends Omit<MapChoices, "shift"> {
  readonly across: number;
  readonly left: number;
  readonly top: number;
  readonly fore: number;
  readonly starboard: number;
}

const HULL_LABELS: Readonly<Record<HullChoice, string>> = {
  walls: "Inside the map's walls",
  painted: "All that is painted",
  whole: "The whole map",
  kept: "Keep my hull and walls",
};
const PIXELS = amount({ min: -100_000, max: 100_000 }).optional();
const SQUARES = whole({ min: -1000, max: 1000 }).optional();

/** A ship is longer than she is wide, and as a rule nearly fills her picture. */
function firstChoices(ship: Ship, { drawing, picture }: ChosenMap, deck: number | undefined): Choices {
  const { width, height } = drawing ? { width: drawing.across, height: drawing.down } : measureOf(picture.bytes);
  const along = profileOf(ship).lengthFeet / FEET_A_SQUARE + 2;
  const across = Math.min(MOST_UNDER_A_PICTURE, Math.max(1, Math.round(along * Math.min(1, width / height))));
  return { bow: height > width ? "up" : "right", deck, across, left: 0, top: 0, fore: 0, starboard: 0 };
}

function mappedBy(ship: Ship, { drawing, picture, pixels }: ChosenMap, choices: Choices): Mapped {
  const lined = drawing ?? linedUpPicture(picture, choices.across, [choices.left, choices.top]);
  const map = { ...lined, picture: picture && pixels && { name: picture.name, pixels } };
  return withMaps(ship, [map], { ...choices, shift: [choices.fore, choices.starboard] });
}

function useLinkTo(picture: Picture | undefined): PictureLinks {
  const [links, setLinks] = useState<PictureLinks>({});
  useEffect(() => {
    if (!picture) return undefined;
    const link = linkTo(picture.name, picture.bytes);
    setLinks({ [picture.name]: link });
    return () => URL.revokeObjectURL(link);
  }, [picture]);
  return links;
}

export default function MapPreview(props: MapTarget & { chosen: ChosenMap; onClose: () => void }): ReactNode {
  const { chosen, onAccept, onClose } = props;
  const ship = useShip();
  const [choices, setChoices] = useState(() => firstChoices(ship, chosen, props.deck));
  const shown = useDeferredValue(choices);
  const mapped = useMemo(() => unlessRefused(() => mappedBy(ship, chosen, shown)), [ship, chosen, shown]);
  const pictures = useLinkTo(chosen.picture);
  const decks = ownPlanOf(ship)?.decks ?? [];
  const change = (some: Partial<Choices>): void => setChoices({ ...choices, ...some });
  const number = (
    name: Exclude<keyof Choices, keyof MapChoices>,
    label: string,
    field: Field<number | undefined>,
  ): ReactNode => (
    <NumberInput
      label={label}
      field={field}
      value={choices[name]}
      onChange={(value = 0) => change({ [name]: value })}
    />
  );
  const hulls = HULL_CHOICES.filter((id) => id !== "walls" || chosen.drawing);
  async function accept(): Promise<void> {
    const { ship: changed } = mappedBy(ship, chosen, choices);
    await storePictures(chosen.picture ? [chosen.picture] : []);
    onAccept(changed, choices.deck ?? 0);
    onClose();
  }
  return (
    <Dialog title="Use my own map" onClose={onClose}>
      <div className="map-preview">
        {typeof mapped === "string" ? (
          <Refusal reason={mapped} />
        ) : (
          <DeckPicture ship={mapped.ship} deck={shown.deck} pictures={pictures} />
        )}
      </div>
      <div className="map-choices">
        {decks.length > 0 && (
          <SelectInput
            label="It becomes"
            options={[
              ...decks.map((deck, index) => ({ value: String(index), label: deckTitle(deck, index) })),
              { value: String(decks.length), label: "A new deck below" },
              { value: "", label: "The whole plan" },
            ]}
            value={String(choices.deck ?? "")}
            onChange={(value) => change({ deck: value === "" ? undefined : Number(value) })}
          />
        )}
        <SelectInput
          label="Its bow points"
          options={titled(Object.keys(BOWS) as Bow[])}
          value={choices.bow}
          onChange={(bow) => change({ bow })}
        />
        <SelectInput<HullChoice | "">
          label="The hull is"
          options={[
            { value: "", label: "As seems likeliest" },
            ...hulls.map((value) => ({ value, label: HULL_LABELS[value] })),
          ]}
          value={choices.hull ?? ""}
          onChange={(hull) => change({ hull: hull || undefined })}
        />
        {!chosen.drawing && (
          <>
            {number("across", "Squares across", SQUARES_ACROSS)}
            {number("left", "Grid from left, pixels", PIXELS)}
            {number("top", "Grid from top, pixels", PIXELS)}
          </>
        )}
        {(choices.deck !== undefined || choices.hull === "kept") && (
          <>
            {number("fore", "Squares forward", SQUARES)}
            {number("starboard", "Squares to starboard", SQUARES)}
          </>
        )}
      </div>
      <p className="aside" role="status">
        {typeof mapped !== "string" && mapped.report.join(" ")}
      </p>
      <div className="row">
        <Button look="primary" isDisabled={typeof mapped === "string"} onPress={() => attempt(accept)}>
          Use this map
        </Button>
        <span className="aside">Then mend its hull, walls and doors with the editor's tools.</span>
      </div>
    </Dialog>
  );
}
