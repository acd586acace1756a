import type pg from "pg";
import { readChunk } from "../store/file-chunks";
import type { TableFile } from "../tables/table-file";
import type { FileRef } from "./task";

/** A file is passed over several times: for its digest, its encoding and its rows. Most fit in this, and are fetched once. */
const KEPT_BYTES = 64 * 1024 * 1024;

/** Opens the files of one task. */
export function storedFiles(db: pg.Client): (file: FileRef) => TableFile {
  let room = KEPT_BYTES;
  return ({ id, bytes }) => {
    const kept = new Map<number, Uint8Array>();
    async function* open(): AsyncGenerator<Uint8Array> {
      for (let n = 0; ; n++) {
        const chunk = kept.get(n) ?? (await readChunk(db, id, n));
        if (!chunk) return;
        if (!kept.has(n) && chunk.length <= room) {
          kept.set(n, chunk);
          room -= chunk.length;
        }
        yield chunk;
      }
    }
    return { bytes, open };
  };
}
