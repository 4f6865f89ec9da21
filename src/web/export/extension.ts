import { Share } from "lucide-react";
import { lazy } from "react";
import type { Extension } from "../extensions.ts";

export default {
  actions: [{ name: "Export", icon: Share, View: lazy(() => import("./Export.tsx")) }],
} satisfies Extension;
