/** A feature joins the app by default-exporting an `Extension` from a file named `extension.ts` in its own folder. */

import type { LucideIcon } from "lucide-react";
import type { ComponentType } from "react";
import type { Ability } from "../registry/abilities.ts";
import type { Ship } from "../registry/systems.ts";

export interface ScreenProps {
  /** What follows the screen's id in the address: `#/ship/a/b` gives ["a", "b"]. */
  readonly path: readonly string[];
}

export interface Needs {
  /** The systems' abilities that are loaded before its view is shown. All of them, if left out. */
  readonly needs?: readonly Ability[];
}

/** Shown at `#/<id>`. */
export interface Screen extends Needs {
  readonly id: string;
  readonly name: string;
  /** Its place in the navigation bar, lowest first. */
  readonly nav?: { readonly icon: LucideIcon; readonly order: number };
  readonly View: ComponentType<ScreenProps>;
}

/** A tab of the Shipyard, at `#/ship/<ship>/<id>`. It reads and edits the ship with `useEditor`. */
export interface ShipyardTab extends Needs {
  readonly id: string;
  readonly name: string;
  readonly appliesTo?: (ship: Ship) => boolean;
  readonly View: ComponentType;
}

export interface ShipActionProps {
  /** The id of the ship's record or example. */
  readonly id: string;
  readonly ship: Ship;
  readonly onClose: () => void;
}

/** An entry in a ship's menu. Choosing it shows `View`, usually a Dialog. */
export interface ShipAction extends Needs {
  readonly name: string;
  readonly icon: LucideIcon;
  /** It changes the ship with `useEditor`, so it is offered only in the Shipyard. */
  readonly edits?: boolean;
  readonly View: ComponentType<ShipActionProps>;
}

/** Something that a file held, and that is now stored. */
export interface Opened {
  readonly name: string;
  /** It ends with the record's id. */
  readonly href: string;
}

/** Something in a file that was left out: why it could not be read, or the name of what is simply no ship. */
export type Skipped = { readonly skipped: string } | { readonly passedOver: string };

/** A file of creatures, from which the GM has yet to pick. */
export interface Offered {
  readonly offered: { readonly name: string; readonly data: unknown };
}

export type Held = Opened | Skipped | Offered;

/** Stores what another tool's file holds, or gives undefined if it does not know it. An InputError is shown to the user. */
export type FileReader = (file: { name: string; data: unknown }) => Promise<Held[] | undefined>;

/** These files load with the first screen, so every view is `lazy()` and a reader imports its code when called. */
export interface Extension {
  readonly screens?: readonly Screen[];
  readonly tabs?: readonly ShipyardTab[];
  readonly actions?: readonly ShipAction[];
  readonly readers?: readonly FileReader[];
}
