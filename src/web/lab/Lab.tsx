import "./lab.css";
import { type ReactNode, useLayoutEffect } from "react";
import type { ScreenProps } from "../extensions.ts";
import { Boundary } from "../kit/Boundary.tsx";
import { hrefTo, useTitle } from "../shell/route.ts";
import { Balance } from "./fight/Balance.tsx";
import { Compare } from "./fight/Compare.tsx";
import { Fight } from "./fight/Fight.tsx";
import { Sample } from "./fight/Sample.tsx";
import { DiceOdds } from "./odds/DiceOdds.tsx";
import { WeaponOdds } from "./odds/WeaponOdds.tsx";
import { Optimiser } from "./optimiser/Optimiser.tsx";
import { useFight } from "./questions.ts";

const PAGES = [
  { id: "fight", name: "Fight", asks: "Is this fight fair, and how long will it take?", View: Fight },
  { id: "compare", name: "Compare", asks: "What does one change do to a fight?", View: Compare },
  { id: "balance", name: "Balance", asks: "Who should the party meet tonight?", View: Balance },
  { id: "odds", name: "Gunnery", asks: "What will her weapons do to that hull?", View: WeaponOdds },
  { id: "dice", name: "Dice", asks: "How likely is that roll?", View: DiceOdds },
  { id: "optimiser", name: "Optimiser", asks: "What is the best ship for the money?", View: Optimiser },
] as const;

function Questions({ id }: { id: string | undefined }): ReactNode {
  const page = PAGES.find((each) => each.id === id) ?? PAGES[0];
  useTitle(`${page.name}, in the Lab`);
  return (
    <div className="lab page">
      <header>
        <div>
          <h1>The Lab</h1>
          <p className="motto">{page.asks}</p>
        </div>
        <nav aria-label="Lab">
          {PAGES.map((each) => (
            <a key={each.id} href={hrefTo("lab", each.id)} aria-current={each === page ? "page" : undefined}>
              {each.name}
            </a>
          ))}
        </nav>
      </header>
      <Boundary key={page.id}>
        <page.View />
      </Boundary>
    </div>
  );
}

/** Takes up the scenario that an address names, and goes on to its fight. */
function Arrival({ scenario }: { scenario: string }): ReactNode {
  useLayoutEffect(() => {
    useFight.setState({ scenario });
    location.replace(hrefTo("lab"));
  }, [scenario]);
  return null;
}

/** `#/lab/<page>`, `#/lab/scenario/<id>` and `#/lab/replay/<seed>/<run>/<fight>`. */
export default function Lab({ path: [id, ...rest] }: ScreenProps): ReactNode {
  if (id === "scenario" && rest[0]) return <Arrival scenario={rest[0]} />;
  return id === "replay" ? <Sample key={rest.join("/")} path={rest} /> : <Questions id={id} />;
}
