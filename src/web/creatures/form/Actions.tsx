import "../../form/CountedList.css";
import { Plus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Path } from "../../../core/input-error.ts";
import { type Action, actionName } from "../../../creature/action.ts";
import { freeActionId, withoutAction } from "../../../creature/action-edits.ts";
import { showAction } from "../../../creature/action-words.ts";
import { type Creature, inFull, type Routine } from "../../../creature/creature.ts";
import { showMultiattack } from "../../../creature/creature-words.ts";
import { abilityModifier, proficiencyOf } from "../../../creature/modifiers.ts";
import { EditButton } from "../../form/EditButton.tsx";
import { Findings } from "../../form/Findings.tsx";
import { Fold } from "../../form/Fold.tsx";
import { becoming, setting } from "../../form/field.ts";
import { Picker } from "../../form/Picker.tsx";
import { Step } from "../../form/Step.tsx";
import { TicksField } from "../../form/TicksField.tsx";
import { Button } from "../../kit/Button.tsx";
import { ActionFields, usualDc } from "./ActionFields.tsx";
import { useCreature } from "./creature.ts";

/** What a new action starts as, with the creature's own bonuses. */
function starters(creature: Creature): Readonly<Record<string, Omit<Action, "id">>> {
  const attack = (bonus: number): Partial<Action> => ({
    toHit: bonus + proficiencyOf(creature),
    damage: `1d8${bonus < 0 ? "" : "+"}${bonus}`,
  });
  const dexterity = abilityModifier(creature, "dex");
  return {
    "Melee attack": { ...attack(Math.max(abilityModifier(creature, "str"), dexterity)), type: "slashing", reach: 5 },
    "Ranged attack": { ...attack(dexterity), type: "piercing", range: 80, longRange: 320 },
    Blast: {
      save: "dex",
      dc: usualDc(creature),
      half: true,
      damage: "3d6",
      type: "fire",
      area: { cone: 15 },
      recharge: 5,
    },
    Healing: { heal: "1d8", reach: 5, uses: 1 },
    "Something else": { text: "For the GM to run." },
  };
}

function RoutineFields({ path, routine }: { path: Path; routine: Routine }): ReactNode {
  const { actions } = useCreature();
  const options = actions
    .filter(({ id, takes = "action", spell }) => (takes === "action" && !spell) || routine.flat().includes(id))
    .map((action) => ({ value: action.id, label: actionName(action) }));
  const next = routine.at(-1) ?? options[0]?.value;
  return (
    <>
      {[...routine.keys()].map((index) => (
        <div key={index} className="attack-row">
          <TicksField
            path={[...path, index]}
            label={`Attack ${index + 1}, with any of`}
            options={options}
            editsFor={(ids) => setting([...path, index], ids.length > 1 ? ids : ids[0])}
          />
          <EditButton icon={X} label={`Remove attack ${index + 1}`} edits={setting([...path, index])} />
        </div>
      ))}
      <div>
        <EditButton
          label={routine.length > 0 ? "One more attack" : "Give it two attacks"}
          edits={(next && setting(path, routine.length > 0 ? [...routine, next] : [next, next])) || undefined}
        />
      </div>
    </>
  );
}

export function Actions(): ReactNode {
  const creature = useCreature();
  const { actions, multiattack = [], otherMultiattacks = [] } = creature;
  // One that is added opens, to be named and corrected.
  const [listedAtFirst] = useState(actions.length);
  const offers = Object.entries(starters(creature)).map(([label, starter]) => {
    const action = { id: freeActionId(actions, label), ...starter };
    return { label, about: showAction(action), edits: setting(["actions", actions.length], action) };
  });
  return (
    <Step title="Actions" stats={["attacksPerTurn"]}>
      <div className="counted-list">
        {[...actions.entries()].map(([index, action]) => (
          <fieldset key={index} className="action-fold" aria-label={actionName(action)}>
            <Fold
              title={actionName(action)}
              aside={showAction(inFull(action, creature))}
              startsOpen={index >= listedAtFirst && action.spell === undefined}
            >
              <ActionFields action={action} index={index} />
            </Fold>
            <EditButton
              icon={X}
              label={`Remove ${actionName(action)}`}
              edits={becoming(withoutAction(creature, index))}
            />
            <Findings at={[["actions", index]]} />
          </fieldset>
        ))}
        <Picker offers={offers}>
          <Button icon={Plus}>Add an action</Button>
        </Picker>
      </div>
      <Fold title="Multiattack" aside={showMultiattack(creature) ? "in use" : ""}>
        <RoutineFields path={["multiattack"]} routine={multiattack} />
        {[...otherMultiattacks.entries()].map(([index, routine]) => (
          <Fold key={index} title={`Or else, set ${index + 2}`}>
            <RoutineFields path={["otherMultiattacks", index]} routine={routine} />
          </Fold>
        ))}
      </Fold>
    </Step>
  );
}
