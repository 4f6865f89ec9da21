import type { ReactNode } from "react";

interface Props {
  readonly label: string;
  /** The class that makes it scroll. */
  readonly className: string;
  readonly children: ReactNode;
}

/** For what may scroll and yet hold no control, so that the keyboard can still reach all of it. */
export function Scroller({ label, className, children }: Props): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll only what has the focus
    <fieldset className={className} aria-label={label} tabIndex={0}>
      {children}
    </fieldset>
  );
}
