"use client";

import Link from "next/link";
import { useSelectedLayoutSegment } from "next/navigation";
import type { ReactNode } from "react";
import { useConsole } from "@/components/shell/use-console";
import { TAB_CLASS } from "@/components/ui/tabs";

const TABS = [
  { name: "Desk", path: "/operations", segment: null },
  { name: "Sources", path: "/operations/sources", segment: "sources" },
];

/** The heading, tabs and padding of Desk and Sources. An investigation has a heading of its own. */
export function OperationsFrame({ children }: { children: ReactNode }): ReactNode {
  const { href } = useConsole();
  const here = useSelectedLayoutSegment();
  if (!TABS.some(({ segment }) => segment === here)) return children;
  return (
    <>
      <header className="shrink-0 border-b bg-card px-4 md:px-6 md:pt-4">
        <h1 className="text-xl font-semibold tracking-tight max-md:sr-only">Operations</h1>
        <nav aria-label="Operations" className="flex gap-4 pt-1 md:gap-5">
          {TABS.map(({ name, path, segment }) => (
            <Link
              key={path}
              href={href(path)}
              prefetch={false}
              aria-current={segment === here ? "page" : undefined}
              className={TAB_CLASS}
            >
              {name}
            </Link>
          ))}
        </nav>
      </header>
      <div className="relative flex min-h-0 flex-1 flex-col gap-6 overflow-y-auto p-4 md:px-6 md:py-5">
        {children}
      </div>
    </>
  );
}
