import clsx from "clsx";
import Link from "next/link";
import type { ReactNode } from "react";
import { Empty, type EmptyProps } from "@/components/ui/states";
import { Text } from "@/components/ui/text";
import { PANEL_CLASS } from "./section";

export function Rows({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <ul aria-label={label} className={clsx(PANEL_CLASS, "divide-y")}>
      {children}
    </ul>
  );
}

/** Stands where `Rows` would, if there were any. */
export function EmptyRows(empty: EmptyProps): ReactNode {
  return (
    <div className={PANEL_CLASS}>
      <Empty {...empty} />
    </div>
  );
}

interface RowProps {
  title: ReactNode;
  note: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

/** Three columns on a wide screen, and on a narrow one the title above the other two. */
export function Row({ title, note, actions, children }: RowProps): ReactNode {
  return (
    <li className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1.5 px-4 py-2.5 md:grid md:grid-cols-[minmax(0,2fr)_minmax(0,3fr)_12rem]">
      <div className="w-full">
        <div className="flex flex-wrap items-center gap-x-2 font-medium">{title}</div>
        <div className="text-sm text-faint">{note}</div>
      </div>
      <div className="flex min-w-0 flex-wrap items-center gap-1 text-soft">{children}</div>
      {actions && <div className="-mx-2 flex md:justify-end">{actions}</div>}
    </li>
  );
}

interface LinkRowProps extends Pick<RowProps, "note" | "children"> {
  href: string;
  title: string;
}

/** A row that opens its subject, wherever it is clicked. */
export function LinkRow({ href, title, note, children }: LinkRowProps): ReactNode {
  return (
    <li className="relative grid grid-cols-1 items-center gap-x-4 gap-y-1.5 px-4 py-2.5 first:rounded-t-lg last:rounded-b-lg hover:bg-page md:grid-cols-2">
      <div>
        <Link href={href} prefetch={false} className="rounded-xs font-medium after:absolute after:inset-0">
          <Text>{title}</Text>
        </Link>
        <div className="text-sm text-faint">{note}</div>
      </div>
      <div className="flex flex-wrap items-center gap-1 text-soft empty:hidden">{children}</div>
    </li>
  );
}
