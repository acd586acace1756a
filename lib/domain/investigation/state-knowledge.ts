import type { Bundle, Execution } from "@/lib/contracts/bundle";
import { listed } from "../text/phrases";

export interface Knowledge {
  known: string[];
  unknown: string[];
}

type Facts = Pick<Bundle, "actor" | "status" | "approval" | "execution">;

const REPORTS = {
  succeeded: "that it succeeded",
  failed: "that it failed, with no effect",
  unknown: "that it does not know the outcome",
};

const SIGHTS = {
  committed: "saw it take effect",
  mismatched: "saw an effect that differs from what was authorized",
  absent: "looked, and says that nothing happened",
};

function authority({ approval, status }: Facts): string {
  if (status === "denied") return "It was denied.";
  if (approval.state === "not-required") return "The config allowed it without review.";
  if (approval.state === "rejected") return "It was rejected.";
  if (approval.state === "pending") return "It does not have the approval that it needs.";
  const people = approval.decisions
    .filter((each) => each.decision === "approve" && !each.void)
    .map(({ by }) => by.name);
  const grants = approval.requirements.flatMap(({ grant }) => (grant ? `a grant from ${grant.by.name}` : []));
  const givers = [...new Set([...people, ...grants])];
  return givers.length > 0 ? `It was approved by ${listed(givers)}.` : "It was approved.";
}

function testimony({ actor, execution: { report, sightings, resolution } }: Facts): string[] {
  const said = [
    report
      ? `${actor} started it, and reported ${REPORTS[report.result]}.`
      : `${actor} started it, and has not reported.`,
    ...new Set(sightings.map(({ by, saw }) => `${by.name} ${SIGHTS[saw]}.`)),
  ];
  if (!resolution) return said;
  const { by, system, result, overruled } = resolution;
  const since = overruled ? " Later evidence has reopened the question." : "";
  return [...said, `${by.name} checked ${system}, and resolved it as ${result}.${since}`];
}

function doubts(status: Bundle["status"], { sightings, settled_by }: Execution): string[] {
  const count = (sight: string): number => sightings.filter(({ saw }) => saw === sight).length;
  const open: string[] = [];
  if (status === "executing" || status === "unresolved") {
    open.push(
      sightings.length === 0
        ? "Whether it took effect. No observer has said so either way."
        : "Whether it took effect as authorized.",
    );
  }
  if (settled_by === "report") open.push("Whether the agent is right. Nobody else has looked.");
  if (settled_by === "resolution")
    open.push("Whether an observer would agree. Its word would outrank the resolution.");
  if (count("mismatched") > 0) open.push("Whether the differing effect has been put right.");
  if (count("committed") > 1) open.push("Whether the repeated effect has been undone.");
  return open;
}

/** What the record supports, in sentences. Each claim names who made it. */
export function stateKnowledge(facts: Facts): Knowledge {
  const { actor, status, execution } = facts;
  if (execution.state !== "not-started")
    return { known: [authority(facts), ...testimony(facts)], unknown: doubts(status, execution) };
  return {
    known: [authority(facts), "It has not been started, so no permit was issued."],
    unknown: status === "authorized" ? [`Whether ${actor} is still running, and will start it.`] : [],
  };
}
