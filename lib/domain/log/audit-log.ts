import type { EntryPage, LogStatus, RowName } from "@/lib/contracts/log";
import { LOG_LIMITS } from "@/lib/contracts/log-limits";
import { auditContents, describeEntry, rowFault } from "./audit-entry";
import { openCheckpoint, readCheckpoint, type Checkpoint, type OpenNote } from "./checkpoint";
import { erasedBy } from "./erased";
import { describeRow, isProven } from "./leaf";
import type { LogSource } from "./log-source";
import { readHash, type TreeHead } from "./merkle";
import { provesConsistency } from "./proofs";
import { TreeAudit } from "./tree-audit";

export interface AuditRequest {
  source: LogSource;
  /** As `GET /log/checkpoint` has just given it. */
  status: LogStatus;
  open: OpenNote;
  /** A checkpoint that was kept from before, and whose signature has been checked. */
  kept?: Checkpoint;
  pageEntries?: number;
}

export interface Audit {
  size: number;
  /** Entries whose content is gone by a recorded erasure. */
  erased: number;
  found: number;
  /** The first of what was found, as sentences. */
  findings: string[];
}

/** The erasures of a page, as far as they are proven to be in the log that is being audited. */
async function provenErasures(
  { erasures }: EntryPage,
  head: TreeHead,
  { source, open }: AuditRequest,
): Promise<(row: RowName) => boolean> {
  const later = erasures && openCheckpoint(erasures.checkpoint, open);
  if (!later || later.size < head.size) return () => false;
  const { proof } =
    later.size > head.size ? await source.consistency({ from: head.size, to: later.size }) : { proof: [] };
  const proven = provesConsistency(head, later, proof.map(readHash)) ? erasures.entries : [];
  return erasedBy(proven.filter((entry) => isProven(entry, later)).map(({ leaf }) => leaf));
}

/** Reads a whole log, a page at a time, and holds every row to its entry and the entries to the checkpoints. */
export async function auditLog(request: AuditRequest): Promise<Audit> {
  const { source, status, open, kept, pageEntries = LOG_LIMITS.pageEntries } = request;
  const { checkpoint, fault } = status;
  const head = readCheckpoint(checkpoint ?? "");
  const audit: Audit = { size: head?.size ?? 0, erased: 0, found: 0, findings: [] };
  function find(finding: string): void {
    if (++audit.found <= LOG_LIMITS.findings) audit.findings.push(finding);
  }

  if (fault !== null) find(`Sealing has stopped. ${fault}`);
  if (!openCheckpoint(checkpoint ?? "", open))
    find("The log has no checkpoint that is signed by the trusted key.");
  if (!head) return audit;
  if (kept && kept.origin !== head.origin)
    find(`The kept checkpoint is of the log ${kept.origin}, and this is ${head.origin}.`);

  const tree = new TreeAudit(kept, find);
  for (let from = 0; from < head.size;) {
    const page = await source.entries({ from, limit: Math.min(pageEntries, head.size - from) });
    const isErased = await provenErasures(page, head, request);
    for (const entry of page.items.filter(({ index }) => index < head.size)) {
      const changed = rowFault(entry);
      const { faults, erased } = changed
        ? { faults: [changed], erased: false }
        : auditContents(entry, isErased);
      for (const each of faults) find(describeEntry(entry, each));
      audit.erased += Number(erased);
      tree.add(entry);
    }
    const next = (page.items.at(-1)?.index ?? -1) + 1;
    from = next > from ? next : head.size;
  }
  tree.finish(head);

  let cursor: string | undefined;
  do {
    const page = await source.unlogged(cursor);
    for (const row of page.items) find(`The database holds ${describeRow(row)}, which is not in the log.`);
    cursor = page.next_cursor ?? undefined;
  } while (cursor !== undefined);
  return audit;
}
