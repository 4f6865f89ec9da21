import { expect, test } from "vitest";
import { readYaml } from "./yaml.ts";

test.each([
  ["```yaml\nkeelson: 1\nsystem: sail\n```\n", "backticks"],
  ["keelson:\u00a01\nsystem: sail\n", "no-break space"],
])("text pasted from a web page is refused with its cause", (text, cause) => {
  expect(() => readYaml(text, "ship.yaml", (data) => data)).toThrow(cause);
});
