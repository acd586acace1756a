import { ok, type Result } from "@/lib/contracts/result";
import type { CitedFacts } from "@/lib/contracts/source";
import type { Caller } from "../access/caller";
import { changeAction } from "../actions/change-action";
import type { Runtime } from "../runtime/runtime";
import { readFacts } from "../store/stored-source";

/** For an action that has started or closed, `latest` is what had been published by then. */
export async function listCitedFacts(
  runtime: Runtime,
  caller: Caller,
  id: string,
): Promise<Result<{ items: CitedFacts[] }>> {
  const read = await changeAction(runtime, caller, { id, permission: "account.read" });
  if (!read.ok) return read;
  const { account, citations } = read.value.action;
  const published = citations.filter(({ source }) => source !== null);

  const wanted = published.flatMap(({ key, version, source }) =>
    [version, source?.version].flatMap((each) => (each ? { sourceId: key, version: each } : [])),
  );
  const rows = await runtime.prisma.sourceVersion.findMany({ where: { accountId: account, OR: wanted } });
  function factsOf(key: string, version: string | null | undefined): CitedFacts["cited"] {
    const row = rows.find((each) => each.sourceId === key && each.version === version);
    return row ? { version: row.version, facts: readFacts(row.facts) } : null;
  }
  return ok({
    items: published.map(({ ref, key, version, verified, source }) => ({
      ref,
      source: key,
      cited: verified ? factsOf(key, version) : null,
      latest: source?.version === version ? null : factsOf(key, source?.version),
    })),
  });
}
