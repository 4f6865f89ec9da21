import { lazy } from "react";
import { peek } from "../../core/fields.ts";
import { isPack } from "../../core/packs.ts";
import type { Extension } from "../extensions.ts";

export default {
  screens: [{ id: "house-rules", name: "House rules", View: lazy(() => import("./HouseRules.tsx")) }],
  readers: [
    async (file) =>
      peek(file.data, "keelson") !== undefined && isPack(file.data)
        ? [await (await import("./stored.ts")).openPackFile(file)]
        : undefined,
  ],
} satisfies Extension;
