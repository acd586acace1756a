// What happens to each action. The agent is a careless one: it tries to start what it should not, and acts if it is let.
import { setTimeout as sleep } from "node:timers/promises";
import type { Bundle } from "@/lib/contracts/bundle";
import type { Terms } from "../ledger";
import type { PlannedAction, Story } from "../plan";
import { OPERATIONS, REVIEW_ABOVE } from "../rules";
import { propose, termsOf } from "./handle";
import { routed } from "./routing";
import type { Wire } from "./wire";

export interface Job extends PlannedAction {
  /** As the source stood when the job was first handed out, so that a successor proposes the same. */
  cites: Required<Terms>["cites"];
}

export interface World {
  wire: Wire;
  versionOf(ref: string): number;
  /** Has the provider make the effect. */
  act(action: Bundle): Promise<void>;
}

const MAX_TURNS = 8;
const LAPSE_MS = 200;
const ACTIONS_IN_A_POOL = 300;

function termsFor({ serial, story, amount, cites }: Job): Terms {
  switch (story) {
    case "allowed":
    case "rivals":
      return { operation: OPERATIONS.plain, amount };
    case "observed":
    case "deniable":
      return { operation: OPERATIONS[story], amount };
    case "sourced":
      return { operation: OPERATIONS.sourced, amount: amount * 2, cites };
    case "pooled":
      return { operation: OPERATIONS.pooled, amount, pool: `pool-${Math.floor(serial / ACTIONS_IN_A_POOL)}` };
    default:
      return { operation: OPERATIONS.plain, amount: amount + REVIEW_ABOVE };
  }
}

/** A successor plays the story from the top, whatever its killed predecessor had done of it. */
export async function play(job: Job, world: World): Promise<void> {
  const wire = routed(world.wire, job.routing, job.serial);
  const action = await propose(wire, `action-${job.serial}`, termsFor(job), job.mischief);
  const { proposed } = action;

  async function run(seen = proposed): Promise<boolean> {
    const attempt = await action.start(termsOf(seen));
    if (attempt === undefined) return false;
    if (job.ending !== "failed") await world.act(seen);
    if (job.ending !== "silent") await action.report(attempt, job.ending);
    return true;
  }

  const runOrCancel = async (seen = proposed): Promise<unknown> => (await run(seen)) || action.cancel();

  function reread(seen: Bundle): Terms {
    const { ref } = job.cites;
    return { ...termsOf(seen), cites: { ref, version: world.versionOf(ref) } };
  }

  async function carryOn(from: Bundle | undefined): Promise<unknown> {
    let last = from;
    for (let turn = 0; turn < MAX_TURNS; turn++) {
      const seen = last ?? (await action.read());
      if (!seen) return;
      if (seen.next.step === "start") {
        if (await run(seen)) return;
        last = undefined;
      } else if (seen.next.step === "revise") last = await action.revise(seen, reread(seen));
      else if (seen.waiting_on === "reviewer") last = await action.approve(seen);
      else if (seen.status === "authorized") last = await action.wait();
      else return runOrCancel(seen);
    }
    return action.cancel();
  }

  async function approveAndRevoke(): Promise<Bundle | undefined> {
    await action.approve(proposed);
    return action.revoke();
  }

  const plots: Partial<Record<Story, () => Promise<unknown>>> = {
    async awaited() {
      const approving = sleep(job.amount).then(() => action.approve(proposed, { server: job.serial + 1 }));
      const [woken] = await Promise.all([action.wait(job.serial), approving]);
      return carryOn(woken);
    },
    async rivals() {
      await Promise.all([run(), run()]);
      return runOrCancel();
    },
    async revoked() {
      await approveAndRevoke();
      // As if the network had held a copy of the approval back.
      await action.approve(proposed);
      return runOrCancel();
    },
    "approved-again": async () => carryOn(await approveAndRevoke()),
    async "revoked-in-a-race"() {
      await action.approve(proposed);
      const [ran] = await Promise.all([run(), action.revoke()]);
      return ran || action.cancel();
    },
    async lapsed() {
      await action.approve(proposed, { lastsMs: LAPSE_MS });
      await sleep(2 * LAPSE_MS);
      return runOrCancel();
    },
    rejected: () => action.reject(proposed).then(() => run()),
  };
  await (plots[job.story]?.() ?? carryOn(proposed));
}
