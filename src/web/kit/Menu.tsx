import type { LucideIcon } from "lucide-react";
import { type ComponentProps, lazy, type ReactNode, startTransition, useId, useRef, useState } from "react";
import { OpenerContext } from "./Button.tsx";
import type { MenuRow } from "./OpenMenu.tsx";
import { attempt } from "./toast.ts";

const OpenMenu = lazy(() => import("./OpenMenu.tsx"));

/** A list that opens from the Button in `children`. Until then it costs nothing, in code or in rendering. */
export function Dropdown({
  rows,
  className = "",
  children,
}: {
  rows: readonly MenuRow[];
  className?: string;
  children: ReactNode;
}): ReactNode {
  const opener = useRef<HTMLButtonElement>(null);
  const [opened, setOpened] = useState<{ byKeyboard: boolean }>();
  const button: ComponentProps<"button"> = {
    id: useId(),
    ref: opener,
    "aria-haspopup": "menu",
    "aria-expanded": opened !== undefined,
    // A transition, so that the page stays as it is while the list's code loads.
    onClick: ({ detail }) => startTransition(() => setOpened({ byKeyboard: detail === 0 })),
  };
  return (
    <>
      <OpenerContext value={button}>{children}</OpenerContext>
      {opened && (
        <OpenMenu
          rows={rows}
          opener={opener}
          className={className}
          byKeyboard={opened.byKeyboard}
          onClose={() => setOpened(undefined)}
        />
      )}
    </>
  );
}

export interface MenuEntry {
  readonly name: string;
  readonly icon: LucideIcon;
  /** If it fails, the user is told why. */
  readonly run: () => unknown;
}

/** `children` is the Button that opens it. */
export function Menu({ entries, children }: { entries: readonly MenuEntry[]; children: ReactNode }): ReactNode {
  const rows = entries.map(({ name, icon: Icon, run }) => ({
    name,
    run: () => attempt(run),
    show: () => (
      <>
        <Icon aria-hidden />
        {name}
      </>
    ),
  }));
  return <Dropdown rows={rows}>{children}</Dropdown>;
}
