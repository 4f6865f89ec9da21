/** All that the Table screen knows of one system: its boards, and a few words. */
import type { ComponentType, Ref } from "react";
import type { Command, Template } from "../../battle/order.ts";
import type { Point } from "../../battle/state.ts";
import type { ShipView, UnitView, WeaponView } from "../../battle/view.ts";
import type { Ship } from "../../registry/systems.ts";
import type { Scene } from "./play/scene.ts";
import type { Draft } from "./set-up/draft.ts";

/** The GM is choosing a place for something. */
export interface Placing {
  readonly name: string;
  /** Left out for a newcomer. */
  readonly moving?: UnitView;
  readonly put: (at: Point) => void;
  /** For a board whose places are not points of the map. */
  readonly give: (command: Command) => void;
  readonly cancel: () => void;
}

/** What a board is handed when it takes orders. */
export interface Controls {
  /** Where the unit whose turn it is can go, in the system's own shape. Null while it can be given no order. */
  readonly moves: unknown;
  /** The number of the weapon being aimed, and the label of each target that it can hit, by id. */
  readonly weapon: number | undefined;
  readonly targets: ReadonlyMap<string, string>;
  readonly placing: Placing | undefined;
  aim(weapon: number | undefined): void;
  give(...commands: readonly Command[]): void;
  refuse(reason: string | undefined): void;
  /** What an area would cover, if it can be aimed so. */
  template(command: Command): Promise<Template | undefined>;
}

export interface BoardProps {
  readonly scene: Scene;
  readonly selected: string | undefined;
  /** A ship or creature was pressed, or empty space. */
  readonly onPick: (id: string | undefined) => void;
  /** Left out where the battle is only watched. */
  readonly controls?: Controls;
}

/** The place under a point of the window, if that is on the board. */
export type Locate = (clientX: number, clientY: number) => Point | undefined;

export interface SetUpProps {
  readonly draft: Draft;
  readonly selected: string | undefined;
  readonly onSelect: (id: string | undefined) => void;
  readonly onChange: (draft: Draft) => void;
  readonly locate: Ref<Locate>;
}

export interface EntryProps {
  readonly entry: Draft["battle"][number];
  readonly onChange: (fields: object) => void;
}

/** The default export of `web/systems/<id>/table/in-battle.ts`. A phone loads it, so it imports no rule and no set-up. */
export interface BattleBoards {
  readonly Board: ComponentType<BoardProps>;
  readonly WeaponState?: ComponentType<{ weapon: WeaponView }>;
  /** Why a weapon's crew have no order to choose from. */
  whyIdle(weapon: Omit<WeaponView, "number">): string;
  /** A warning that a weapon cannot be made ready to fire this turn. */
  workLeft?(weapon: WeaponView): string | undefined;
  /** What a post is told when the board does its work better than buttons. */
  readonly helmHint: string;
  /** "Speed 4", "Class C". */
  factsOf(ship: ShipView): string[];
}

/** The default export of `web/systems/<id>/table/boards.ts`. */
export interface Boards extends BattleBoards {
  readonly system: string;
  /** Its place among the kinds of new battle. */
  readonly order: number;
  readonly about: string;
  /** What distances are counted in. */
  readonly unit: string;
  readonly SetUpBoard: ComponentType<SetUpProps>;
  /** The system's own fields of a ship in a scenario. */
  readonly EntryFields: ComponentType<EntryProps>;
  lacksNumbers?(ship: Ship): boolean;
  /** Asks for the numbers that a ship lacks. */
  readonly Unknowns?: ComponentType<{ ship: Ship; onChange: (ship: Ship) => void }>;
  /** The system's own fields for a newcomer on a side, put down `at` or wherever there is room. */
  placement(draft: Draft, side: string, at?: Point): { at?: Point };
  /** A place for a creature that is aboard no ship. */
  openPlace(draft: Draft): Point;
}
