/** The orders that the board can give, picked from what it is handed. */
import type { Aim } from "../../../battle/decks/aiming.ts";
import type { Spot } from "../../../battle/decks/scene.ts";
import type { Walk } from "../../../battle/decks/walks.ts";
import type { Command } from "../../../battle/order.ts";
import { CHARACTER_POST, GM } from "../../../battle/posts.ts";
import type { CharacterView } from "../../../battle/view.ts";
import type { Option } from "../../../table/duties.ts";
import type { Snapshot } from "../../../table/snapshot.ts";
import { oddsLabel } from "../play/order-groups.ts";
import { covers, spotOf } from "./shown.ts";

export interface Turn {
  /** The creature whose turn it is, if it stands on a square. */
  readonly actor: CharacterView | undefined;
  readonly walks: readonly Walk[];
  /** The orders that are aimed at each unit, by its id, with the best attack first. */
  readonly targets: ReadonlyMap<string, readonly Option[]>;
  readonly options: readonly Option[];
  readonly areas: readonly Area[];
}

/** An area that can be aimed. Its command lacks only a square. */
export interface Area {
  readonly name: string;
  readonly user: CharacterView;
  readonly command: Command;
}

/** A button of the board's. */
export interface Choice {
  readonly label: string;
  readonly odds?: string;
  readonly commands: readonly Command[];
}

type Seen = Pick<Snapshot, "view" | "walks" | "duties">;

function fieldsOf({ command }: Option): Partial<Aim> & { readonly id?: string; readonly action?: string } {
  return command as object;
}

/** No slot or charge is spent unasked, so an attack that costs nothing comes before any that does. */
function worthOf(actor: CharacterView, option: Option): number {
  const action = actor.actions.find(({ id }) => id === fieldsOf(option).action);
  if (!option.odds) return option.command.do === "multiattack" ? 0 : -2;
  return action?.isFree === false ? -1 : 1 + option.odds.meanDamage;
}

function areasOf({ view, duties }: Seen, actor: CharacterView | undefined): Area[] {
  const own = (actor?.actions ?? [])
    .filter(({ isArea, isReady }) => isArea && isReady)
    .map(({ id, name }) => ({ name, user: actor as CharacterView, command: { do: "use", action: id } as Command }));
  const legendary = new Map<string, Area>();
  for (const option of duties.find(({ id }) => id === GM)?.options ?? []) {
    const { id, action = "", x } = fieldsOf(option);
    const user = view.characters.find((unit) => unit.id === id);
    const name = `${user?.name}: ${user?.actions.find((own) => own.id === action)?.name}`;
    if (user && x !== undefined)
      legendary.set(name, { name, user, command: { do: "legendary", id, action } as Command });
  }
  return [...own, ...legendary.values()];
}

export function turnOf(seen: Seen): Turn {
  const { view, walks, duties } = seen;
  const actor = view.over ? undefined : view.characters.find(({ id, square }) => id === view.active && square);
  const options = (actor && duties.find(({ id }) => id === CHARACTER_POST)?.options) || [];
  const targets = new Map<string, Option[]>();
  for (const option of options) {
    if (!option.target || !actor) continue;
    const aimed = targets.get(option.target) ?? [];
    const lesser = aimed.findIndex((other) => worthOf(actor, other) < worthOf(actor, option));
    aimed.splice(lesser < 0 ? aimed.length : lesser, 0, option);
    targets.set(option.target, aimed);
  }
  return { actor, walks, targets, options, areas: areasOf(seen, options.length > 0 ? actor : undefined) };
}

/** The attack that a press on a unit makes. */
export function bestAttackOn({ targets }: Turn, id: string | undefined): Option | undefined {
  const best = targets.get(id ?? "")?.[0];
  return best?.odds && best;
}

/** Beside its target's name, an order need not say it again. */
export function choicesAgainst({ actor, targets }: Turn, id: string | undefined): Choice[] {
  return (targets.get(id ?? "") ?? []).map((option) => ({
    label: actor?.actions.find((action) => action.id === fieldsOf(option).action)?.name ?? option.name,
    odds: oddsLabel(option),
    commands: [option.command],
  }));
}

/** It names the ship and the deck, so it means the same square whoever gives it. */
export function commandAt(
  command: { readonly do: string; readonly id?: string },
  { ship, level, x, y }: Spot,
): Command {
  return { ...command, x, y, level: level + 1, ship } as Command;
}

export function walkCommand(spot: Spot): Command {
  return commandAt({ do: "walk" }, spot);
}

export function placeCommand(id: string, spot: Spot): Command {
  return commandAt({ do: "gm-place", id }, spot);
}

/** The walk that ends with its corner on a square or, for a large creature, with any part of it there. */
export function walkTo({ actor, walks }: Turn, spot: Spot | undefined): Walk | undefined {
  if (!spot || !actor) return undefined;
  const stops = walks.filter((walk) => !walk.isTaken && covers(walk, actor.span, spot));
  return stops.find((walk) => covers(walk, 1, spot)) ?? stops[0];
}

/** From where it stands. */
export function pathOf({ walks }: Turn, last: Walk): Walk[] {
  const path = [last];
  for (let { from } = last; from !== null; from = (walks[from] as Walk).from) path.unshift(walks[from] as Walk);
  return path;
}

/** Up or down the stairs that it stands on. */
export function climbsOf({ actor, walks }: Turn): Choice[] {
  const here = actor && spotOf(actor);
  const ends = walks.filter(({ from, level, ship }) => from === 0 && ship === here?.ship && level !== here.level);
  return ends.flatMap((end) => {
    const stop = end.isTaken ? walks.find(({ from, isTaken }) => !isTaken && walks[from ?? 0] === end) : end;
    return stop ? [{ label: end.level > (here?.level ?? 0) ? "Go down" : "Go up", commands: [walkCommand(stop)] }] : [];
  });
}
