import {
  Activity,
  BookText,
  ChartColumn,
  FlaskConical,
  Inbox,
  type LucideIcon,
  Route,
  ScrollText,
  Search,
  Settings,
} from "lucide-react";
import dynamic from "next/dynamic";
import Link from "next/link";
import { usePathname } from "next/navigation";
import { type ReactNode, useEffect, useState } from "react";
import { useApi } from "@/components/api/use-api";
import { KeyHint } from "@/components/ui/button";
import { Logo } from "@/components/ui/logo";
import type { Count } from "@/lib/contracts/queue";
import type { ReportCounts } from "@/lib/contracts/report";
import { formatCount } from "./format-count";
import { AccountMenu, PersonMenu } from "./menus";
import { useConsole } from "./use-console";

const CommandPalette = dynamic(async () => (await import("./command-palette")).CommandPalette);

const ITEM_CLASS =
  "relative flex h-8 shrink-0 items-center gap-2 rounded-md px-2.5 font-medium text-soft hover:bg-well aria-[current=page]:bg-accent-wash aria-[current=page]:text-accent max-lg:h-9 max-sm:px-1.5 max-[26rem]:px-1";

interface SectionProps {
  path: string;
  icon: LucideIcon;
  name: string;
  count?: string;
}

function Section({ path, icon: Icon, name, count }: SectionProps): ReactNode {
  const { href } = useConsole();
  const current = usePathname().startsWith(path);
  return (
    <Link
      href={href(path)}
      prefetch={false}
      aria-current={current ? "page" : undefined}
      className={ITEM_CLASS}
    >
      <Icon className="size-4" />
      <span className="mr-auto max-lg:sr-only">{name}</span>
      {count && (
        <span className="text-sm tabular-nums max-sm:absolute max-sm:inset-x-0 max-sm:bottom-0 max-sm:text-center max-sm:text-xs max-sm:leading-none">
          {count}
        </span>
      )}
    </Link>
  );
}

function PaletteButton(): ReactNode {
  const [open, setOpen] = useState(false);
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.key !== "k" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      if (!document.querySelector("[role=dialog]")) setOpen(true);
    }
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  }, []);

  return (
    <>
      <button
        type="button"
        aria-keyshortcuts="Control+K"
        onClick={() => setOpen(true)}
        className={`${ITEM_CLASS} lg:mt-auto`}
      >
        <Search className="size-4" />
        <span className="mr-auto max-lg:sr-only">Go to…</span>
        <span className="flex max-lg:hidden">
          <KeyHint>Ctrl K</KeyHint>
        </span>
      </button>
      {open && <CommandPalette onClose={() => setOpen(false)} />}
    </>
  );
}

/** A count that could not be read must not look like none. */
function badge(count: Count | undefined, failed: boolean): string | undefined {
  if (failed) return "?";
  return count?.count ? formatCount(count) : undefined;
}

function sumOf({ to_release, to_open }: ReportCounts): Count {
  return { count: to_release.count + to_open.count, more: to_release.more || to_open.more };
}

/** A column on a wide screen, and a bar along the top on a narrow one. */
export function Navigation(): ReactNode {
  const { account, can } = useConsole();
  const queue = useApi("GET /queue/counts", { account: account.id });
  const desk = useApi("GET /desk/counts", { account: account.id });
  const reports = useApi("GET /reports/counts", { account: account.id });
  const changes = useApi("GET /second-admin", { account: account.id }, { enabled: can("account.manage") });
  return (
    <nav
      aria-label="Main"
      className="flex shrink-0 gap-0.5 p-2 max-lg:items-center max-lg:border-b max-lg:py-1.5 lg:w-48 lg:flex-col lg:border-r"
    >
      <div className="px-2.5 pt-2 pb-3 max-lg:hidden">
        <Logo />
      </div>
      <AccountMenu />
      <Section path="/review" icon={Inbox} name="Review" count={badge(queue.data?.ready, queue.isError)} />
      <Section
        path="/operations"
        icon={Activity}
        name="Operations"
        count={badge(desk.data?.all, desk.isError)}
      />
      <Section
        path="/reports"
        icon={ChartColumn}
        name="Reports"
        count={badge(reports.data && sumOf(reports.data), reports.isError)}
      />
      <Section path="/records" icon={BookText} name="Records" />
      <Section path="/traces" icon={Route} name="Traces" />
      <Section path="/explorer" icon={FlaskConical} name="Explorer" />
      {can("log.read") && <Section path="/audit" icon={ScrollText} name="Audit" />}
      <Section
        path="/settings"
        icon={Settings}
        name="Settings"
        count={changes.data?.waiting ? String(changes.data.waiting) : undefined}
      />
      <PaletteButton />
      <PersonMenu />
    </nav>
  );
}
