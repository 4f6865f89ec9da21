/** A 5etools entry may be a `_copy` of another in its list, with changes of its own under `_mod`. */
import { isRecord } from "../../core/fields.ts";
import { InputError } from "../../core/input-error.ts";
import { cannotFollow, type Entry, modified } from "./five-etools-mods.ts";
import { at, listAt, textAt } from "./loose.ts";

const LONGEST_CHAIN = 20;
const MOST_CHANGES = 100;
/** Changes to the whole entry come after those to one field, and changes to all its text come last. */
const LAST = ["_", "*"];

export interface EntryList {
  /** The entry with this one's name and source. */
  find(reference: unknown): unknown;
  /** With all that it copies written in. Throws an InputError if that cannot be done. */
  resolved(entry: unknown): unknown;
}

/** What is particular to one kind of entry. */
export interface CopyRules {
  readonly templates?: EntryList;
  readonly modify?: typeof modified;
}

function keyOf(entry: unknown): string {
  return `${textAt(entry, "name")}|${textAt(entry, "source")}`.toLowerCase();
}

function called(reference: unknown): string {
  const source = textAt(reference, "source");
  return `"${textAt(reference, "name")}"${source && ` from ${source}`}`;
}

function templatesOf(copy: unknown, templates: EntryList | undefined): unknown[] {
  // Older files have one `_trait` in place of `_templates`.
  return [...listAt(copy, "_templates"), ...listAt(copy, "_trait")].map((reference) => {
    if (!templates) throw cannotFollow("a template");
    const template = templates.find(reference);
    if (!template) throw new InputError(`It needs the template ${called(reference)}. Add the file that has it.`);
    return at(templates.resolved(template), "apply");
  });
}

export function entryList(entries: readonly unknown[], { templates, modify = modified }: CopyRules = {}): EntryList {
  const byKey = new Map(entries.map((entry) => [keyOf(entry), entry]));
  function resolved(entry: unknown, depth: number): unknown {
    if (!isRecord(entry) || !entry._copy) return entry;
    const { _copy: copy, ...own } = entry;
    const original = byKey.get(keyOf(copy));
    if (!isRecord(original))
      throw new InputError(`It is a copy of ${called(copy)}, which is not in this file. Add the file that has it.`);
    if (depth > LONGEST_CHAIN) throw new InputError(`It is a copy of a copy, more than ${LONGEST_CHAIN} times over.`);
    const applied = templatesOf(copy, templates);
    const mods = [copy, ...applied]
      .flatMap((source) => Object.entries(Object(at(source, "_mod"))))
      .sort(([one], [other]) => LAST.indexOf(one) - LAST.indexOf(other))
      .flatMap(([field, mod]) => [mod].flat().map((one) => ({ field, one })));
    if (mods.length > MOST_CHANGES) throw cannotFollow(`more than ${MOST_CHANGES} changes`);
    const roots = applied.flatMap((template) => Object.entries(Object(at(template, "_root"))));
    const merged = { ...(resolved(original, depth + 1) as Entry), ...Object.fromEntries(roots), ...own };
    return mods.reduce((changed: Entry, { field, one }) => modify(changed, field, one), merged);
  }
  return { find: (reference) => byKey.get(keyOf(reference)), resolved: (entry) => resolved(entry, 0) };
}

/** With all that it copies written in, if that can be done. If not, it still has its own words. */
export function lookUp(list: EntryList, reference: unknown): unknown {
  const found = list.find(reference);
  try {
    return list.resolved(found);
  } catch (error) {
    if (error instanceof InputError) return found;
    throw error;
  }
}
