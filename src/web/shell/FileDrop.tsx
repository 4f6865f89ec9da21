import "./FileDrop.css";
import { lazy, type ReactNode, Suspense, useEffect, useState } from "react";
import { listed } from "../../core/wording.ts";
import { Dialog } from "../kit/Dialog.tsx";
import { attempt } from "../kit/toast.ts";
import { type FileReport, openFiles, useFileReport, useOffered } from "./open-files.ts";

const PickCreatures = lazy(() => import("../importing/PickCreatures.tsx"));

/** Takes files dropped anywhere on the page, and tells of those that could not be opened. */
export function FileDrop(): ReactNode {
  const [hovering, setHovering] = useState(false);
  const { report } = useFileReport();
  const { files: offered } = useOffered();
  useEffect(() => {
    const listening = new AbortController();
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setHovering(event.type === "dragover" || event.relatedTarget !== null);
      const files = [...event.dataTransfer.files];
      if (event.type === "drop") attempt(() => openFiles(files));
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, onDrag, listening);
    return () => listening.abort();
  }, []);

  return (
    <>
      {hovering && <div className="file-drop">Drop files to open them</div>}
      {/* Together, so that the report opens last and lies on top. */}
      <Suspense>
        {offered.length > 0 && <PickCreatures files={offered} />}
        {report && !hovering && <Report {...report} hasOffer={offered.length > 0} />}
      </Suspense>
    </>
  );
}

function Report({ opened, refused, aside, hasOffer }: FileReport & { hasOffer: boolean }): ReactNode {
  return (
    <Dialog
      title={opened.length > 0 || hasOffer ? "Some of it was left out" : "Nothing could be opened"}
      onClose={() => useFileReport.setState({ report: undefined })}
    >
      {opened.length > 0 && (
        <p>Opened {opened.length > 5 ? `${opened.length}, all but these` : listed(opened.map(({ name }) => name))}.</p>
      )}
      {[...new Set(refused)].map((message) => (
        <p key={message} className="file-refused">
          {message}
        </p>
      ))}
      {aside && <p className="aside">{aside}</p>}
    </Dialog>
  );
}
