import { EVIDENCE_FORMAT } from "@/lib/contracts/evidence-file";
import { isJsonObject } from "@/lib/contracts/json";
import { parseJson } from "@/lib/domain/json/parse-json";
import { checkEvidence } from "@/lib/domain/log/evidence/check-evidence";
import { describeEvidence } from "@/lib/domain/log/evidence/describe-evidence";
import { trusting, type NoteKey } from "@/lib/server/log/signed-note";
import { readText, unreadable } from "../read-input";
import { printFailure, section } from "./print-verdict";
import { periodLinesIn, periodLinesOf, verifyPeriod } from "./verify-period";

/** Room for the most content that a file holds, escaped, and for its proofs. */
const FILE_MIB = 256;

export async function verifyFile(file: string, keys: readonly NoteKey[]): Promise<void> {
  const streamed = await periodLinesOf(file);
  const text = streamed ? "" : await readText(file, FILE_MIB);
  const period = streamed ?? periodLinesIn(text);
  if (period) return verifyPeriod(period, keys);

  if (!/^\s*[[{]/.test(text))
    throw unreadable(
      file,
      "It is neither an evidence file nor the export of a period as JSON Lines. The CSV form cannot be verified.",
    );
  const parsed = parseJson(text);
  if (!parsed.ok && parsed.refusal.code === "malformed-json") throw unreadable(file, parsed.refusal.detail);
  // A member that is there twice could show a reader what was not checked.
  if (!parsed.ok) {
    printFailure([parsed.refusal.detail]);
    return;
  }
  if (!isJsonObject(parsed.value) || parsed.value.format !== EVIDENCE_FORMAT)
    throw unreadable(file, `It is not an evidence file: its "format" is not "${EVIDENCE_FORMAT}".`);

  const checked = await checkEvidence(parsed.value, trusting(keys));
  if (checked.faults) {
    printFailure(checked.faults);
    return;
  }
  const { established, events, unproven } = describeEvidence(checked.verified);
  console.log(
    [
      section("Verified", established),
      section("Events", events),
      section("Not shown by this file", unproven),
    ].join("\n\n"),
  );
}
