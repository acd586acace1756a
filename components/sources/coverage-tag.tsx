import { CloudOff } from "lucide-react";
import type { ReactNode } from "react";
import { Tag } from "@/components/ui/tag";
import { formatNumber } from "@/components/ui/wording";
import type { Coverage } from "@/lib/contracts/source";

function describeTally({ seen, expected }: Coverage): string {
  if (seen === null) return expected === null ? "" : `, ${formatNumber(expected)} expected`;
  return expected === null
    ? `, ${formatNumber(seen)} seen`
    : `, ${formatNumber(seen)} of ${formatNumber(expected)}`;
}

export function CoverageTag({ coverage }: { coverage: Coverage }): ReactNode {
  switch (coverage.status) {
    case "complete":
      return <Tag tone="pass">Complete{describeTally(coverage)}</Tag>;
    case "partial":
      return <Tag tone="unknown">Partial{describeTally(coverage)}</Tag>;
    case "unavailable":
      return (
        <Tag tone="unknown" icon={CloudOff}>
          Unavailable
        </Tag>
      );
  }
}
