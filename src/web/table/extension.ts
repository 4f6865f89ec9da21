import { Swords } from "lucide-react";
import { lazy } from "react";
import { peek } from "../../core/fields.ts";
import type { Extension } from "../extensions.ts";

export default {
  screens: [{ id: "table", name: "Table", nav: { icon: Swords, order: 10 }, View: lazy(() => import("./Table.tsx")) }],
  readers: [
    async (file) => {
      if (peek(file.data, "keelson") === undefined) return undefined;
      if (peek(file.data, "scenario") !== undefined && peek(file.data, "journal") !== undefined)
        return [await (await import("./stored/files.ts")).openBattleFile(file)];
      if (peek(file.data, "battle") === undefined) return undefined;
      return [await (await import("./stored/files.ts")).openScenarioFile(file)];
    },
  ],
} satisfies Extension;
