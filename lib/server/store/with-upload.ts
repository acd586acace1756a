import { createHash } from "node:crypto";
import type { Runtime } from "../runtime/runtime";
import { writeChunks } from "./file-chunks";
import { newId } from "./ids";

export interface Upload {
  /** Throws if the bytes stop coming, or pass the limit. */
  bytes: AsyncIterable<Uint8Array>;
  filename: string | undefined;
}

export interface Received {
  id: string;
  digest: string;
  bytes: number;
}

async function receive({ pool }: Runtime, id: string, pieces: Upload["bytes"]): Promise<Received> {
  const hash = createHash("sha256");
  let bytes = 0;
  async function* measured(): AsyncGenerator<Uint8Array> {
    for await (const piece of pieces) {
      hash.update(piece);
      bytes += piece.length;
      yield piece;
    }
  }
  await writeChunks(pool, id, measured());
  return { id, digest: `sha256:${hash.digest("hex")}`, bytes };
}

/** Puts an upload where a computing process can read it. It is deleted afterwards, unless `use` gives its row a digest. */
export async function withUpload<Value>(
  runtime: Runtime,
  accountId: string,
  { bytes, filename }: Upload,
  use: (received: Received) => Promise<Value>,
): Promise<Value> {
  const id = newId("fil");
  await runtime.prisma.file.create({ data: { id, accountId, filename } });
  try {
    return await use(await receive(runtime, id, bytes));
  } finally {
    await runtime.prisma.file.deleteMany({ where: { id, digest: null } });
  }
}
