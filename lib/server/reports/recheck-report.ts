import type { Recheck } from "@/lib/contracts/report-result";
import { ok, refuse, type Result } from "@/lib/contracts/result";
import { noteRecheck } from "@/lib/domain/report/commands/note-recheck";
import type { Caller } from "../access/caller";
import { taskInputs } from "../computation/task-inputs";
import type { Runtime } from "../runtime/runtime";
import { changeReport } from "./change-report";
import { catchUpReport } from "./get-report";
import { documentOf, resultOf } from "./kept-beside";

export async function recheckReport(
  runtime: Runtime,
  caller: Caller,
  id: string,
  signal: AbortSignal,
): Promise<Result<Recheck>> {
  const read = await catchUpReport(runtime, caller, id);
  if (!read.ok) return read;
  const { report } = read.value;
  const stored = await resultOf(runtime, report);
  if (!stored || report.execution.state !== "completed")
    return refuse("wrong-status", "It has no result to be rechecked.");

  // Against the digests that the case recorded, so that a result which was swapped whole, receipt and all, does not match.
  const receipt = {
    ...stored.receipt,
    definition: report.definition.digest,
    inputs: Object.fromEntries(report.inputs.map(({ table, read: { digest } }) => [table, digest])),
    result: report.execution.digest,
  };
  const document = await documentOf(runtime, report);
  const inputs = await taskInputs(runtime, report.account, report.inputs);
  const recheck = await runtime.computer.run(
    { type: "recheck", document, inputs, saved: { ...stored, receipt } },
    signal,
  );
  if (!recheck.ok) return recheck;

  const noted = await changeReport(runtime, caller, {
    id,
    permission: "report.read",
    command: (progress, { party }, now) => ok(noteRecheck(progress, party, recheck.value, now)),
  });
  return noted.ok ? recheck : noted;
}
