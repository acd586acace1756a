import Link from "next/link";
import { createContext, type ReactNode, use } from "react";
import { useUrlParams } from "@/components/shell/url-params";
import { useConsole } from "@/components/shell/use-console";
import { LINK_CLASS } from "@/components/ui/button";
import { formatNumber } from "@/components/ui/wording";
import type { FigureFilter } from "@/lib/contracts/overview";
import { periodParams } from "./figure-url";

/** When the actions that the figures inside it count were proposed. */
export const ProposedIn = createContext<Pick<FigureFilter, "since" | "until">>({});

export interface Counted {
  /** What is counted, for someone who meets the link without its row. */
  label: string;
  count: number;
  filter: FigureFilter;
}

/** A count, which leads to the actions that it counts. */
export function FigureLink({ label, count, filter }: Counted): ReactNode {
  const { href } = useConsole();
  const { since, until } = use(ProposedIn);
  const period = periodParams(useUrlParams());
  if (count === 0) return <span className="text-faint tabular-nums">0</span>;
  const params = {
    ...period,
    ...(since && until ? { since, until } : {}),
    ...filter,
    counted: String(count),
  };
  return (
    <Link
      href={href("/reports/overview/cases", params)}
      prefetch={false}
      aria-label={`${label}: ${formatNumber(count)}`}
      className={`${LINK_CLASS} -mx-2 inline-block min-w-6 px-2 py-0.5 tabular-nums`}
    >
      {formatNumber(count)}
    </Link>
  );
}
