import type { StoredFile } from "@/lib/contracts/dataset";
import { mapResult, ok, type Result } from "@/lib/contracts/result";
import type { Download } from "@/lib/contracts/routes/route";
import type { TablePreview, TableSettings } from "@/lib/contracts/table";
import { shortDigest } from "@/lib/domain/dataset/dataset";
import { notFound } from "../access/admit";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { readChunks } from "../store/file-chunks";
import type { File } from "../store/prisma/client";

export function showFile({ id, digest, bytes, filename, preview }: File): StoredFile {
  if (digest === null || preview === null) throw new Error(`The file ${id} has not been read yet`);
  return { digest, bytes, filename, preview: JSON.parse(preview) as TablePreview };
}

async function findFile({ prisma }: Runtime, { account }: Member, digest: string): Promise<Result<File>> {
  const file = await prisma.file.findFirst({ where: { accountId: account, digest } });
  return file ? ok(file) : notFound("file");
}

export async function getFile(
  runtime: Runtime,
  member: Member,
  digest: string,
  { settings, signal }: { settings: TableSettings; signal: AbortSignal },
): Promise<Result<StoredFile>> {
  const found = await findFile(runtime, member, digest);
  if (!found.ok || Object.keys(settings).length === 0) return mapResult(found, showFile);
  const { id, bytes } = found.value;
  const read = await runtime.computer.run({ type: "preview", file: { id, bytes }, settings }, signal);
  return mapResult(read, (preview) => ({ ...showFile(found.value), preview }));
}

export async function downloadFile(
  runtime: Runtime,
  member: Member,
  digest: string,
): Promise<Result<Download>> {
  return mapResult(await findFile(runtime, member, digest), ({ id, bytes, filename, format }) => ({
    filename: filename ?? `${shortDigest(digest)}.${format ?? ""}`,
    bytes,
    chunks: readChunks(runtime.pool, id),
  }));
}
