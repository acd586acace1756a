import { EVIDENCE_FORMAT } from "@/lib/contracts/evidence-file";
import type { CaseKind, EvidenceEntry, EvidenceFile, EvidencePart } from "@/lib/contracts/evidence-file";
import type { ProvenEntry } from "@/lib/contracts/log";
import { LOG_LIMITS } from "@/lib/contracts/log-limits";
import { ok, refuse, type Result } from "@/lib/contracts/result";
import { evidenceText } from "@/lib/domain/log/evidence/check-evidence";
import { readHistory } from "@/lib/domain/log/evidence/read-history";
import { digestsIn } from "@/lib/domain/log/leaf";
import type { Caller } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { gatherEntries } from "./gather-entries";
import { signerOf } from "./log-key";
import { proveEntries } from "./prove";
import { readContents, type StoredPart } from "./read-rows";
import { sealNow } from "./seal-now";
import { signNote } from "./signed-note";
import { openCase, withholding, type Withholds } from "./withheld-parts";

interface Extent {
  account: string;
  events: number;
  bytes: number;
  now: Date;
}

async function measureCase({ prisma }: Runtime, id: string): Promise<Result<Extent>> {
  const [extent] = await prisma.$queryRaw<[Extent]>`
    SELECT account_id AS account, now() AS now,
      (SELECT count(*)::int FROM case_events WHERE case_id = ${id}) AS events,
      (SELECT coalesce(sum(octet_length(body)), 0)::float8 FROM contents WHERE case_id = ${id}) AS bytes
    FROM cases WHERE id = ${id}`;
  const { evidenceEntries, evidenceBytes } = LOG_LIMITS;
  if (extent.events <= evidenceEntries && extent.bytes <= evidenceBytes) return ok(extent);
  const most = `${evidenceEntries.toLocaleString("en")} events and ${evidenceBytes / 2 ** 20} MiB of content`;
  return refuse(
    "conflict",
    `An evidence file holds at most ${most}, and this case has more. Audit the whole log instead.`,
  );
}

function withContents(
  entry: ProvenEntry,
  stored: readonly StoredPart[],
  withholds: Withholds,
): EvidenceEntry {
  function show(name: string): EvidencePart {
    const found = stored.find(({ part }) => part === name);
    if (!found) return { state: "erased" };
    const reason = withholds(entry.leaf, name);
    return reason ? { state: "withheld", reason } : { state: "given", salt: found.salt, body: found.body };
  }
  return {
    ...entry,
    contents: Object.fromEntries([...digestsIn(entry.leaf).keys()].map((name) => [name, show(name)])),
  };
}

async function exportCase(
  runtime: Runtime,
  caller: Caller,
  kind: CaseKind,
  id: string,
): Promise<Result<EvidenceFile>> {
  const secrecy = await openCase(runtime, caller, kind, id);
  if (!secrecy.ok) return secrecy;
  const extent = await measureCase(runtime, id);
  if (!extent.ok) return extent;
  const { account, events, now } = extent.value;
  const sealed = await sealNow(runtime, account);
  if (!sealed.ok) return sealed;
  const { origin, size, note } = sealed.value;

  const placed = await gatherEntries(runtime, account, size, id);
  const proven = await proveEntries(runtime, account, size, placed);
  if (!proven.ok) return proven;
  const stored = await readContents(runtime.pool, account, placed);
  const withholds = withholding(caller, secrecy.value, stored.flat());
  const entries = proven.value.map((entry, place) => withContents(entry, stored[place] ?? [], withholds));

  // A file that would fail its own check is not signed.
  const read = readHistory({ case: id, entries }, sealed.value);
  if (read.faults || read.history.events.length < events) {
    const [fault = "The case has events that are not in the log."] = read.faults ?? [];
    return refuse("conflict", `${fault} Audit the log.`);
  }
  const file = {
    format: EVIDENCE_FORMAT,
    case: id,
    exported_at: now.toISOString(),
    checkpoint: note,
    entries,
  } as const;
  return ok({ ...file, signature: signNote(evidenceText(origin, file), signerOf(runtime, origin)) });
}

/** A case's evidence file, which covers every event that was committed before the call. */
export async function getEvidenceFile(
  runtime: Runtime,
  caller: Caller,
  kind: CaseKind,
  id: string,
): Promise<Result<EvidenceFile>> {
  const first = await exportCase(runtime, caller, kind, id);
  // An erasure between the seal and the reading of the contents looks like a loss, until it is sealed too.
  return !first.ok && first.refusal.code === "conflict" ? exportCase(runtime, caller, kind, id) : first;
}
