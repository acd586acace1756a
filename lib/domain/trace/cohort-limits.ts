import { counted, listed, shorten } from "../text/phrases";

interface Makeup {
  traces: number;
  /** Some tasks have several trials. */
  repeated: boolean;
  agent: string | null;
  /** Operations that a property names, and no trace has. */
  unseen: string[];
  /** How many traces are without each of these. */
  lacking: Record<"outcome" | "task" | "effects" | "verdict", number>;
}

const LISTED_NAMES = 5;

/** A misspelt name matches nothing, and so passes every trace. */
export function describeUnseen(names: string[], namedBy: string): string {
  const quoted = names.slice(0, LISTED_NAMES).map((name) => `“${shorten(name, 80)}”`);
  const all =
    names.length > LISTED_NAMES ? [...quoted, counted(names.length - LISTED_NAMES, "other")] : quoted;
  return `No trace has the operation ${listed(all, "or")}, which ${namedBy} names. If a name is misspelt, its verdicts show nothing.`;
}

/** What a cohort's figures cannot show, the most particular first. */
export function limitsOf({ traces, repeated, agent, unseen, lacking }: Makeup): string[] {
  const among = (count: number): string => `${count.toLocaleString("en")} of ${counted(traces, "trace")}`;
  return [
    agent !== null && `The agent ${agent} began this collection, so these traces may be its own word.`,
    lacking.verdict > 0 &&
      `At least one property could not be judged on ${among(lacking.verdict)}. Unknowns stay in every denominator, and never count as a pass.`,
    lacking.outcome > 0 &&
      `The outcome is unknown for ${among(lacking.outcome)}: none was given, or the trace is unfinished, as even a graded run is while one of its calls is open.`,
    unseen.length > 0 && describeUnseen(unseen, "a property"),
    lacking.effects > 0 &&
      `For ${among(lacking.effects)}, the source does not show what was committed: a tool's reply is not an effect.`,
    repeated && lacking.task > 0 && `pass^k leaves out ${among(lacking.task)}, for want of a task.`,
    repeated
      ? "The intervals take the traces for independent. Trials of one task are not, so the true intervals are wider."
      : "The intervals take the traces for an independent sample.",
    "A property checks what it says, on the events that were recorded, and nothing else. Outcomes are as their source gave them.",
  ].filter((limit) => limit !== false);
}
