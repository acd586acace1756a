import type pg from "pg";

const CHUNK_BYTES = 1024 * 1024;

type Connection = Pick<pg.ClientBase, "query">;

export async function readChunk(db: Connection, file: string, n: number): Promise<Uint8Array | undefined> {
  const sql = "SELECT bytes FROM file_chunks WHERE file_id = $1 AND n = $2";
  return (await db.query<{ bytes: Buffer }>(sql, [file, n])).rows[0]?.bytes;
}

/** Holds no connection between chunks, so that a slow client ties up nothing. */
export async function* readChunks(db: Connection, file: string): AsyncGenerator<Uint8Array> {
  for (let n = 0; ; n++) {
    const chunk = await readChunk(db, file, n);
    if (!chunk) return;
    yield chunk;
  }
}

/** Stores pieces of any size as chunks of one size. */
export async function writeChunks(
  db: Connection,
  file: string,
  pieces: AsyncIterable<Uint8Array>,
): Promise<void> {
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  let filled = 0;
  let n = 0;
  async function flush(): Promise<void> {
    await db.query("INSERT INTO file_chunks VALUES ($1, $2, $3)", [file, n++, chunk.subarray(0, filled)]);
    filled = 0;
  }

  for await (const piece of pieces) {
    for (let rest = piece; rest.length > 0;) {
      const taken = rest.subarray(0, CHUNK_BYTES - filled);
      chunk.set(taken, filled);
      filled += taken.length;
      rest = rest.subarray(taken.length);
      if (filled === CHUNK_BYTES) await flush();
    }
  }
  if (filled > 0) await flush();
}
