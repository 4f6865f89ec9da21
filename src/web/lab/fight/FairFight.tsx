import { FlaskConical } from "lucide-react";
import type { ReactNode } from "react";
import { hrefTo } from "../../shell/route.ts";

/** Leads from a stored scenario's set-up to its simulation. */
export function FairFight({ scenario }: { scenario: string }): ReactNode {
  return (
    <a className="button button-quiet" href={hrefTo("lab", "scenario", scenario)}>
      <FlaskConical aria-hidden />
      Is this fight fair?
    </a>
  );
}
