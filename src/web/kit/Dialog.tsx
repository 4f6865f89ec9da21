import { type ComponentProps, lazy, type ReactNode, Suspense } from "react";

// The code that traps focus and places overlays is large, and the first screen does without it.
const OpenDialog = lazy(() => import("./OpenDialog.tsx"));

/** Open for as long as it is rendered. */
export function Dialog(props: ComponentProps<typeof OpenDialog>): ReactNode {
  return (
    <Suspense>
      <OpenDialog {...props} />
    </Suspense>
  );
}
