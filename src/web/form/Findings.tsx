import "./Findings.css";
import { Info, OctagonX, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { Finding } from "../../core/findings.ts";
import type { Path } from "../../core/input-error.ts";
import { useEditor } from "../shipyard/editor.ts";
import { EditButton } from "./EditButton.tsx";

const ICONS = { error: OctagonX, warning: TriangleAlert, note: Info };

export function FindingList({ findings }: { findings: readonly Finding[] }): ReactNode {
  if (findings.length === 0) return null;
  return (
    <ul className="findings">
      {[...findings.entries()].map(([order, { severity, message, fix }]) => {
        const Icon = ICONS[severity];
        return (
          <li key={order} data-severity={severity}>
            <Icon role="img" aria-label={severity} />
            <div>
              <p>
                {message} {fix && !fix.edits && <em>{fix.label}.</em>}
              </p>
              {fix?.edits && <EditButton label={fix.label} edits={fix.edits} />}
            </div>
          </li>
        );
      })}
    </ul>
  );
}

/** The findings whose cause is exactly one of these paths. */
export function Findings({ at }: { at: readonly Path[] }): ReactNode {
  const findings = useEditor(({ sheet }) => sheet.findings);
  const causes = at.map(String);
  return <FindingList findings={findings.filter(({ cause }) => causes.includes(String(cause)))} />;
}
