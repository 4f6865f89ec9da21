import "./Form.css";
import { DraftingCompass } from "lucide-react";
import type { ReactNode } from "react";
import { showNumber } from "../../../core/wording.ts";
import { showSize } from "../../../geometry/squares.ts";
import { deckTitle } from "../../../plan/plan.ts";
import { RULEBOOK } from "../../../systems/starship/data/rulebook.ts";
import { type Starship, starshipPlan } from "../../../systems/starship/design/ship.ts";
import { DeckPicture } from "../../decks/DeckPicture.tsx";
import { ChoiceField } from "../../form/ChoiceField.tsx";
import { Findings } from "../../form/Findings.tsx";
import { Fold } from "../../form/Fold.tsx";
import { Step } from "../../form/Step.tsx";
import { NumberField } from "../../form/TypedField.tsx";
import { hrefTo } from "../../shell/route.ts";
import { useEditor, useShip } from "../../shipyard/editor.ts";
import { ChangeBill } from "./ChangeBill.tsx";

function Stations(): ReactNode {
  const ship = useShip<Starship>();
  const { stations, weapons } = RULEBOOK.catalog(ship);
  const { decks } = starshipPlan(ship);
  return (
    <ul className="starship-stations">
      {decks.flatMap((deck, number) =>
        deck.stations.map(({ id, x, y, w, h, weapons: fitted }, index) => {
          const path = [...(number === 0 ? [] : ["lowerDecks", number - 1]), "stations", index];
          const { name, bay } = stations.get(id);
          const options = [
            undefined,
            ...weapons.all.filter((weapon) => weapon.bay === bay || weapon.id === fitted?.[0]?.id),
          ].map((weapon) => ({
            value: weapon?.id,
            label: weapon?.name ?? "None",
            edits: [{ path: [...path, "weapons"], value: weapon && [{ id: weapon.id, count: 1 }] }],
          }));
          return (
            <li key={String(path)}>
              <p>
                <strong>{name}</strong>{" "}
                <span className="aside">
                  {showSize(w, h)} at {x}, {y}
                  {decks.length > 1 && ` · ${deckTitle(deck, number)}`}
                </span>
              </p>
              {options.length > 1 && (
                <ChoiceField path={[...path, "weapons", 0, "id"]} label="Weapon" options={options} />
              )}
              <Findings at={[path]} />
            </li>
          );
        }),
      )}
    </ul>
  );
}

export default function Form(): ReactNode {
  const ship = useShip<Starship>();
  const id = useEditor((state) => state.id);
  const { stations, weapons } = RULEBOOK.catalog(ship);
  return (
    <>
      <Step title="Deck plan" stats={["squares", "chassisCost"]}>
        <a className="starship-plan stack" href={hrefTo("ship", id, "decks")}>
          <DeckPicture ship={ship} />
          <span className="button button-primary">
            <DraftingCompass aria-hidden />
            Draw the ship
          </span>
        </a>
        <p className="aside">A starship is built by drawing it. Its hull, rooms and stations set every number.</p>
        <Findings at={[["chassis"], ["entrances"]]} />
      </Step>
      <Step title="Stations" stats={["stationCount", "weaponCount"]}>
        <Stations />
        <Findings at={[["stations"]]} />
      </Step>
      <Step title="Price" stats={["totalCost"]}>
        <NumberField path={["labour"]} label="Labour, in credits" placeholder="None" />
        <Fold title="The GM's prices" holds={["prices"]}>
          {[...stations.all, ...weapons.all].map(({ id: part, name, price }) => (
            <NumberField
              key={part}
              path={["prices", part]}
              label={name}
              placeholder={price === undefined ? "Unknown" : `From ${showNumber(price)}`}
            />
          ))}
        </Fold>
      </Step>
      <ChangeBill />
    </>
  );
}
