import "./Toasts.css";
import { X } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { Button, IconButton } from "./Button.tsx";
import { attempt, useToast } from "./toast.ts";

const SHOWN_MS = 12_000;

function dismiss(): void {
  useToast.setState({ shown: undefined });
}

export function Toasts(): ReactNode {
  const { shown } = useToast();
  useEffect(() => {
    const timer = shown && setTimeout(dismiss, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  const act = (): void => {
    dismiss();
    attempt(() => shown?.action?.run());
  };
  return (
    <div className="toasts" aria-live="polite">
      {shown && (
        <div className="toast paper">
          <p>{shown.message}</p>
          {shown.action && <Button onPress={act}>{shown.action.label}</Button>}
          <IconButton icon={X} label="Dismiss" onPress={dismiss} />
        </div>
      )}
    </div>
  );
}
