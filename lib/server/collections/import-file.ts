import type { ImportReply } from "@/lib/contracts/collection";
import { ok, type Result } from "@/lib/contracts/result";
import { notFound } from "../access/admit";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { withUpload, type Upload } from "../store/with-upload";
import { showImport } from "./list-imports";
import { openCollection } from "./open-collection";

/** The same bytes again change nothing, whatever they are named. */
export async function importFile(
  runtime: Runtime,
  member: Member,
  name: string,
  upload: Upload,
): Promise<Result<ImportReply> & { existed?: boolean }> {
  const to = await openCollection(runtime, member, name);
  if (!to.ok) return to;
  return withUpload(runtime, member.account, upload, async (file) => {
    const where = { digest: file.digest, collection: { accountId: member.account, name } };
    const earlier = await runtime.prisma.traceImport.findFirst({ where });
    if (earlier) return { ...ok({ ...showImport(earlier, name), repeated: true }), existed: true };

    const filename = upload.filename ?? "upload";
    const made = await runtime.computer.run({
      type: "import",
      file,
      filename,
      to: to.value,
      by: member.party,
    });
    if (!made.ok) return made;
    const row = await runtime.prisma.traceImport.findFirst({ where });
    return row
      ? { ...ok({ ...showImport(row, name), repeated: !made.value }), existed: !made.value }
      : notFound("collection");
  });
}
