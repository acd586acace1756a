import type { Page, PageQuery } from "@/lib/contracts/fields";
import { ok, type Result } from "@/lib/contracts/result";
import type { Contract, TryWording, Wording, WordingTrial } from "@/lib/contracts/statement-contract";
import { compileRules } from "@/lib/domain/wording/phrases";
import { readWording, tryWording } from "@/lib/domain/wording/read-wording";
import { notFound } from "../access/admit";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { listDocuments, loadContract, loadRules, loadWording } from "../store/stored-document";

export async function getContract(
  { prisma }: Runtime,
  { account }: Member,
  name: string,
  version?: number,
): Promise<Result<Contract>> {
  const contract = await loadContract(prisma, account, name, version);
  return contract ? ok(contract) : notFound("contract");
}

export function listContracts(
  { prisma }: Runtime,
  { account }: Member,
  page: PageQuery,
): Promise<Result<Page<Contract>>> {
  return listDocuments(prisma, { accountId: account, kind: "contract" }, page);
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
