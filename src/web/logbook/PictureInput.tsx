import type { ReactNode } from "react";
import { toast } from "../kit/toast.ts";
import { ChoosePicture } from "../pictures/ChoosePicture.tsx";

export function PictureInput({ value, onChange }: { value: unknown; onChange: (name: string) => void }): ReactNode {
  return (
    <div className="field field-wide row">
      <ChoosePicture onStored={onChange} onRefused={toast}>
        Choose a picture
      </ChoosePicture>
      <span className="aside">{value ? "It is ready." : "With none chosen, the picture is taken away."}</span>
    </div>
  );
}
