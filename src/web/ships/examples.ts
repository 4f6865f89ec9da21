import { peek } from "../../core/fields.ts";
import { SYSTEM_IDS } from "../../registry/systems.ts";

export interface Example {
  /** Stands wherever a record's id can: `example.arcane.clipper`. */
  readonly id: string;
  readonly name: string;
  readonly system: string;
  readonly document: unknown;
}

const files = Object.entries(
  import.meta.glob(["../../../examples/*/*.yaml", "!**/{adventures,briefs,packs,scenarios}/*"], {
    eager: true,
    import: "default",
  }),
);

export const EXAMPLES: readonly Example[] = SYSTEM_IDS.flatMap((system) =>
  files
    .filter(([path]) => path.includes(`/examples/${system}/`))
    .map(([path, document]) => ({
      id: `example.${system}.${path.replace(/^.*\/|\.yaml$/g, "")}`,
      name: String(peek(document, "name")),
      system,
      document,
    })),
);

/** The id of the example whose file has this name. */
export function exampleId(file: string): string {
  const example = EXAMPLES.find(({ id }) => id.endsWith(`.${file}`));
  if (!example) throw new Error(`There is no example called ${file}.`);
  return example.id;
}
