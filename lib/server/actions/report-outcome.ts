import type { ReportOutcome } from "@/lib/contracts/action-commands";
import type { Bundle } from "@/lib/contracts/bundle";
import type { Result } from "@/lib/contracts/result";
import type { Caller } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { stepAction, toBundle } from "./change-action";

export function reportOutcome(
  runtime: Runtime,
  caller: Caller,
  id: string,
  input: ReportOutcome,
): Promise<Result<Bundle>> {
  return stepAction(runtime, caller, {
    id,
    permission: "action.run",
    order: { type: "report", input },
  }).then(toBundle);
}
