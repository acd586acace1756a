import { ActionStatus } from "@/lib/contracts/bundle";
import { counted } from "@/lib/domain/text/phrases";
import { oneLine } from "../command-failure";
import type { Replayed } from "./propose-runs";
import type { Skipped } from "./read-runs";

type Counts = Partial<Record<ActionStatus, number>>;

export interface Summary {
  runs: number;
  /** Calls that have an action, whether this replay added it or an earlier one did. */
  calls: number;
  added: number;
  by_status: Counts;
  by_operation: Record<string, Counts>;
  skipped: Skipped[];
}

interface Tally extends Pick<Summary, "runs" | "added" | "skipped"> {
  replayed: readonly Replayed[];
}

function countStatuses(calls: readonly { status: ActionStatus }[]): Counts {
  const counts = ActionStatus.options.map(
    (status) => [status, calls.filter((call) => call.status === status).length] as const,
  );
  return Object.fromEntries(counts.filter(([, count]) => count > 0));
}

export function summarize({ runs, added, replayed, skipped }: Tally): Summary {
  const proposed = replayed.filter((call) => "status" in call);
  const operations = [...new Set(proposed.map(({ operation }) => operation))].sort();
  return {
    runs,
    calls: proposed.length,
    added,
    by_status: countStatuses(proposed),
    by_operation: Object.fromEntries(
      operations.map((name) => [name, countStatuses(proposed.filter(({ operation }) => operation === name))]),
    ),
    skipped: [...skipped, ...replayed.filter((call) => "cause" in call)].sort((a, b) =>
      a.place.localeCompare(b.place, "en", { numeric: true }),
    ),
  };
}

function formatTable({ by_status, by_operation }: Summary): string {
  const statuses = ActionStatus.options.filter((status) => status in by_status);
  const rows = [
    { name: "operation", cells: statuses },
    ...[...Object.entries(by_operation), ["total", by_status] as const].map(([name, counts]) => ({
      name: oneLine(name),
      cells: statuses.map((status) => counts[status]?.toLocaleString("en") ?? "-"),
    })),
  ];
  const nameWidth = rows.reduce((width, { name }) => Math.max(width, name.length), 0);
  return rows
    .map(({ name, cells }) => name.padEnd(nameWidth) + cells.map((cell) => cell.padStart(14)).join(""))
    .join("\n");
}

export function formatSummary(summary: Summary, reviewUrl: string): string {
  const { runs, calls, added, by_status, skipped } = summary;
  const fresh = added.toLocaleString("en");
  const known = (calls - added).toLocaleString("en");
  const lines = [
    `Proposed ${counted(calls, "call")} from ${counted(runs, "run")}: ${fresh} new, ${known} already there.`,
  ];
  if (skipped.length > 0)
    lines.push(`Skipped ${counted(skipped.length, "part")} of the file, listed on standard error.`);
  if (calls > 0) lines.push("", formatTable(summary));
  if (by_status["needs-review"]) lines.push("", `Review them at ${reviewUrl}`);
  return lines.join("\n");
}
