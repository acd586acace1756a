"use client";

import { Lock } from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { useConsole } from "@/components/shell/use-console";
import { Empty } from "@/components/ui/states";
import { TAB_CLASS } from "@/components/ui/tabs";
import { describeHolders, type Permission } from "@/lib/contracts/access";
import { useDraftIds } from "./editor/draft-store";

const PAGES: { name: string; path: string; needs: Permission }[] = [
  { name: "Config", path: "/settings/config", needs: "config.read" },
  { name: "Directory", path: "/settings/directory", needs: "account.read" },
  { name: "Contracts", path: "/settings/contracts", needs: "statement.take-part" },
  { name: "Wording rules", path: "/settings/wording", needs: "account.read" },
  { name: "People", path: "/settings/people", needs: "account.inspect" },
  { name: "Keys", path: "/settings/keys", needs: "account.inspect" },
  { name: "Single sign-on", path: "/settings/sign-on", needs: "account.inspect" },
  { name: "Changes", path: "/settings/changes", needs: "account.inspect" },
  { name: "Notifications", path: "/settings/notifications", needs: "account.inspect" },
  { name: "Erasure", path: "/settings/erasure", needs: "account.inspect" },
  { name: "Accounts", path: "/settings/accounts", needs: "account.read" },
  { name: "Profile", path: "/settings/profile", needs: "account.read" },
];

export function SettingsFrame({ children }: { children: ReactNode }): ReactNode {
  const { can, href } = useConsole();
  const here = usePathname();
  const drafted = useDraftIds().map((id) => `/settings/${id.replace(/\/.*/, "")}`);
  const barred = PAGES.find(({ path, needs }) => path === here && !can(needs));
  return (
    <>
      <header className="shrink-0 border-b bg-card px-4 md:px-6 md:pt-4">
        <h1 className="text-xl font-semibold tracking-tight max-md:sr-only">Settings</h1>
        <nav aria-label="Settings" className="flex flex-wrap gap-x-4 pt-1 md:gap-x-5">
          {PAGES.filter(({ needs }) => can(needs)).map(({ name, path }) => (
            <Link
              key={path}
              href={href(path)}
              prefetch={false}
              aria-current={path === here ? "page" : undefined}
              className={TAB_CLASS}
            >
              {name}
              {drafted.includes(path) && (
                <span
                  role="img"
                  aria-label="has unsaved changes"
                  className="size-1.5 rounded-full bg-accent"
                />
              )}
            </Link>
          ))}
        </nav>
      </header>
      <div className="relative flex min-h-0 flex-1 flex-col gap-6 overflow-y-auto p-4 md:px-6 md:py-5">
        {barred ? (
          <Empty icon={Lock} title="This page is not open to you">
            It needs {describeHolders(barred.needs, "people")} in this account.
          </Empty>
        ) : (
          children
        )}
      </div>
    </>
  );
}
