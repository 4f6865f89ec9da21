import "./sharing.css";
import { Download, Plus } from "lucide-react";
import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { nameOfShared, partsOf, readLink, type Shared } from "../../documents/link.ts";
import { storedForm } from "../../documents/store/forms.ts";
import type { ScreenProps } from "../extensions.ts";
import { Button } from "../kit/Button.tsx";
import { Refusal } from "../kit/Inputs.tsx";
import { attempt, messageOf } from "../kit/toast.ts";
import { useTitle } from "../shell/route.ts";
import { hrefOfRecord, storeForm } from "../storage/store-form.ts";
import { Preview } from "./Preview.tsx";
import { saveSharedFile } from "./save-shared.ts";

function opened(pasted: string): Shared | string {
  try {
    return readLink(pasted);
  } catch (error) {
    return messageOf(error);
  }
}

/** Always as a new record, and gives its address. */
async function store(shared: Shared): Promise<string> {
  const { kind, value } = partsOf(shared);
  return hrefOfRecord({ kind: kind.id, id: await storeForm(storedForm(kind, value)) });
}

function Offer({ shared }: { shared: Shared }): ReactNode {
  const [adding, setAdding] = useState(false);
  async function add(): Promise<void> {
    setAdding(true);
    await attempt(async () => location.assign(await store(shared)));
    setAdding(false);
  }
  return (
    <>
      <div className="row">
        <Button look="primary" icon={Plus} isDisabled={adding} onPress={add}>
          Add to my {partsOf(shared).kind.sharing.shelf}
        </Button>
        <Button icon={Download} onPress={() => saveSharedFile(shared)}>
          Save as a file
        </Button>
        <p className="aside">This is a preview. Adding it replaces nothing of yours.</p>
      </div>
      <Preview shared={shared} />
    </>
  );
}

function Opening({ code }: { code: string }): ReactNode {
  const [typed, setTyped] = useState("");
  const pasted = useDeferredValue(typed).trim() || (code && `#/open/${code}`);
  const found = useMemo(() => (pasted ? opened(pasted) : undefined), [pasted]);
  const shared = typeof found === "object" ? found : undefined;
  const byLink = shared !== undefined && typed === "";
  useTitle(shared ? nameOfShared(shared) : "Open a link");
  return (
    <div className="page opening stack">
      <h1>{byLink ? `A ${shared.kind} for you` : "Open a link"}</h1>
      {!byLink && (
        <label className="field">
          <span className="field-label">Paste a link or a code, from any Keelson</span>
          <textarea
            className="input share-code"
            rows={3}
            spellCheck={false}
            placeholder="keelson1-…"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </label>
      )}
      {typeof found === "string" && <Refusal reason={found} />}
      {shared && <Offer shared={shared} />}
    </div>
  );
}

export default function Open({ path }: ScreenProps): ReactNode {
  const code = path.join("/");
  return <Opening key={code} code={code} />;
}
