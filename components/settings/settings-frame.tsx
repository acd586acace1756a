"use client";

import clsx from "clsx";
import { ChevronDown, Lock } from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { Empty } from "@/components/ui/states";
import { describeHolders } from "@/lib/contracts/access";
import { useDraftIds } from "./editor/draft-store";
import { SETTINGS_GROUPS, type SettingsPage } from "./settings-pages";

interface GroupProps {
  title: string;
  pages: SettingsPage[];
  current?: SettingsPage;
  onChoose: () => void;
}

function Group({ title, pages, current, onChoose }: GroupProps): ReactNode {
  const { can, href } = useConsole();
  const drafted = useDraftIds().map((id) => `/settings/${id.replace(/\/.*/, "")}`);
  const open = pages.filter(({ needs }) => can(needs));
  if (open.length === 0) return null;
  return (
    <div role="group" aria-label={title} className="space-y-0.5">
      <p aria-hidden className="px-2 text-sm text-faint">
        {title}
      </p>
      {open.map((page) => (
        <Link
          key={page.path}
          href={href(page.path)}
          prefetch={false}
          aria-current={page === current ? "page" : undefined}
          onClick={onChoose}
          className="flex h-7 items-center gap-1.5 rounded-md px-2 font-medium text-soft hover:bg-well hover:text-ink aria-[current=page]:bg-accent-wash aria-[current=page]:text-accent max-md:h-9"
        >
          {page.name}
          {drafted.includes(page.path) && (
            <span role="img" aria-label="has unsaved changes" className="size-1.5 rounded-full bg-accent" />
          )}
        </Link>
      ))}
    </div>
  );
}

/** The pages are listed beside the open one, or behind a button where an editor needs the width. */
export function SettingsFrame({ children }: { children: ReactNode }): ReactNode {
  const { can } = useConsole();
  const here = usePathname();
  const [listing, setListing] = useState(false);
  const current = SETTINGS_GROUPS.flatMap(({ pages }) => pages).find(({ path }) => path === here);
  return (
    <div className="flex min-h-0 flex-1 max-xl:flex-col">
      <header className="shrink-0 bg-card px-2 py-2 max-xl:border-b md:max-xl:px-4 xl:w-44 xl:overflow-y-auto xl:border-r xl:py-4">
        <div className="flex items-center gap-3 px-2">
          <h1 className="text-xl font-semibold tracking-tight max-md:text-lg">Settings</h1>
          <Button className="xl:hidden" aria-expanded={listing} onClick={() => setListing(!listing)}>
            {current?.name ?? "Pages"} <ChevronDown className={clsx(listing && "rotate-180")} />
          </Button>
        </div>
        <nav
          aria-label="Settings"
          className={clsx(
            "grid grid-cols-2 gap-4 pt-4 md:grid-cols-4 xl:grid-cols-1",
            !listing && "max-xl:hidden",
          )}
        >
          {SETTINGS_GROUPS.map((group) => (
            <Group key={group.title} {...group} current={current} onChoose={() => setListing(false)} />
          ))}
        </nav>
      </header>
      <div className="relative flex min-h-0 min-w-0 flex-1 flex-col gap-6 overflow-y-auto p-4 md:px-6 md:py-5">
        {current && !can(current.needs) ? (
          <Empty icon={Lock} title="This page is not open to you">
            It needs {describeHolders(current.needs, "people")} in this account.
          </Empty>
        ) : (
          children
        )}
      </div>
    </div>
  );
}
