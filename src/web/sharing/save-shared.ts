import { writeData } from "../../documents/data-text.ts";
import { fileNameFor } from "../../documents/file-name.ts";
import { nameOfShared, type Shared, sharedData } from "../../documents/link.ts";
import { saveDocument } from "../pictures/save-document.ts";

export function saveSharedFile(shared: Shared): Promise<void> {
  return saveDocument(fileNameFor(nameOfShared(shared), "yaml"), writeData(sharedData(shared), "yaml"));
}
