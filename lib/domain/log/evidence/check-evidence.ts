import { EVIDENCE_FORMAT, EvidenceFile } from "@/lib/contracts/evidence-file";
import { formatPath, type JsonObject } from "@/lib/contracts/json";
import { digestOf } from "../../json/digest";
import { fitSchema } from "../../json/validate";
import { checkConfirmation } from "../../passkey/check-confirmation";
import { openCheckpoint, readCheckpoint, type Checkpoint, type OpenNote } from "../checkpoint";
import { authorityFaults } from "./authority";
import type { History } from "./history";
import { readHistory } from "./read-history";

export interface Verified {
  checkpoint: Checkpoint;
  exportedAt: string;
  history: History;
}

/**
 * The text that signs a file. Proofs cannot show that nothing was left out; this at least shows that nobody
 * but the key's holder has left anything out. Its second line is no number, so it never passes for a checkpoint.
 */
export function evidenceText(origin: string, file: object): string {
  return `${EVIDENCE_FORMAT}\n${origin}\n${digestOf({ ...file, signature: undefined })}\n`;
}

async function passkeyFaults({ events, accountEvents }: History): Promise<string[]> {
  const faults: string[] = [];
  for (const event of events.filter(({ data }) => "passkey" in data)) {
    const part = event.contents.passkey;
    if (part?.state === "erased") continue;
    const fault =
      part?.state === "given"
        ? await checkConfirmation({ ...event, action: event.case }, part.body, accountEvents)
        : "Its passkey assertion is left out.";
    if (fault !== null) faults.push(`Event ${event.seq} of the case: ${fault}`);
  }
  return faults;
}

function unsigned(note: string): string {
  const origin = readCheckpoint(note)?.origin;
  return origin === undefined
    ? "The file's checkpoint cannot be read."
    : `The checkpoint is not signed by this key. It says that it is of the log ${origin}.`;
}

/** Checks an evidence file with nothing but a trusted key. */
export async function checkEvidence(
  given: JsonObject,
  open: OpenNote,
): Promise<{ verified: Verified; faults?: undefined } | { faults: string[] }> {
  const fit = fitSchema(EvidenceFile, given);
  if (!fit.fits) return { faults: fit.faults.map(({ path, message }) => `${formatPath(path)} ${message}.`) };
  const file = fit.value;
  const checkpoint = openCheckpoint(file.checkpoint, open);
  if (!checkpoint) return { faults: [unsigned(file.checkpoint)] };

  const read = readHistory(file, checkpoint);
  const faults = read.faults ?? [...authorityFaults(read.history), ...(await passkeyFaults(read.history))];
  if (open(file.signature)?.text !== evidenceText(checkpoint.origin, given))
    faults.push("The file is not as the server signed it.");
  if (read.faults || faults.length > 0) return { faults };
  return { verified: { checkpoint, exportedAt: file.exported_at, history: read.history } };
}
