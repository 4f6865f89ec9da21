import "../form/Changes.css";
import "./packs.css";
import type { ReactNode } from "react";
import type { Difference, EntryChange } from "../../core/pack-changes.ts";

export function Differences({ of, most = of.length }: { of: readonly Difference[]; most?: number }): ReactNode {
  if (of.length === 0) return null;
  return (
    <span className="changes">
      {of.slice(0, most).map(({ label, was = "none", now = "none" }) => (
        <span key={label}>
          {label} {was} → <b>{now}</b>
        </span>
      ))}
      {of.length > most && <span>{of.length - most} more</span>}
    </span>
  );
}

/** What a pack says of one entry. `children` are its buttons. */
export function PackEntry({ change, children }: { change: EntryChange; children?: ReactNode }): ReactNode {
  const { name, isNew, fields } = change;
  return (
    <li className="pack-entry">
      <div>
        <h3>
          {name} <span className="aside">{isNew ? "new" : "changed"}</span>
        </h3>
        {isNew ? (
          <span className="changes">
            {fields.map(({ label, now }) => (
              <span key={label}>
                {label} <b>{now}</b>
              </span>
            ))}
          </span>
        ) : (
          <Differences of={fields} />
        )}
      </div>
      {children}
    </li>
  );
}
