import type { Observation } from "@/lib/contracts/observation";
import { ok, type Result } from "@/lib/contracts/result";
import { secretPathsOf } from "@/lib/domain/action/secrets/secrecy";
import { maskPayload } from "@/lib/domain/secret/masks";
import { secretPathsIn } from "@/lib/domain/secret/secret-paths";
import { notFound } from "../access/admit";
import type { Caller } from "../access/caller";
import { enterAccountOf } from "../access/enter-account";
import { erasedOrMissing } from "../erasure/tombstones";
import type { Runtime } from "../runtime/runtime";
import { readConfigDocument } from "../store/load-config";
import { readActions } from "../store/read-actions";
import { readObservation } from "../store/stored-effects";

/** What has been secret in the operation at any time since the observation was made. */
async function secretSince(
  { prisma }: Runtime,
  account: string,
  { operation, at }: Observation,
): Promise<string[]> {
  const configs = await prisma.$queryRaw<{ document: string }[]>`
    SELECT document FROM configs
    WHERE account_id = ${account} AND document LIKE '%"secret":%' AND version >= (
      SELECT coalesce(max(version), 0) FROM configs WHERE account_id = ${account} AND saved_at < ${at}::timestamptz)`;
  return configs.flatMap(({ document }) => secretPathsIn(readConfigDocument(document), operation));
}

/** Masked as its action is, so that equal values have equal masks and the two can still be compared. */
async function maskObservation(runtime: Runtime, account: string, seen: Observation): Promise<Observation> {
  if (seen.payload === null) return seen;
  const [action] = seen.action_id === null ? [] : await readActions(runtime, [seen.action_id]);
  const paths = new Set([...(await secretSince(runtime, account, seen)), ...secretPathsOf(action ?? {})]);
  return { ...seen, ...maskPayload(seen.payload, [...paths], action?.salt) };
}

export async function getObservation(
  runtime: Runtime,
  caller: Caller,
  id: string,
): Promise<Result<Observation>> {
  const row = await runtime.prisma.observation.findUnique({ where: { id } });
  if (!row) return notFound("observation");
  const request = { account: row.accountId, permission: "account.read", noun: "observation" } as const;
  const member = await enterAccountOf(runtime, caller, request);
  if (!member.ok) return member;
  if (row.body === "") return erasedOrMissing(runtime.prisma, row.accountId, id, "observation");
  return ok(await maskObservation(runtime, row.accountId, readObservation(row.body)));
}
