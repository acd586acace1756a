import { Happening, type AuditedCase, type AuditEvent } from "@/lib/contracts/audit";
import { isJsonObject, type JsonObject } from "@/lib/contracts/json";
import { describeEntry } from "@/lib/domain/audit/describe-entry";
import { hashOfLeaf } from "@/lib/domain/log/leaf";
import { sameHash } from "@/lib/domain/log/merkle";
import type { Placed } from "../log/prove";
import { readLeaves } from "../log/read-rows";
import type { Runtime } from "../runtime/runtime";
import { withNote } from "../store/event-note";
import { readCases, readNames, readNotes } from "./read-context";

export interface Found extends Placed {
  type: string;
  at: Date;
  case_id: string | null;
  by_name: string | null;
  hash: Uint8Array;
}

const damage = (words: string): Happening => ({ of: "damage", words });

/** These may quote a secret value, which only the case's own history knows how to mask. */
const WITHOUT_WORDS = { reason: null, detail: null, evidence: null };

function caseEvent(leaf: JsonObject, about: AuditedCase | undefined, note: string | undefined): Happening {
  const data = { ...withNote(isJsonObject(leaf.data) ? leaf.data : {}, note), ...WITHOUT_WORDS };
  // Parsing drops the members that an event of this type does not have.
  const read = Happening.safeParse({ of: about?.kind, event: { ...leaf, data } });
  return read.data ?? damage("This event cannot be read as one of its case.");
}

export async function showEvents(runtime: Runtime, account: string, found: Found[]): Promise<AuditEvent[]> {
  const leaves = await readLeaves(
    runtime.pool,
    account,
    found.map(({ kind, key, seq }) => ({ kind, key, seq })),
  );
  const cases = await readCases(runtime, account, found);
  const notes = await readNotes(runtime, found);
  const names = await readNames(runtime, account, leaves);

  return found.map((row, place) => {
    const { index, kind, type, at, by_name: by } = row;
    const [leaf, about] = [leaves[place], cases.get(row.case_id)];

    function happening(): Happening {
      if (!leaf) return damage("This event was sealed, and has since been deleted from the database.");
      if (!sameHash(hashOfLeaf(leaf), row.hash))
        return damage("This event has been altered in the database since it was sealed.");
      if (kind === "case-event") return caseEvent(leaf, about, notes.get(`${row.key} ${row.seq}`));
      return { of: "account", words: describeEntry(kind, leaf, names) };
    }
    return {
      index,
      kind,
      type,
      at: at.toISOString(),
      by,
      case: about ?? null,
      happening: happening(),
      leaf: leaf ?? null,
    };
  });
}
