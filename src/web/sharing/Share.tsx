import "./sharing.css";
import { Check, Copy, Download } from "lucide-react";
import { type FormEvent, type ReactNode, useMemo, useRef, useState } from "react";
import { counted, showNumber } from "../../core/wording.ts";
import { writeData } from "../../documents/data-text.ts";
import { fileNameFor } from "../../documents/file-name.ts";
import {
  disclosed,
  hasNotes,
  nameOfShared,
  picturesLeftOut,
  type Shared,
  secretsOfShared,
  sharedData,
  writeCode,
} from "../../documents/link.ts";
import {
  LONGEST_IN_BROWSER,
  LONGEST_IN_CHAT,
  linkTo,
  publicAddress,
  readAddress,
} from "../../documents/link-address.ts";
import type { Disclosure } from "../../documents/notes.ts";
import { Button } from "../kit/Button.tsx";
import { copyText } from "../kit/clipboard.ts";
import { Dialog } from "../kit/Dialog.tsx";
import { Refusal, TextInput } from "../kit/Inputs.tsx";
import { messageOf } from "../kit/toast.ts";
import { saveDocument } from "../pictures/save-document.ts";

const ADDRESS_KEY = "keelson-public-address";

export function saveSharedFile(shared: Shared): Promise<void> {
  return saveDocument(fileNameFor(nameOfShared(shared), "yaml"), writeData(sharedData(shared), "yaml"));
}

function AddressForm({ address, onChange }: { address: string; onChange: (address: string) => void }): ReactNode {
  const [refusal, setRefusal] = useState<string>();
  function set(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const typed = String(new FormData(event.currentTarget).get("address")).trim();
    try {
      const clean = typed && readAddress(typed);
      localStorage.setItem(ADDRESS_KEY, clean);
      onChange(clean);
      setRefusal(undefined);
    } catch (error) {
      setRefusal(messageOf(error));
    }
  }
  return (
    <form className="share-address" onSubmit={set}>
      <TextInput
        // A fresh box once it is stored, so that the dialog does not take it for unsaved typing.
        key={address}
        label="Public address"
        name="address"
        inputMode="url"
        placeholder={publicAddress(location.href) ?? "https://example.org/keelson/"}
        defaultValue={address}
      />
      <Button type="submit">Use it</Button>
      <Refusal reason={refusal} />
      <p className="aside">
        Where your players open Keelson. To publish your own, run <code>keelson site FOLDER</code> and put that folder
        on any web host.
      </p>
    </form>
  );
}

function Copyable({ label, text, children }: { label: string; text: string; children: ReactNode }): ReactNode {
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

/** What is too large for a code can still go as a file. */
function parcelOf(whole: Shared, disclosure: Disclosure): { shared?: Shared; code?: string; refusal?: string } {
  let shared: Shared | undefined;
  try {
    shared = disclosed(whole, disclosure);
    return { shared, code: writeCode(whole, disclosure) };
  } catch (error) {
    return { shared, refusal: messageOf(error) };
  }
}

export function Share({ shared: whole, onClose }: { shared: Shared; onClose: () => void }): ReactNode {
  const [notes, setNotes] = useState(false);
  const [chosen, setChosen] = useState(() => localStorage.getItem(ADDRESS_KEY) ?? "");
  const [secrets, setSecrets] = useState(false);
  const { shared, code = "", refusal } = useMemo(() => parcelOf(whole, { notes, secrets }), [whole, notes, secrets]);
  const hidden = secretsOfShared(whole);
  const pictures = shared ? picturesLeftOut(whole, { secrets }) : 0;
  const address = publicAddress(chosen) ?? publicAddress(location.href);
  const link = address !== undefined && code.length < LONGEST_IN_BROWSER ? linkTo(address, code) : undefined;
  const text = link ?? code;
  const file = shared && (
    <Button icon={Download} onPress={() => saveSharedFile(shared)}>
      Save as a file
    </Button>
  );
  return (
    <Dialog title={`Share ${nameOfShared(whole)}`} onClose={onClose}>
      {link ? (
        <p>The link holds the {whole.kind} as it is now. It is stored on no server.</p>
      ) : (
        <p>
          {address === undefined
            ? "This Keelson runs on your own computer, so a link to it would open for nobody else."
            : "It is too long for a browser's address bar."}{" "}
          Send a file, or this code, which any Keelson opens under <b>Open a link</b>.
        </p>
      )}
      <Refusal reason={refusal} />
      {refusal ? (
        file
      ) : (
        <Copyable label={link ? "Link" : "Code"} text={text}>
          {file}
        </Copyable>
      )}
      {hasNotes(whole) && (
        <label className="row share-notes">
          <input type="checkbox" checked={notes} onChange={({ target }) => setNotes(target.checked)} />
          Include the notes
        </label>
      )}
      {hidden && (
        <>
          <label className="row share-notes">
            <input type="checkbox" checked={secrets} onChange={({ target }) => setSecrets(target.checked)} />
            Include its secrets, for another GM
          </label>
          <p className="share-warning">
            {secrets
              ? "Whoever opens it can see what the scenario hides from the players."
              : `To keep its secrets, it leaves out ${hidden}.`}
          </p>
        </>
      )}
      {pictures > 0 && (
        <p className="share-warning">
          The {link ? "link" : "code"} leaves out {counted(pictures, "picture")}. A file keeps pictures.
        </p>
      )}
      {text.length > LONGEST_IN_CHAT && (
        <p className="share-warning">
          At {showNumber(text.length)} characters, some chat programs will cut it short. A file is safer.
        </p>
      )}
      <AddressForm address={chosen} onChange={setChosen} />
    </Dialog>
  );
}
