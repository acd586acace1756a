import { counted } from "../text/phrases";

interface Makeup {
  traces: number;
  /** Some tasks have several trials. */
  repeated: boolean;
  agent: string | null;
  /** How many traces are without each of these. */
  lacking: Record<"outcome" | "task" | "effects" | "verdict", number>;
}

/** What a cohort's figures cannot show, the most particular first. */
export function limitsOf({ traces, repeated, agent, lacking }: Makeup): string[] {
  const among = (count: number): string => `${count.toLocaleString("en")} of ${counted(traces, "trace")}`;
  return [
    agent !== null && `The agent ${agent} began this collection, so these traces may be its own word.`,
    lacking.verdict > 0 &&
      `At least one property could not be judged on ${among(lacking.verdict)}. Unknowns stay in every denominator, and never count as a pass.`,
    lacking.outcome > 0 && `The outcome is unknown for ${among(lacking.outcome)}.`,
    lacking.effects > 0 &&
      `What was committed is not shown by ${among(lacking.effects)}: a tool's reply is not an effect.`,
    repeated && lacking.task > 0 && `pass^k leaves out ${among(lacking.task)}, for want of a task.`,
    repeated
      ? "The intervals take the traces for independent. Trials of one task are not, so the true intervals are wider."
      : "The intervals take the traces for an independent sample.",
    "A property checks what it says, on the events that were recorded, and nothing else. Outcomes are as their source gave them.",
  ].filter((limit) => limit !== false);
}
