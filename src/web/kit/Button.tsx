import "./Button.css";
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Button as AriaButton, type ButtonProps } from "react-aria-components";

interface Props extends Omit<ButtonProps, "children" | "className"> {
  readonly look?: "primary" | "plain" | "quiet";
  readonly icon?: LucideIcon;
  readonly children?: ReactNode;
}

export function Button({ look = "plain", icon: Icon, children, ...props }: Props): ReactNode {
  return (
    <AriaButton className={`button button-${look}`} {...props}>
      {Icon && <Icon aria-hidden />}
      {children}
    </AriaButton>
  );
}

export function IconButton({
  icon: Icon,
  label,
  ...props
}: Omit<Props, "look"> & { icon: LucideIcon; label: string }): ReactNode {
  return (
    <AriaButton className="button button-quiet button-icon" aria-label={label} {...props}>
      <span title={label}>
        <Icon aria-hidden />
      </span>
    </AriaButton>
  );
}
