import { createHash } from "node:crypto";
import type { StoredFile } from "@/lib/contracts/dataset";
import { ok, type Result } from "@/lib/contracts/result";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { writeChunks } from "../store/file-chunks";
import { newId } from "../store/ids";
import { Prisma } from "../store/prisma/client";
import { showFile } from "./get-file";

export interface Upload {
  /** Throws if the bytes stop coming, or pass the limit. */
  bytes: AsyncIterable<Uint8Array>;
  filename: string | undefined;
}

async function receive(
  runtime: Runtime,
  id: string,
  pieces: Upload["bytes"],
): Promise<{ digest: string; bytes: number }> {
  const hash = createHash("sha256");
  let bytes = 0;
  async function* measured(): AsyncGenerator<Uint8Array> {
    for await (const piece of pieces) {
      hash.update(piece);
      bytes += piece.length;
      yield piece;
    }
  }
  await writeChunks(runtime.pool, id, measured());
  return { digest: `sha256:${hash.digest("hex")}`, bytes };
}

/** The same bytes, if they are here already. They get their full time to be published in again. */
async function findEqual(
  { prisma }: Runtime,
  accountId: string,
  digest: string,
): Promise<StoredFile | undefined> {
  const [file] = await prisma.file.updateManyAndReturn({
    where: { accountId, digest },
    data: { uploadedAt: new Date() },
  });
  return file && showFile(file);
}

async function keep(
  runtime: Runtime,
  accountId: string,
  id: string,
  upload: Upload,
): Promise<Result<StoredFile>> {
  const { digest, bytes } = await receive(runtime, id, upload.bytes);
  const equal = await findEqual(runtime, accountId, digest);
  if (equal) return ok(equal);

  const preview = await runtime.computer.run({ type: "preview", file: { id, bytes }, settings: {} });
  if (!preview.ok) return preview;
  const { format, rows } = preview.value.reading;
  try {
    const data = { digest, bytes, format, rows, preview: JSON.stringify(preview.value) };
    return ok(showFile(await runtime.prisma.file.update({ where: { id }, data })));
  } catch (error) {
    const raced = error instanceof Prisma.PrismaClientKnownRequestError && error.code === "P2002";
    const winner = raced ? await findEqual(runtime, accountId, digest) : undefined;
    if (!winner) throw error;
    return ok(winner);
  }
}

/** Stores a file once for each account, under the digest of its bytes. One that is no table is not kept. */
export async function storeFile(
  runtime: Runtime,
  { account }: Member,
  upload: Upload,
): Promise<Result<StoredFile>> {
  const id = newId("fil");
  await runtime.prisma.file.create({ data: { id, accountId: account, filename: upload.filename } });
  try {
    return await keep(runtime, account, id, upload);
  } finally {
    await runtime.prisma.file.deleteMany({ where: { id, digest: null } });
  }
}
