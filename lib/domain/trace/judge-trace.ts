import type { Effects, Objection, Property, Trace } from "@/lib/contracts/trace";
import { TRACE_LIMITS } from "@/lib/contracts/trace-limits";
import { authorized } from "./monitors/authorized";
import { followed } from "./monitors/followed";
import { preceded } from "./monitors/preceded";
import { doubt, nameOf, TOO_COSTLY, violation, type Monitor } from "./monitors/verdict";
import { orderOf, type Order } from "./order";
import type { Compiled } from "./properties";

const never: Monitor = () => (placed) => violation(`${nameOf(placed)} should never have happened.`, placed);

const MONITORS: Record<Property["kind"], Monitor> = { never, preceded, followed, authorized };

/** Why a trace cannot say all that a property asks about effects. Null if it can. */
function whyBlind({ kind }: Property, effects: Effects): Objection | null {
  switch (effects) {
    case "shown":
      return null;
    case "gated":
      return kind === "authorized"
        ? null
        : doubt("A call was started that no observer has spoken of: an agent's report is not an effect.");
    case "hidden":
      return doubt("Its source does not show what was committed: a tool's reply is not an effect.");
  }
}

function judge(compiled: Compiled, order: Order, { effects }: Trace): Objection | null {
  const { property, when, by } = compiled;
  const blind = whyBlind(property, effects);
  if (blind && by.asksAfterEffects) return blind;
  let left: number = TRACE_LIMITS.comparisons;
  const end = order.events.findLast(({ event }) => event.type === "completed");
  const objectTo = MONITORS[property.kind](compiled, { ...order, end, spend: () => --left >= 0 });

  let unsettled: Objection | undefined;
  for (const placed of order.events) {
    const matches = when(placed);
    const objection = matches.error !== undefined || matches.value ? objectTo(placed) : null;
    if (left < 0) return TOO_COSTLY;
    if (objection === null) continue;
    if (matches.error !== undefined)
      unsettled ??= doubt(`The condition errors on ${placed.event.id}: ${matches.error}`, placed);
    else if (objection.status === "fail") return objection;
    else unsettled ??= objection;
  }

  // A violation that is proven has stood, above. A pass needs the whole trace.
  const [gap] = order.gaps;
  if (unsettled) return unsettled;
  if (gap) return doubt(gap.reason, gap.before);
  if (blind && when.asksAfterEffects) return blind;
  return end ? null : doubt("The trace is unfinished.");
}

/** For each property, why the trace does not pass it; null where it does. */
export function judgeTrace(properties: readonly Compiled[], trace: Trace): (Objection | null)[] {
  const order = orderOf(trace);
  return properties.map((compiled) =>
    typeof order === "string" ? doubt(order) : judge(compiled, order, trace),
  );
}
