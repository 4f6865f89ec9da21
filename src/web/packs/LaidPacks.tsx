import "./packs.css";
import { BookmarkPlus, Plus, ScrollText, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { grouped } from "../../core/grouped.ts";
import { clashesOf, packDifferences } from "../../core/pack-changes.ts";
import type { Pack } from "../../core/packs.ts";
import { same } from "../../core/same.ts";
import { describePack } from "../../documents/kinds/pack.ts";
import type { SystemPack } from "../../documents/pack-text.ts";
import { isOutOfStep } from "../../registry/house-rules.ts";
import { systemOf } from "../../registry/systems.ts";
import { Button, IconButton } from "../kit/Button.tsx";
import { Refusal } from "../kit/Inputs.tsx";
import { Menu } from "../kit/Menu.tsx";
import { causeOf } from "../kit/refusal-words.ts";
import { attempt, toast } from "../kit/toast.ts";
import { hrefTo } from "../shell/route.ts";
import { Differences } from "./PackEntries.tsx";
import { addPack, packHref, usePacks } from "./stored.ts";

interface Props {
  readonly system: string;
  readonly packs: readonly Pack[];
  /** More to choose from, besides the user's own and the examples. */
  readonly offered?: readonly Pack[];
  /** Puts `pack` in place of the one called `name`, or takes that away. Throws the reason if it cannot. */
  readonly onRelay: (name: string, pack?: Pack) => void;
  /** What laying this pack would do. */
  readonly outlook?: (pack: Pack) => ReactNode;
}

/** Those not yet laid. Where several differ under one name, as opened files may, each is offered, the newest first. */
function choicesAmong(all: readonly Pack[], laid: readonly Pack[]): { label: string; pack: Pack }[] {
  const free = all.filter(({ name }) => !laid.some((other) => other.name === name));
  return grouped(free, ({ name }) => name).flatMap(([name, versions]) =>
    versions
      .filter((pack, index) => versions.findIndex((other) => same(other, pack)) === index)
      .map((pack, index) => ({ label: index === 0 ? name : `${name} (version ${index + 1})`, pack })),
  );
}

/** The packs on a ship or a scenario, in the order they are laid. */
export function LaidPacks({ system, packs, offered = [], onRelay, outlook }: Props): ReactNode {
  const { rulebook } = systemOf(system);
  const stored = usePacks(system);
  const [refusal, setRefusal] = useState<string>();
  const choices = choicesAmong([...stored.map(({ pack }): Pack => pack), ...offered], packs);

  function relay(name: string, pack?: Pack): void {
    try {
      onRelay(name, pack);
      setRefusal(undefined);
    } catch (error) {
      setRefusal(causeOf(error));
    }
  }

  async function keep(pack: Pack): Promise<void> {
    await addPack({ system, pack } as SystemPack);
    toast(`${pack.name} is now among your house rules.`);
  }

  return (
    <div className="stack laid-packs">
      {packs.map((pack, index) => {
        const { name } = pack;
        const mine = stored.find((each) => each.pack.name === name);
        const differs = mine && isOutOfStep({ packs: [pack] }, mine.pack);
        const isOwn = mine && (mine.revision !== undefined || !differs);
        return (
          <div key={index} className="laid-pack">
            <div className="row">
              <b>{isOwn ? <a href={packHref(mine.id)}>{name}</a> : name}</b>
              <span className="aside">{describePack(pack)}</span>
              {!isOwn && (
                <IconButton
                  icon={BookmarkPlus}
                  label={`Keep ${name} among my house rules`}
                  onPress={() => attempt(() => keep(pack))}
                />
              )}
              <IconButton icon={X} label={`Remove ${name}`} onPress={() => relay(name)} />
            </div>
            {isOwn && differs && (
              <div className="laid-pack-news">
                <p>Your pack differs from the copy here.</p>
                <Differences of={packDifferences(rulebook, pack, mine.pack)} most={8} />
                {outlook?.(mine.pack)}
                <Button onPress={() => relay(name, mine.pack)}>Accept the changes</Button>
              </div>
            )}
          </div>
        );
      })}
      {clashesOf(rulebook, packs).map(({ message }) => (
        <p key={message} className="laid-pack-news" role="status">
          {message}
        </p>
      ))}
      <Refusal reason={refusal} />
      <div className="row">
        {choices.length > 0 && (
          <Menu
            entries={choices.map(({ label, pack }) => ({
              name: label,
              icon: ScrollText,
              run: () => relay(pack.name, pack),
            }))}
          >
            <Button icon={Plus}>Add a pack</Button>
          </Menu>
        )}
        <a href={hrefTo("house-rules")}>Write or open house rules</a>
      </div>
    </div>
  );
}
