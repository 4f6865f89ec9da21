/** Hands the user a file. */
export function download(fileName: string, contents: BlobPart, type = "application/octet-stream"): void {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
