import { Slug, type Page, type PageQuery } from "@/lib/contracts/fields";
import { ok, type Result } from "@/lib/contracts/result";
import type { Contract, TryWording, Wording, WordingTrial } from "@/lib/contracts/statement-contract";
import { compileRules } from "@/lib/domain/wording/phrases";
import { readWording, tryWording } from "@/lib/domain/wording/read-wording";
import { notFound } from "../access/admit";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { readCursor, toPage } from "../store/pages";
import { loadContract, loadRules, loadWording, showContract } from "../store/stored-document";

export async function getContract(
  { prisma }: Runtime,
  { account }: Member,
  name: string,
  version?: number,
): Promise<Result<Contract>> {
  const contract = await loadContract(prisma, account, name, version);
  return contract ? ok(contract) : notFound("contract");
}

export async function listContracts(
  { prisma }: Runtime,
  { account }: Member,
  { limit, cursor }: PageQuery,
): Promise<Result<Page<Contract>>> {
  const after = readCursor(Slug, cursor);
  if (!after.ok) return after;
  const ofKind = { accountId: account, kind: "contract" };
  const latest = await prisma.documentVersion.groupBy({
    by: ["name"],
    where: { ...ofKind, name: { gt: after.value ?? "" } },
    _max: { version: true },
    orderBy: { name: "asc" },
    take: limit + 1,
  });
  const rows = await prisma.documentVersion.findMany({
    where: { ...ofKind, OR: latest.map(({ name, _max }) => ({ name, version: _max.version ?? 0 })) },
    orderBy: { name: "asc" },
  });
  return ok(toPage(rows, limit, { key: ({ name }) => name, item: showContract }));
}

export async function getWording(
  { prisma }: Runtime,
  { account }: Member,
  version?: number,
): Promise<Result<Wording>> {
  const wording = await loadWording(prisma, account, version);
  return (version ?? wording.version) === wording.version ? ok(wording) : notFound("version");
}

export async function trialOfWording(
  { prisma }: Runtime,
  { account }: Member,
  { text, rules }: TryWording,
): Promise<Result<WordingTrial>> {
  if (rules === undefined) return tryWording((await loadRules(prisma, account)).rules, text, Date.now());
  const read = readWording({ text: rules, format: "yaml" });
  return read.ok ? tryWording(compileRules(read.value.document), text, Date.now()) : read;
}
