import { ChevronDown, Crosshair } from "lucide-react";
import type { ReactNode } from "react";
import { weaponPost } from "../../../battle/posts.ts";
import type { ShipView, WeaponView } from "../../../battle/view.ts";
import { showChance } from "../../../core/wording.ts";
import type { Duty, Option } from "../../../table/duties.ts";
import { BareButton, Button, Glyph } from "../../kit/Button.tsx";
import { Dropdown } from "../../kit/Menu.tsx";
import type { BattleBoards, Controls } from "../boards.ts";
import { bestFirst, groupsOf, type OrderGroup, oddsLabel, withoutEnd } from "./order-groups.ts";

interface ButtonsProps {
  readonly options: readonly Option[];
  /** Left out where the battle is only watched, and the orders are only listed. */
  readonly controls?: Controls;
  /** None stands out: no shot will come of them this turn, or they would risk the ship. */
  readonly muted?: boolean;
  /** An order with more forms than this becomes a menu. */
  readonly mostButtons?: number;
}

function Odds({ option }: { option: Option }): ReactNode {
  const { odds, check } = option;
  if (odds) return <small className="post-odds">{oddsLabel(option)}</small>;
  return (
    check && (
      <small className="post-odds" title={oddsLabel(option)} aria-hidden>
        {showChance(check.chance)}
      </small>
    )
  );
}

function Listed({ group: { name, forms, isMenu, isAttack } }: { group: OrderGroup }): ReactNode {
  if (isMenu && !isAttack) return <span className="post-choice">{name}</span>;
  return forms.map((option) => (
    <span key={option.typed} className="post-choice">
      {option.label} <Odds option={option} />
    </span>
  ));
}

function Buttons({ group, controls, muted }: { group: OrderGroup; controls: Controls; muted?: boolean }): ReactNode {
  const { name, about, forms, isMenu, isAttack } = group;
  const look = isAttack && !muted ? "primary" : "plain";
  if (!isMenu) {
    return forms.map((option) => (
      <span key={option.typed} className="post-order">
        <Button
          look={look}
          title={about}
          aria-description={oddsLabel(option)}
          onPress={() => controls.give(option.command)}
        >
          {option.label}
          {option.check && <Odds option={option} />}
        </Button>
        {option.odds && <Odds option={option} />}
      </span>
    ));
  }
  const rows = bestFirst(forms).map((option) => ({
    name: option.typed,
    run: () => controls.give(option.command),
    show: () => (
      <>
        {option.label} <Odds option={option} />
      </>
    ),
  }));
  return (
    <Dropdown rows={rows}>
      <Button look={look} title={about}>
        {name}
        <Glyph icon={ChevronDown} />
      </Button>
    </Dropdown>
  );
}

export function OrderButtons({ options, controls, muted, mostButtons }: ButtonsProps): ReactNode {
  return groupsOf(options, mostButtons).map((group) =>
    controls ? (
      <Buttons key={group.name} group={group} controls={controls} muted={muted} />
    ) : (
      <Listed key={group.name} group={group} />
    ),
  );
}

function Aim({ weapon, name, controls }: { weapon: WeaponView; name: string; controls: Controls }): ReactNode {
  const chosen = controls.weapon === weapon.number;
  return (
    <BareButton
      className="post-aim"
      aria-pressed={chosen}
      title="Show its reach, then press a target"
      onPress={() => controls.aim(chosen ? undefined : weapon.number)}
    >
      {name}
      <Glyph icon={Crosshair} />
    </BareButton>
  );
}

interface PostsProps {
  readonly ship?: ShipView;
  readonly duties: readonly Duty[];
  readonly boards: BattleBoards;
  readonly controls?: Controls;
}

/** Each post of the ship whose turn it is, with its player and what it can do. */
export function Posts({ ship, duties, boards, controls }: PostsProps): ReactNode {
  if (ship?.crew === 0 && ship.named === 0 && duties.every((duty) => withoutEnd(duty).length === 0))
    return <p className="post">No crew is left to work the ship.</p>;
  return duties.map((duty) => {
    const { id, name, player, holder } = duty;
    const options = withoutEnd(duty);
    const weapon = ship?.weapons?.find(({ number }) => id === weaponPost({ weapon: number }));
    const battery = ship?.batteries?.find((each) => each.id === id);
    const arms = weapon ?? battery;
    if (options.length === 0 && !arms && !player && !holder) return null;

    const workLeft = weapon && options.length > 0 ? boards.workLeft?.(weapon) : undefined;
    return (
      <section key={id} className="post" aria-label={name}>
        <header className={arms && "post-wide"}>
          <h3>{weapon && controls ? <Aim weapon={weapon} name={name} controls={controls} /> : name}</h3>
          {holder && <span className="post-holder aside">{holder}</span>}
          {player && <span className="post-player">{player}</span>}
          {weapon && boards.WeaponState && <boards.WeaponState weapon={weapon} />}
        </header>
        {arms && <span className="post-summary aside">{arms.summary}</span>}
        {workLeft && <p className="aside">{workLeft}</p>}
        {id === "helm" && controls && options.length > 0 && <p className="aside">{boards.helmHint}</p>}
        <div className="post-orders">
          <OrderButtons options={options} controls={controls} muted={workLeft !== undefined || id === "helm"} />
          {options.length === 0 && (
            <i className="aside">{arms ? boards.whyIdle(arms) : "No other orders this turn."}</i>
          )}
        </div>
      </section>
    );
  });
}
