import { Check, Copy } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { Button } from "../kit/Button.tsx";
import { copyText } from "../kit/clipboard.ts";

export function Copyable({ label, text, children }: { label: string; text: string; children: ReactNode }): ReactNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<{ text: string; worked: boolean }>();
  const outcome = copied?.text === text ? copied : undefined;
  async function copy(): Promise<void> {
    box.current?.select();
    try {
      await copyText(text);
      setCopied({ text, worked: true });
    } catch {
      setCopied({ text, worked: false });
    }
  }
  return (
    <>
      <textarea
        ref={box}
        className="input share-code"
        aria-label={label}
        readOnly
        rows={4}
        value={text}
        onFocus={({ target }) => target.select()}
      />
      <div className="row">
        <Button look="primary" icon={outcome?.worked ? Check : Copy} onPress={copy}>
          Copy the {label.toLowerCase()}
        </Button>
        {children}
        <span className="aside" role="status">
          {outcome && (outcome.worked ? "Copied." : "It is selected. Copy it with the keyboard or the menu.")}
        </span>
      </div>
    </>
  );
}
