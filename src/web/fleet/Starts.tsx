import "./Starts.css";
import { Map as Chart, FolderInput, Link2, type LucideIcon, PencilRuler, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../kit/Button.tsx";
import { AdventureButtons } from "../logbook/AdventureButtons.tsx";
import { OpenFiles } from "../shell/OpenFiles.tsx";
import { goTo } from "../shell/route.ts";

interface StartProps {
  readonly icon: LucideIcon;
  readonly title: string;
  readonly about: string;
  readonly children: ReactNode;
}

function Start({ icon: Icon, title, about, children }: StartProps): ReactNode {
  return (
    <li className="start paper">
      <span className="start-sign">
        <Icon aria-hidden strokeWidth={1.3} />
      </span>
      <h2>{title}</h2>
      <p>{about}</p>
      <div className="row">{children}</div>
    </li>
  );
}

/** The three ways to begin, for a GM who has no ship yet. */
export function Starts({ onBuild }: { onBuild: () => void }): ReactNode {
  return (
    <ul className="starts" aria-label="Ways to start">
      <Start
        icon={Chart}
        title="Play a ready adventure"
        about="A party, a ship and a chart. Sail, fight and board in ten minutes."
      >
        <AdventureButtons />
      </Start>
      <Start
        icon={PencilRuler}
        title="Build a ship"
        about="Choose her hull and weapons. Every number shows its working."
      >
        <Button icon={Plus} onPress={onBuild}>
          New ship
        </Button>
      </Start>
      <Start
        icon={FolderInput}
        title="Bring in your own"
        about="Ships and monsters from 5etools or Foundry, or a Keelson file or backup."
      >
        <OpenFiles />
        <Button look="quiet" icon={Link2} onPress={() => goTo("open")}>
          Open a link
        </Button>
      </Start>
    </ul>
  );
}
