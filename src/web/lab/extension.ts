import { FlaskConical } from "lucide-react";
import { lazy } from "react";
import type { Extension } from "../extensions.ts";

export default {
  screens: [{ id: "lab", name: "Lab", nav: { icon: FlaskConical, order: 20 }, View: lazy(() => import("./Lab.tsx")) }],
} satisfies Extension;
