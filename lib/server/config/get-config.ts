import type { ConfigVersion, ConfigVersionSummary } from "@/lib/contracts/config";
import { Party } from "@/lib/contracts/fields";
import { ok, type Result } from "@/lib/contracts/result";
import { digestOf } from "@/lib/domain/json/digest";
import { notFound } from "../access/admit";
import type { Member } from "../access/caller";
import { findAgreements } from "../change-requests/find-agreements";
import type { Runtime } from "../runtime/runtime";
import type { Transaction } from "../store/database";
import { FIRST_CONFIG, readConfigDocument } from "../store/load-config";
import type { Config } from "../store/prisma/client";

const UNSAVED: ConfigVersion = {
  version: 0,
  digest: digestOf(FIRST_CONFIG),
  saved_at: null,
  saved_by: null,
  config: FIRST_CONFIG,
  source: "",
};

export function showSummary(
  row: Pick<Config, "version" | "digest" | "savedAt" | "savedBy">,
): ConfigVersionSummary {
  const { version, digest, savedAt, savedBy } = row;
  return { version, digest, saved_at: savedAt.toISOString(), saved_by: Party.parse(savedBy) };
}

export function showConfig(row: Config): ConfigVersion {
  return { ...showSummary(row), config: readConfigDocument(row.document), source: row.source };
}

export async function configInForce(db: Transaction, accountId: string): Promise<ConfigVersion> {
  const row = await db.config.findFirst({ where: { accountId }, orderBy: { version: "desc" } });
  return row ? showConfig(row) : UNSAVED;
}

async function withAgreement(db: Transaction, account: string, saved: ConfigVersion): Promise<ConfigVersion> {
  const agreementOf = await findAgreements(db, account, "config.saved", [saved]);
  return { ...saved, ...agreementOf(saved) };
}

export async function getConfig({ prisma }: Runtime, { account }: Member): Promise<Result<ConfigVersion>> {
  return ok(await withAgreement(prisma, account, await configInForce(prisma, account)));
}

export async function getConfigVersion(
  runtime: Runtime,
  member: Member,
  version: number,
): Promise<Result<ConfigVersion>> {
  if (version === 0) return ok(UNSAVED);
  const row = Number.isNaN(version)
    ? null
    : await runtime.prisma.config.findUnique({
        where: { accountId_version: { accountId: member.account, version } },
      });
  return row
    ? ok(await withAgreement(runtime.prisma, member.account, showConfig(row)))
    : notFound("config version");
}
