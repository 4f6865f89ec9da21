import "./Menu.css";
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Menu as AriaMenu, MenuItem, MenuTrigger, Popover } from "react-aria-components";
import { attempt } from "./toast.ts";

export interface MenuEntry {
  readonly name: string;
  readonly icon: LucideIcon;
  /** If it fails, the user is told why. */
  readonly run: () => unknown;
}

/** `children` is the button that opens it. */
export function Menu({ entries, children }: { entries: readonly MenuEntry[]; children: ReactNode }): ReactNode {
  return (
    <MenuTrigger>
      {children}
      <Popover className="menu paper" placement="bottom end">
        <AriaMenu>
          {entries.map(({ name, icon: Icon, run }) => (
            <MenuItem key={name} className="menu-item" textValue={name} onAction={() => attempt(run)}>
              <Icon aria-hidden />
              {name}
            </MenuItem>
          ))}
        </AriaMenu>
      </Popover>
    </MenuTrigger>
  );
}
