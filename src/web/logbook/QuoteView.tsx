import "../form/Fold.css";
import { ChevronRight, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { showFigure } from "../../core/figure.ts";
import type { Quote } from "../../upkeep/refusal.ts";
import { Steps } from "../sheet/Steps.tsx";

export function QuoteView({ quote: { figures, remarks = [], warnings = [] } }: { quote: Quote }): ReactNode {
  return (
    <>
      {figures.map((figure) => (
        <details key={figure.label} className="fold">
          <summary>
            <ChevronRight aria-hidden />
            {figure.label}: {showFigure(figure)}
          </summary>
          <Steps figure={figure} />
        </details>
      ))}
      {[...new Set(remarks)].map((remark) => (
        <p key={remark}>{remark}</p>
      ))}
      {[...new Set(warnings)].map((warning) => (
        <p key={warning} className="concern">
          <TriangleAlert aria-hidden /> {warning}
        </p>
      ))}
    </>
  );
}
