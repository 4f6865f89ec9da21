import { BookMarked } from "lucide-react";
import { lazy } from "react";
import { isRecord, peek } from "../../core/fields.ts";
import type { Extension } from "../extensions.ts";

export default {
  screens: [
    { id: "logbook", name: "Logbook", nav: { icon: BookMarked, order: 30 }, View: lazy(() => import("./Logbook.tsx")) },
  ],
  readers: [
    async (file) =>
      isRecord(peek(file.data, "campaign")) ? (await import("./stored.ts")).openCampaignFile(file) : undefined,
  ],
} satisfies Extension;
