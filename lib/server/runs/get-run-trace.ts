import { ok, type Result } from "@/lib/contracts/result";
import type { Trace } from "@/lib/contracts/trace";
import { notFound } from "../access/admit";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { loadRunTrace } from "./load-run-trace";
import { pinRun } from "./pin-runs";

export async function getRunTrace(
  { prisma, pool }: Runtime,
  { account }: Member,
  id: string,
): Promise<Result<Trace>> {
  const pin = await pinRun(prisma, account, id);
  return pin ? ok(await loadRunTrace(pool, account, id, pin)) : notFound("run");
}
