import "../form/CountedList.css";
import { ArrowLeftRight, Moon, UserPlus, Users, X } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import type { Edit } from "../../core/edit.ts";
import { type Member, memberName } from "../../creature/company.ts";
import { describeCreature } from "../../creature/creature-words.ts";
import { type CreatureRef, creatureOf, refTo } from "../../creature/reference.ts";
import { isUnhurt, showWounds, UNHURT, withWounds } from "../../creature/wounds.ts";
import { holderOf, postsOf, showPost } from "../../registry/company.ts";
import type { Ship } from "../../registry/systems.ts";
import { Token } from "../creatures/Token.tsx";
import { ChoiceField, type Option } from "../form/ChoiceField.tsx";
import { EditButton, useEdit } from "../form/EditButton.tsx";
import { Findings } from "../form/Findings.tsx";
import { setting } from "../form/field.ts";
import { Step } from "../form/Step.tsx";
import { NumberField, TextField } from "../form/TypedField.tsx";
import { Button, IconButton } from "../kit/Button.tsx";
import { useShip } from "./editor.ts";

const CreaturePicker = lazy(async () => ({
  default: (await import("../creatures/CreaturePicker.tsx")).CreaturePicker,
}));

const HANDS = ["company", "hands"];
const MEMBERS = ["company", "members"];
/** A list of posts works out what each would change, so a ship of a thousand guns offers only her first. */
const MOST_POSTS = 60;

interface Choosing {
  readonly title: string;
  editsFor(creature: CreatureRef): Edit[];
}

function postOptions(ship: Ship, own: string | undefined): Option[] {
  const posts = postsOf(ship).filter(
    ({ id }, index, all) => index < MOST_POSTS || index === all.length - 1 || id === own,
  );
  const options = posts.map(({ id }) => {
    const holder = id === own ? undefined : holderOf(ship, id);
    return { value: id, label: showPost(ship, id), about: holder && `Held by ${memberName(holder)}` };
  });
  return [{ value: undefined, label: "None" }, ...options];
}

function Head({
  name,
  creature: ref,
  children,
}: {
  name: string;
  creature: CreatureRef;
  children: ReactNode;
}): ReactNode {
  const creature = creatureOf(ref);
  const about = [creature.name !== name && creature.name, describeCreature(creature), showWounds(creature)];
  return (
    <div className="counted-head">
      <Token creature={creature} />
      <p>
        <strong>{name}</strong> <span className="aside">{about.filter(Boolean).join(" · ")}</span>
      </p>
      {children}
    </div>
  );
}

function MemberFields({
  member,
  index,
  choose,
}: {
  member: Member;
  index: number;
  choose: (what: Choosing) => void;
}): ReactNode {
  const ship = useShip();
  const at = [...MEMBERS, index];
  const name = memberName(member);
  const creature = creatureOf(member.creature);
  const editsFor = (other: CreatureRef): Edit[] => setting([...at, "creature"], other);
  return (
    <fieldset className="counted-entry" aria-label={name}>
      <Head name={name} creature={member.creature}>
        {!isUnhurt(creature) && (
          <EditButton icon={Moon} label={`Make ${name} whole`} edits={editsFor(refTo(withWounds(creature, UNHURT)))} />
        )}
        <IconButton
          icon={ArrowLeftRight}
          label={`Another stat block for ${name}`}
          onPress={() => choose({ title: `A stat block for ${name}`, editsFor })}
        />
        <EditButton icon={X} label={`Remove ${name}`} edits={setting(at)} />
      </Head>
      <div className="fields">
        <TextField path={[...at, "name"]} label="Called" placeholder={creature.name} narrow />
        <ChoiceField path={[...at, "post"]} label="Post" options={postOptions(ship, member.post)} />
        <TextField path={[...at, "player"]} label="Player" placeholder="The GM" narrow />
        {(member.post === undefined || member.count !== undefined) && (
          <NumberField path={[...at, "count"]} label="How many" placeholder="1" />
        )}
      </div>
    </fieldset>
  );
}

/** Her named creatures and her hands, in any system. */
export function Company(): ReactNode {
  const { hands, members = [] } = useShip().company ?? {};
  const edit = useEdit();
  const [choosing, choose] = useState<Choosing>();
  const chooseHands = (): void => choose({ title: "Her hands", editsFor: (creature) => setting(HANDS, creature) });
  const chooseMember = (): void =>
    choose({ title: "Sign on", editsFor: (creature) => setting([...MEMBERS, members.length], { creature }) });
  return (
    <Step title="Company">
      <div className="counted-list">
        {members.length === 0 && !hands && <p className="aside">Those you name here go with her into every battle.</p>}
        {[...members.entries()].map(([index, member]) => (
          <MemberFields key={index} member={member} index={index} choose={choose} />
        ))}
        {hands && (
          <fieldset className="counted-entry" aria-label="Her other hands">
            <Head name="Her other hands" creature={hands}>
              <IconButton icon={ArrowLeftRight} label="Another stat block for her hands" onPress={chooseHands} />
              <EditButton icon={X} label="Remove her hands' stat block" edits={setting(HANDS)} />
            </Head>
          </fieldset>
        )}
        <Findings at={[MEMBERS]} />
        <div className="row">
          <Button icon={UserPlus} onPress={chooseMember}>
            Sign someone on
          </Button>
          {!hands && (
            <Button icon={Users} onPress={chooseHands}>
              Choose her hands
            </Button>
          )}
        </div>
      </div>
      {choosing && (
        <Suspense>
          <CreaturePicker
            title={choosing.title}
            onPick={({ creature }) => edit(choosing.editsFor(creature))}
            onClose={() => choose(undefined)}
          />
        </Suspense>
      )}
    </Step>
  );
}
