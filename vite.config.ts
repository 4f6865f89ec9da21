import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

/** The web app. Its addresses are relative, so it runs from any folder of any host. */
export default defineConfig({
  root: "src/web",
  base: "./",
  plugins: [react()],
  build: { outDir: "../../dist/web", emptyOutDir: true, assetsInlineLimit: 0, license: { fileName: "licenses.md" } },
});
