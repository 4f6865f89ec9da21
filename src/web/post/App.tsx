import { type ReactNode, Suspense, useMemo } from "react";
import { InputError } from "../../core/input-error.ts";
import { readLink, type TableLink } from "../../live/link.ts";
import { FINAL } from "../../live/seat-client.ts";
import { Boundary } from "../kit/Boundary.tsx";
import { Button } from "../kit/Button.tsx";
import { useRoute } from "../shell/route.ts";
import { Battle } from "./Battle.tsx";
import { Lobby, NameForm, Reload } from "./Lobby.tsx";
import { NOTICES, noticeOfNoBattle } from "./notices.ts";
import { useSeat } from "./use-seat.ts";

function linkIn(address: string): TableLink | undefined {
  try {
    return readLink(address);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function Seat({ link }: { link: TableLink }): ReactNode {
  const { client, state, name, knock } = useSeat(link);
  const { status, screen, isSending } = state;
  if (status === "unnamed")
    return (
      <Lobby notice={NOTICES.unnamed}>
        <NameForm onName={knock} />
      </Lobby>
    );
  if (status === "knocking")
    return (
      <Lobby notice={NOTICES.knocking}>
        <p className="lobby-name">{name}</p>
        <Button look="quiet" onPress={() => knock("")}>
          Change the name
        </Button>
      </Lobby>
    );
  const notice = status === "seated" ? undefined : NOTICES[status];
  if (!client || !screen?.battle)
    return (
      <Lobby notice={notice ?? noticeOfNoBattle(screen?.name ?? "")}>{FINAL.includes(status) && <Reload />}</Lobby>
    );
  return (
    <Suspense fallback={<Lobby notice={NOTICES.connecting} />}>
      <Battle client={client} notice={notice} isSending={isSending} {...screen} snapshot={screen.battle.snapshot} />
    </Suspense>
  );
}

export function App(): ReactNode {
  const hash = useRoute().join("/");
  const link = useMemo(() => (hash ? linkIn(location.href) : undefined), [hash]);
  if (!link) return <Lobby notice={hash ? NOTICES.cut : NOTICES.bare} />;
  return (
    <Boundary key={hash}>
      <Seat link={link} />
    </Boundary>
  );
}
