import { Readable } from "node:stream";
import { rolesPermit } from "@/lib/contracts/access";
import type { Page, PageQuery } from "@/lib/contracts/fields";
import type { Material, MaterialLine } from "@/lib/contracts/material";
import { ok, type Refused, type Result } from "@/lib/contracts/result";
import type { Download } from "@/lib/contracts/routes/route";
import { handlesOf } from "@/lib/domain/directory/directory";
import { notFound } from "../access/admit";
import type { Member } from "../access/caller";
import { partiesOf } from "../directory/participant";
import { erasedOrMissing } from "../erasure/tombstones";
import type { Runtime } from "../runtime/runtime";
import { readCursor, TimeKey, toPage } from "../store/pages";
import type { Prisma } from "../store/prisma/client";
import { readMaterial, readMaterialLine } from "../store/stored-statement";

/** Every read of materials is scoped here: to what the caller added, and what was sent by or to their parties. */
export async function visibleMaterials(runtime: Runtime, member: Member): Promise<Prisma.MaterialWhereInput> {
  const accountId = member.account;
  if (rolesPermit(member.roles, "statement.inspect")) return { accountId };
  const { by, parties } = await partiesOf(runtime, member);
  // A key or person may serve several parties, so sharing one of them is no reason to see what it adds.
  const domains = parties.flatMap(handlesOf).filter((handle) => handle.startsWith("domain:"));
  return { accountId, handles: { hasSome: [by.handle, ...domains] } };
}

/** Who else could see an erased one went with it. */
async function missingMaterial({ prisma }: Runtime, member: Member, id: string): Promise<Refused> {
  const seesAll = rolesPermit(member.roles, "statement.inspect");
  return seesAll ? erasedOrMissing(prisma, member.account, id, "material") : notFound("material");
}

export async function getMaterial(runtime: Runtime, member: Member, id: string): Promise<Result<Material>> {
  const row = await runtime.prisma.material.findFirst({
    where: { ...(await visibleMaterials(runtime, member)), id },
    omit: { bytes: true },
  });
  return row ? ok(readMaterial(row)) : missingMaterial(runtime, member, id);
}

export async function downloadMaterial(
  runtime: Runtime,
  member: Member,
  id: string,
): Promise<Result<Download>> {
  const row = await runtime.prisma.material.findFirst({
    where: { ...(await visibleMaterials(runtime, member)), id },
    omit: { text: true },
  });
  if (!row) return missingMaterial(runtime, member, id);
  const filename = `${id}.${readMaterialLine(row).kind === "email" ? "eml" : "txt"}`;
  return ok({ filename, bytes: row.bytes.length, chunks: Readable.from([row.bytes]) });
}

export async function listMaterials(
  runtime: Runtime,
  member: Member,
  { limit, cursor }: PageQuery,
): Promise<Result<Page<MaterialLine>>> {
  const after = readCursor(TimeKey, cursor);
  if (!after.ok) return after;
  const [ms, id] = after.value ?? [];
  const beyond =
    ms === undefined
      ? undefined
      : [{ addedAt: { lt: new Date(ms) } }, { addedAt: new Date(ms), id: { lt: id } }];
  const rows = await runtime.prisma.material.findMany({
    where: { ...(await visibleMaterials(runtime, member)), OR: beyond },
    omit: { bytes: true, text: true },
    orderBy: [{ addedAt: "desc" }, { id: "desc" }],
    take: limit + 1,
  });
  return ok(toPage(rows, limit, { key: (row) => [row.addedAt.getTime(), row.id], item: readMaterialLine }));
}
