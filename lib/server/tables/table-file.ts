export interface TableFile {
  bytes: number;
  /** May be called several times, and left early. Its chunks may have any size. */
  open(): AsyncIterable<Uint8Array>;
}

/** Small enough that a block's rows die young, which keeps the heap small. */
export const BLOCK_BYTES = 64 * 1024;

/** The file in blocks of one size, so that what is inferred from a block does not depend on its source. */
export async function* blocksOf(file: TableFile): AsyncGenerator<Buffer> {
  let block = Buffer.allocUnsafe(BLOCK_BYTES);
  let filled = 0;
  for await (const chunk of file.open()) {
    for (let at = 0; at < chunk.length;) {
      const part = chunk.subarray(at, at + BLOCK_BYTES - filled);
      block.set(part, filled);
      at += part.length;
      filled += part.length;
      if (filled < BLOCK_BYTES) continue;
      yield block;
      [block, filled] = [Buffer.allocUnsafe(BLOCK_BYTES), 0];
    }
  }
  if (filled > 0) yield block.subarray(0, filled);
}

export async function firstBlock(file: TableFile): Promise<Buffer> {
  for await (const block of blocksOf(file)) return block;
  return Buffer.alloc(0);
}
