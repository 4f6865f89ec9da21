import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin, type Rolldown } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { parse } from "yaml";
import { contentSecurityPolicy } from "./scripts/page-policy.ts";

/** Importing a YAML file gives its data, so the first screen shows the examples without loading a YAML parser. */
const yamlData: Plugin = {
  name: "yaml-data",
  transform: (text, id) => (id.endsWith(".yaml") ? `export default ${JSON.stringify(parse(text))};` : undefined),
};

/** What a ship's or a creature's fields say of themselves is for the JSON Schema alone. A pack's form shows its own. */
const withoutDescriptions: Plugin = {
  name: "without-descriptions",
  transform: (code, id) =>
    /\/src\/(creature\/|ship\/(ship-file|condition-fields)|plan\/fields|systems\/\w+\/design\/ship\.ts)/.test(id)
      ? code.replace(/\.describe\("(?:[^"\\]|\\.)*"\)/g, "")
      : undefined,
};

/**
 * Each of zod's schemas carries its own way into JSON Schema, which would put all that code in the first screen. Only
 * a pack's form needs it, and that calls `z.toJSONSchema`, which brings its own. The query keeps the two copies apart.
 */
const jsonSchemaWhenUsed: Plugin = {
  name: "json-schema-when-used",
  transform: (code, id) =>
    id.endsWith("/zod/v4/classic/schemas.js")
      ? code
          .replace(/^.*\.processJSONSchema = .* => processors\..*;$/gm, "")
          .replace(/\/(json-schema-processors|to-json-schema)\.js"/g, '/$1.js?schemas"')
          .replace(/create(Standard|To)JSONSchemaMethod\(this, [^)]*\)/g, "undefined")
      : undefined,
};

/** Every file is stored on the first visit, so that screens and exports never yet opened still work offline. */
const offline = VitePWA({
  injectRegister: false,
  manifest: {
    name: "Keelson",
    short_name: "Keelson",
    description: "A shipyard and battle table for tabletop role-playing games.",
    theme_color: "#1d3552",
    background_color: "#1d3552",
    icons: [192, 512].map((size) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, type: "image/png" })),
  },
  workbox: {
    globPatterns: ["**/*"],
    // The library folder and the live table must always be asked of the server. With no server the answer is false.
    globIgnores: ["library.json", "live.json"],
    runtimeCaching: [
      {
        urlPattern: /\/(library|live)\.json$/,
        handler: "NetworkOnly",
        options: { plugins: [{ handlerDidError: async () => new Response("false") }] },
      },
    ],
    // The page of the first visit is taken over at once. An update still waits until every tab is closed.
    clientsClaim: true,
    navigateFallback: null,
    maximumFileSizeToCacheInBytes: 10e6,
  },
});

/** Every system's battles and campaigns. They are asked for together, and would otherwise be some eighty requests. */
const RULES = { name: "rules", test: /src[\\/](battle|table|campaign|systems)[\\/]/ };

const PAGE_FILES: Rolldown.CodeSplittingGroup[] = [
  // The first screen's code is one file, which compresses far better than the dozens that it would be split into.
  { name: "first-screen", tags: ["$initial"], priority: 2 },
  // What the Shipyard shares with the rules, so that it need not load them.
  {
    name: "designs",
    test: /src[\\/](core|ship|geometry|plan|creature|journal|upkeep|systems[\\/]\w+[\\/](design|data))[\\/]/,
    priority: 1,
  },
  { name: "icons", test: /lucide-react/ },
  RULES,
];

function gathered(groups: Rolldown.CodeSplittingGroup[]): Rolldown.RolldownOptions {
  // Abilities that share a file import each other, which the bundler would take for a mistake.
  return { output: { codeSplitting: { groups } }, checks: { ineffectiveDynamicImport: false } };
}

/** The web app. Its addresses are relative, so it runs from any folder of any host. */
export default defineConfig({
  root: "src/web",
  base: "./",
  resolve: { alias: [{ find: /^dexie$/, replacement: "dexie/dist/modern/dexie.mjs" }] },
  plugins: [react(), yamlData, withoutDescriptions, jsonSchemaWhenUsed, contentSecurityPolicy, offline],
  // So that a worker, like the page, loads only the code that its job needs.
  worker: { format: "es", rolldownOptions: gathered([RULES]) },
  // The largest part is the PDF writer, which loads only for an export.
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 800,
    rolldownOptions: gathered(PAGE_FILES),
    // The lists of what each screen would preload weigh more than they save, since every file is stored at once.
    modulePreload: false,
    license: { fileName: "licenses.md" },
  },
});
