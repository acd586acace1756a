import type { Definition } from "@/lib/contracts/definition";
import { invalid, ok, refuse, type Refused, type Result } from "@/lib/contracts/result";
import type { DocumentText } from "@/lib/domain/config/read-config";
import { feedsOf } from "@/lib/domain/dataset/dataset";
import { readDefinition } from "@/lib/domain/definition/read-definition";
import type { Member } from "../access/caller";
import { checkName } from "../access/check-name";
import type { Runtime } from "../runtime/runtime";
import { changeAccount } from "../store/change-account";
import { bumpFence, definitionFence } from "../store/fences";
import { loadDefinition, type StoredDefinition } from "../store/stored-definition";
import { getDefinition } from "./get-definition";

function overtaken(name: string, baseVersion: number, current: StoredDefinition | null): Refused {
  if (!current) return refuse("conflict", `There is no definition named ${name} to edit.`);
  if (baseVersion === 0)
    return refuse(
      "conflict",
      `There is a definition named ${name} already. Choose another name, or edit that one.`,
    );
  const { version, savedBy } = current.definition;
  return refuse(
    "conflict",
    `You edited version ${baseVersion}, but ${savedBy.name} has saved version ${version}. Compare with it first.`,
  );
}

/** Behind the account's fence, so that once this returns no report of the old version can be requested or released. */
export async function saveDefinition(
  runtime: Runtime,
  member: Member,
  name: string,
  { written, baseVersion }: { written: DocumentText; baseVersion: number | undefined },
): Promise<Result<Definition>> {
  const named = checkName(name);
  if (!named.ok) return named;
  if (name === "new")
    return invalid({ path: "name", message: "is kept for the page that makes definitions" });
  const read = readDefinition(written);
  if (!read.ok) return read;
  const { document, digest, source } = read.value;
  const key = { accountId: member.account, name };

  const saved = await changeAccount(runtime, member, async ({ tx, now, record }) => {
    const current = await loadDefinition(tx, member.account, name);
    const before = current?.definition.version ?? 0;
    const equal = current?.definition.digest === digest;
    if (equal && (written.format === "json" || current.source === source)) return ok(null);
    if (baseVersion !== undefined && baseVersion !== before) return overtaken(name, baseVersion, current);

    // An equal document keeps its version, and so its reports, but new comments are not thrown away.
    if (equal) {
      await tx.definitionVersion.updateMany({ where: { ...key, version: before }, data: { source } });
      await record({ type: "definition.reworded", name, version: before });
      return ok(null);
    }

    const version = before + 1;
    const head = { version, datasets: [...new Set(feedsOf(document).map(({ dataset }) => dataset))] };
    await tx.definition.upsert({ where: { accountId_name: key }, create: { ...key, ...head }, update: head });
    await tx.definition.updateMany({
      where: { ...key, onChange: true },
      data: { changes: { increment: 1 } },
    });
    await tx.definitionVersion.create({
      data: {
        ...key,
        version,
        digest,
        document: JSON.stringify(document),
        source,
        savedBy: member.party,
        savedAt: now,
      },
    });
    await bumpFence(tx, member.account, definitionFence(name));
    await record({ type: "definition.saved", name, version });
    return ok(null);
  });
  return saved.ok ? getDefinition(runtime, member, name) : saved;
}
