/** What a row of the table of stored kinds must say. */
import type { FileKindId } from "../../core/file-kinds.ts";
import type { Path } from "../../core/input-error.ts";
import type { Data } from "../../core/migrations.ts";
import type { TextFormat } from "../data-text.ts";
import type { Disclosure } from "../notes.ts";
import type { OpenShip } from "../scenario-text.ts";
import type { Contents, SourceFile } from "../store/record.ts";

export interface Sharing<Value> {
  /** Where the app puts it: "Add to my fleet". */
  readonly shelf: string;
  /** All of it that may leave. */
  disclosed(value: Value, disclosure: Disclosure): Value;
  /** What stays behind without `secrets`, such as "1 ship and 2 characters". */
  secrets?(value: Value): string | undefined;
}

export interface Kind<Value = unknown> {
  readonly id: FileKindId;
  /** The format of a new file. */
  readonly format: TextFormat;
  /** Its address in the app, up to its id. */
  readonly route: readonly string[];
  /** Where its name is in its file. */
  readonly namePath: Path;
  /** Its file may name ships by their paths, so it is read after them. */
  readonly namesShips?: boolean;
  /** Only for what is played, whose journal is stored line by line. Any other kind merges by being replaced. */
  readonly journal?: {
    /** Its first line holds all that never changes. */
    readonly opening: boolean;
    /** What two files must share for one to be merged into the other. */
    origin(data: Data): unknown;
  };
  /** Only for what a link can carry. */
  readonly sharing?: Sharing<Value>;

  /** Reads the data of a file of any format version, which migrates it. Throws an InputError if it cannot. */
  read(data: unknown): Value;
  /** As `read`, for a kind that may be stored unfinished. */
  readStored?(data: unknown): Value;
  /** As `read`, with the line of each mistake. */
  parse(text: string, file: string, openShip?: OpenShip): Value;
  /** The data of its file, in today's format. */
  data(value: Value): Data;
  /** Its file. `source` is the one that it came from, in the same format, whose comments are kept. */
  write(value: Value, format: TextFormat, source?: SourceFile): string;
  contents(value: Value): Contents;
}

export type SharedKind<Value = unknown> = Kind<Value> & { readonly sharing: Sharing<Value> };
