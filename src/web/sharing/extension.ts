import { Share2 } from "lucide-react";
import { lazy } from "react";
import type { Extension } from "../extensions.ts";

export default {
  screens: [{ id: "open", name: "Open a link", View: lazy(() => import("./Open.tsx")) }],
  actions: [{ name: "Share", icon: Share2, View: lazy(() => import("./ShareShip.tsx")) }],
} satisfies Extension;
