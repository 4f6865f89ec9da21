import { type FormEvent, type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { useStore } from "zustand";
import type { EntryRequest } from "../../campaign/logbook.ts";
import { parseFaces } from "../../core/dice.ts";
import type { Typed } from "../../upkeep/deed.ts";
import { Button } from "../kit/Button.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { TextInput } from "../kit/Inputs.tsx";
import { formOf, isStale, previewOf, reasonFor, retyped } from "./entry-form.ts";
import type { OpenCampaign } from "./open-campaign.ts";
import { ParamInput } from "./ParamInput.tsx";
import { QuoteView } from "./QuoteView.tsx";

const MOVED_ON = "The campaign has changed since this was opened. The quote above is the new one.";

interface Props {
  readonly campaign: OpenCampaign;
  readonly asked: EntryRequest;
  readonly onClose: () => void;
}

/** The form for any entry, with its bill and warnings shown before it is made. */
export function DeedDialog({ campaign, asked, onClose }: Props): ReactNode {
  const book = useStore(campaign.book);
  const [opened] = useState(book);
  const [typed, setTyped] = useState<Typed>(asked.args ?? {});
  const [faces, setFaces] = useState("");
  const [failure, setFailure] = useState<string>();
  const form = useMemo(() => formOf(book, asked, typed), [book, asked, typed]);
  const quoted = useDeferredValue(form);
  const { quote, refusal } = useMemo(() => previewOf(book, quoted), [book, quoted]);
  const hasMovedOn = useMemo(() => isStale(opened, book, quoted), [opened, book, quoted]);
  const { deed, her } = form;

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (isStale(book, campaign.book.getState(), form)) return;
    try {
      campaign.enter(form.request, parseFaces(faces));
      onClose();
    } catch (error) {
      setFailure(reasonFor(deed, error));
    }
  }
  function change(name: string, value: unknown): void {
    setFailure(undefined);
    setTyped((before) => retyped(deed, before, name, value));
  }

  return (
    <Dialog title={form.title} onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <div className="fields logbook-fields">
          {form.params.map(([name, param]) => (
            <ParamInput
              key={name}
              book={book}
              param={param}
              her={her}
              typed={typed}
              value={typed[name]}
              onChange={(value) => change(name, value)}
            />
          ))}
        </div>
        <div className="stack" role="status">
          {quote && <QuoteView quote={quote} />}
          {hasMovedOn && quote && <p className="concern">{MOVED_ON}</p>}
          {(failure ?? refusal) && <p className="refusal">{failure ?? refusal}</p>}
        </div>
        {deed.dice && (
          <div>
            <TextInput
              label="Your own dice"
              placeholder="Keelson rolls if you leave this empty"
              value={faces}
              onChange={setFaces}
            />
            <p className="aside">{deed.dice}</p>
          </div>
        )}
        <Button type="submit" look="primary" isDisabled={!form.isComplete}>
          Enter it in the log
        </Button>
      </form>
    </Dialog>
  );
}
