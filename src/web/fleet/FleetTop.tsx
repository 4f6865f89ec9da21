import "./Fleet.css";
import { Sailboat, Users } from "lucide-react";
import type { ReactNode } from "react";
import { hrefTo } from "../shell/route.ts";

interface Props {
  readonly current: "ships" | "creatures";
  readonly title: string;
  readonly motto: string;
  /** The usual next step. */
  readonly children: ReactNode;
}

export function FleetTop({ current, title, motto, children }: Props): ReactNode {
  return (
    <>
      <nav className="fleet-halves" aria-label="Fleet">
        <a href={hrefTo("fleet")} aria-current={current === "ships" ? "page" : undefined}>
          <Sailboat aria-hidden /> Ships
        </a>
        <a href={hrefTo("fleet", "creatures")} aria-current={current === "creatures" ? "page" : undefined}>
          <Users aria-hidden /> Creatures
        </a>
      </nav>
      <div className="fleet-top">
        <div>
          <h1>{title}</h1>
          <p className="motto">{motto}</p>
        </div>
        {children}
      </div>
    </>
  );
}
