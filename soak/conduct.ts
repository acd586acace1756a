import { setTimeout as sleep } from "node:timers/promises";
import { inject, laneOf, type Scene } from "./faults/inject";
import { now } from "./ledger";
import { DRILLS, type Drill } from "./load/drills";
import { routed } from "./load/routing";
import type { PlannedFault } from "./plan";
import { waitUntil } from "./wait-until";

const PROGRESS_EVERY_MS = 15_000;

/** Runs the load until it has both its actions and its faults behind it. */
export async function conduct(scene: Scene, actions: number, faults: PlannedFault[]): Promise<void> {
  const { agents, provider } = scene;
  let injected = 0;
  let over = false;

  async function reach(count: number): Promise<void> {
    while (agents.done < count && !over) {
      const before = agents.done;
      await sleep(20);
      await waitUntil("another action ends", () => agents.done > before || over);
    }
  }

  async function runLane(lane: ReturnType<typeof laneOf>): Promise<void> {
    for (const [serial, fault] of faults.entries()) {
      if (laneOf(fault.kind) !== lane) continue;
      await reach(fault.afterActions);
      await inject(scene, fault, serial);
      injected++;
    }
  }

  async function repeat({ everyActions, run }: Drill): Promise<void> {
    for (let serial = 0; !over; serial++) {
      await run({ ...scene, wire: routed(scene.wire, serial % 2 ? "hops" : "agent-stays", serial) }, serial);
      await reach((serial + 1) * everyActions);
    }
  }

  const began = now();
  const progress = setInterval(() => {
    console.log(`${((now() - began) / 1000).toFixed(0)} s: ${agents.done} actions, ${injected} faults`);
  }, PROGRESS_EVERY_MS).unref();
  agents.begin();
  const planned = Promise.all([reach(actions), runLane("database"), runLane("processes")]);
  await Promise.all([planned.finally(() => (over = true)), ...DRILLS.map(repeat)]);
  await agents.finish();
  await provider.observed();
  clearInterval(progress);
}
