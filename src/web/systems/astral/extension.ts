import type { Extension } from "../../extensions.ts";

export default {
  readers: [async (file) => (await import("./import-file.ts")).importFile(file)],
} satisfies Extension;
