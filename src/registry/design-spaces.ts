import { InputError } from "../core/input-error.ts";
import { listed } from "../core/wording.ts";
import { arcaneSpace } from "../systems/arcane/design-space.ts";
import type { DesignSpace } from "../systems/common/lab/design-space.ts";
import { wildspaceSpace } from "../systems/wildspace/design-space.ts";
import type { Ship } from "./systems.ts";

const SPACES: Readonly<Partial<Record<Ship["system"], unknown>>> = { arcane: arcaneSpace, wildspace: wildspaceSpace };

export function designSpaceOf(system: Ship["system"]): DesignSpace<Ship> {
  if (SPACES[system]) return SPACES[system] as DesignSpace<Ship>;
  const message = `The optimiser designs ${listed(Object.keys(SPACES))} ships, and this one is ${system}.`;
  throw new InputError([{ message, path: ["system"] }]);
}
