/** Reads YAML, and JSON as a part of it, so that every problem can name its line. */

import {
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type Pair,
  parseDocument,
  visit,
  type YAMLError,
  type YAMLMap,
} from "yaml";
import { spellingKey } from "../core/ids.ts";
import { InputError, inFile, type Path, type Problem } from "../core/input-error.ts";
import { LIMITS } from "../core/limits.ts";
import { checkExtent, TOO_DEEP } from "./extent.ts";
import { withUnixLines } from "./line-ends.ts";
import { jsonIn, yamlIn } from "./long-text.ts";
import { checkSize } from "./text.ts";

/** In a longer file, a problem is placed by its field alone. */
const LONGEST_WITH_LINES = 200_000;
const GIVEN_TWICE = "This field is given twice. Keep one.";

/** The pair in a map whose key spells `name`, however it was typed. */
export function findPair(map: YAMLMap, name: string): Pair | undefined {
  const typed = map.items.map(({ key }) => String(isScalar(key) ? key.value : key));
  const index = typed.includes(name) ? typed.indexOf(name) : typed.map(spellingKey).indexOf(spellingKey(name));
  return map.items[index];
}

/** Where a path leads in the text, or where the last part of it that exists begins. */
function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0] ?? 0;
  for (const key of path) {
    let marker: unknown;
    if (isSeq(node) && typeof key === "number") {
      node = node.items[key];
      marker = node;
    } else if (isMap(node) && typeof key === "string") {
      const pair = findPair(node, key);
      node = pair?.value;
      marker = pair?.key;
    }
    if (isNode(marker) && marker.range) [offset] = marker.range;
  }
  return offset;
}

/** `line` is the one that the parser stopped at. */
function explain({ code, message }: YAMLError, line: string): string {
  if (line.trimStart().startsWith("```"))
    return "This line of backticks is from a chat or a web page. Delete it, and the one at the end.";
  if (line.trimStart().startsWith("//"))
    return 'Neither JSON nor YAML has comments that start with "//". Delete this line.';
  if (/(^ *|:)\u00a0/.test(line))
    return "This line has a no-break space, as text from a web page often does. Type its spaces again.";
  if (code === "RESOURCE_EXHAUSTION") return TOO_DEEP;
  if (code === "MULTIPLE_DOCS") return "A second document starts here. Keep each in a file of its own.";
  if (code === "BLOCK_AS_IMPLICIT_KEY")
    return "This is not valid YAML. Check the indentation, and put text that has a colon in quotes.";
  return `This is not valid YAML or JSON. ${message}.`;
}

function toData(document: Document): unknown {
  try {
    return document.toJS();
  } catch (error) {
    const { message } = error as Error;
    throw new InputError(
      /alias count/i.test(message) ? "The file repeats its aliases past the limit of 100." : message,
    );
  }
}

/** Where a field is given for the second time. The parser's own search compares every field with every other. */
function offsetOfRepeat(document: Document): number | undefined {
  let offset: number | undefined;
  visit(document, {
    Map(_key, { items }): void {
      const seen = new Set<unknown>();
      for (const key of items.map((pair) => pair.key).filter(isScalar)) {
        if (seen.has(key.value)) offset ??= key.range?.[0];
        seen.add(key.value);
      }
    },
  });
  return offset;
}

function dataOfLong(text: string): unknown {
  return jsonIn(text, LIMITS.valuesPerDesign) ?? yamlIn(text, LIMITS.valuesPerDesign);
}

function checked(data: unknown): unknown {
  if (data === null || data === undefined) throw new InputError("The file is empty.");
  checkExtent(data, LIMITS.valuesPerDesign);
  return data;
}

/** Parses `text` and hands its data to `reader`. Any InputError comes out with the file, line and column. */
export function readYaml<Value>(text: string, file: string | undefined, reader: (data: unknown) => Value): Value {
  checkSize(text.length, file);
  if (text.length > LONGEST_WITH_LINES) return inFile(file, () => reader(checked(dataOfLong(text))));
  const lineCounter = new LineCounter();
  const document = parseDocument(withUnixLines(text), {
    lineCounter,
    prettyErrors: false,
    merge: true,
    uniqueKeys: false,
    logLevel: "error",
  });
  const placed = (problem: Problem, offset: number): Problem => {
    const { line, col } = lineCounter.linePos(offset);
    return { ...problem, line, column: col };
  };
  const [broken] = document.errors;
  if (broken) {
    const { line } = lineCounter.linePos(broken.pos[0]);
    const typed = text.slice(lineCounter.lineStarts[line - 1], lineCounter.lineStarts[line]);
    throw new InputError([placed({ message: explain(broken, typed), path: [] }, broken.pos[0])], file);
  }
  const repeat = offsetOfRepeat(document);
  if (repeat !== undefined) throw new InputError([placed({ message: GIVEN_TWICE, path: [] }, repeat)], file);
  return inFile(
    file,
    () => reader(checked(toData(document))),
    (problem) => placed(problem, offsetOf(document, problem.path)),
  );
}
