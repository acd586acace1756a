import {
  Activity,
  BookText,
  ChartColumn,
  FlaskConical,
  Inbox,
  type LucideIcon,
  Route,
  ScrollText,
  Settings,
} from "lucide-react";
import { useApi } from "@/components/api/use-api";
import type { Count } from "@/lib/contracts/queue";
import type { ReportCounts } from "@/lib/contracts/report";
import { formatCount } from "./format-count";
import { useConsole } from "./use-console";

export interface Section {
  path: string;
  icon: LucideIcon;
  name: string;
  /** How much waits there. */
  count?: string;
}

/** A count that could not be read must not look like none. */
function badge(count: Count | undefined, failed: boolean): string | undefined {
  if (failed) return "?";
  return count?.count ? formatCount(count) : undefined;
}

function sumOf({ to_release, to_open }: ReportCounts): Count {
  return { count: to_release.count + to_open.count, more: to_release.more || to_open.more };
}

/** The parts of the console that this person may open. */
export function useSections(): Section[] {
  const { account, can } = useConsole();
  const queue = useApi("GET /queue/counts", { account: account.id });
  const desk = useApi("GET /desk/counts", { account: account.id });
  const reports = useApi("GET /reports/counts", { account: account.id });
  const changes = useApi("GET /second-admin", { account: account.id }, { enabled: can("account.manage") });
  return [
    { path: "/review", icon: Inbox, name: "Review", count: badge(queue.data?.ready, queue.isError) },
    { path: "/operations", icon: Activity, name: "Operations", count: badge(desk.data?.all, desk.isError) },
    {
      path: "/reports",
      icon: ChartColumn,
      name: "Reports",
      count: badge(reports.data && sumOf(reports.data), reports.isError),
    },
    { path: "/records", icon: BookText, name: "Records" },
    { path: "/traces", icon: Route, name: "Traces" },
    { path: "/explorer", icon: FlaskConical, name: "Explorer" },
    ...(can("log.read") ? [{ path: "/audit", icon: ScrollText, name: "Audit" }] : []),
    {
      path: "/settings",
      icon: Settings,
      name: "Settings",
      count: changes.data?.waiting ? String(changes.data.waiting) : undefined,
    },
  ];
}
