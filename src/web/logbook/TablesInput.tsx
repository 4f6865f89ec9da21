import { FolderOpen } from "lucide-react";
import { type ReactNode, useState } from "react";
import { describePack } from "../../documents/kinds/pack.ts";
import { checkSize, decodeText } from "../../documents/text.ts";
import { parseVoyagePack } from "../../documents/voyage-pack-text.ts";
import type { VoyagePack } from "../../upkeep/voyage-tables.ts";
import { ChooseFile } from "../kit/ChooseFile.tsx";
import { Refusal } from "../kit/Inputs.tsx";
import { messageOf } from "../kit/toast.ts";

interface Props {
  readonly value: VoyagePack | undefined;
  readonly onChange: (pack: VoyagePack | undefined) => void;
}

export function TablesInput({ value, onChange }: Props): ReactNode {
  const [failure, setFailure] = useState<string>();
  async function take(file: File): Promise<void> {
    try {
      checkSize(file.size, file.name);
      onChange(parseVoyagePack(decodeText(new Uint8Array(await file.arrayBuffer()), file.name), file.name));
      setFailure(undefined);
    } catch (error) {
      onChange(undefined);
      setFailure(messageOf(error));
    }
  }
  return (
    <div className="field field-wide">
      <ChooseFile icon={FolderOpen} accept=".yaml,.yml,.json" onChoose={([file]) => take(file)}>
        Choose a pack's file
      </ChooseFile>
      {value && (
        <span className="aside">
          {value.name}: {describePack(value)}
        </span>
      )}
      <Refusal reason={failure} />
    </div>
  );
}
