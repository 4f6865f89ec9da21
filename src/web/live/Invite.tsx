import { Copy, RefreshCw, Tv } from "lucide-react";
import type { ReactNode } from "react";
import type { BattleView } from "../../battle/view.ts";
import type { Host } from "../../table/host.ts";
import { Button } from "../kit/Button.tsx";
import { copyText } from "../kit/clipboard.ts";
import { Dialog } from "../kit/Dialog.tsx";
import { attempt, toast } from "../kit/toast.ts";
import { Guests } from "./Guests.tsx";
import { Knocks } from "./Knocks.tsx";
import { LineState } from "./LineState.tsx";
import { QrCode } from "./QrCode.tsx";
import { Reach } from "./Reach.tsx";
import { closeTable, linkIn, useSession } from "./session.ts";

const TELEVISION = "Television";

function NoLiveTable(): ReactNode {
  return (
    <>
      <p>This site has no live table: it only serves Keelson's files, or its server has stopped.</p>
      <p>
        For players in the room, run Keelson on your own computer with <code>npm start</code>. For remote players, use a
        site that runs <code>keelson serve --public</code>. To take this battle there, choose “Save as a file”.
      </p>
    </>
  );
}

function Invitation(): ReactNode {
  const session = useSession();
  const link = linkIn(session);
  async function copy(text: string, told: string): Promise<void> {
    await copyText(text);
    toast(told);
  }
  function copyForTelevision(): Promise<void> {
    const key = session.live?.door.reserve(TELEVISION, true);
    return copy(linkIn(session, key), "Copied a link for watching. It needs no name, and gives no orders.");
  }
  function renew(): void {
    session.live?.door.renewInvitation();
    toast("The old invitation no longer works. Those who are in stay in.");
  }
  return (
    <div className="live-invitation">
      <QrCode text={link} label="The invitation, as a QR code" />
      <div className="stack">
        <p>Players scan this, give a name, and wait for you to let them in.</p>
        <input
          className="input"
          readOnly
          aria-label="Invitation"
          value={link}
          onFocus={({ target }) => target.select()}
        />
        <div className="row">
          <Button icon={Copy} onPress={() => attempt(() => copy(link, "Copied the invitation."))}>
            Copy
          </Button>
          <Button look="quiet" icon={Tv} onPress={() => attempt(copyForTelevision)}>
            Link for a television
          </Button>
          <Button look="quiet" icon={RefreshCw} onPress={renew}>
            New invitation
          </Button>
        </div>
      </div>
    </div>
  );
}

export function Invite({ host, view, onClose }: { host: Host; view: BattleView; onClose: () => void }): ReactNode {
  const { line, live } = useSession();
  function close(): void {
    closeTable();
    onClose();
  }
  return (
    <Dialog title="Invite players" onClose={onClose}>
      {line === "none" && <NoLiveTable />}
      <LineState />
      {line === "open" && <Invitation />}
      {live && (
        <>
          <Knocks />
          <Guests host={host} view={view} />
          <Reach />
          <div className="row live-foot">
            <Button look="quiet" onPress={close}>
              Close the table
            </Button>
            <Button look="primary" onPress={onClose}>
              Back to the battle
            </Button>
          </div>
        </>
      )}
    </Dialog>
  );
}
