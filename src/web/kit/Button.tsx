import "./Button.css";
import type { LucideIcon } from "lucide-react";
import { type ComponentProps, createContext, type ReactNode, useContext } from "react";

interface Props extends Omit<ComponentProps<"button">, "className" | "onClick" | "disabled"> {
  readonly look?: "primary" | "plain" | "quiet";
  readonly icon?: LucideIcon;
  readonly isDisabled?: boolean;
  readonly onPress?: () => void;
}

/** What a Menu hands to the button that opens it. */
export const OpenerContext = createContext<ComponentProps<"button">>({});

/** A button with no look of its own. */
export function BareButton({
  isDisabled,
  onPress,
  ...props
}: Omit<Props, "look" | "icon"> & { className: string }): ReactNode {
  return (
    <button type="button" disabled={isDisabled} onClick={() => onPress?.()} {...useContext(OpenerContext)} {...props} />
  );
}

export function Button({ look = "plain", icon: Icon, children, ...props }: Props): ReactNode {
  return (
    <BareButton className={`button button-${look}`} {...props}>
      {Icon && <Icon aria-hidden />}
      {children}
    </BareButton>
  );
}

export function IconButton({
  icon: Icon,
  label,
  ...props
}: Omit<Props, "look"> & { icon: LucideIcon; label: string }): ReactNode {
  return (
    <BareButton className="button button-quiet button-icon" aria-label={label} title={label} {...props}>
      <Icon aria-hidden />
    </BareButton>
  );
}
