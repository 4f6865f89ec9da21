import "./SaveStatus.css";
import { Check, Download } from "lucide-react";
import type { ReactNode } from "react";
import { useStore } from "zustand";
import { Button, Glyph } from "../../kit/Button.tsx";
import { attempt } from "../../kit/toast.ts";
import type { Saver } from "./saver.ts";

interface Props {
  readonly saver: Saver;
  readonly download: () => void;
  /** Stores this tab's version as a new record, and gives its address. */
  readonly keepCopy: () => Promise<string>;
}

export function SaveStatus({ saver, download, keepCopy }: Props): ReactNode {
  const state = useStore(saver.state);
  const stuck = state === "failed" || state === "conflict";
  if (!stuck) {
    return (
      <span className="desk-saved aside" data-state={state}>
        <Glyph icon={Check} />
        {state === "saved" ? "Saved" : "Saving"}
      </span>
    );
  }
  return (
    <div className="desk-unsaved row" role="alert">
      <b>Not saved.</b>
      {state === "failed" ? saver.failure : "It was changed or deleted in another tab."}
      <Button icon={Download} onPress={download}>
        Download
      </Button>
      {state === "failed" ? (
        <Button onPress={() => saver.retry()}>Try again</Button>
      ) : (
        <>
          <Button onPress={() => attempt(async () => location.assign(await keepCopy()))}>Keep mine as a copy</Button>
          <Button onPress={() => location.reload()}>Use the other tab's</Button>
        </>
      )}
    </div>
  );
}
