import { expect, test } from "vitest";
import { readYaml } from "./yaml.ts";

test.each([
  ["```yaml\nkeelson: 1\nsystem: sail\n```\n", "backticks"],
  ["keelson:\u00a01\nsystem: sail\n", "no-break space"],
  [
    '// exported today\n{\n  "keelson": 1\n}\n',
    'ship.yaml:1:1: Neither JSON nor YAML has comments that start with "//".',
  ],
])("text pasted from a web page is refused with its cause", (text, cause) => {
  expect(() => readYaml(text, "ship.yaml", (data) => data)).toThrow(cause);
});
