/** Plain data as the text of a YAML or a JSON file. */

import { Document, isCollection, isScalar, visit } from "yaml";

export type TextFormat = "yaml" | "json";

export const YAML_STYLE = { flowCollectionPadding: false, lineWidth: 120 } as const;

export function formatOf(fileName: string): TextFormat {
  return /\.json$/i.test(fileName) ? "json" : "yaml";
}

/** Puts each list entry that holds nothing but plain values on one line. */
export function tidy<Root extends Parameters<typeof visit>[0]>(root: Root): Root {
  visit(root, {
    Collection(key, node): void {
      const values = node.items.map((item) =>
        isScalar(item) || isCollection(item) ? item : (item as { value: unknown }).value,
      );
      if (typeof key === "number" && values.every((value) => isScalar(value) && String(value.value).length <= 40))
        node.flow = true;
    },
  });
  return root;
}

export function writeData(data: unknown, format: TextFormat): string {
  if (format === "json") return `${JSON.stringify(data, null, 2)}\n`;
  return tidy(new Document(data, { aliasDuplicateObjects: false })).toString(YAML_STYLE);
}
