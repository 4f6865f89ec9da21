import "./Button.css";
import type { LucideIcon } from "lucide-react";
import { type ComponentProps, createContext, type MouseEvent, memo, type ReactNode, useContext, useRef } from "react";

interface Props extends Omit<ComponentProps<"button">, "className" | "onClick" | "disabled"> {
  readonly look?: "primary" | "plain" | "quiet";
  readonly icon?: LucideIcon;
  readonly isDisabled?: boolean;
  /** It is meant to be pressed in quick succession, so a double-click counts twice. */
  readonly repeats?: boolean;
  /** Until a promise that it gives is settled, the button takes no other press. */
  readonly onPress?: () => unknown;
}

/** What a Menu hands to the button that opens it. */
export const OpenerContext = createContext<ComponentProps<"button">>({});

/** An icon is many elements, and is built afresh whenever it is rendered. */
export const Glyph = memo(function Glyph({ icon: Icon }: { icon: LucideIcon }): ReactNode {
  return <Icon aria-hidden />;
});

/** A button with no look of its own. */
export function BareButton({
  isDisabled,
  repeats,
  onPress,
  ...props
}: Omit<Props, "look" | "icon"> & { className: string }): ReactNode {
  // A button that has changed its words, as from Run to Stop, is another button.
  const busyAs = useRef<string>(undefined);
  function press({ currentTarget: { textContent } }: MouseEvent): void {
    if (busyAs.current === textContent) return;
    const work = onPress?.();
    if (repeats || !(work instanceof Promise)) return;
    busyAs.current = textContent;
    void work.finally(() => {
      busyAs.current = undefined;
    });
  }
  const opener = useContext(OpenerContext);
  return <button type="button" disabled={isDisabled} data-repeats={repeats} onClick={press} {...opener} {...props} />;
}

export function Button({ look = "plain", icon, children, ...props }: Props): ReactNode {
  return (
    <BareButton className={`button button-${look}`} {...props}>
      {icon && <Glyph icon={icon} />}
      {children}
    </BareButton>
  );
}

export function IconButton({
  icon,
  label,
  ...props
}: Omit<Props, "look"> & { icon: LucideIcon; label: string }): ReactNode {
  return (
    <BareButton className="button button-quiet button-icon" aria-label={label} title={label} {...props}>
      <Glyph icon={icon} />
    </BareButton>
  );
}
