import type { StoredFile } from "@/lib/contracts/dataset";
import { ok, type Result } from "@/lib/contracts/result";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { Prisma } from "../store/prisma/client";
import { withUpload, type Received, type Upload } from "../store/with-upload";
import { showFile } from "./get-file";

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
  { id, digest, bytes }: Received,
): Promise<Result<StoredFile>> {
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
export function storeFile(
  runtime: Runtime,
  { account }: Member,
  upload: Upload,
): Promise<Result<StoredFile>> {
  return withUpload(runtime, account, upload, (received) => keep(runtime, account, received));
}
