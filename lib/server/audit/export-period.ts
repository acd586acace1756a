import type { PeriodExport } from "@/lib/contracts/audit";
import {
  PERIOD_FORMAT,
  type PeriodAction,
  type PeriodEnd,
  type PeriodHead,
} from "@/lib/contracts/period-file";
import { ok, type Result } from "@/lib/contracts/result";
import type { Download } from "@/lib/contracts/routes/route";
import { PeriodLines } from "@/lib/domain/audit/period-lines";
import { periodColumns } from "@/lib/domain/audit/period-rows";
import { BYTE_ORDER_MARK, csvLines } from "@/lib/domain/text/csv";
import { counted } from "@/lib/domain/text/phrases";
import type { Member } from "../access/caller";
import { enterAccountOf } from "../access/enter-account";
import { signerOf } from "../log/log-key";
import { sealNow } from "../log/seal-now";
import { signNote } from "../log/signed-note";
import type { Runtime } from "../runtime/runtime";
import { databaseNow } from "../store/database";
import { readConfigDocument } from "../store/load-config";
import { periodActions } from "./period-actions";

type Batches = AsyncIterable<PeriodAction[]>;

/** JSON leaves these as they are, and many readers of lines would break at them. */
function toLine(action: PeriodAction): string {
  const escape = (mark: string): string => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(action).replace(/[\u0085\u2028\u2029]/g, escape);
}

async function* asLines(
  head: PeriodHead,
  batches: Batches,
  sign: (text: string) => string,
): Download["chunks"] {
  const lines = new PeriodLines();
  yield lines.add(JSON.stringify(head));
  let actions = 0;
  for await (const batch of batches) {
    actions += batch.length;
    yield Buffer.concat(batch.map((action) => lines.add(toLine(action))));
  }
  const end: PeriodEnd = { end: true, actions, signature: sign(lines.statement()) };
  yield Buffer.from(`${JSON.stringify(end)}\n`);
}

/** Those of every config that can have ruled on an action of the period. A config can be large, so one at a time. */
async function allowancesSince({ prisma }: Runtime, { account, since }: PeriodHead): Promise<string[]> {
  const ids = new Set<string>();
  let before: number | undefined;
  for (;;) {
    const config = await prisma.config.findFirst({
      where: { accountId: account, version: { lt: before } },
      orderBy: { version: "desc" },
      select: { version: true, savedAt: true, document: true },
    });
    for (const { id } of readConfigDocument(config?.document ?? "{}").allowances ?? []) ids.add(id);
    if (!config || config.savedAt < new Date(since)) return [...ids].sort();
    before = config.version;
  }
}

async function* asTable(runtime: Runtime, head: PeriodHead, batches: Batches): Download["chunks"] {
  const columns = periodColumns(head, await allowancesSince(runtime, head));
  yield Buffer.from(BYTE_ORDER_MARK + csvLines([columns.map(([header]) => header)]));
  let actions = 0;
  for await (const batch of batches) {
    actions += batch.length;
    yield Buffer.from(csvLines(batch.map((action) => columns.map(([, cell]) => cell(action)))));
  }
  const end = `END: ${counted(actions, "action")} proposed at or after ${head.since} and before ${head.until}, as of ${head.exported_at}.`;
  yield Buffer.from(csvLines([columns.map((_, index) => (index === 0 ? end : null))]));
}

/** An export can take long, and must not outlast its reader's right to it. */
async function* whileAdmitted(runtime: Runtime, member: Member, batches: Batches): Batches {
  for await (const batch of batches) {
    const admitted = await enterAccountOf(runtime, member.caller, { ...member, noun: "account" });
    if (!admitted.ok) throw new Error(`An export was stopped. ${admitted.refusal.detail}`);
    yield batch;
  }
}

/** The file is made as it is read. A failure cuts the connection, and so leaves a file without its last line. */
export async function exportPeriod(
  runtime: Runtime,
  member: Member,
  query: PeriodExport,
): Promise<Result<Download>> {
  const { account } = member;
  const exported_at = (await databaseNow(runtime.prisma)).toISOString();
  const sealed = await sealNow(runtime, account);
  if (!sealed.ok) return sealed;

  const { note, size, origin } = sealed.value;
  const [since, until] = [new Date(query.since).toISOString(), new Date(query.until).toISOString()];
  const head: PeriodHead = { format: PERIOD_FORMAT, account, since, until, exported_at, checkpoint: note };
  const batches = whileAdmitted(runtime, member, periodActions(runtime, { ...head, size }));
  const stamp = (time: string): string => `${time.slice(0, 16).replace(":", "")}Z`;
  return ok({
    filename: `${account}-actions-${stamp(since)}-${stamp(until)}.${query.format}`,
    chunks:
      query.format === "csv"
        ? asTable(runtime, head, batches)
        : asLines(head, batches, (text) => signNote(text, signerOf(runtime, origin))),
  });
}
