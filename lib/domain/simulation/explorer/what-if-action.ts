import type { Simulation } from "@/lib/contracts/simulation";
import type { Action } from "../../action/action";
import { roomsOf } from "../../action/takings";
import type { World } from "../../action/world";
import { digestOfText } from "../../json/digest";
import { MemoryGate } from "../memory/memory-gate";
import { ATTEMPT, suppositionsAbout, type Copy } from "./action-suppositions";
import { Recorder } from "./recorder";
import { whatIf } from "./what-if";

/** `action` has caught up with `world`. */
export function whatIfAction(action: Action, world: World, on: string): Promise<Simulation> {
  const { id, execution } = action;
  const rooms = roomsOf(action);
  function copy(): { stage: Copy; recorder: Recorder } {
    const usage: World["usage"] = (key, perMs) => {
      const limit = rooms.find((room) => room.key === key)?.limit;
      return stage.exhausted && limit !== undefined
        ? { used: limit, freesAt: null }
        : world.usage(key, perMs);
    };
    const stage: Copy = {
      gate: new MemoryGate(world.now, world.inForce, { ...world, usage }),
      exhausted: false,
    };
    // Only the real agent knows its attempt.
    stage.gate.actions.adopt({
      ...action,
      execution: execution && { ...execution, attemptDigest: digestOfText(ATTEMPT) },
    });
    return { stage, recorder: new Recorder(stage.gate, world.halt) };
  }
  const suppositions = suppositionsAbout(action);
  return whatIf({ id, title: action.assessment.summary, suppositions, copy }, on);
}
