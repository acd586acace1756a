/** Some browsers read the file only once its owner has chosen where to put it. */
const KEPT_MS = 60_000;

/** Has the browser save what is at an address. Without a `name`, the reply's own is used. */
export function startDownload(href: string, name = ""): void {
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/** Hands text to the browser as a download. */
export function saveFile({ name, text }: { name: string; text: string }, mediaType: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: `${mediaType};charset=utf-8` }));
  startDownload(href, name);
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
