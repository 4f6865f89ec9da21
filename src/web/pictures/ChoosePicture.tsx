import { ImagePlus } from "lucide-react";
import type { ReactNode } from "react";
import { PICTURE_TYPES } from "../../core/picture-name.ts";
import { ChooseFile } from "../kit/ChooseFile.tsx";
import { messageOf } from "../kit/toast.ts";
import { storePictures } from "./stored.ts";

interface Props {
  /** Gets the name that the picture is now stored under. */
  readonly onStored: (name: string) => void;
  readonly onRefused: (reason: string) => void;
  readonly children: ReactNode;
}

export function ChoosePicture({ onStored, onRefused, children }: Props): ReactNode {
  async function take(file: File): Promise<void> {
    try {
      const chosen = await (await import("./chosen.ts")).pictureIn(file);
      await storePictures([chosen]);
      onStored(chosen.name);
    } catch (error) {
      onRefused(messageOf(error));
    }
  }
  return (
    <ChooseFile icon={ImagePlus} accept={Object.values(PICTURE_TYPES).join()} onChoose={([file]) => take(file)}>
      {children}
    </ChooseFile>
  );
}
