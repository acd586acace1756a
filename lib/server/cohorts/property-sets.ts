import type { Page, PageQuery } from "@/lib/contracts/fields";
import { ok, type Result } from "@/lib/contracts/result";
import type { PropertiesDocument, PropertySet } from "@/lib/contracts/trace";
import { readProperties } from "@/lib/domain/trace/properties";
import { versionFaults } from "@/lib/domain/trace/property-versions";
import { notFound } from "../access/admit";
import type { Member } from "../access/caller";
import { checkPageName } from "../access/check-name";
import type { Runtime } from "../runtime/runtime";
import type { Saving } from "../store/plan-save";
import { saveDocument } from "../store/save-document";
import { findDocument, listDocuments, showDocument, type DocumentKey } from "../store/stored-document";

export const propertiesKey = (accountId: string, name: string): DocumentKey => ({
  accountId,
  kind: "properties",
  name,
});

export async function getPropertySet(
  { prisma }: Runtime,
  { account }: Member,
  name: string,
  version?: number,
): Promise<Result<PropertySet>> {
  const row = await findDocument(prisma, propertiesKey(account, name), version);
  return row ? ok(showDocument(row)) : notFound("property set");
}

export function listPropertySets(
  { prisma }: Runtime,
  { account }: Member,
  page: PageQuery,
): Promise<Result<Page<PropertySet>>> {
  return listDocuments(prisma, { accountId: account, kind: "properties" }, page);
}

export async function savePropertySet(
  runtime: Runtime,
  member: Member,
  name: string,
  { written, baseVersion }: Saving,
): Promise<Result<PropertySet>> {
  const named = checkPageName(name);
  if (!named.ok) return named;
  const key = propertiesKey(member.account, name);
  const versions = await runtime.prisma.documentVersion.findMany({ where: key, select: { document: true } });
  const earlier = versions.flatMap(({ document }) => (JSON.parse(document) as PropertiesDocument).properties);
  const read = readProperties(written, (document) => versionFaults(document, earlier));
  if (!read.ok) return read;
  // A version that was saved since has not been checked against, and so is a conflict.
  const saved = await saveDocument(runtime, member, key, read.value, {
    written,
    baseVersion: baseVersion ?? versions.length,
  });
  return saved.ok ? getPropertySet(runtime, member, name) : saved;
}
