import type { ActionStatus, Client } from "@/lib/sdk";
import { isCallFault } from "@/lib/sdk/errors";
import type { PlannedCall } from "./plan-replay";
import type { Skipped } from "./read-runs";

const RUNS_AT_ONCE = 8;

export type Replayed = { operation: string; status: ActionStatus } | Skipped;

/** Proposes several runs at once, and the calls of each in order. A fault that is not one call's stops all. */
export async function proposeRuns(
  client: Client,
  plan: readonly PlannedCall[][],
  onCall: (call: Replayed) => void,
): Promise<void> {
  const runs = plan.values();
  const stop = new AbortController();

  const work = async (): Promise<void> => {
    for (const calls of runs) {
      for (const call of calls) onCall(await proposeCall(client, call, stop.signal));
    }
  };
  await Promise.all(
    Array.from({ length: RUNS_AT_ONCE }, () => work().catch((error: unknown) => stop.abort(error))),
  );
  stop.signal.throwIfAborted();
}

async function proposeCall(client: Client, call: PlannedCall, signal: AbortSignal): Promise<Replayed> {
  try {
    const { status, proposed_action } = await client.propose(call.proposal, { signal });
    return { operation: proposed_action.operation, status };
  } catch (error) {
    if (!isCallFault(error)) throw error;
    return { place: call.place, cause: `refused: ${error.message}` };
  }
}
