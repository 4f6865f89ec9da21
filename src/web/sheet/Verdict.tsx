import "./Verdict.css";
import { CircleCheck, OctagonX, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { Sheet } from "../../core/sheet.ts";
import { counted } from "../../core/wording.ts";

export function Verdict({ sheet: { legal, findings } }: { sheet: Sheet }): ReactNode {
  const worst = legal ? "warning" : "error";
  const count = findings.filter(({ severity }) => severity === worst).length;
  const Icon = legal ? (count > 0 ? TriangleAlert : CircleCheck) : OctagonX;
  return (
    <span className="verdict" data-severity={count > 0 ? worst : undefined}>
      <Icon aria-hidden />
      {legal ? "Legal" : "Not legal"}
      {count > 0 && `, ${counted(count, worst)}`}
    </span>
  );
}
