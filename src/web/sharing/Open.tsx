import "./sharing.css";
import { Download, Plus } from "lucide-react";
import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { nameOfShared, readLink, type Shared } from "../../documents/link.ts";
import type { ScreenProps } from "../extensions.ts";
import { Button } from "../kit/Button.tsx";
import { attempt, messageOf } from "../kit/toast.ts";
import { addPack, packHref } from "../packs/stored.ts";
import { hrefTo, useTitle } from "../shell/route.ts";
import { addShip } from "../ships/stored.ts";
import { Refusal } from "../table/inputs.tsx";
import { scenarioHref, storeScenario } from "../table/stored/scenarios.ts";
import { Preview } from "./Preview.tsx";
import { saveSharedFile } from "./Share.tsx";

const HOMES = { ship: "fleet", scenario: "scenarios", pack: "house rules" } as const;

function opened(pasted: string): Shared | string {
  try {
    return readLink(pasted);
  } catch (error) {
    return messageOf(error);
  }
}

/** Always as a new record, and gives its address. */
async function keep(shared: Shared): Promise<string> {
  if (shared.kind === "ship") return hrefTo("ship", await addShip(shared.ship));
  if (shared.kind === "pack") return packHref(await addPack(shared.pack));
  return scenarioHref(await storeScenario(shared.scenario));
}

function Offer({ shared }: { shared: Shared }): ReactNode {
  const [adding, setAdding] = useState(false);
  async function add(): Promise<void> {
    setAdding(true);
    await attempt(async () => location.assign(await keep(shared)));
    setAdding(false);
  }
  return (
    <>
      <div className="row">
        <Button look="primary" icon={Plus} isDisabled={adding} onPress={add}>
          Add to my {HOMES[shared.kind]}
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
