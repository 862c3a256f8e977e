const KEEP_URL_MS = 60_000;

export function save(name: string, content: BlobPart): void {
  // Of a text type, a browser may add ".txt" to the name.
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, KEEP_URL_MS);
}
