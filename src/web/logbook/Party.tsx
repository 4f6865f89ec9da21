import { Anchor, Coffee, Ellipsis, Gavel, HeartPulse, Moon, PencilRuler, ScrollText, UserMinus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { whereIs } from "../../campaign/party.ts";
import { healthOf } from "../../campaign/standing.ts";
import { describeCreature } from "../../creature/creature-words.ts";
import { evaluateCreature } from "../../creature/evaluate.ts";
import { isUnhurt } from "../../creature/wounds.ts";
import { type CampaignState, type PartyMember, partyOf } from "../../upkeep/state.ts";
import { StatBlock } from "../creatures/StatBlock.tsx";
import { CREATURE, CREATURES } from "../creatures/stored.ts";
import { Token } from "../creatures/Token.tsx";
import { Button, IconButton } from "../kit/Button.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { Menu } from "../kit/Menu.tsx";
import { goTo } from "../shell/route.ts";
import { addStored, renamed } from "../storage/subject.ts";
import type { Entering } from "./entry-form.ts";

interface Props extends Entering {
  readonly state: CampaignState;
}

function MemberRow({ state, member, onAsk, onEnter }: Props & { member: PartyMember }): ReactNode {
  const { id: who, creature, player, aboard, post } = member;
  const [isShown, setShown] = useState(false);
  const ask =
    (deed: string, args: object = {}) =>
    (): void =>
      onAsk({ deed, args: { who, ...args } });
  const entries = [
    { name: "Ship and post", icon: Anchor, run: ask("post", { aboard: aboard ?? "ashore", post: post ?? undefined }) },
    ...(creature.damage && !creature.dead ? [{ name: "Heal", icon: HeartPulse, run: ask("heal") }] : []),
    { name: "Show the stat block", icon: ScrollText, run: () => setShown(true) },
    { name: "Overrule, or level up", icon: Gavel, run: ask("set-character") },
    {
      name: "Copy to the Fleet",
      icon: PencilRuler,
      run: async () => goTo(CREATURE, await addStored(CREATURES, renamed(creature, `day ${state.day}`))),
    },
    { name: "Leave the party", icon: UserMinus, run: () => onEnter({ deed: "leave", args: { who } }) },
  ];
  return (
    <li className="party-member" aria-label={creature.name}>
      <Token creature={creature} />
      <div>
        <h3>{creature.name}</h3>
        <p className="aside">
          {describeCreature(creature)}
          {player && `, played by ${player}`}
        </p>
        <p>{whereIs(state, member)}</p>
        <p className={isUnhurt(creature) ? "aside" : "concern"}>{healthOf(member).join(" · ")}</p>
      </div>
      <Menu entries={entries}>
        <IconButton icon={Ellipsis} label={`Orders for ${creature.name}`} />
      </Menu>
      {isShown && (
        <Dialog title={creature.name} onClose={() => setShown(false)}>
          <StatBlock creature={creature} sheet={evaluateCreature(creature)} />
        </Dialog>
      )}
    </li>
  );
}

export function Party(props: Props): ReactNode {
  const party = partyOf(props.state);
  if (party.length === 0) return null;
  return (
    <section className="party paper" aria-label="The party">
      <header className="row">
        <h2 className="rubric">The party</h2>
        <Button icon={Coffee} onPress={() => props.onAsk({ deed: "rest", args: { length: "short" } })}>
          Short rest
        </Button>
        <Button icon={Moon} onPress={() => props.onEnter({ deed: "rest", args: { length: "long" } })}>
          Long rest
        </Button>
      </header>
      <ul>
        {party.map((member) => (
          <MemberRow key={member.id} {...props} member={member} />
        ))}
      </ul>
    </section>
  );
}
