import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import { Text } from "@/components/ui/text";

export function LimitsNote({ limits }: { limits: string[] }): ReactNode {
  return (
    <Notice tone="unknown">
      <h2 className="font-semibold">What these figures cannot show</h2>
      <ul aria-label="Limits" className="mt-1 space-y-1">
        {limits.map((limit, index) => (
          <li key={index}>
            <Text>{limit}</Text>
          </li>
        ))}
      </ul>
    </Notice>
  );
}

/** The same in small print, where a cohort is one of several. */
export function LimitLines({ limits }: { limits: string[] }): ReactNode {
  return (
    <ul aria-label="Limits" className="space-y-0.5 text-sm text-soft">
      {limits.map((limit) => (
        <li key={limit} className="flex gap-1.5">
          <TriangleAlert className="mt-0.75 size-3 shrink-0 text-unknown" /> <Text>{limit}</Text>
        </li>
      ))}
    </ul>
  );
}
