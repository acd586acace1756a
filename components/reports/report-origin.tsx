import type { ReactNode } from "react";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { ReportLine } from "@/lib/contracts/report";

export function reportPath({ id }: { id: string }): string {
  return `/reports/runs/${id}`;
}

/** Which definition was run, when, and at whose wish. */
export function ReportOrigin({ report }: { report: Omit<ReportLine, "figures"> }): ReactNode {
  const { definition, created_at, trigger, requested_by } = report;
  const cause = { request: `by ${requested_by.name}`, schedule: "on schedule", change: "after a change" }[
    trigger
  ];
  return (
    <p className="text-sm text-faint">
      <Text>{definition.name}</Text>, version {definition.version} · run <RelativeTime at={created_at} />{" "}
      <Text>{cause}</Text>
    </p>
  );
}
