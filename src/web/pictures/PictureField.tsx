import { useLiveQuery } from "dexie-react-hooks";
import { ImageMinus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { setting } from "../form/field.ts";
import { Button } from "../kit/Button.tsx";
import { Refusal } from "../kit/Inputs.tsx";
import { useEdited, useEditor } from "../shipyard/editor.ts";
import { database } from "../storage/database.ts";
import { ChoosePicture } from "./ChoosePicture.tsx";

/** The picture of the ship or creature that is being edited. */
export function PictureField(): ReactNode {
  const { picture } = useEdited<{ name: string; picture?: string }>();
  const edit = useEditor((state) => state.edit);
  const [refusal, setRefusal] = useState<string>();
  const copies = useLiveQuery(
    async () => picture && (await database.pictures.where({ name: picture }).count()),
    [picture],
  );
  const change = (name?: string): void => setRefusal(edit(setting(["picture"], name)));
  return (
    <div className="field field-wide">
      <span className="field-label">Picture</span>
      <div className="row">
        <ChoosePicture onStored={change} onRefused={setRefusal}>
          {picture ? "Change the picture" : "Choose a picture"}
        </ChoosePicture>
        {picture ? (
          <Button look="quiet" icon={ImageMinus} onPress={() => change()}>
            Remove it
          </Button>
        ) : (
          <span className="aside">PNG, JPEG or WebP, up to 10 MB</span>
        )}
      </div>
      {copies === 0 && (
        <p className="aside">Its picture did not come with its file. Choose {picture}, from beside that file.</p>
      )}
      <Refusal reason={refusal} />
    </div>
  );
}
