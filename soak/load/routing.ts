import type { Routing } from "../plan";
import type { Caller, Wire } from "./wire";

/**
 * A server may remember the action that it has just saved. If all stay with it, that memory is right. If only the
 * agent does, others change the action behind its back.
 */
export function routed(wire: Wire, routing: Routing, home: number): Wire {
  if (routing === "hops") return wire;
  const serverOf = (by: Caller): number => (routing === "stays" || by === "agent" ? home : home + 1);
  return {
    once: (call) => wire.once({ ...call, server: call.server ?? serverOf(call.by) }),
    insist: (call) => wire.insist({ ...call, server: call.server ?? serverOf(call.by) }),
  };
}
