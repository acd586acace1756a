/** Some browsers read the file only once its owner has chosen where to put it. */
const KEPT_MS = 60_000;

/** Hands text to the browser as a download. */
export function saveFile({ name, text }: { name: string; text: string }, mediaType: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: `${mediaType};charset=utf-8` }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}
