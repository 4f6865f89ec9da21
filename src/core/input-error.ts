/** The way from the top of a document to one of its values. */
export type Path = readonly (string | number)[];

export interface Problem {
  readonly message: string;
  readonly path: Path;
  readonly line?: number;
  readonly column?: number;
}

/** `weapons[2].facing`, counting list entries from 1 as people do. */
function showPath(path: Path): string {
  return path.map((key, index) => (typeof key === "number" ? `[${key + 1}]` : index > 0 ? `.${key}` : key)).join("");
}

function showProblem(problem: Problem, file: string | undefined): string {
  const position = problem.line === undefined ? [] : [file ? problem.line : `line ${problem.line}`, problem.column];
  const place = [file, ...position].filter((part) => part !== undefined).join(":");
  return [place, showPath(problem.path), problem.message].filter(Boolean).join(": ");
}

export const MOST_SHOWN = 20;

/** Input that cannot be understood. Its message is for the user: each line names a place and a cause. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly problems: readonly Problem[];
  readonly file: string | undefined;

  constructor(cause: string | readonly Problem[], file?: string) {
    const problems = typeof cause === "string" ? [{ message: cause, path: [] }] : cause;
    const lines = problems.slice(0, MOST_SHOWN).map((problem) => showProblem(problem, file));
    if (problems.length > MOST_SHOWN) lines.push("…and more problems.");
    super(lines.join("\n"));
    this.problems = problems;
    this.file = file;
  }
}

/** Any InputError from `work` that names no file comes out naming this one, with its problems `placed`. */
export function inFile<Value>(
  file: string | undefined,
  work: () => Value,
  placed?: (problem: Problem) => Problem,
): Value {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError) || error.file !== undefined) throw error;
    const problems = error.problems.map((problem, index) => (placed && index < MOST_SHOWN ? placed(problem) : problem));
    throw new InputError(problems, file);
  }
}

/** Does `work`, and says of any problem that it lies at `path`. */
export function within<Value>(path: Path, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError) || error.file !== undefined) throw error;
    throw new InputError(error.problems.map((problem) => ({ ...problem, path: [...path, ...problem.path] })));
  }
}
