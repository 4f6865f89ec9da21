/** How a post's legal orders are laid out as buttons and menus. */
import { CHARACTER_POST } from "../../../battle/posts.ts";
import { showChance, showSigned, titleOf } from "../../../core/wording.ts";
import { showOdds } from "../../../table/command-odds.ts";
import type { Duty, Option } from "../../../table/duties.ts";
import type { Snapshot } from "../../../table/snapshot.ts";

/** An order with more forms than this becomes a menu. */
const MOST_BUTTONS = 2;

export interface OrderGroup extends Pick<Option, "name" | "about"> {
  readonly forms: readonly Option[];
  readonly isMenu: boolean;
  readonly isAttack: boolean;
}

export function groupsOf(options: readonly Option[], mostButtons: number = MOST_BUTTONS): OrderGroup[] {
  const orders = [...new Set(options.map(({ command }) => command.do))];
  return orders.map((order) => {
    const forms = options.filter(({ command }) => command.do === order);
    const { name, about, hostile } = forms[0] as Option;
    return {
      name,
      about,
      forms,
      isMenu: forms.length > mostButtons,
      isAttack: hostile && forms.some(({ odds }) => odds),
    };
  });
}

/** By their average damage. Those that are alike keep their order. */
export function bestFirst(forms: readonly Option[]): Option[] {
  return forms.toSorted((one, other) => (other.odds?.meanDamage ?? 0) - (one.odds?.meanDamage ?? 0));
}

type Turn = Pick<Snapshot, "duties" | "view">;

function isMain({ id }: Duty, { command, hostile }: Option): boolean {
  return id === CHARACTER_POST ? hostile : command.do === "volley";
}

/** A creature's attacks and powers, or a ship's volley. If only one weapon bears on anything, its shot stands in. */
export function mainOptionsOf({ duties }: Turn): Option[] {
  const main = duties.flatMap((duty) => duty.options.filter((option) => isMain(duty, option)));
  if (main.length > 0) return main;
  return duties.flatMap(({ name, options }) =>
    options
      .filter((option) => weaponFired(option) !== undefined && option.odds?.hit)
      .map((option) => ({ ...option, name: "Shoot", label: `${name}: ${option.label}` })),
  );
}

/** A cure is a main option too, but does not stand out. */
export function hasAttack(turn: Turn): boolean {
  return mainOptionsOf(turn).some(({ odds }) => odds);
}

/** For a creature that has its action and nobody to attack, the walk to the nearest enemy. A pilot keeps the helm. */
function approachOf(turn: Turn): Option | undefined {
  const { active, characters } = turn.view;
  const creature = characters.find(({ id }) => id === active);
  if (!creature?.hasAction || creature.post === "helm" || hasAttack(turn)) return undefined;
  return turn.duties.flatMap(({ options }) => options).find(({ command }) => command.do === "walk");
}

function rescueOf({ duties, view }: Turn): Option | undefined {
  const side = view.characters.find(({ id }) => id === view.active)?.side;
  const dying = view.characters.filter((unit) => unit.status === "dying" && unit.side === side);
  return duties
    .flatMap(({ options }) => options)
    .find(({ command, target }) => command.do === "use" && dying.some(({ id }) => id === target));
}

/** The order that stands out above any attack: a cure for a dying friend, or else the way to the enemy. */
export function leadOf(turn: Turn): Option | undefined {
  return rescueOf(turn) ?? approachOf(turn);
}

export function withoutMain({ duties }: Turn, lead?: Option): Duty[] {
  return duties.map((duty) => ({
    ...duty,
    options: duty.options.filter((option) => option !== lead && !isMain(duty, option)),
  }));
}

/** Ending the turn has a button of its own. */
export function withoutEnd({ options }: Duty): Option[] {
  return options.filter(({ command }) => command.do !== "end");
}

export function oddsLabel({ odds, check }: Option): string | undefined {
  if (odds) return showOdds(odds);
  return check && `${titleOf(check.skill)} ${showSigned(check.bonus)}, ${showChance(check.chance)}`;
}

/** The number of the weapon that an order fires. */
export function weaponFired({ command }: Option): number | undefined {
  return command.do === "fire" ? (command as { weapon?: number }).weapon : undefined;
}

/** The label of each target that a weapon can hit, by its id. */
export function targetsOf(
  options: readonly Option[],
  weapon: number | undefined,
  nameOf: (id: string) => string | undefined,
): Map<string, string> {
  const aimed = weapon === undefined ? [] : options.filter((option) => weaponFired(option) === weapon);
  return new Map(
    aimed.map((option) => {
      const { target = "" } = option;
      return [target, [nameOf(target), oddsLabel(option)].filter(Boolean).join(": ")];
    }),
  );
}

/** The orders of every post that are aimed at one unit. Away from its post, a shot must say which weapon it is. */
export function ordersAbout(duties: readonly Duty[], id: string): Option[] {
  return duties.flatMap(({ name, options }) =>
    options
      .filter(({ target }) => target === id)
      .map((option) => (weaponFired(option) ? { ...option, label: `${name}: ${option.label}` } : option)),
  );
}
