/** What a link carries, before anything is stored. */
import { type ReactNode, useMemo } from "react";
import type { Scenario } from "../../battle/scenario.ts";
import { grouped } from "../../core/grouped.ts";
import { entryChanges, rulingChanges } from "../../core/pack-changes.ts";
import type { Pack } from "../../core/packs.ts";
import type { Sheet } from "../../core/sheet.ts";
import { counted, listed, titleOf } from "../../core/wording.ts";
import type { Creature } from "../../creature/creature.ts";
import { describeCreature } from "../../creature/creature-words.ts";
import { evaluateCreature } from "../../creature/evaluate.ts";
import type { ValueOf } from "../../documents/kinds/kinds.ts";
import { partsOf, type Shared, type SharedId } from "../../documents/link.ts";
import type { SystemPack } from "../../documents/pack-text.ts";
import { evaluateShip } from "../../registry/ships.ts";
import { type Ship, systemOf } from "../../registry/systems.ts";
import { StatBlock } from "../creatures/StatBlock.tsx";
import { Differences, PackEntry } from "../packs/PackEntries.tsx";
import { Headline } from "../sheet/Headline.tsx";
import { Marked } from "../sheet/Marked.tsx";
import { Verdict } from "../sheet/Verdict.tsx";
import { Portrait } from "../ships/Portrait.tsx";
import { nameOf, nameOfSide } from "../table/set-up/draft.ts";

interface TitleProps {
  readonly of: { readonly name: string; readonly notes?: string; readonly packs?: readonly Pack[] };
  readonly system: string;
  readonly children?: ReactNode;
}

function Title({ of: { name, notes, packs = [] }, system, children }: TitleProps): ReactNode {
  return (
    <div className="opening-title">
      <p className="rubric">{systemOf(system).plays}</p>
      <h2>{name}</h2>
      {children}
      {notes && <p className="opening-notes">{notes}</p>}
      {packs.length > 0 && (
        <p className="aside">With the house rules {listed(packs.map((pack) => `“${pack.name}”`))}.</p>
      )}
    </div>
  );
}

function Numbers({ sheet }: { sheet: Sheet }): ReactNode {
  return (
    <div className="opening-numbers">
      {grouped(Object.entries(sheet.stats), ([, { group }]) => group).map(([group, stats]) => (
        <section key={group}>
          <h3 className="rubric">{group}</h3>
          <dl>
            {stats.map(([id, stat]) => (
              <div key={id}>
                <dt>{stat.label}</dt>
                <dd>
                  <Marked figure={stat} />
                </dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
      {sheet.tables
        .filter(({ id }) => id === "weapons")
        .map(({ id, title, rows }) => (
          <section key={id}>
            <h3 className="rubric">{title}</h3>
            <p>{rows.flatMap(([name]) => (typeof name === "string" ? name : [])).join(", ")}</p>
          </section>
        ))}
    </div>
  );
}

function ShipPreview({ ship }: { ship: Ship }): ReactNode {
  const sheet = useMemo(() => evaluateShip(ship), [ship]);
  return (
    <>
      <div className="opening-head">
        <Title of={ship} system={ship.system}>
          <p className="row">
            <i>{systemOf(ship.system).describe(ship)}</i> <Verdict sheet={sheet} />
          </p>
        </Title>
        <Portrait ship={ship} />
      </div>
      <Headline sheet={sheet} />
      <Numbers sheet={sheet} />
    </>
  );
}

function CreaturePreview({ creature }: { creature: Creature }): ReactNode {
  const sheet = useMemo(() => evaluateCreature(creature), [creature]);
  return (
    <>
      <div className="opening-title">
        <h2>{creature.name}</h2>
        <i>{describeCreature(creature)}</i>
        {creature.notes && <p className="opening-notes">{creature.notes}</p>}
      </div>
      <StatBlock creature={creature} sheet={sheet} />
    </>
  );
}

/** A player may be the one who opens it, so hidden ships are only counted. */
function ScenarioPreview({ scenario }: { scenario: Scenario }): ReactNode {
  const { battle, characters = [], system } = scenario;
  const seen = battle.filter(({ hidden }) => !hidden?.includes("ship"));
  const cast = [
    counted(battle.length, "ship") + (seen.length < battle.length ? ` (${battle.length - seen.length} hidden)` : ""),
    ...(characters.length > 0 ? [counted(characters.length, "character")] : []),
  ];
  return (
    <>
      <Title of={scenario} system={system}>
        <i>{listed(cast)}</i>
      </Title>
      {grouped(seen, ({ id, side = id }) => side).map(([side, entries]) => (
        <section key={side} className="opening-side">
          <h3 className="rubric">{nameOfSide(scenario, side)}</h3>
          <ul>
            {entries.map(({ id, name, ship }) => (
              <li key={id}>
                <Portrait ship={ship as Ship} />
                <b>{nameOf({ id, name })}</b>
                <p className="aside">{systemOf(system).describe(ship as Ship)}</p>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}

function PackPreview({ system, pack }: SystemPack): ReactNode {
  const { rulebook } = systemOf(system);
  return (
    <>
      <Title of={pack} system={system} />
      {grouped(entryChanges(rulebook, pack), ({ table }) => table).map(([table, changes]) => (
        <section key={table}>
          <h3 className="rubric">{titleOf(table)}</h3>
          <ul>
            {changes.map((change) => (
              <PackEntry key={change.id} change={change} />
            ))}
          </ul>
        </section>
      ))}
      <Differences of={rulingChanges(rulebook, pack)} />
    </>
  );
}

const PREVIEWS: { readonly [Id in SharedId]: (value: ValueOf<Id>) => ReactNode } = {
  ship: (ship) => <ShipPreview ship={ship} />,
  creature: (creature) => <CreaturePreview creature={creature} />,
  scenario: (scenario) => <ScenarioPreview scenario={scenario} />,
  pack: (pack) => <PackPreview {...pack} />,
};

export function Preview({ shared }: { shared: Shared }): ReactNode {
  return (
    <section className="opening-preview paper stack" aria-label="Preview">
      {PREVIEWS[shared.kind](partsOf(shared).value as never)}
    </section>
  );
}
