import type { CohortResult, Rates } from "@/lib/contracts/cohort-result";
import { ObligationStatus } from "@/lib/contracts/obligation";
import { counted } from "@/lib/domain/text/phrases";
import { oneLine } from "../command-failure";
import { markdownTable } from "../markdown-table";

export const LISTED_FINDINGS = 5;
const STATUSES = ObligationStatus.options;

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

function cellsOf(rates: Rates): string[] {
  return STATUSES.map((status) => {
    const { count, of, interval } = rates[status];
    return count === 0 || !interval
      ? "0"
      : `${count} (${percent(count / of)}; ${interval.map(percent).join(" to ")})`;
  });
}

function describeProperty({
  id,
  version,
  fail,
  unknown,
  joint,
  findings,
}: CohortResult["properties"][number]): string[] {
  const rows = STATUSES.map((outcome) => [
    `Outcome ${outcome}`,
    ...STATUSES.map((status) => String(joint[outcome][status])),
  ]);
  const listed = findings.map(({ trace, status, outcome, reason }) =>
    oneLine(`- ${trace}: ${status}, with outcome ${outcome}. ${reason}`),
  );
  const unlisted = fail + unknown - findings.length;
  const more = unlisted > 0 ? [`- And ${unlisted} more, which --json lists.`] : [];
  return [
    `## ${id}, version ${version}`,
    `${counted(joint.pass.fail, "trace")} reached the goal and broke it.`,
    markdownTable(["", ...STATUSES.map((status) => `Property ${status}`)], rows),
    [...listed, ...more].join("\n"),
  ];
}

/** There is no overall score: a good outcome and a clean process are different things. */
export function describeCohort({
  traces,
  outcome_rates,
  tasks,
  pass_k,
  properties,
  limits,
}: CohortResult): string {
  const rows = [
    ["Outcome", ...cellsOf(outcome_rates)],
    ...properties.map(({ id, rates }) => [id, ...cellsOf(rates)]),
  ];
  const repeated = pass_k.slice(0, 10).map((chance, index) => `pass^${index + 1} ${chance.toFixed(3)}`);
  return [
    `# ${counted(traces, "trace")}`,
    markdownTable(["", "Pass", "Fail", "Unknown"], rows),
    "Shares are of all traces, with 95% intervals.",
    repeated.length > 0 ? `Over ${counted(tasks, "task")}: ${repeated.join(", ")}.` : "",
    ...properties.flatMap(describeProperty),
    "## Limits",
    limits.map((limit) => oneLine(`- ${limit}`)).join("\n"),
  ]
    .filter((part) => part !== "")
    .join("\n\n");
}
