import "./sharing.css";
import { Download } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { counted, showNumber } from "../../core/wording.ts";
import {
  disclosed,
  hasNotes,
  nameOfShared,
  picturesLeftOut,
  type Shared,
  secretsOfShared,
  writeCode,
} from "../../documents/link.ts";
import { LONGEST_IN_BROWSER, LONGEST_IN_CHAT, linkTo, publicAddress } from "../../documents/link-address.ts";
import type { Disclosure } from "../../documents/notes.ts";
import { Button } from "../kit/Button.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { Refusal, Tick } from "../kit/Inputs.tsx";
import { messageOf } from "../kit/toast.ts";
import { AddressForm, storedAddress } from "./AddressForm.tsx";
import { Copyable } from "./Copyable.tsx";
import { saveSharedFile } from "./save-shared.ts";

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
  const [chosen, setChosen] = useState(storedAddress);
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
      {hasNotes(whole) && <Tick label="Include the notes" checked={notes} onChange={setNotes} />}
      {hidden && (
        <>
          <Tick label="Include its secrets, for another GM" checked={secrets} onChange={setSecrets} />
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
