import "./Empty.css";
import { Compass } from "lucide-react";
import type { ReactNode } from "react";

/** Stands where there is nothing to show, and says what to do about it. */
export function Empty({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="empty">
      <Compass aria-hidden strokeWidth={1} />
      <h2>{title}</h2>
      <div>{children}</div>
    </div>
  );
}
