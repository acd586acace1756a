import { type DeskCounts, DeskKind } from "@/lib/contracts/desk";
import { LIMITS } from "@/lib/contracts/limits";
import { ok, type Result } from "@/lib/contracts/result";
import type { Member } from "../access/caller";
import { capped } from "../queue/count-queue";
import type { Runtime } from "../runtime/runtime";
import { Prisma } from "../store/prisma/client";
import { sharedRead } from "../store/shared-read";
import { deskRows } from "./desk-rows";
import { readObservers } from "./read-observers";

const readCounts = sharedRead(async (runtime: Runtime, account): Promise<DeskCounts> => {
  const rows = deskRows(account, await readObservers(runtime, account));
  const columns = DeskKind.options.map(
    (kind) => Prisma.sql`
      (SELECT count(*)::int FROM (${rows[kind]} LIMIT ${LIMITS.count + 1}) first) AS "${Prisma.raw(kind)}"`,
  );
  const [counts] = await runtime.prisma.$queryRaw<[Record<DeskKind, number>]>`SELECT ${Prisma.join(columns)}`;
  return {
    all: capped(Object.values(counts).reduce((sum, count) => sum + count)),
    kinds: {
      unresolved: capped(counts.unresolved),
      incident: capped(counts.incident),
      unstarted: capped(counts.unstarted),
      undelivered: capped(counts.undelivered),
      "silent-observer": capped(counts["silent-observer"]),
    },
  };
});

export async function countDesk(runtime: Runtime, { account }: Member): Promise<Result<DeskCounts>> {
  return ok(await readCounts(runtime, account));
}
