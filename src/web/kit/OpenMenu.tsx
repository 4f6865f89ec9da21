import "./Menu.css";
import type { ReactNode, RefObject } from "react";
import { Menu, MenuItem, Popover } from "react-aria-components";

export interface MenuRow {
  /** What typing finds it by. */
  readonly name: string;
  readonly show: (focused: boolean) => ReactNode;
  readonly run: () => void;
}

interface Props {
  readonly rows: readonly MenuRow[];
  readonly opener: RefObject<HTMLButtonElement | null>;
  readonly byKeyboard: boolean;
  readonly className: string;
  readonly onClose: () => void;
}

export default function OpenMenu({ rows, opener, byKeyboard, className, onClose }: Props): ReactNode {
  const label = { "aria-labelledby": opener.current?.id };
  return (
    <Popover
      className={`menu paper ${className}`}
      placement="bottom start"
      triggerRef={opener}
      isOpen
      onOpenChange={onClose}
      {...label}
    >
      <Menu autoFocus={byKeyboard ? "first" : true} shouldFocusWrap onClose={onClose} {...label}>
        {[...rows.entries()].map(([order, { name, show, run }]) => (
          <MenuItem key={order} className="menu-item" textValue={name} onAction={run}>
            {({ isFocused }) => show(isFocused)}
          </MenuItem>
        ))}
      </Menu>
    </Popover>
  );
}
