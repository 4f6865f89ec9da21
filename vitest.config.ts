import { readdirSync, readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vitest/config";
import { ENTRY_FILE, withStaticImports } from "./scripts/static-imports.ts";
import { ROOMY_HEAP } from "./test/heap.ts";

/** Tests get every system's abilities as the library does, without asking. */
const abilitiesAtHand: Plugin = {
  name: "abilities-at-hand",
  enforce: "pre",
  transform: (code, id) => (ENTRY_FILE.test(id) ? { code: withStaticImports(code), map: null } : undefined),
};

/**
 * Vitest reads each import through a getter, at every use, which slows a simulation by a fifth. No export of ours
 * changes once its module has run, so the getters then give way to their values.
 */
const SETTLE_EXPORTS = `
for (const [name, value] of Object.entries(__vite_ssr_exports__))
  if (value !== undefined) Object.defineProperty(__vite_ssr_exports__, name, { value, writable: true });
// V8 gives an object its fast layout once it is a prototype.
for (const _name in Object.create(__vite_ssr_exports__));
`;

const plainExports: Plugin = {
  name: "plain-exports",
  enforce: "post",
  transform: (code, id) => (/\/src\/.*\.ts$/.test(id) ? { code: code + SETTLE_EXPORTS, map: null } : undefined),
};

/** The tests that need no build. */
const QUICK = ["src", "test"]
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => `${folder}/${name.replaceAll("\\", "/")}`),
  )
  .filter((file) => /\.test\.tsx?$/.test(file) && !/^test\/(cli|browser)\//.test(file));

/** These replace a module or a global, so each needs a process of its own. The rest share one, and load Keelson once. */
const ISOLATED = QUICK.filter((file) => /\bvi\.(mock|doMock|stubGlobal)\(|\/auto"/.test(readFileSync(file, "utf8")));

const unit = { setupFiles: ["test/seed.ts"], testTimeout: 60_000, tags: [{ name: "long", timeout: 600_000 }] };

export default defineConfig({
  test: {
    // The default is one on a machine with two cores. A third keeps both busy while a browser test waits.
    maxWorkers: 3,
    // They run in the order of their names, so the many short files of the last keep both cores busy to the end.
    projects: [
      { ...unit, name: "unit-shared", include: QUICK, exclude: ISOLATED, isolate: false },
      { ...unit, name: "unit-isolated", include: ISOLATED },
      {
        name: "built",
        isolate: false,
        include: ["test/{browser,cli}/**/*.test.ts"],
        // Node spends a tenth of a command's time on reading any extra certificates, and no test uses https.
        env: { NODE_EXTRA_CA_CERTS: "" },
        testTimeout: 400_000,
        hookTimeout: 120_000,
        // Each look searches the whole page, and takes a core from whatever it waits for.
        expect: { poll: { timeout: 15_000, interval: 150 } },
      },
    ].map((test) => ({ plugins: [abilitiesAtHand, plainExports], test: { ...test, execArgv: ROOMY_HEAP } })),
  },
});
