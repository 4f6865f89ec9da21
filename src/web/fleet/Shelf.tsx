import "./Shelf.css";
import { type ReactNode, useState } from "react";
import { showNumber } from "../../core/wording.ts";
import { Button } from "../kit/Button.tsx";
import { type Listed, ShipCard } from "./ShipCard.tsx";

/** Only the ships on show are read, evaluated and drawn, which keeps a fleet of thousands quick. */
const PAGE = 24;

interface Props {
  readonly title: string;
  readonly about?: string;
  readonly ships: readonly Listed[];
  readonly chosen: readonly string[] | undefined;
}

export function Shelf({ title, about, ships, chosen }: Props): ReactNode {
  const [shown, setShown] = useState(PAGE);
  return (
    <section className="shelf" aria-label={title}>
      <header>
        <h2 className="rubric">{title}</h2>
        {about && <p className="aside">{about}</p>}
      </header>
      <ul className="shelf-cards">
        {ships.slice(0, shown).map((listed) => (
          <ShipCard key={listed.id} listed={listed} chosen={chosen} />
        ))}
      </ul>
      {ships.length > shown && (
        <Button onPress={() => setShown(shown + 2 * PAGE)}>Show more of {showNumber(ships.length)}</Button>
      )}
    </section>
  );
}
