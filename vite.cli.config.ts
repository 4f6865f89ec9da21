import { relative } from "node:path";
import { defineConfig, type Rolldown } from "vite";

/** Matches a file by its path from here, whatever folders the checkout lies in. */
function under(folders: RegExp): (file: string) => boolean {
  return (file) => folders.test(relative(import.meta.dirname, file).replaceAll("\\", "/"));
}

/** Each is loaded all at once, and would otherwise be dozens of files. The worker loads `start`, so it holds no command. */
const GROUPS: Rolldown.CodeSplittingGroup[] = [
  { name: "start", tags: ["$initial"], test: under(/node_modules\/zod\/|^src\/(?!cli|documents)/), priority: 3 },
  { name: "battles", test: under(/^src\/(battle|systems\/\w+\/(battle|captain))\//), priority: 2 },
  { name: "table", test: under(/^src\/table\//), priority: 1 },
  { name: "campaigns", test: under(/^src\/(campaign|upkeep|systems\/\w+\/campaign)\//) },
];

/**
 * The command line. What every command needs is bundled, because Node takes longer to find and read those hundreds
 * of small modules than Keelson takes to check a ship. Everything else loads when a command asks for it.
 */
export default defineConfig({
  ssr: { noExternal: ["zod", "yaml", "js-yaml", "commander", "pure-rand", "fastest-levenshtein", "@noble/hashes"] },
  build: {
    ssr: true,
    outDir: "dist/cli",
    target: "node20",
    license: { fileName: "licenses.md" },
    rolldownOptions: {
      input: ["src/cli/keelson.ts", "src/cli/lab/simulation-worker.ts"],
      // Names stay, for the trace in a bug's report. Compressing the code would slow a simulation by a twentieth.
      output: {
        chunkFileNames: "[name]-[hash].js",
        codeSplitting: { groups: GROUPS },
        minify: { compress: false, mangle: false },
      },
      // Abilities that share a file import each other, which the bundler would take for a mistake.
      checks: { ineffectiveDynamicImport: false },
    },
  },
});
