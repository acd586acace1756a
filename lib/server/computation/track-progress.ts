import type { TableFile } from "../tables/table-file";

const STEP = 0.02;

/** Gives a wrapper for files, which tells how much of all their bytes has been reached. A second pass adds nothing. */
export function trackProgress(
  totalBytes: number,
  tell: (share: number) => Promise<void>,
): (file: TableFile) => TableFile {
  let reached = 0;
  let told = 0;
  return (file) => {
    let furthest = 0;
    async function* open(): AsyncGenerator<Uint8Array> {
      let position = 0;
      for await (const chunk of file.open()) {
        yield chunk;
        position += chunk.length;
        reached += Math.max(0, position - furthest);
        furthest = Math.max(position, furthest);
        if (reached / totalBytes >= told + STEP) await tell((told = reached / totalBytes));
      }
    }
    return { bytes: file.bytes, open };
  };
}
